use super::names::Name;
use super::{Board, CityId, Error};

/// A player of the board that gave it out, or of a clone. Any other board may panic on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(u32);

impl Board {
    /// Puts a new player in a city.
    pub fn add_player(&mut self, name: &str, city: CityId) -> Result<PlayerId, Error> {
        let player = PlayerId(self.player_names.declare(Name::new(name)?)?);
        self.player_cities.push(city);
        Ok(player)
    }

    /// The player with this name.
    pub fn player(&self, name: &str) -> Result<PlayerId, Error> {
        self.player_names.find(name).map(PlayerId)
    }

    /// Every player, in the order of joining.
    pub fn players(&self) -> impl ExactSizeIterator<Item = PlayerId> + use<> {
        (0..self.player_cities.len() as u32).map(PlayerId)
    }

    /// The name of a player.
    pub fn player_name(&self, player: PlayerId) -> &str {
        self.player_names.name(player.0)
    }

    /// The city that a player is in.
    pub fn location(&self, player: PlayerId) -> CityId {
        self.player_cities[player.0 as usize]
    }

    /// Moves a player to a neighbouring city.
    pub fn travel(&mut self, player: PlayerId, to: CityId) -> Result<(), Error> {
        let from = self.location(player);
        if !self.are_linked(from, to) {
            return Err(Error::NotNeighbours(
                self.city_name(from).into(),
                self.city_name(to).into(),
            ));
        }
        self.player_cities[player.0 as usize] = to;
        Ok(())
    }
}
