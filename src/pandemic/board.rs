use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::names::{Name, Names};
use super::{Error, MAX_CITIES, NameKind};

/// When a city breaks out, and what it spreads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleSet {
    /// A city holds three levels in total, and always spreads its own native virus.
    #[default]
    Exam,
    /// The boxed game: three levels of each virus, and one virus spreads along the whole chain.
    Board,
}

/// A city of the board that gave it out, or of a clone. Any other board may panic on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CityId(pub(super) u32);

impl CityId {
    /// Its place in [`Board::cities`].
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A virus of the board that gave it out, or of a clone. Any other board may panic on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VirusId(pub(super) u32);

/// A place on the globe, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinates {
    latitude: f64,
    longitude: f64,
}

impl Coordinates {
    /// Checks that the place is on the globe.
    pub fn new(latitude: f64, longitude: f64) -> Result<Self, Error> {
        let on_globe = latitude.abs() <= 90.0 && longitude.abs() <= 180.0;
        on_globe.then_some(Self { latitude, longitude }).ok_or(Error::BadCoordinates)
    }

    /// Degrees north.
    pub fn latitude(self) -> f64 {
        self.latitude
    }

    /// Degrees east.
    pub fn longitude(self) -> f64 {
        self.longitude
    }
}

#[derive(Clone, Debug)]
struct City {
    native: VirusId,
    neighbours: Vec<CityId>,
    coordinates: Option<Coordinates>,
}

/// Cities with their links, the viruses in them, and the players.
#[derive(Clone, Debug)]
pub struct Board {
    rules: RuleSet,
    cities: Vec<City>,
    city_names: Names,
    virus_names: Names,
    links: Vec<(CityId, CityId)>,
    /// Lower city first. Spares a search through the neighbours of a city that has thousands.
    linked: FxHashSet<(CityId, CityId)>,
    /// Without zeros, so that listing a state costs no more than what it lists.
    pub(super) levels: BTreeMap<(CityId, VirusId), u8>,
    pub(super) player_names: Names,
    pub(super) player_cities: Vec<CityId>,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(RuleSet::default())
    }
}

impl Board {
    /// A board without cities.
    pub fn new(rules: RuleSet) -> Self {
        Self {
            rules,
            cities: Vec::new(),
            city_names: Names::new(NameKind::City),
            virus_names: Names::new(NameKind::Virus),
            links: Vec::new(),
            linked: FxHashSet::default(),
            levels: BTreeMap::new(),
            player_names: Names::new(NameKind::Player),
            player_cities: Vec::new(),
        }
    }

    /// The rules that this board plays by.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Adds a clean city with its native virus.
    pub fn add_city(&mut self, name: &str, virus: &str) -> Result<CityId, Error> {
        if self.cities.len() == MAX_CITIES {
            return Err(Error::TooManyCities);
        }
        let virus = Name::new(virus)?;
        let city = CityId(self.city_names.declare(Name::new(name)?)?);
        let native = VirusId(self.virus_names.mention(virus));
        self.cities.push(City { native, neighbours: Vec::new(), coordinates: None });
        Ok(city)
    }

    /// Says where a city is drawn.
    pub fn set_coordinates(&mut self, city: CityId, coordinates: Coordinates) {
        self.cities[city.index()].coordinates = Some(coordinates);
    }

    /// Links two cities both ways. Linking them again changes nothing.
    pub fn link(&mut self, a: CityId, b: CityId) -> Result<(), Error> {
        if a == b {
            return Err(Error::SelfLink(self.city_name(a).to_owned()));
        }
        if self.linked.insert((a.min(b), a.max(b))) {
            self.links.push((a, b));
            self.cities[a.index()].neighbours.push(b);
            self.cities[b.index()].neighbours.push(a);
        }
        Ok(())
    }

    /// Every link once, in the order of declaration.
    pub(crate) fn links(&self) -> &[(CityId, CityId)] {
        &self.links
    }

    /// Whether there is a link between two cities.
    pub fn are_linked(&self, a: CityId, b: CityId) -> bool {
        self.linked.contains(&(a.min(b), a.max(b)))
    }

    /// The city with this name.
    pub fn city(&self, name: &str) -> Result<CityId, Error> {
        self.city_names.find(name).map(CityId)
    }

    /// The virus with this name; it must be native to some city.
    pub fn virus(&self, name: &str) -> Result<VirusId, Error> {
        self.virus_names.find(name).map(VirusId)
    }

    /// Every city, in the order of declaration.
    pub fn cities(&self) -> impl ExactSizeIterator<Item = CityId> + use<> {
        (0..self.cities.len() as u32).map(CityId)
    }

    /// Every virus, in the order of first mention.
    pub fn viruses(&self) -> impl ExactSizeIterator<Item = VirusId> + use<> {
        (0..self.virus_names.len() as u32).map(VirusId)
    }

    /// The name of a city.
    pub fn city_name(&self, city: CityId) -> &str {
        self.city_names.name(city.0)
    }

    /// The name of a virus.
    pub fn virus_name(&self, virus: VirusId) -> &str {
        self.virus_names.name(virus.0)
    }

    /// The virus that a city was declared with.
    pub fn native_virus(&self, city: CityId) -> VirusId {
        self.cities[city.index()].native
    }

    /// The neighbours of a city, in the order in which their links were declared.
    pub fn neighbours(&self, city: CityId) -> &[CityId] {
        &self.cities[city.index()].neighbours
    }

    /// Where a city is, if that was given.
    pub fn coordinates(&self, city: CityId) -> Option<Coordinates> {
        self.cities[city.index()].coordinates
    }
}
