//! From the findings so far to the open tasks, the best strategy and the lower bound.
//!
//! The tasks come in rounds: estimates, then ever higher lower bounds, then the exact cost of the
//! best first guess, and last the proof that no other is better. Which tasks are open decides only
//! the time: the bound rests on the findings alone.

use std::cmp::Reverse;

use super::part::Part;
use super::task::{Aim, Finding, Task};
use crate::mastermind::search::exact::cost::{Depth, IMPOSSIBLE};
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::parts::split;
use crate::mastermind::{Code, Node};

/// Each width of estimate, for the first guesses within so many thousandths of the best.
const ESTIMATES: [(usize, u64); 2] = [(2, u64::MAX), (6, 20)];
const LONG_ESTIMATES: [(usize, u64); 3] = [(2, u64::MAX), (6, 20), (18, 2)];
/// The lower bounds on the way, in thousandths below the best total. They are of use only to a
/// search that is stopped, so a short one has just the cheapest.
const STAGES: [u64; 1] = [50];
const LONG_STAGES: [u64; 5] = [50, 30, 20, 12, 6];

pub struct Ledger<'a> {
    job: &'a Job,
    /// The guesses left after the first.
    depth: Depth,
    /// Of two with the same cost, the earlier wins.
    openings: Vec<Opening>,
}

struct Opening {
    guess: Code,
    secrets: u64,
    parts: Vec<Part>,
}

impl Opening {
    fn total(&self) -> Option<u64> {
        self.parts
            .iter()
            .try_fold(self.secrets, |total, part| Some(total + u64::from(part.cost()?)))
    }

    fn floor(&self) -> u64 {
        self.secrets + self.parts.iter().map(|part| u64::from(part.floor())).sum::<u64>()
    }

    /// Each after the size of its part.
    fn tasks<A: IntoIterator<Item = Aim>>(&self, aims: impl Fn(&Part) -> A) -> Vec<(usize, Task)> {
        let tasks = |part: &Part| {
            let (size, opening, answer) = (part.secrets.len(), self.guess, part.answer);
            aims(part).into_iter().map(move |aim| (size, Task { opening, answer, aim }))
        };
        self.parts.iter().flat_map(tasks).collect()
    }

    /// What would show that this costs at least `target`.
    fn to_reach(&self, target: u64, slices: impl Fn(&Part) -> u32) -> Vec<(usize, Task)> {
        let Some(lacking) = target.checked_sub(self.floor()).filter(|&it| it > 0) else {
            return Vec::new();
        };
        let weight = |part: &Part| (part.secrets.len() as u128).pow(2);
        let all: u128 = self.parts.iter().map(weight).sum();
        self.tasks(|part| {
            let (goal, limit) = match (part.cost(), self.total()) {
                // The largest parts are the dearest, and get the most of what the total can spare.
                // A quarter is kept, so that a better strategy for one part reopens no other.
                (Some(cost), Some(total)) => {
                    let spare = (u128::from(total - target) * weight(part) / all) as u32;
                    (cost.saturating_sub(spare), cost.saturating_sub(spare - spare / 4))
                }
                (Some(_), None) => (0, 0),
                (None, _) => {
                    let goal = (u64::from(part.floor()) + lacking).min(IMPOSSIBLE.into()) as u32;
                    (goal, goal)
                }
            };
            proofs(part, slices(part), goal, limit)
        })
    }
}

fn proofs(part: &Part, slices: u32, goal: u32, limit: u32) -> Vec<Aim> {
    part.open_slices(slices, goal).into_iter().map(|slice| Aim::Proof { slice, limit }).collect()
}

impl<'a> Ledger<'a> {
    pub(super) fn new(job: &'a Job, depth: Depth, openings: &[Code], secrets: &[Code]) -> Self {
        let opening = |&guess: &Code| {
            let parts = split(job, secrets, guess).into_iter();
            let parts =
                parts.map(|(answer, part)| Part::new(job, answer, part.into_vec())).collect();
            Opening { guess, secrets: secrets.len() as u64, parts }
        };
        let openings = if depth == Depth(0) { &[] } else { openings };
        Self { job, depth: depth.next(), openings: openings.iter().map(opening).collect() }
    }

