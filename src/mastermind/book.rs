//! The first two guesses of optimal consistent play in the sheet's game, so that they come at once.
//!
//! A line of `book.txt` is `scoring first-guess exact misplaced codes-left second-guess`.

use super::{Candidates, Code, Rules};

const BOOK: &str = include_str!("book.txt");

/// Whether this is the sheet's game, in whatever symbols and scoring.
pub fn covers(rules: &Rules) -> bool {
    (rules.pegs(), rules.colors(), rules.repeats()) == (4, 10, true)
}

pub fn guess(candidates: &Candidates) -> Option<Code> {
    let (rules, digits) = (candidates.rules(), Rules::default());
    BOOK.lines().find_map(|line| {
        let [scoring, first, exact, misplaced, left, second] =
            line.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let first = digits.parse(first).ok().filter(|_| scoring == rules.scoring().name())?;
        if candidates.count() == rules.code_count() {
            return Some(first);
        }
        // Codes that all lie in one part, and are as many, are that part.
        let score = rules
            .parse_score(exact, misplaced)
            .filter(|_| left.parse() == Ok(candidates.count()))?;
        digits
            .parse(second)
            .ok()
            .filter(|_| candidates.iter().all(|code| rules.score(first, code) == score))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::{Method, Scoring, Search};

    #[test]
    fn the_search_derives_the_book_again() {
        let mut derived = String::new();
        for &scoring in Scoring::ALL {
            let rules = Rules::default().with_scoring(scoring);
            let found = Search::new(rules, Method::Optimal).consistent(true).run().unwrap();
            let root = found.strategy.root();
            let sizes = Candidates::all(rules).part_sizes(root.guess());
            for (score, next) in root.branches() {
                let (first, second) = (rules.format(root.guess()), rules.format(next.guess()));
                derived +=
                    &format!("{} {first} {score} {} {second}\n", scoring.name(), sizes[&score]);
            }
        }
        assert!(BOOK == derived, "book.txt should read:\n{derived}");
    }
}
