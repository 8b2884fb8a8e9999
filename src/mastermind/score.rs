use std::fmt;

use super::{Code, MAX_COLORS, Rules, Scoring};

/// The answer to a guess. It prints as on the sheet: `2 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    /// Symbols in their right place.
    pub exact: u8,
    /// Right symbols in a wrong place, as the [`Scoring`] counts them.
    pub misplaced: u8,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.exact, self.misplaced)
    }
}

impl Rules {
    /// Answers a guess. This is the plain scorer, which every faster one is tested against.
    pub fn score(&self, guess: Code, secret: Code) -> Score {
        let places = guess.colors(self.pegs()).zip(secret.colors(self.pegs()));
        let exact = places.clone().filter(|(guessed, hidden)| guessed == hidden).count();
        let inexact = places.clone().filter(|(guessed, hidden)| guessed != hidden);
        let has = |code: Code, color| code.colors(self.pegs()).any(|it| it == color);
        let misplaced = match self.scoring() {
            Scoring::Classic => pairs(places) - exact,
            Scoring::PerSecretDigit => inexact.filter(|&(_, hidden)| has(guess, hidden)).count(),
            Scoring::PerGuessDigit => inexact.filter(|&(guessed, _)| has(secret, guessed)).count(),
            Scoring::ExactOnly => 0,
        };
        Score { exact: exact as u8, misplaced: misplaced as u8 }
    }

    /// The answer that ends the game: every place exact.
    pub fn win(&self) -> Score {
        Score { exact: self.pegs() as u8, misplaced: 0 }
    }

    /// The score with these two numbers, unless they add up to more than the pegs.
    pub(crate) fn parse_score(&self, exact: &str, misplaced: &str) -> Option<Score> {
        let score = Score { exact: exact.parse().ok()?, misplaced: misplaced.parse().ok()? };
        (usize::from(score.exact) + usize::from(score.misplaced) <= self.pegs()).then_some(score)
    }
}

/// How many guessed colours find a hidden colour of their own, in the same place or another.
fn pairs(places: impl Iterator<Item = (u8, u8)> + Clone) -> usize {
    let (mut unpaired, mut pairs) = ([0; MAX_COLORS], 0);
    places.clone().for_each(|(_, hidden)| unpaired[usize::from(hidden)] += 1);
    for (guessed, _) in places {
        let found = unpaired[usize::from(guessed)].min(1_u8);
        unpaired[usize::from(guessed)] -= found;
        pairs += usize::from(found);
    }
    pairs
}
