use std::cmp::Ordering;

/// What the player says to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// That is the number.
    Correct,
    /// The number is smaller than the guess.
    Lower,
    /// The number is larger than the guess.
    Higher,
}

impl Answer {
    /// The true answer to `guess` from a player who thinks of `number`.
    pub fn truthful(guess: i64, number: i64) -> Self {
        match number.cmp(&guess) {
            Ordering::Equal => Self::Correct,
            Ordering::Less => Self::Lower,
            Ordering::Greater => Self::Higher,
        }
    }
}

/// A guess with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The program's guess.
    pub guess: i64,
    /// The player's answer.
    pub answer: Answer,
}
