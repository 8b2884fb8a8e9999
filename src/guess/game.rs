use std::ops::RangeInclusive;

use super::suspects::Suspects;
use super::{Answer, Bounds, Contradiction, Error, MAX_LIES, Step};

/// One play: the bounds and the answers so far. At least one number always fits them.
#[derive(Clone, Debug)]
pub struct Game {
    bounds: Bounds,
    lies: u32,
    steps: Vec<Step>,
    suspects: Suspects,
}

impl Game {
    /// The sheet's game, where every answer is true.
    pub fn new(bounds: Bounds) -> Self {
        Self::start(bounds, 0)
    }

    /// The Rényi–Ulam game: up to `lies` of the `Lower` and `Higher` answers may be false.
    pub fn with_lies(bounds: Bounds, lies: u32) -> Result<Self, Error> {
        if lies <= MAX_LIES { Ok(Self::start(bounds, lies)) } else { Err(Error::TooManyLies(lies)) }
    }

    fn start(bounds: Bounds, lies: u32) -> Self {
        let suspects = Suspects::new(bounds.lower().into(), bounds.upper().into(), lies);
        Self { bounds, lies, steps: Vec::new(), suspects }
    }

    /// The number to ask next: without lies, the middle of the range rounded down.
    pub fn guess(&self) -> i64 {
        self.suspects.balancing_guess()
    }

    /// Takes the answer to [`guess`](Self::guess). After an error the game is as it was.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Contradiction> {
        self.replay(Step { guess: self.guess(), answer })
    }

    /// Takes a step whose guess was chosen elsewhere, as in a saved game.
    pub(crate) fn replay(&mut self, step: Step) -> Result<(), Contradiction> {
        let suspects = self.suspects.after(step);
        if suspects.count() == 0 {
            let steps = [&self.steps[..], &[step]].concat();
            return Err(Contradiction::among(self.bounds, self.lies, &steps));
        }
        self.suspects = suspects;
        self.steps.push(step);
        Ok(())
    }

    /// The guesses answered so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The number, once a guess was answered `Correct`.
    pub fn found(&self) -> Option<i64> {
        self.steps.last().filter(|step| step.answer == Answer::Correct).map(|step| step.guess)
    }

    /// How many numbers still fit.
    pub fn remaining(&self) -> u128 {
        self.suspects.count()
    }

    /// From the smallest to the largest number that still fits. With lies it has gaps.
    pub fn range(&self) -> RangeInclusive<i64> {
        let stretches = self.suspects.stretches();
        stretches[0].first as i64..=stretches[stretches.len() - 1].last as i64
    }

    /// The numbers that still fit, in rising order, each range with the lies that it implies.
    pub fn candidates(&self) -> impl Iterator<Item = (RangeInclusive<i64>, u32)> + '_ {
        let stretches = self.suspects.stretches().iter();
        stretches.map(|it| (it.first as i64..=it.last as i64, self.lies - it.spare_lies))
    }

    /// Which of the [`steps`](Self::steps) were false; empty until the number is found.
    pub fn false_answers(&self) -> Vec<usize> {
        let Some(number) = self.found() else { return Vec::new() };
        let is_false = |step: Step| step.answer != Answer::truthful(step.guess, number);
        (0..self.steps.len()).filter(|&index| is_false(self.steps[index])).collect()
    }
}
