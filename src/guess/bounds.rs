use super::MAX_LIES;

/// The interval that the number is chosen from, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    lower: i64,
    upper: i64,
}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The lower bound is not below the upper one.
    #[error("the lower bound {0} is not below the upper bound {1}")]
    NotAscending(i64, i64),
    /// More lies than [`MAX_LIES`].
    #[error("{0} lies asked for, but the limit is {MAX_LIES}")]
    TooManyLies(u32),
}

impl Bounds {
    /// Checks that `lower` is below `upper`, as the sheet demands.
    pub fn new(lower: i64, upper: i64) -> Result<Self, Error> {
        if lower < upper {
            Ok(Self { lower, upper })
        } else {
            Err(Error::NotAscending(lower, upper))
        }
    }

    /// The smallest number allowed.
    pub fn lower(self) -> i64 {
        self.lower
    }

    /// The largest number allowed.
    pub fn upper(self) -> i64 {
        self.upper
    }
}