    pub fn learn(&mut self, task: Task, finding: &Finding) {
        let openings = self.openings.iter_mut().filter(|it| it.guess == task.opening);
        for part in openings.flat_map(|it| &mut it.parts).filter(|it| it.answer == task.answer) {
            part.learn(self.job, self.depth, task.aim, finding);
        }
    }

    /// The least total so far, and the place of its first guess.
    pub(super) fn best(&self) -> Option<(u64, usize)> {
        self.openings.iter().enumerate().filter_map(|(place, it)| Some((it.total()?, place))).min()
    }

    pub(super) fn best_tree(&self) -> Option<Node> {
        let opening = &self.openings[self.best()?.1];
        let next = opening.parts.iter().map(|part| Some((part.answer, part.tree()?)));
        Some(Node::new(opening.guess, next.collect::<Option<_>>()?))
    }

    /// No strategy has a smaller total; none if it is proven that there is no strategy.
    pub fn lower_bound(&self) -> Option<u64> {
        self.openings.iter().map(Opening::floor).min().filter(|&it| it < IMPOSSIBLE.into())
    }

    /// They do not depend on each other. There are none once the search is finished.
    pub fn open_tasks(&self) -> Vec<Task> {
        let is_long = self.job.rules.code_count() > self.job.thresholds.staged_above;
        let (estimates, stages) = if is_long {
            (&LONG_ESTIMATES[..], &LONG_STAGES[..])
        } else {
            (&ESTIMATES[..], &STAGES[..])
        };
        let estimates = estimates.iter().map(|&(width, within)| self.estimates(width, within));
        let stages = stages.iter().map(|&below| self.stage(below));
        let proofs =
            [Self::proof_of_the_best, Self::proof_of_the_others].into_iter().map(|it| it(self));
        let mut round =
            estimates.chain(stages).chain(proofs).find(|it| !it.is_empty()).unwrap_or_default();
        // The largest parts come first, so that no long task is started last.
        round.sort_by_key(|&(size, _)| Reverse(size));
        round.into_iter().map(|(_, task)| task).collect()
    }

    fn estimates(&self, width: usize, within: u64) -> Vec<(usize, Task)> {
        let best = self.best().map_or(0, |(total, _)| total);
        let is_near = |total: u64| (total - best) * 1000 / best <= within;
        let contenders = self.openings.iter().filter(|it| it.total().is_none_or(is_near));
        let aim = |part: &Part| (!part.widths.contains(&width)).then_some(Aim::Estimate(width));
        contenders.flat_map(|it| it.tasks(aim)).collect()
    }

    /// The first stage is too quick to be worth slicing.
    fn stage(&self, below: u64) -> Vec<(usize, Task)> {
        let target = self.best().map_or(0, |(total, _)| total - total * below / 1000);
        let slices = |part: &Part| if below == STAGES[0] { 1 } else { part.usual_slices(self.job) };
        self.openings.iter().flat_map(|it| it.to_reach(target, slices)).collect()
    }

    /// A tie with the best strategy is looked for too, as a single search may prefer it.
    fn proof_of_the_best(&self) -> Vec<(usize, Task)> {
        let Some((_, place)) = self.best() else { return Vec::new() };
        self.openings[place].tasks(|part| {
            let limit = part.cost().map_or(0, |cost| cost + 1);
            proofs(part, part.usual_slices(self.job), limit, limit)
        })
    }

    fn proof_of_the_others(&self) -> Vec<(usize, Task)> {
        let (total, best) = self.best().unwrap_or((IMPOSSIBLE.into(), 0));
        let to_lose = |(place, opening): (usize, &Opening)| {
            opening.to_reach(total + u64::from(place < best), |part| part.usual_slices(self.job))
        };
        self.openings.iter().enumerate().flat_map(to_lose).collect()
    }
}
