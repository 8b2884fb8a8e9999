use super::mastermind::clue;
use super::{Lang, say};
use crate::app::protocol::{MAX_QUESTIONS, Marks};

/// Which question contradicted which answer, and why.
pub fn inconsistency(lang: Lang, marks: &Marks) -> Option<String> {
    let (slip, rules) = (marks.slip?, &marks.rules);
    let (index, earlier) = slip.earlier;
    let (guess, score) =
        (rules.format(slip.guess), rules.score(earlier.guess, slip.guess).to_string());
    Some(say!(
        lang,
        "marks-inconsistent",
        number = slip.question + 1,
        guess = guess,
        clue = clue(lang, rules, index, earlier),
        score = score
    ))
}

/// How a game has ended.
pub fn outcome(lang: Lang, marks: &Marks) -> String {
    let Some(claim) = marks.claim.filter(|_| marks.questions <= MAX_QUESTIONS) else {
        let key = if marks.questions > MAX_QUESTIONS { "marks-too-many" } else { "marks-no-claim" };
        return say!(lang, key, count = marks.questions.min(MAX_QUESTIONS));
    };
    let key = if marks.solves() { "marks-solved" } else { "marks-wrong-claim" };
    say!(
        lang,
        key,
        guess = marks.rules.format(claim.guess),
        score = claim.score.to_string(),
        count = marks.questions
    )
}
