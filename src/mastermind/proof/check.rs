//! Whether each step follows from the others.
//!
//! A step of guesses leans only on smaller sets, and a copy only on a step of guesses. So the steps may
//! be checked in any order, and if all hold, all are true.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::game::{ANSWERS, BLOCK, Game, Number, Relabelling};
use super::read::{Reason, Step, code};
use super::{Claim, Gap};
use crate::progress::{Progress, finished};

/// The cost of what cannot be done in the turns left. It is above every bound.
const NO_WAY: u64 = 1 << 40;

type Turns = Option<usize>;
/// The step with the highest bound for each set.
type Strongest<'a> = FxHashMap<(&'a [Number], Turns), &'a Step>;

struct Checker<'a> {
    game: &'a Game,
    codes: Vec<Number>,
    of_guesses: Strongest<'a>,
    of_any_kind: Strongest<'a>,
}

pub fn all(game: &Game, claim: &Claim, steps: &[Step], progress: &Progress) -> Result<(), Gap> {
    let of_guesses = strongest(steps.iter().filter(|it| matches!(it.reason, Reason::Guesses(_))));
    let checker =
        Checker { game, codes: game.all(), of_guesses, of_any_kind: strongest(steps.iter()) };
    if !checker.shows(claim).ok_or(Gap::Unreadable { line: 1 })? {
        return Err(Gap::Unproven { line: 1 });
    }
    progress.begin(steps.len());
    steps.par_iter().with_max_len(16).try_for_each(|step| {
        finished(progress.advance(1));
        checker.holds(step).then_some(()).ok_or(Gap::Unproven { line: step.line })
    })
}

fn strongest<'a>(steps: impl Iterator<Item = &'a Step>) -> Strongest<'a> {
    let mut all = Strongest::default();
    for step in steps {
        let known = all.entry((&step.set, step.turns)).or_insert(step);
        *known = if step.bound > known.bound { step } else { known };
    }
    all
}

/// The secrets of a set, ready to be split.
struct Splitter<'a> {
    answers: Vec<&'a [u8]>,
    win: u8,
}

impl Splitter<'_> {
    /// The number of different answers, with the win counted twice.
    fn reach(&self, guess: Number) -> u64 {
        let seen = self.answers.iter().fold(0_u64, |seen, row| seen | 1 << row[usize::from(guess)]);
        u64::from(seen.count_ones()) + (seen >> self.win & 1)
    }

    /// The answer and size of each part other than the win.
    fn parts(&self, guess: Number) -> impl Iterator<Item = (u8, u64)> {
        let mut sizes = [0_u16; ANSWERS];
        self.answers.iter().for_each(|row| sizes[usize::from(row[usize::from(guess)])] += 1);
        (0..self.win)
            .map(move |it| (it, sizes[usize::from(it)].into()))
            .filter(|&(_, size)| size > 0)
    }
}

/// What the guesses for one set have in common.
struct Trial<'a> {
    set: &'a [Number],
    splitter: Splitter<'a>,
    /// Those left for the parts.
    turns: Turns,
    /// No guess has more on the set, or on any part of it.
    reach: u64,
    /// The greatest reach on the parts that have been looked at.
    reaches: FxHashMap<Vec<Number>, u64>,
}

impl<'a> Checker<'a> {
    /// Whether the steps, if they hold, give the first line's bound. None if its guess is no code.
    fn shows(&self, claim: &Claim) -> Option<bool> {
        let (all, turns, bound) = (&self.codes[..], claim.max_guesses, claim.lower_bound);
        let by_size = self.by_size(all.len() as u64, u64::from(self.game.win()) + 2, turns);
        let claimed = self.of_any_kind.get(&(all, turns)).map_or(0, |step| step.bound);
        let first =
            claim.first.as_ref().map(|it| code(self.game, it).ok_or(())).transpose().ok()?;
        let by_first = |guess| self.costs(&mut self.trial(all, turns), guess, bound);
        Some(by_size.max(claimed) >= bound || first.is_some_and(by_first))
    }

    fn holds(&self, step: &Step) -> bool {
        let proven = |set: &[Number]| self.of_guesses.get(&(set, step.turns)).copied();
        match &step.reason {
            Reason::Copy(by) => {
                let image = self.game.image_of_set(&step.set, by);
                image
                    .and_then(|it| proven(&it))
                    .is_some_and(|original| original.bound >= step.bound)
            }
            Reason::Guesses(_) if proven(&step.set).is_some_and(|it| it.line != step.line) => true,
            Reason::Guesses(symmetries) => {
                let keeps =
                    |by| self.game.image_of_set(&step.set, by).is_some_and(|it| it == step.set);
                symmetries.iter().all(keeps) && self.every_guess_costs(step, symmetries)
            }
        }
    }

