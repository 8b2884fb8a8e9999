use super::{Board, Coordinates, Error, RuleSet};

/// City, colour, latitude, longitude and neighbours. The coordinates are from GeoNames (CC BY 4.0).
const WORLD: &str = include_str!("world.tsv");

impl Board {
    /// The boxed game's 48 cities, all clean. Its viruses are `black`, `blue`, `red` and `yellow`.
    pub fn world(rules: RuleSet) -> Self {
        Self::from_table(rules, WORLD).expect("the world is a valid board")
    }

    fn from_table(rules: RuleSet, table: &str) -> Result<Self, Error> {
        let mut board = Self::new(rules);
        let rows: Vec<Vec<&str>> =
            table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
        for row in &rows {
            let degrees = |column: usize| row[column].parse().map_err(|_| Error::BadCoordinates);
            let city = board.add_city(row[0], row[1])?;
            board.set_coordinates(city, Coordinates::new(degrees(2)?, degrees(3)?)?);
        }
        for (city, row) in board.cities().zip(&rows) {
            row[4].split(',').try_for_each(|name| board.link(city, board.city(name)?))?;
        }
        Ok(board)
    }
}
