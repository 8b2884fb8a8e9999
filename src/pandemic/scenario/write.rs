use super::Call;
use crate::pandemic::Board;

impl Board {
    /// A scenario that sets up this position on an empty board with the same rules.
    pub(crate) fn to_scenario(&self) -> String {
        let (city, virus) =
            (|it| self.city_name(it).to_owned(), |it| self.virus_name(it).to_owned());
        let cities = self.cities().map(|it| Call::AddCity {
            city: city(it),
            virus: virus(self.native_virus(it)),
            coordinates: self.coordinates(it),
        });
        let links = self.links().iter().map(|&(a, b)| Call::Link(city(a), city(b)));
        let levels = self.levels.iter().map(|(&(at, of), &level)| Call::SetLevel {
            city: city(at),
            virus: virus(of),
            level,
        });
        let players = self.players().map(|it| Call::AddPlayer {
            player: self.player_name(it).to_owned(),
            city: city(self.location(it)),
        });
        cities.chain(links).chain(levels).chain(players).map(|call| format!("{call}\n")).collect()
    }
}
