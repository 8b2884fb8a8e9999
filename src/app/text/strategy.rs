use super::mastermind::{clue, scorings};
use super::{Lang, Worded, decimal, say, start_of};
use crate::mastermind::{
    Basis, FileError, Flaw, MAX_STRATEGY_CODES, Rules, Scoring, SearchError, Strategy, Summary,
};

impl Worded for SearchError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::TooManyCodes(count) => {
                say!(lang, "search-too-many-codes", count = count, limit = MAX_STRATEGY_CODES)
            }
            Self::NeedsOptimal => say!(lang, "search-needs-optimal"),
            Self::ForeignGuess => say!(lang, "search-foreign-guess"),
            Self::Impossible => say!(lang, "search-impossible"),
            Self::Stopped => say!(lang, "search-stopped"),
            Self::Threads => say!(lang, "search-threads"),
        }
    }
}

impl Worded for FileError {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Syntax(cause) => say!(lang, "tree-syntax", cause = start_of(cause, 300)),
            Self::Format(format) => say!(lang, "tree-format", format = format),
            Self::Scoring(name) => say!(
                lang,
                "tree-scoring",
                name = start_of(name, 40),
                choices = scorings(Scoring::ALL)
            ),
            Self::Rules(error) => error.words(lang),
            Self::Guess(guess, None) => say!(lang, "tree-guess", guess = start_of(guess, 20)),
            Self::Guess(guess, Some(secret)) => {
                say!(lang, "tree-guess-for", guess = start_of(guess, 20), secret = secret)
            }
            Self::Answer(key) => say!(lang, "tree-answer", answer = start_of(key, 20)),
        }
    }
}

impl Worded for Basis {
    fn words(&self, lang: Lang) -> String {
        say!(lang, &format!("basis-{}", self.name()))
    }
}

pub fn flaw(lang: Lang, rules: &Rules, flaw: &Flaw) -> String {
    let clues = flaw
        .clues
        .iter()
        .enumerate()
        .map(|(index, &it)| format!("\n  {}", clue(lang, rules, index, it)));
    say!(lang, "tree-flaw", secret = rules.format(flaw.secret)) + &clues.collect::<String>()
}

/// A strategy's figures, each after its label.
pub fn facts(lang: Lang, strategy: &Strategy, summary: &Summary) -> Vec<(String, String)> {
    let rules = strategy.rules();
    let game =
        if rules.repeats() { "summary-game-with-repeats" } else { "summary-game-without-repeats" };
    let facts = [
        (
            "summary-game",
            say!(
                lang,
                game,
                pegs = rules.pegs(),
                colors = rules.colors(),
                scoring = rules.scoring().name()
            ),
        ),
        ("summary-secrets", summary.secrets().to_string()),
        ("summary-first", rules.format(strategy.root().guess())),
        ("summary-total", summary.total().to_string()),
        ("summary-average", decimal(lang, summary.total() as f64 / summary.secrets() as f64, 4)),
        ("summary-worst", summary.worst().to_string()),
        ("summary-consistent", say!(lang, if summary.consistent() { "yes" } else { "no" })),
    ];
    facts.into_iter().map(|(label, value)| (say!(lang, label), value)).collect()
}
