//! The codes of a game by their numbers, their answers, and relabellings.

use std::sync::OnceLock;

use super::Claim;
use crate::mastermind::{Code, Rules};

/// A code, by its place among all of them in rising order.
pub type Number = u16;
/// Every answer is below this.
pub const ANSWERS: usize = 64;
/// So many guesses have their answers counted together.
pub const BLOCK: usize = 1024;

pub struct Game {
    pub rules: Rules,
    pub consistent: bool,
    codes: Vec<Code>,
    /// For each secret, its answer to each guess.
    answers: Vec<OnceLock<Box<[u8]>>>,
    /// The same with a bit for each answer: a byte for each guess with answers 0 to 7, then 8 to 15 …
    marks: Vec<OnceLock<Box<[u8]>>>,
}

/// Place `i` takes the colour of `places[i]`, and colour `c` then becomes `colors[c]`.
pub struct Relabelling {
    pub places: Vec<u8>,
    pub colors: Vec<u8>,
}

/// A number of its own for each score.
pub fn answer(exact: u8, misplaced: u8) -> u8 {
    (exact + misplaced) * (exact + misplaced + 1) / 2 + exact
}

impl Game {
    pub fn new(rules: &Rules, claim: &Claim) -> Self {
        let codes = Vec::from_iter(rules.codes());
        let rows = vec![OnceLock::new(); codes.len()];
        let consistent = claim.consistent;
        Self { rules: *rules, consistent, codes, answers: rows.clone(), marks: rows }
    }

    pub fn all(&self) -> Vec<Number> {
        (0..self.codes.len()).map(|number| number as Number).collect()
    }

    pub fn number(&self, colors: impl Iterator<Item = u8>) -> Option<Number> {
        Some(self.codes.binary_search(&colors.fold(Code::EMPTY, Code::then)).ok()? as Number)
    }

    pub fn win(&self) -> u8 {
        answer(self.rules.pegs() as u8, 0)
    }

    pub fn answers_of(&self, secret: Number) -> &[u8] {
        let score = |&guess| self.rules.score(guess, self.codes[usize::from(secret)]);
        let row =
            || self.codes.iter().map(score).map(|it| answer(it.exact, it.misplaced)).collect();
        self.answers[usize::from(secret)].get_or_init(row)
    }

    fn marks_of(&self, secret: Number) -> &[u8] {
        let mark = |byte: u8| move |answer: &u8| u8::from(answer / 8 == byte) << (answer % 8);
        let bytes = |byte| self.answers_of(secret).iter().map(mark(byte));
        self.marks[usize::from(secret)]
            .get_or_init(|| (0..=self.win() / 8).flat_map(bytes).collect())
    }

    /// The most different answers that the set gives to one of the `BLOCK` guesses from `first` on.
    pub fn most_answers(&self, set: &[Number], first: usize) -> u8 {
        let (mut counts, width) = ([0; BLOCK], BLOCK.min(self.codes.len() - first));
        for byte in 0..=usize::from(self.win() / 8) {
            let mut seen = [0_u8; BLOCK];
            for &secret in set {
                let marks = &self.marks_of(secret)[byte * self.codes.len() + first..][..width];
                seen.iter_mut().zip(marks).for_each(|(seen, mark)| *seen |= mark);
            }
            counts.iter_mut().zip(seen).for_each(|(count, seen)| *count += seen.count_ones() as u8);
        }
        counts.into_iter().fold(0, u8::max)
    }

    /// The secrets of the set that give this answer.
    pub fn part(&self, set: &[Number], guess: Number, answer: u8) -> Vec<Number> {
        let fits = |&secret: &Number| self.answers_of(secret)[usize::from(guess)] == answer;
        set.iter().copied().filter(fits).collect()
    }

    /// None if the image is no code of the game.
    pub fn image(&self, code: Number, by: &Relabelling) -> Option<Number> {
        let color =
            |&place: &u8| self.codes[usize::from(code)].color(self.rules.pegs(), place.into());
        self.number(by.places.iter().map(color).map(|color| by.colors[usize::from(color)]))
    }

    /// None unless the relabelling keeps every score against these secrets: it must use each place once,
    /// and may merge only colours that no secret has.
    pub fn image_of_set(&self, set: &[Number], by: &Relabelling) -> Option<Vec<Number>> {
        let has = |color: usize| {
            set.iter().any(|&it| {
                self.codes[usize::from(it)].color_set(self.rules.pegs()) >> color & 1 == 1
            })
        };
        let is_merged =
            |color: usize| by.colors.iter().filter(|&&it| it == by.colors[color]).count() > 1;
        let uses_all = (0..self.rules.pegs() as u8).all(|it| by.places.contains(&it));
        if !uses_all || (0..by.colors.len()).any(|color| is_merged(color) && has(color)) {
            return None;
        }
        let mut image = set.iter().map(|&it| self.image(it, by)).collect::<Option<Vec<_>>>()?;
        image.sort_unstable();
        Some(image)
    }
}
