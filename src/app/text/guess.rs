use super::{Lang, Worded, say};
use crate::guess::{Answer, Contradiction, Error, Game, MAX_LIES, Step};

impl Worded for Error {
    fn words(&self, lang: Lang) -> String {
        match *self {
            Self::NotAscending(lower, upper) => {
                say!(lang, "guess-not-ascending", lower = lower, upper = upper)
            }
            Self::TooManyLies(lies) => {
                say!(lang, "guess-too-many-lies", lies = lies, limit = MAX_LIES)
            }
        }
    }
}

impl Worded for Contradiction {
    fn words(&self, lang: Lang) -> String {
        let lower = self.lower_bound().map(|bound| say!(lang, "guess-lower-bound", bound = bound));
        let upper = self.upper_bound().map(|bound| say!(lang, "guess-upper-bound", bound = bound));
        let answers = self.steps().iter().map(|&(index, step)| answer(lang, index, step));
        let claims: Vec<String> = lower.into_iter().chain(upper).chain(answers).collect();
        format!(
            "{}\n  {}",
            say!(lang, "guess-contradiction", count = claims.len()),
            claims.join("\n  ")
        )
    }
}

/// What the player claimed in one step.
pub fn answer(lang: Lang, index: usize, step: Step) -> String {
    let key = match step.answer {
        Answer::Correct => "guess-said-correct",
        Answer::Lower => "guess-said-lower",
        Answer::Higher => "guess-said-higher",
    };
    say!(lang, key, number = index + 1, guess = step.guess)
}

pub fn range(lang: Lang, game: &Game) -> String {
    let (from, to) = game.range().into_inner();
    say!(lang, "guess-range", from = from, to = to, count = game.remaining())
}

/// Reads the number or the word of an answer, in either language.
pub fn parse_answer(typed: &str) -> Option<Answer> {
    let typed = typed.trim().trim_end_matches('.').to_lowercase();
    let keys = [
        ("guess-words-correct", Answer::Correct),
        ("guess-words-lower", Answer::Lower),
        ("guess-words-higher", Answer::Higher),
    ];
    let lists = |key: &str, lang: Lang| say!(lang, key).split(", ").any(|word| word == typed);
    let mut answers =
        keys.into_iter().filter(|(key, _)| Lang::ALL.into_iter().any(|lang| lists(key, lang)));
    answers.next().map(|(_, answer)| answer)
}
