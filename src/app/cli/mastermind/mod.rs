mod hint;
mod opponent;
mod options;
mod score;
mod solve;

use super::Outcome;
use crate::app::text::Lang;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Arguments),
    Opponent(opponent::Arguments),
    Score(score::Arguments),
    Hint(hint::Arguments),
}

impl Command {
    pub fn run(&self, lang: Lang) -> Outcome {
        match self {
            Self::Solve(arguments) => solve::run(lang, arguments),
            Self::Opponent(arguments) => opponent::run(lang, arguments),
            Self::Score(arguments) => score::run(lang, arguments),
            Self::Hint(arguments) => hint::run(lang, arguments),
        }
    }
}
