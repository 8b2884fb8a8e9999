use std::collections::BTreeMap;
use std::fmt;

use super::Board;

/// The exam's two ways of listing a state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grouping {
    /// `London> CODA-45: 1, H1N1: 1,` for each city that is not clean.
    #[default]
    City,
    /// `H1N1 jelenlet> London: 1, New York: 0,` for each virus, with its clean native cities.
    Virus,
}

/// Levels by the names of their cities and viruses.
pub(crate) type NamedLevels<'a> = BTreeMap<&'a str, BTreeMap<&'a str, u8>>;

/// A board's levels, which print in one of the exam's formats, sorted by name.
#[derive(Clone, Debug)]
pub struct State<'a> {
    grouping: Grouping,
    groups: NamedLevels<'a>,
}

impl Board {
    /// What the exam's `allapot_kiir` prints.
    pub fn state(&self, grouping: Grouping) -> State<'_> {
        let mut groups = NamedLevels::new();
        if grouping == Grouping::Virus {
            for city in self.cities() {
                let native = self.virus_name(self.native_virus(city));
                groups.entry(native).or_default().insert(self.city_name(city), 0);
            }
        }
        for (&(city, virus), &level) in &self.levels {
            let (city, virus) = (self.city_name(city), self.virus_name(virus));
            let (group, item) =
                if grouping == Grouping::City { (city, virus) } else { (virus, city) };
            groups.entry(group).or_default().insert(item, level);
        }
        State { grouping, groups }
    }
}

impl<'a> State<'a> {
    pub(crate) fn groups(&self) -> &NamedLevels<'a> {
        &self.groups
    }
}

impl fmt::Display for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.grouping == Grouping::City { ">" } else { " jelenlet>" };
        for (group, items) in &self.groups {
            write!(f, "{group}{mark}")?;
            for (item, level) in items {
                write!(f, " {item}: {level},")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
