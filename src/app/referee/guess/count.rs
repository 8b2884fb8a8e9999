//! Step D of the sheet: the program says how many guesses it took.

use super::play::Played;
use super::screen::numbers;
use crate::app::referee::Finding;
use crate::app::text::{Lang, say};

/// The numbers at the end of a game that could be a count.
fn counts(game: &Played) -> Vec<f64> {
    let text = format!("{}\n{}", game.last_word.as_deref().unwrap_or_default(), game.ending);
    numbers(&text).into_iter().filter(|&number| number < 100.0).collect()
}

fn is_right(game: &Played) -> bool {
    let says = |count: usize| counts(game).contains(&(count as f64));
    // A number that is announced without asking may count or not, and "first try" needs no digit.
    says(game.guesses)
        || (game.last_word.is_some() && says(game.guesses - 1))
        || (game.guesses == 1 && !says(0) && !says(2))
}

pub fn check(lang: Lang, games: &[Played]) -> Finding {
    let Some(wrong) = games.iter().find(|game| !is_right(game)) else {
        return match games.iter().any(|game| game.guesses > 1) {
            true => Finding::pass(say!(lang, "check-count-ok")),
            false => Finding::review(say!(lang, "check-too-few-games")),
        };
    };
    // Numbers that are the same after every game belong to a menu, and the count may be in words.
    let endings: Vec<_> =
        games.iter().filter(|game| game.last_word.is_none()).map(counts).collect();
    let finding = match endings.windows(2).any(|pair| pair[0] != pair[1]) {
        true => Finding::fail(say!(lang, "check-wrong-count", count = wrong.guesses)),
        false => Finding::review(say!(lang, "check-count-not-seen", count = wrong.guesses)),
    };
    finding.in_case(&wrong.case).showing(wrong.transcript.clone())
}
