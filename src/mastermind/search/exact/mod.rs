//! Branch and bound: the least total of guesses for a set of secrets, its `cost`.
//!
//! `optimal` and `minimax` run it on a whole game. It is one recursion: [`Exact::solve`] has a `choice`
//! go through the guesses, and that has a `trial` add up the `partition` of each, whose parts it solves
//! in turn. A set is some rows of a `score_table`, whose columns are a `palette` of guesses. Its floors come
//! from its size (`reach`), from the `memo`, or from a `survey`, which counts the parts of the `families`
//! of guesses that it cannot rule out. A `handful` is solved outright.
//! The `prover` asks it for floors, and writes down why they hold. An `attempt` is one task's share of a choice.
//!
//! The invariants are those of the full search. A [narrowed](Exact::narrowed) one passes over
//! guesses, so all its figures are estimates: only its trees are used, and it has its own memo.

#[cfg(any(feature = "cli", test))]
mod attempt;
mod choice;
pub mod cost;
mod families;
mod handful;
mod memo;
pub mod minimax;
pub mod optimal;
mod palette;
mod partition;
#[cfg(any(feature = "cli", test))]
pub mod prover;
pub mod reach;
mod score_table;
mod survey;
mod trial;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::branch::Branch;
use super::job::Job;
use super::kernels::columns::LANES;
use super::kernels::parts::{Part, split};
use crate::mastermind::{Code, Node};
use crate::progress::Stopped;
pub use choice::Best;
use cost::{Depth, Floor, IMPOSSIBLE, UNLIMITED};
use memo::{Key, Memo};
use palette::Palettes;
use reach::{capacities, size_floor, widest_reach};
use score_table::{ScoreTable, Set};
use survey::{Survey, own_reach};

/// In larger sets, the secrets themselves are tried sooner along with all the other guesses.
const OWN_REACH_BELOW: u32 = 10;

/// What a set needs a table for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// One survey.
    Look,
    Search,
}

pub struct Exact<'a> {
    job: &'a Job,
    memo: Arc<Memo>,
    palettes: Arc<Palettes>,
    /// How many of the most promising guesses are tried for each set; fewer than all prove nothing.
    width: usize,
    /// The steps left. A search on a budget keeps to one thread, so that its end is the same each time.
    budget: Option<AtomicU64>,
}

