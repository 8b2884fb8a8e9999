//! The optimal search as independent tasks, whose findings can be kept and put together later.
//!
//! A `task` asks the exact search about one `part` of one first guess. The `ledger` learns the findings
//! and names the tasks that are still open, which [`LongSearch`] does; the caller keeps them.

mod ledger;
mod part;
mod task;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::exact::Exact;
use super::exact::cost::{Depth, IMPOSSIBLE};
use super::found::{Found, SearchError};
use super::heuristics::{Greedy, Measure};
use super::job::Job;
use super::kernels::parts::split;
use super::monitor::Monitor;
use crate::mastermind::{Code, Strategy};
use crate::progress::{Stopped, finished};
pub use ledger::Ledger;
use task::Aim;
pub use task::{Finding, Task};

pub struct LongSearch {
    job: Job,
    first: Option<Code>,
    depth: Depth,
    secrets: Vec<Code>,
    pool: ThreadPool,
}

impl LongSearch {
    /// No `threads` stands for all cores.
    pub(super) fn new(
        job: Job,
        first: Option<Code>,
        depth: Depth,
        threads: usize,
    ) -> Result<Self, SearchError> {
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|_| SearchError::Threads)?;
        Ok(Self { secrets: job.rules.codes().collect(), job, first, depth, pool })
    }

    /// What has to be finished even after a stop.
    fn unstoppable(&self) -> Job {
        Job { monitor: Monitor::default(), deadline: None, ..self.job.clone() }
    }

    /// One that knows nothing yet.
    pub fn ledger(&self) -> Ledger<'_> {
        let all = || finished(Exact::new(&self.unstoppable()).openings(&self.secrets));
        Ledger::new(
            &self.job,
            self.depth,
            &self.first.map_or_else(all, |it| vec![it]),
            &self.secrets,
        )
    }

    /// The secrets of a task; none if it is not of this game.
    fn part(&self, task: Task) -> Option<Vec<Code>> {
        let parts = self
            .job
            .rules
            .has(task.opening)
            .then(|| split(&self.job, &self.secrets, task.opening))?;
        parts
            .into_iter()
            .find(|(answer, _)| *answer == task.answer)
            .map(|(_, part)| part.into_vec())
    }

    pub fn has(&self, task: Task) -> bool {
        self.part(task).is_some()
    }

    /// Does one task on its own; none if it was stopped.
    pub fn perform(&self, task: Task) -> Option<Finding> {
        self.pool.install(|| self.find(&Exact::new(&self.job), task)).ok()
    }

    /// An estimate has a memo of its own, so that it is the same wherever it runs.
    fn find(&self, full: &Exact, task: Task) -> Result<Finding, Stopped> {
        let (part, depth) = (self.part(task).unwrap_or_default(), self.depth.next());
        let narrowed;
        let (exact, best) = match task.aim {
            Aim::Estimate(width) => {
                narrowed = Exact::new(&self.job).narrowed(width);
                (&narrowed, narrowed.best_below(&part, depth, IMPOSSIBLE)?)
            }
            Aim::Proof { slice, limit } if slice.count == 1 => {
                (full, full.best_below(&part, depth, limit)?)
            }
            Aim::Proof { slice, limit } => {
                (full, full.best_among(&part, depth, limit, |it| slice.has(it))?)
            }
        };
        let mut guesses = Vec::new();
        if let Some(best) = best {
            let tree = exact.tree(&part, best.guess, depth)?;
            // Without its tree, a proof would claim that there is none.
            assert!(
                tree.is_some() || matches!(task.aim, Aim::Estimate(_)),
                "an exact cost has a tree"
            );
            tree.inspect(|tree| part::flattened(tree, &mut guesses));
        }
        Ok(Finding(guesses))
    }

    /// Does the open tasks until there are none, or the search is stopped, or `keep` fails.
    pub fn work<E: Send>(
        &self,
        ledger: &mut Ledger,
        keep: impl Fn(Task, &Finding) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let (full, monitor) = (Exact::new(&self.job), &self.job.monitor);
        loop {
            let (tasks, next) = (ledger.open_tasks(), AtomicUsize::new(0));
            if tasks.is_empty() || self.job.go_on().is_err() {
                return Ok(());
            }
            monitor.set_best_total(ledger.best().map_or(0, |(total, _)| total));
            monitor.progress.begin(tasks.len());
            let worker = || {
                let mut done = Vec::new();
                while let Some(&task) = tasks.get(next.fetch_add(1, Relaxed))
                    && self.job.go_on().is_ok()
                    && let Ok(finding) = self.find(&full, task)
                {
                    keep(task, &finding).inspect_err(|_| monitor.stop())?;
                    done.push((task, finding));
                    if monitor.progress.advance(1).is_err() {
                        break;
                    }
                }
                Ok(done)
            };
            for done in self.pool.broadcast(|_| worker()) {
                done?.iter().for_each(|(task, finding)| ledger.learn(*task, finding));
            }
        }
    }

    /// Before any strategy is complete, a heuristic's stands in.
    pub fn found(&self, ledger: &Ledger) -> Result<Found, SearchError> {
        let lower_bound = ledger.lower_bound().ok_or(SearchError::Impossible)?;
        let quick = || {
            let job = Job { consistent: true, ..self.unstoppable() };
            finished(Greedy::new(&job, Some(Measure::Squares)).tree(self.first))
        };
        let tree = ledger.best_tree().unwrap_or_else(quick);
        let found = Found::unproven(Strategy::new(self.job.rules, tree));
        if found.summary.worst() > self.depth.0.into() {
            return Err(SearchError::Stopped);
        }
        Ok(Found { proven: found.summary.total() == lower_bound, ..found })
    }
}
