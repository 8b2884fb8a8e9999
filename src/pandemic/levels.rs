//! How much of each virus a city holds.

use super::{Board, CityId, Error, MAX_LEVEL, RuleSet, VirusId};

impl Board {
    /// How much of one virus a city holds.
    pub fn level(&self, city: CityId, virus: VirusId) -> u8 {
        self.levels.get(&(city, virus)).copied().unwrap_or(0)
    }

    /// The viruses that are present in a city, with their levels.
    pub fn levels(&self, city: CityId) -> impl Iterator<Item = (VirusId, u8)> + '_ {
        let present = self.levels.range((city, VirusId(0))..=(city, VirusId(u32::MAX)));
        present.map(|(&(_, virus), &level)| (virus, level))
    }

    /// Enters a level directly, to set up a position.
    pub fn set_level(&mut self, city: CityId, virus: VirusId, level: u8) -> Result<(), Error> {
        let others = self.load(city, virus) - self.level(city, virus);
        if level > MAX_LEVEL - others {
            return Err(Error::LevelTooHigh(self.city_name(city).to_owned()));
        }
        self.put(city, virus, level);
        Ok(())
    }

    /// Removes one level of a virus.
    pub fn treat(&mut self, city: CityId, virus: VirusId) -> Result<(), Error> {
        let Some(level) = self.level(city, virus).checked_sub(1) else {
            return Err(Error::NothingToTreat(
                self.city_name(city).into(),
                self.virus_name(virus).into(),
            ));
        };
        self.put(city, virus, level);
        Ok(())
    }

    /// Whether one more level of `virus` would make the city break out.
    pub(super) fn is_full(&self, city: CityId, virus: VirusId) -> bool {
        self.load(city, virus) == MAX_LEVEL
    }

    /// The levels that count towards an outbreak when `virus` arrives.
    pub(super) fn load(&self, city: CityId, virus: VirusId) -> u8 {
        match self.rules() {
            RuleSet::Exam => self.levels(city).map(|(_, level)| level).sum(),
            RuleSet::Board => self.level(city, virus),
        }
    }

    pub(super) fn raise(&mut self, city: CityId, virus: VirusId) {
        *self.levels.entry((city, virus)).or_default() += 1;
    }

    pub(super) fn put(&mut self, city: CityId, virus: VirusId, level: u8) {
        match level {
            0 => self.levels.remove(&(city, virus)),
            _ => self.levels.insert((city, virus), level),
        };
    }
}
