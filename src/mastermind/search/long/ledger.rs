//! From the findings so far to the open tasks, the best strategy and the lower bound.
//!
//! A long search first has rounds of estimates and of ever higher lower bounds, so that a stopped one has
//! something to show. Then comes the proof.

use std::cmp::Reverse;

use super::finding::Finding;
use super::position::{Candidate, Position};
use super::round::Round;
use super::task::{Aim, Task};
use crate::mastermind::search::exact::Exact;
use crate::mastermind::search::exact::cost::{Depth, IMPOSSIBLE};
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::spread::Rank;
use crate::mastermind::{Clue, Code, Node};

/// Each width of estimate, for the first guesses within so many thousandths of the best.
const ESTIMATES: [(usize, u32); 3] = [(2, u32::MAX), (6, 20), (18, 2)];
/// The lower bounds on the way, in thousandths below the best total.
const STAGES: [u64; 5] = [50, 30, 20, 12, 6];
/// The steps of a long search's tasks grow by this power of its size, up to some minutes' worth.
const GROWTH: i32 = 6;
const MOST_STEPS: f64 = 2e11;
/// They double with so many findings, so that no search has millions of them.
const DOUBLING: u64 = 4096;

pub struct Ledger<'a> {
    /// Nothing stops it.
    exact: Exact<'a>,
    game: Position,
    first: Option<Code>,
    findings: u64,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(job: &'a Job, depth: Depth, first: Option<Code>) -> Self {
        let mut game = Position::new(job, job.rules.codes().collect(), depth);
        first.inspect(|&first| game.only_try(job, first));
        Self { exact: Exact::new(job), game, first, findings: 0 }
    }

    pub fn learn(&mut self, task: &Task, finding: &Finding) {
        let is_learnt = task.keeps_to(self.first)
            && self.game.learn(&self.exact, &task.clues, task.aim, finding).is_some();
        self.findings += u64::from(is_learnt);
    }

    /// The least total so far.
    pub(super) fn best(&self) -> Option<u32> {
        self.game.lead().map(|lead| lead.cost)
    }

    pub(super) fn best_tree(&self) -> Option<Node> {
        self.game.tree()
    }

    /// No strategy has a smaller total; none if it is proven that there is no strategy.
    pub fn lower_bound(&self) -> Option<u64> {
        Some(self.game.floor()).filter(|&it| it < IMPOSSIBLE).map(u64::from)
    }

    /// They do not depend on each other. There are none once the search is finished.
    pub fn open_tasks(&mut self) -> Vec<Task> {
        let is_long = self.size() > 1.0;
        let (estimates, stages) =
            if is_long { (&ESTIMATES[..], &STAGES[..]) } else { (&[][..], &[][..]) };
        for &(width, within) in estimates {
            let tasks = self.estimates(width, within);
            if !tasks.is_empty() {
                return tasks;
            }
        }
        let total = self.best().map(u64::from);
        let stages =
            stages.iter().filter_map(|below| Some((total? - total? * below / 1000) as u32));
        stages
            .chain([IMPOSSIBLE])
            .map(|limit| self.proofs(limit))
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    /// The game's codes, over those of the largest whose proof is short.
    fn size(&self) -> f64 {
        let job = self.exact.job();
        self.game.secrets.len() as f64
            / job.thresholds.staged_above as f64
            / if job.consistent { 4.0 } else { 1.0 }
    }

    fn proofs(&mut self, limit: u32) -> Vec<Task> {
        let steps =
            self.exact.job().thresholds.task_steps as f64 * self.size().max(1.0).powi(GROWTH);
        let steps = (steps.min(MOST_STEPS) as u64) << (self.findings / DOUBLING).min(20);
        Round::tasks(&self.exact, steps, &mut self.game, limit)
    }

    /// The largest parts come first, so that no long task is started last.
    fn estimates(&mut self, width: usize, within: u32) -> Vec<Task> {
        let (best, mut tasks) = (self.best().unwrap_or(0), Vec::new());
        let is_close = |cost| u64::from(cost - best) * 1000 / u64::from(best) <= within.into();
        for Candidate { rank: Rank { guess, .. }, .. } in self.game.candidates(&self.exact).to_vec()
        {
            let split = self.game.split(self.exact.job(), guess);
            let is_wanted = split.cost().is_none_or(is_close);
            for &(score, ref part) in &split.parts {
                if is_wanted && !part.known.tight && !part.widths.contains(&width) {
                    let clues = vec![Clue { guess, score }];
                    tasks.push((part.secrets.len(), Task { clues, aim: Aim::Estimate(width) }));
                }
            }
        }
        tasks.sort_by_key(|&(size, _)| Reverse(size));
        tasks.into_iter().map(|(_, task)| task).collect()
    }
}
