//! The optimal method as a whole: quick strategies first, so that a stopped search has one to show.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;

use super::exact::{Depth, Exact, IMPOSSIBLE, UNLIMITED};
use super::greedy::Greedy;
use super::measure::Measure;
use super::parts::split;
use super::reach::size_floor;
use super::{Found, Job, SearchError, Stopped};
use crate::mastermind::{Code, Node, Strategy};

/// How many guesses the passes before the proof try for each set, in games whose proof is long.
const WIDTHS: [usize; 3] = [2, 6, 18];

pub fn search(
    job: &Job,
    first: Option<Code>,
    max_guesses: Option<usize>,
) -> Result<Found, SearchError> {
    // No strategy that splits with every guess comes near 255 of them.
    let depth =
        max_guesses.map_or(UNLIMITED, |guesses| Depth(guesses.try_into().unwrap_or(u8::MAX)));
    let mut run = Run { job, first, depth, secrets: job.rules.codes().collect(), best: None };
    let proven = run.all_passes().is_ok();
    let failure = if proven { SearchError::Impossible } else { SearchError::Stopped };
    run.best.map(|found| Found { proven, ..found }).ok_or(failure)
}

struct Run<'a> {
    job: &'a Job,
    first: Option<Code>,
    depth: Depth,
    secrets: Vec<Code>,
    best: Option<Found>,
}

impl Run<'_> {
    fn all_passes(&mut self) -> Result<(), Stopped> {
        let consistent = Job { consistent: true, ..self.job.clone() };
        self.offer(Greedy::new(&consistent, Some(Measure::Squares)).tree(self.first)?);
        if self.secrets.len() > if self.job.consistent { 20_000 } else { 3000 } {
            self.offer(
                Greedy::new(self.job, Some(Measure::entropy(self.secrets.len())))
                    .tree(self.first)?,
            );
            WIDTHS
                .into_iter()
                .try_for_each(|width| self.pass(&Exact::new(self.job).narrowed(width)))?;
        }
        self.pass(&Exact::new(self.job))
    }

    /// A tree as good as the best replaces it, so the last pass alone decides the result.
    fn offer(&mut self, tree: Node) {
        let found = Found::unproven(Strategy::new(self.job.rules, tree));
        if found.summary.worst() <= self.depth.0.into()
            && found.summary.total() < self.limit().into()
        {
            self.job.monitor.set_best_total(found.summary.total());
            self.best = Some(found);
        }
    }

    fn limit(&self) -> u32 {
        self.best.as_ref().map_or(IMPOSSIBLE, |best| best.summary.total() as u32 + 1)
    }

    fn pass(&mut self, exact: &Exact) -> Result<(), Stopped> {
        let openings =
            self.first.map_or_else(|| exact.openings(&self.secrets), |first| Ok(vec![first]))?;
        let mut limit = self.limit();
        for (tried, &guess) in openings.iter().enumerate() {
            self.job
                .monitor
                .set_progress(tried * self.secrets.len(), openings.len() * self.secrets.len());
            let cost = self.cost(exact, guess, limit)?;
            if cost < limit {
                limit = cost;
                exact
                    .tree(&self.secrets, guess, self.depth)?
                    .into_iter()
                    .for_each(|tree| self.offer(tree));
            }
        }
        Ok(())
    }

    /// The cost of an opening, if it is below `limit`.
    fn cost(&self, exact: &Exact, guess: Code, limit: u32) -> Result<u32, Stopped> {
        let mut parts = split(self.job, &self.secrets, guess);
        parts.sort_by_key(|(_, part)| part.len());
        let floor = |part: &[Code]| {
            size_floor(part.len() as u32, exact.widest_reach(), self.job.consistent)
        };
        let floors: u32 = parts.iter().map(|(_, part)| floor(part)).sum();
        let cost = AtomicU32::new(self.secrets.len() as u32 + floors);
        let solve = |(_, part): &(_, Vec<Code>)| {
            if let Some(room) = limit.checked_sub(cost.load(Relaxed)).filter(|&room| room > 0) {
                cost.fetch_add(
                    exact
                        .cost(part, self.depth.next(), floor(part) + room)?
                        .saturating_sub(floor(part)),
                    Relaxed,
                );
                self.job.monitor.advance(part.len());
            }
            Ok(())
        };
        // The largest part waits for the others, whose costs make its limit tight.
        let largest = parts.pop();
        parts.iter().par_bridge().try_for_each(solve)?;
        largest.iter().try_for_each(solve)?;
        Ok(cost.into_inner())
    }
}
