//! Checks a proof that no strategy has a smaller total. It uses the plain scorer and nothing of the search.
//!
//! A proof is a list of steps, each of which claims a bound for a set of secrets. `read` makes the sets
//! from their clues, in the `game` that the proof names, and `check` goes through every guess for each.
//! `docs/research/proofs.md` has the format, and why this is sound.

mod check;
mod game;
mod read;

use serde::{Deserialize, Serialize};

use super::{Code, Rules, Strategy, Summary};
use crate::progress::Progress;

pub const FORMAT: u64 = 1;
/// The checker keeps a few bytes for each pair of codes.
pub const MAX_CODES: usize = 1 << 15;

/// The first line of a proof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    #[serde(rename = "fejtoro-proof")]
    pub format: u64,
    pub pegs: usize,
    pub colors: usize,
    pub repeats: bool,
    pub scoring: String,
    pub consistent: bool,
    pub first: Option<String>,
    pub max_guesses: Option<usize>,
    pub lower_bound: u64,
}

impl Claim {
    /// The first guess, if the claim is only about strategies that start with it.
    pub fn first_guess(&self) -> Option<Code> {
        u32::from_str_radix(self.first.as_ref()?, 16).ok().map(Code)
    }

    /// Whether a strategy is among those that the claim is about.
    pub fn covers(&self, strategy: &Strategy, summary: &Summary) -> bool {
        (summary.consistent() || !self.consistent)
            && self.first_guess().is_none_or(|first| first == strategy.root().guess())
            && self.max_guesses.is_none_or(|most| summary.worst() <= most)
    }
}

/// Why a proof shows nothing. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Unreadable {
        line: usize,
    },
    LaterFormat,
    OtherGame,
    TooLarge,
    /// The claim of this line does not follow.
    Unproven {
        line: usize,
    },
}

/// What the proof has shown of the game with these rules.
pub fn check(rules: &Rules, text: &str, progress: &Progress) -> Result<Claim, Gap> {
    let claim = read::claim(rules, text)?;
    let game = game::Game::new(rules, &claim);
    let steps = read::steps(&game, &claim, text)?;
    check::all(&game, &claim, &steps, progress).map(|()| claim)
}
