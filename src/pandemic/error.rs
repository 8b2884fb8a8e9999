use super::{MAX_ACTIONS, MAX_CITIES, MAX_LEVEL, MAX_PLANNED_CITIES, MAX_POSITIONS};

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameKind {
    /// A city.
    City,
    /// A virus.
    Virus,
    /// A player.
    Player,
}

/// Why the board refused. It is as it was before the call.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Nothing of this kind has this name.
    #[error("unknown name {name:?}")]
    #[non_exhaustive]
    Unknown {
        /// What was looked for.
        kind: NameKind,
        /// The name as given.
        name: String,
        /// The most similar name that exists, if any is similar.
        nearest: Option<String>,
    },
    /// A city or player with this name exists already.
    #[error("{1:?} is declared twice")]
    Duplicate(NameKind, String),
    /// The name is blank or holds a control character.
    #[error("{0:?} cannot be a name")]
    BadName(String),
    /// This city would be linked to itself.
    #[error("{0:?} cannot be linked to itself")]
    SelfLink(String),
    /// There is no link from the first city to the second.
    #[error("{0:?} and {1:?} are not neighbours")]
    NotNeighbours(String, String),
    /// This city holds none of this virus.
    #[error("{0:?} has no {1:?} to treat")]
    NothingToTreat(String, String),
    /// This city would hold more than the rules allow.
    #[error("{0:?} cannot hold more than {MAX_LEVEL} levels")]
    LevelTooHigh(String),
    /// The latitude or the longitude is not on the globe.
    #[error("a latitude is within ±90 and a longitude within ±180")]
    BadCoordinates,
    /// The board is full.
    #[error("a board has at most {MAX_CITIES} cities")]
    TooManyCities,
    /// The board is too large for ranking turns.
    #[error("turns are ranked on boards of at most {MAX_PLANNED_CITIES} cities")]
    TooManyCitiesToPlan,
    /// This many actions were asked for.
    #[error("{0} actions asked for, but the limit is {MAX_ACTIONS}")]
    TooManyActions(usize),
    /// The turns lead to too many different positions.
    #[error("the turns lead to more than {MAX_POSITIONS} positions")]
    TooManyPositions,
    /// The number of turns does not fit in 128 bits.
    #[error("there are 2^128 turns or more")]
    TooManyTurns,
}