    fn every_guess_costs(&self, step: &Step, symmetries: &[Relabelling]) -> bool {
        let (mut trial, size) = (self.trial(&step.set, step.turns), step.set.len() as u64);
        let has_lower_twin = |guess| {
            symmetries.iter().any(|by| self.game.image(guess, by).is_some_and(|it| it < guess))
        };
        step.bound == 0
            || self.allowed(&step.set).iter().all(|&guess| {
                let reach = trial.splitter.reach(guess);
                // A reach of 1 is a guess that splits nothing, and so only wastes a turn.
                reach == 1
                    || 3 * size - reach >= step.bound
                    || has_lower_twin(guess)
                    || self.costs(&mut trial, guess, step.bound)
            })
    }

    /// Whether a strategy that starts with this guess costs at least `bound`. The cheapest floors come first.
    fn costs(&self, trial: &mut Trial, guess: Number, bound: u64) -> bool {
        let (turns, reach) = (trial.turns, trial.reach);
        let by_size = |size| self.by_size(size, reach, turns);
        let sizes = trial.splitter.parts(guess);
        let mut cost = trial.set.len() as u64 + sizes.map(|(_, size)| by_size(size)).sum::<u64>();
        if cost >= bound {
            return true;
        }
        let mut open = Vec::new();
        for (answer, size) in trial.splitter.parts(guess).filter(|&(_, size)| size > 2) {
            let part = self.game.part(trial.set, guess, answer);
            let claimed = self.of_any_kind.get(&(&part[..], turns)).map(|step| step.bound);
            let floor = by_size(size).max(claimed.unwrap_or(0));
            cost += floor - by_size(size);
            open.push((claimed.is_some(), Reverse(size), floor, part));
        }
        open.sort();
        for (_, Reverse(size), floor, part) in open {
            if cost < bound {
                let own = trial
                    .reaches
                    .entry(part)
                    .or_insert_with_key(|it| self.greatest_reach(it, reach));
                cost += self.by_size(size, *own, turns).saturating_sub(floor);
            }
        }
        cost >= bound
    }

    fn trial<'b>(&self, set: &'b [Number], turns: Turns) -> Trial<'b>
    where
        'a: 'b,
    {
        let (splitter, reach) = (self.splitter(set), self.greatest_reach(set, u64::MAX));
        let turns = turns.map(|turns| turns.saturating_sub(1));
        Trial { set, splitter, turns, reach, reaches: FxHashMap::default() }
    }

    fn splitter(&self, set: &[Number]) -> Splitter<'a> {
        Splitter {
            answers: set.iter().map(|&it| self.game.answers_of(it)).collect(),
            win: self.game.win(),
        }
    }

    fn allowed<'b>(&'b self, set: &'b [Number]) -> &'b [Number] {
        if self.game.consistent { set } else { &self.codes }
    }

    /// It is known to be at `most` so great. Only a secret can reach further than their number.
    fn greatest_reach(&self, set: &[Number], most: u64) -> u64 {
        let (splitter, size, mut greatest) = (self.splitter(set), set.len() as u64, 0);
        for &guess in set {
            if greatest < most.min(size + 1) {
                greatest = greatest.max(splitter.reach(guess));
            }
        }
        for first in (0..self.codes.len()).step_by(BLOCK) {
            if greatest < most.min(size) && !self.game.consistent {
                greatest = greatest.max(self.game.most_answers(set, first).into());
            }
        }
        greatest
    }

    /// The least that so many secrets can cost, if no guess has more than `reach` on them.
    fn by_size(&self, size: u64, reach: u64, turns: Turns) -> u64 {
        // Every secret that is not found within a turn costs a guess in the next.
        let (mut cost, mut found, mut turn) = (size, 1, 1);
        while found < size {
            cost += size - found;
            found = if self.game.consistent { found * (reach - 2) + 1 } else { found * reach };
            turn += 1;
        }
        if turns.is_some_and(|turns| turns < turn) {
            return NO_WAY;
        }
        // The first guess cannot both win and have `reach` parts.
        let has_third = !self.game.consistent && size >= reach;
        cost + u64::from(has_third)
    }
}
