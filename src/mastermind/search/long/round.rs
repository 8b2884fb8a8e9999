//! Which tasks are worth doing now. This decides only the time: every bound rests on the findings alone.

use super::goals::Goals;
use super::position::{Candidate, Position, Split};
use super::spans::spans;
use super::task::{Aim, Guesses, Task};
use crate::mastermind::Clue;
use crate::mastermind::search::exact::Exact;
use crate::mastermind::search::exact::cost::IMPOSSIBLE;

pub struct Round<'a> {
    exact: &'a Exact<'a>,
    steps: u64,
    /// Those that lead to the position in hand.
    clues: Vec<Clue>,
    tasks: Vec<Task>,
}

impl<'a> Round<'a> {
    /// What finds the single search's strategy for the game, or shows that none is below `limit`.
    pub fn tasks(exact: &'a Exact<'a>, steps: u64, game: &mut Position, limit: u32) -> Vec<Task> {
        let mut round = Self { exact, steps, clues: Vec::new(), tasks: Vec::new() };
        round.settle(game, limit);
        // Larger sets make longer tasks, and none of those should be started last.
        round.tasks.sort_by_key(|task| task.clues.len());
        round.tasks
    }

    fn settle(&mut self, position: &mut Position, limit: u32) {
        if position.known.tight || position.known.cost >= limit {
            return;
        }
        let (all, listed) = (position.candidates(self.exact).to_vec(), self.tasks.len());
        // Until a strategy or a first proof shows that the limit is not far too high, the others wait.
        if position.lead().is_none() {
            self.favourites(position, &all, limit);
        }
        if self.tasks.len() == listed {
            self.every_guess(position, &all, limit);
        }
    }

    /// The first guess by rank. At the start of the game, also those within a quarter of its spread.
    fn favourites(&mut self, position: &mut Position, all: &[Candidate], limit: u32) {
        let (Some(first), Some(last)) = (all.first(), all.last()) else { return };
        let (is_start, spread) = (self.clues.is_empty(), first.rank.spread);
        let is_dear = is_start || self.is_large(position) && limit == IMPOSSIBLE;
        let close = all.iter().take_while(|it| it.rank.spread <= spread + spread / 4);
        for it in close.take(if is_start { all.len() } else { 1 }).filter(|it| it.floor < limit) {
            if is_dear || position.splits.contains_key(&it.rank.guess) {
                self.split(position.split(self.exact.job(), it.rank.guess), limit);
            } else {
                self.span(it, last, limit);
            }
        }
    }

    fn every_guess(&mut self, position: &mut Position, all: &[Candidate], limit: u32) {
        let (lead, mut bars) = (position.lead(), Vec::new());
        for it in all {
            let is_dear = self.clues.is_empty() || position.splits.contains_key(&it.rank.guess);
            let bar = it.bar(lead, limit);
            if let Some(bar) = bar.filter(|_| is_dear) {
                self.split(position.split(self.exact.job(), it.rank.guess), bar);
            }
            bars.push(bar.filter(|_| !is_dear));
        }
        let size = self.is_large(position).then_some(position.secrets.len());
        for (first, last, bar) in spans(all, &bars, size) {
            self.span(first, last, bar);
        }
    }

    fn is_large(&self, position: &Position) -> bool {
        position.secrets.len() > self.exact.job().thresholds.split_above
    }

    fn span(&mut self, first: &Candidate, last: &Candidate, limit: u32) {
        let guesses =
            Guesses::Span { first: first.rank.guess, last: last.rank.guess, steps: self.steps };
        self.list(Aim::Proof { guesses, limit });
    }

    fn list(&mut self, aim: Aim) {
        self.tasks.push(Task { clues: self.clues.clone(), aim });
    }

    /// Finds the cost of a guess by its parts, or shows that it is not below `limit`.
    fn split(&mut self, split: &mut Split, limit: u32) {
        if split.floor() >= limit {
            return;
        }
        let (guess, small) = (split.rank.guess, self.exact.job().thresholds.solved_at_a_stop);
        let goals = Goals::new(split, limit, small, self.clues.is_empty());
        let mut parts = Vec::from_iter(split.parts.iter_mut().zip(goals.each));
        parts.sort_by_key(|((_, part), _)| part.secrets.len());
        let large = parts.split_off(parts.partition_point(|it| it.0.1.secrets.len() <= small));
        if parts.iter().any(|((_, part), _)| !part.known.tight && part.known.cost < IMPOSSIBLE) {
            self.list(Aim::Parts(guess));
        }
        let (listed, count) = (self.tasks.len(), large.len());
        for (index, ((score, part), goal)) in large.into_iter().enumerate() {
            let waits = goals.largest_waits && index + 1 == count && self.tasks.len() > listed;
            if let Some(goal) = goal.filter(|_| !waits) {
                self.clues.push(Clue { guess, score: *score });
                self.settle(part, goal);
                self.clues.pop();
            }
        }
    }
}
