//! Reads a program's output without knowing its language.

use super::{HIGH, LOW};

/// Every number, without its sign: a dash may be a minus, a range or a bullet.
pub fn numbers(text: &str) -> Vec<f64> {
    let mut numbers = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        rest = &rest[start..];
        let digits = |text: &str| text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
        let whole = digits(rest);
        // Halving leaves only these fractions; after any other point comes a number of its own.
        let fraction = rest[whole..].strip_prefix('.').map(|after| &after[..digits(after)]);
        let fraction = fraction.filter(|it| {
            !it.is_empty() && ["", "5", "25", "75"].contains(&it.trim_end_matches('0'))
        });
        let (number, after) = rest.split_at(whole + fraction.map_or(0, |it| it.len() + 1));
        numbers.extend(number.parse::<f64>());
        rest = after;
    }
    numbers
}

/// The numbers that are of the size of the bounds.
pub fn large(text: &str) -> Vec<f64> {
    numbers(text)
        .into_iter()
        .filter(|number| ((LOW - 100) as f64..(HIGH + 120) as f64).contains(number))
        .collect()
}

/// Whether `text` shows this bound or guess.
pub fn shows(text: &str, number: i64) -> bool {
    large(text).contains(&(number.abs() as f64))
}

/// The lines without their numbers, which leaves what the program always says at some point.
pub fn phrases(text: &str) -> Vec<String> {
    let wording = |line: &str| {
        let words: String = line
            .chars()
            .filter(|c| !c.is_ascii_digit() && !c.is_whitespace() && *c != '-')
            .collect();
        if words.is_empty() && line.contains(|c: char| c.is_ascii_digit()) {
            "#".to_owned()
        } else {
            words
        }
    };
    text.lines().map(wording).filter(|phrase| !phrase.is_empty()).collect()
}

/// The one or two middles of a range.
pub fn middles(lower: i64, upper: i64) -> Vec<i64> {
    let mut middles = vec![(lower + upper).div_euclid(2), (lower + upper + 1).div_euclid(2)];
    middles.dedup();
    middles
}