impl<'a> Exact<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self {
            job,
            memo: Arc::new(Memo::new()),
            palettes: Arc::default(),
            width: usize::MAX,
            budget: None,
        }
    }

    #[cfg(any(feature = "cli", test))]
    pub fn job(&self) -> &'a Job {
        self.job
    }

    pub fn narrowed(self, width: usize) -> Self {
        Self { width, ..self }
    }

    pub fn within(self, budget: u64) -> Self {
        Self { budget: Some(budget.into()), ..self }
    }

    /// The cost of `secrets` if it is below `limit`; otherwise a floor that is at least `limit`.
    pub fn cost(&self, secrets: &[Code], depth: Depth, limit: u32) -> Result<u32, Stopped> {
        let table = self.table(secrets.to_vec())?;
        let set = Set { table: &table, rows: &table.all_rows() };
        Ok(self.solve(set, depth, limit)?.cost)
    }

    /// The first guess, in the search's own order, of those that give `secrets` their least cost.
    pub fn best(&self, secrets: &[Code], depth: Depth) -> Result<Option<Best>, Stopped> {
        if secrets.len() <= 2 {
            let best = Best { guess: secrets[0], cost: 2 * secrets.len() as u32 - 1 };
            return Ok((usize::from(depth.0) >= secrets.len()).then_some(best));
        }
        let table = self.table(secrets.to_vec())?;
        let set = Set { table: &table, rows: &table.all_rows() };
        // The memo has costs but no guesses. A narrowed search may not meet a remembered cost again.
        let known = self.key(set, depth).and_then(|key| self.memo.get(&key));
        let (at_least, limit) = match known {
            Some(Floor { cost, tight: true }) if self.width == usize::MAX => (cost, cost + 1),
            Some(Floor { cost, tight: true }) => (cost, IMPOSSIBLE),
            _ => (0, IMPOSSIBLE),
        };
        self.choose(set, depth, at_least, limit)
    }

    /// The same, if the cost is below `limit`.
    #[cfg(any(feature = "cli", test))]
    pub fn best_below(
        &self,
        secrets: &[Code],
        depth: Depth,
        limit: u32,
    ) -> Result<Option<Best>, Stopped> {
        if self.cost(secrets, depth, limit)? < limit { self.best(secrets, depth) } else { Ok(None) }
    }

    /// The best tree that starts with `guess`.
    pub fn tree(
        &self,
        secrets: &[Code],
        guess: Code,
        depth: Depth,
    ) -> Result<Option<Node>, Stopped> {
        let branch = |(score, part): (_, Part)| {
            let Some(Best { guess, .. }) = self.best(&part, depth.next())? else { return Ok(None) };
            Ok(self.tree(&part, guess, depth.next())?.map(|node| (score, node)))
        };
        let parts = if secrets == [guess] { Vec::new() } else { split(self.job, secrets, guess) };
        let next: Option<Vec<_>> = parts.into_par_iter().map(branch).collect::<Result<_, _>>()?;
        Ok(next.map(|next| Node::new(guess, next)))
    }

    fn widest_reach(&self) -> u32 {
        widest_reach(&self.job.rules)
    }

    /// Finds the cost of a set, or shows that it is not below `limit`.
    ///
    /// Invariants:
    /// - The result is a floor of the set, and it is tight or at least `limit`.
    /// - It holds for the set and the depth, whatever the limit, the table and the guesses before.
    ///   That is why the memo may keep it for any relabelling of the set, and may forget it.
    /// - A stopped search learns nothing, so the memo has no result of half a choice.
    fn solve(&self, set: Set, depth: Depth, limit: u32) -> Result<Floor, Stopped> {
        if let Some(floor) = self.as_handful(set, depth, limit)? {
            return Ok(floor);
        }
        let key = self.key(set, depth);
        let known = match key.as_ref().and_then(|key| self.memo.get(key)) {
            Some(known) => {
                let branch =
                    if known.tight { Branch::RememberedCost } else { Branch::RememberedFloor };
                self.job.branches.take(branch);
                known
            }
            None => self.size_floor(set.len() as u32, depth, self.widest_reach()),
        };
        if known.tight || known.cost >= limit {
            return Ok(known);
        }
        let choose = |set: Set| self.choose(set, depth, known.cost, limit);
        let found = match self.on_fitting_table(set, Purpose::Search, choose)? {
            Some(best) => Floor::exactly(best.cost),
            // No strategy within the guesses left costs this much, so there is none.
            None if depth != UNLIMITED && limit > set.len() as u32 * u32::from(depth.0) => {
                self.job.branches.take(Branch::NoWayBySearch);
                Floor::NO_WAY
            }
            None => Floor::at_least(limit),
        };
        if let Some(key) = key {
            self.memo.learn(self.job, key, found);
        }
        Ok(found)
    }

    /// What [`solve`](Self::solve) returns, if the set is a handful that takes no long search.
    fn as_handful(&self, set: Set, depth: Depth, limit: u32) -> Result<Option<Floor>, Stopped> {
        // However the secrets are guessed, as many turns as there are of them will do.
        let fits = self.job.consistent
            && set.len() <= self.job.thresholds.handful_up_to.min(depth.0.into());
        if !fits {
            return Ok(None);
        }
        self.job.branches.take(Branch::Handful);
        self.spend((set.len() as u64).pow(2))?;
        let solve = |set: Set| {
            Ok(set.cells().and_then(|cells| handful::solve(self.job, set, cells, limit)))
        };
        self.on_fitting_table(set, Purpose::Look, solve)
    }

    /// What the sizes alone show, for a part of a set whose greatest reach is `reach`.
    #[inline(always)]
    fn size_floor(&self, size: u32, depth: Depth, reach: u32) -> Floor {
        if depth != UNLIMITED {
            let capacity = capacities(reach, self.job.consistent).take(depth.0.into()).last();
            if capacity.unwrap_or(0) < size {
                return Floor::NO_WAY;
            }
        }
        let cost = size_floor(size, reach, self.job.consistent);
        if size <= 2 { Floor::exactly(cost) } else { Floor::at_least(cost) }
    }

    /// What one look at every guess shows, or the memo. No guess has more than `reach` on the set.
    fn floor(&self, set: Set, depth: Depth, reach: u32) -> Result<Floor, Stopped> {
        let Job { thresholds, branches, .. } = self.job;
        let by_size = self.size_floor(set.len() as u32, depth, reach);
        if by_size.tight {
            return Ok(by_size);
        }
        if set.len() <= thresholds.solved_at_a_look
            && let Some(cost) = self.as_handful(set, depth, IMPOSSIBLE)?
        {
            return Ok(cost);
        }
        let key =
            if set.len() >= thresholds.floors_kept_from { self.key(set, depth) } else { None };
        if let Some(known) = key.as_ref().and_then(|key| self.memo.get(key)) {
            branches.take(Branch::RememberedLook);
            return Ok(known);
        }
        if set.len() > thresholds.surveyed_up_to {
            branches.take(Branch::FloorBySizeAlone);
            return Ok(by_size);
        }
        let look = |set: Set| self.surveyed_floor(set, depth, reach);
        let floor = self.on_fitting_table(set, Purpose::Look, look)?;
        if let Some(key) = key
            && !floor.tight
        {
            self.memo.learn(self.job, key, floor);
        }
        Ok(floor)
    }

    fn surveyed_floor(&self, set: Set, depth: Depth, most: u32) -> Result<Floor, Stopped> {
        let size = set.len() as u32;
        let Some(cells) = set.cells() else { return Ok(self.size_floor(size, depth, most)) };
        self.spend(set.chunk_count())?;
        // Only one of the secrets themselves can reach further than their number.
        let own = (!self.job.consistent && size < most.min(OWN_REACH_BELOW))
            .then(|| own_reach(set, cells));
        let (reach, cost) = match own {
            Some(own) if own >= size => {
                self.job.branches.take(Branch::FloorByOwnReach);
                (own, 3 * size - own)
            }
            Some(_) => Survey::floor(self.job, set, cells, size),
            None => Survey::floor(self.job, set, cells, (size + 1).min(most)),
        };
        // Such a reach leaves one pair at most, which a third guess settles.
        if reach >= size && depth.0 >= 3 {
            return Ok(Floor::exactly(cost));
        }
        Ok(Floor::at_least(cost).and(self.size_floor(size, depth, reach)))
    }

    /// Does `work` on the set, after moving it to a table of its own if that pays.
    fn on_fitting_table<T>(
        &self,
        set: Set,
        purpose: Purpose,
        work: impl FnOnce(Set) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        if !self.wants_own_table(set, purpose) {
            return work(set);
        }
        self.job.branches.take(match purpose {
            Purpose::Look => Branch::TableForALook,
            Purpose::Search => Branch::TableForASearch,
        });
        let table = self.table(set.codes().collect())?;
        work(Set { table: &table, rows: &table.all_rows() })
    }

    fn wants_own_table(&self, set: Set, purpose: Purpose) -> bool {
        let thresholds = &self.job.thresholds;
        if set.cells().is_none() {
            return !set.is_whole_table();
        }
        if self.job.consistent {
            return match purpose {
                Purpose::Look => {
                    set.table.width >= thresholds.gain_for_a_look * set.len().div_ceil(LANES)
                }
                Purpose::Search => !set.is_whole_table(),
            };
        }
        if purpose == Purpose::Look || set.len() < thresholds.own_palette_from {
            return false;
        }
        // The colours that the set lacks must save a third of the guesses.
        let own_guesses = self.palettes.of(self.job, set.codes()).codes.len();
        3 * own_guesses <= 2 * set.table.guesses().len()
    }

    fn table(&self, secrets: Vec<Code>) -> Result<ScoreTable, Stopped> {
        let guesses =
            (!self.job.consistent).then(|| self.palettes.of(self.job, secrets.iter().copied()));
        let size = secrets.len() as u64;
        self.spend(size * (8 + size.min(2048) / 16))?;
        Ok(ScoreTable::new(self.job, secrets, guesses))
    }

    fn key(&self, set: Set, depth: Depth) -> Option<Key> {
        let is_kept = set.len() >= self.job.thresholds.costs_kept_from;
        is_kept.then(|| Key::new(self.job, set.codes(), depth).0)
    }

    #[inline(always)]
    fn spend(&self, steps: u64) -> Result<(), Stopped> {
        if let Some(budget) = &self.budget {
            let left = budget.load(Relaxed).checked_sub(steps + 16).ok_or(Stopped)?;
            budget.store(left, Relaxed);
        }
        Ok(())
    }

    /// Plants a fault: a wrong cost in the memo.
    #[cfg(test)]
    pub fn misremember(&self, secrets: &[Code], cost: u32) {
        let table = self.table(secrets.to_vec()).unwrap();
        let key = self.key(Set { table: &table, rows: &table.all_rows() }, UNLIMITED).unwrap();
        self.memo.learn(self.job, key, Floor::exactly(cost));
    }
}
