//! The jobs of a long search. A name says all that its job needs, and means the same in any release.

use std::fmt;
use std::ops::RangeInclusive;

use crate::mastermind::search::exact::cost::IMPOSSIBLE;
use crate::mastermind::search::kernels::spread::{Rank, Spreads};
use crate::mastermind::{Clue, Code, Score};

const MAX_SLICES: u32 = 4096;

/// Work on the secrets that fit some clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(super) clues: Vec<Clue>,
    pub(super) aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// A good strategy, by a search of this width.
    Estimate(usize),
    /// The best strategies for the small parts of this guess, and floors for the others.
    Parts(Code),
    /// The best strategy that starts with one of the guesses, or the proof that none is below the limit.
    Proof { guesses: Guesses, limit: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Guesses {
    /// Those from `first` to `last`, by rank, as far as the `steps` go.
    Span { first: Code, last: Code, steps: u64 },
    /// Those whose hash is `index` modulo `count`. Only earlier releases list these.
    Slice { index: u32, count: u32 },
}

/// Guesses, as they fall on one set.
pub(super) enum Wanted {
    Ranks(RangeInclusive<Rank>),
    Hashes { index: u32, count: u32 },
}

impl Guesses {
    pub fn on(self, spreads: &mut Spreads) -> Wanted {
        match self {
            Self::Span { first, last, .. } => {
                Wanted::Ranks(spreads.rank(first)..=spreads.rank(last))
            }
            Self::Slice { index, count } => Wanted::Hashes { index, count },
        }
    }
}

impl Wanted {
    /// Saved results rest on this, so it must never change.
    pub fn has(&self, rank: Rank) -> bool {
        match *self {
            Self::Ranks(ref span) => span.contains(&rank),
            Self::Hashes { index, count } => {
                let mixed = rank.guess.0.wrapping_mul(0x9e37_79b9);
                ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) % count == index
            }
        }
    }
}

/// `12_1-0_width6`, or `12_1-0_344_0-2_5to167_below512_within9000`. A code has a hexadecimal digit for each colour.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Clue { guess, score } in &self.clues {
            write!(f, "{:x}_{}-{}_", guess.0, score.exact, score.misplaced)?;
        }
        match self.aim {
            Aim::Estimate(width) => write!(f, "width{width}"),
            Aim::Parts(guess) => write!(f, "{:x}_parts", guess.0),
            Aim::Proof { guesses: Guesses::Span { first, last, steps }, limit } => {
                write!(f, "{:x}to{:x}_below{limit}_within{steps}", first.0, last.0)
            }
            Aim::Proof { guesses: Guesses::Slice { index, count }, limit } => {
                write!(f, "{}of{count}_below{limit}", index + 1)
            }
        }
    }
}

impl Task {
    /// Whether it is about strategies that start with `first`, if that is given.
    pub(super) fn keeps_to(&self, first: Option<Code>) -> bool {
        let opening = match self.aim {
            Aim::Parts(guess) if self.clues.is_empty() => Some(guess),
            _ => self.clues.first().map(|clue| clue.guess),
        };
        first.is_none() || opening == first
    }

    pub fn named(name: &str) -> Option<Self> {
        let (mut words, mut clues) = (&Vec::from_iter(name.split('_'))[..], Vec::new());
        while let [guess, answer, rest @ ..] = words
            && let Some((exact, misplaced)) = answer.split_once('-')
        {
            let score = Score { exact: exact.parse().ok()?, misplaced: misplaced.parse().ok()? };
            clues.push(Clue { guess: code(guess)?, score });
            words = rest;
        }
        let aim = match (words, clues.len()) {
            ([width], 1) => Aim::Estimate(number(width, "width").filter(|&it| it > 0)?),
            ([guess, "parts"], _) => Aim::Parts(code(guess)?),
            ([slice, limit], 1) => proof(limit, self::slice(slice)?)?,
            ([span, limit, steps], 1..) => {
                let ((first, last), steps) = (span.split_once("to")?, number(steps, "within")?);
                proof(limit, Guesses::Span { first: code(first)?, last: code(last)?, steps })?
            }
            _ => return None,
        };
        Some(Self { clues, aim }).filter(|task| task.to_string() == name)
    }
}

fn code(word: &str) -> Option<Code> {
    u32::from_str_radix(word, 16).ok().map(Code)
}

fn number<T: std::str::FromStr>(word: &str, prefix: &str) -> Option<T> {
    word.strip_prefix(prefix)?.parse().ok()
}

fn slice(word: &str) -> Option<Guesses> {
    let (number, count) = word.split_once("of")?;
    let count = count.parse().ok().filter(|&it| it <= MAX_SLICES)?;
    let index = number.parse::<u32>().ok()?.checked_sub(1).filter(|&it| it < count)?;
    Some(Guesses::Slice { index, count })
}

fn proof(limit: &str, guesses: Guesses) -> Option<Aim> {
    Some(Aim::Proof { guesses, limit: number(limit, "below").filter(|&it| it <= IMPOSSIBLE)? })
}
