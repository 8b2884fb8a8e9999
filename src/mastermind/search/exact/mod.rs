//! Branch and bound: the least total of guesses for a set of secrets.
//!
//! A *cost* is that total. Every call has a `limit`: below it the result is the true cost, and
//! otherwise only a floor that is at least the limit.

mod choice;
mod trial;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::columns::{LANES, slot_count};
use super::handful::{self, MAX_HANDFUL};
use super::memo::{Floor, Memo};
use super::parts::split;
use super::reach::{capacities, size_floor};
use super::survey::{MAX_SURVEYED, Survey, own_reach};
use super::symmetry::normal_form;
use super::table::{Palettes, Set, Table};
use super::{Job, Stopped};
use crate::mastermind::{Code, Node};

/// The cost of what cannot be done within the guesses left. Sums of these do not overflow.
pub const IMPOSSIBLE: u32 = 1 << 26;
const NO_WAY: Floor = Floor { cost: IMPOSSIBLE, tight: true };
/// The guesses left when there is no limit on them.
pub const UNLIMITED: Depth = Depth(u8::MAX);

/// Smaller sets are solved, or surveyed, faster than they are looked up in the memo.
const COSTS_KEPT_FROM: usize = 9;
const FLOORS_KEPT_FROM: usize = 64;

/// How many times narrower a table must be to be worth building, for one survey and for a search.
const GAIN_FOR_A_LOOK: usize = 14;
const GAIN_FOR_A_SEARCH: usize = 2;

/// How many guesses are left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Depth(pub u8);

impl Depth {
    pub fn next(self) -> Self {
        if self == UNLIMITED { self } else { Self(self.0.saturating_sub(1)) }
    }
}

pub struct Exact<'a> {
    job: &'a Job,
    memo: Memo,
    palettes: Palettes,
    /// How many of the most promising guesses are tried for each set; fewer than all prove nothing.
    width: usize,
    /// The steps left. A search on a budget keeps to one thread, so that its end is the same each time.
    budget: Option<AtomicU64>,
}

impl<'a> Exact<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self {
            job,
            memo: Memo::new(),
            palettes: Palettes::default(),
            width: usize::MAX,
            budget: None,
        }
    }

    pub fn narrowed(self, width: usize) -> Self {
        Self { width, ..self }
    }

    pub fn within(self, budget: u64) -> Self {
        Self { budget: Some(budget.into()), ..self }
    }

    /// The cost of `secrets` if it is below `limit`.
    pub fn cost(&self, secrets: &[Code], depth: Depth, limit: u32) -> Result<u32, Stopped> {
        let table = self.table(secrets.to_vec())?;
        let set = Set { table: &table, rows: &table.all_rows() };
        Ok(self.solve(set, depth, limit)?.cost)
    }

    /// The first guess, in the search's own order, of those that give `secrets` their least cost.
    pub fn guess(&self, secrets: &[Code], depth: Depth) -> Result<Option<Code>, Stopped> {
        if secrets.len() <= 2 {
            return Ok((usize::from(depth.0) >= secrets.len()).then_some(secrets[0]));
        }
        let table = self.table(secrets.to_vec())?;
        let set = Set { table: &table, rows: &table.all_rows() };
        // The memo has costs but no guesses. A narrowed search may not meet a remembered cost again.
        let known =
            self.key(set, depth).and_then(|key| self.memo.get(&key)).filter(|known| known.tight);
        let (at_least, limit) = match known {
            Some(known) if self.width == usize::MAX => (known.cost, known.cost + 1),
            _ => (known.unwrap_or_default().cost, IMPOSSIBLE),
        };
        Ok(self.choose(set, depth, at_least, limit)?.map(|(_, guess)| guess))
    }

    /// The best tree that starts with `guess`.
    pub fn tree(
        &self,
        secrets: &[Code],
        guess: Code,
        depth: Depth,
    ) -> Result<Option<Node>, Stopped> {
        let branch = |(score, part): (_, Vec<Code>)| {
            let Some(guess) = self.guess(&part, depth.next())? else { return Ok(None) };
            Ok(self.tree(&part, guess, depth.next())?.map(|node| (score, node)))
        };
        let parts = if secrets == [guess] { Vec::new() } else { split(self.job, secrets, guess) };
        let next: Option<Vec<_>> = parts.into_par_iter().map(branch).collect::<Result<_, _>>()?;
        Ok(next.map(|next| Node::new(guess, next)))
    }

    /// More reach than any guess has on any set.
    pub fn widest_reach(&self) -> u32 {
        slot_count(self.job.rules.pegs()) as u32 + 1
    }

    fn solve(&self, set: Set, depth: Depth, limit: u32) -> Result<Floor, Stopped> {
        let key = self.key(set, depth);
        let remembered = key.as_ref().and_then(|key| self.memo.get(key));
        let known = remembered
            .unwrap_or_else(|| self.size_floor(set.len() as u32, depth, self.widest_reach()));
        if known.tight || known.cost >= limit {
            return Ok(known);
        }
        let found = match self.on_fitting_table(set, GAIN_FOR_A_SEARCH, |set| {
            self.choose(set, depth, known.cost, limit)
        })? {
            Some((cost, _)) => Floor { cost, tight: true },
            // No strategy within the guesses left costs this much, so there is none.
            None if depth != UNLIMITED && limit as usize > set.len() * usize::from(depth.0) => {
                NO_WAY
            }
            None => Floor { cost: limit, tight: false },
        };
        if let Some(key) = key {
            self.memo.learn(key, found);
        }
        Ok(found)
    }

    /// What the sizes alone show, for a part of a set whose greatest reach is `reach`.
    #[inline(always)]
    fn size_floor(&self, size: u32, depth: Depth, reach: u32) -> Floor {
        let capacity = || capacities(reach, self.job.consistent).take(depth.0.into()).last();
        if depth != UNLIMITED && capacity() < Some(size) {
            return NO_WAY;
        }
        Floor { cost: size_floor(size, reach, self.job.consistent), tight: size <= 2 }
    }

    /// What one look at every guess shows, or the memo.
    fn floor(&self, set: Set, depth: Depth, reach: u32) -> Result<Floor, Stopped> {
        let size = set.len() as u32;
        let by_size = self.size_floor(size, depth, reach);
        if by_size.tight {
            return Ok(by_size);
        }
        // However the secrets are guessed, as many turns as there are of them will do.
        let is_handful = self.job.consistent && set.len() <= MAX_HANDFUL.min(depth.0.into());
        if let Some(cells) = set.cells().filter(|_| is_handful) {
            self.spend(set.len() * set.len())?;
            return Ok(Floor { cost: handful::cost(set, cells), tight: true });
        }
        let key = (set.len() >= FLOORS_KEPT_FROM).then(|| self.key(set, depth)).flatten();
        if let Some(known) = key.as_ref().and_then(|key| self.memo.get(key)) {
            return Ok(known);
        }
        if set.len() > MAX_SURVEYED {
            return Ok(by_size);
        }
        let floor = self
            .on_fitting_table(set, GAIN_FOR_A_LOOK, |set| self.surveyed_floor(set, depth, reach))?;
        if let Some(key) = key.filter(|_| !floor.tight) {
            self.memo.learn(key, floor);
        }
        Ok(floor)
    }

    fn surveyed_floor(&self, set: Set, depth: Depth, reach: u32) -> Result<Floor, Stopped> {
        let size = set.len() as u32;
        let Some(cells) = set.cells() else { return Ok(self.size_floor(size, depth, reach)) };
        self.spend(set.len() * set.table.width)?;
        // Only one of the secrets themselves can reach further than their number.
        let own = (!self.job.consistent && size < reach).then(|| own_reach(set, cells));
        let (reach, cost) = match own {
            Some(own) if own >= size => (own, 3 * size - own),
            Some(_) => Survey::floor(self.job, set, cells, size.min(reach)),
            None => Survey::floor(self.job, set, cells, (size + 1).min(reach)),
        };
        // Such a reach leaves one pair at most, which a third guess settles.
        let tight = reach >= size && depth.0 >= 3;
        Ok(Floor { cost: cost.max(self.size_floor(size, depth, reach).cost), tight })
    }

    /// Gives a set a table of its own if that is at least `gain` times narrower, or has the scores.
    fn on_fitting_table<T>(
        &self,
        set: Set,
        gain: usize,
        work: impl FnOnce(Set) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let keeps = match set.cells() {
            None => set.len() == set.table.secrets.list.len(),
            Some(_) if self.job.consistent => set.table.width < gain * set.len().div_ceil(LANES),
            Some(_) if gain > GAIN_FOR_A_SEARCH || set.len() < 16 => true,
            Some(_) => {
                3 * self.palettes.guesses(self.job, set.codes()).list.len()
                    > 2 * set.table.guesses.list.len()
            }
        };
        if keeps {
            return work(set);
        }
        let table = self.table(set.codes().collect())?;
        work(Set { table: &table, rows: &table.all_rows() })
    }

    fn table(&self, secrets: Vec<Code>) -> Result<Table, Stopped> {
        let guesses = (!self.job.consistent)
            .then(|| self.palettes.guesses(self.job, secrets.iter().copied()));
        self.spend(secrets.len() * (8 + secrets.len().min(2048) / 16))?;
        Ok(Table::new(self.job, secrets, guesses))
    }

    /// The set in normal form, and after it the guesses left.
    fn key(&self, set: Set, depth: Depth) -> Option<Vec<Code>> {
        (set.len() >= COSTS_KEPT_FROM).then(|| {
            let mut key: Vec<Code> = set.codes().chain([Code(depth.0.into())]).collect();
            normal_form(&self.job.rules, &mut key[..set.len()]);
            key
        })
    }

    #[inline(always)]
    fn spend(&self, steps: usize) -> Result<(), Stopped> {
        if let Some(budget) = &self.budget {
            budget.store(
                budget.load(Relaxed).checked_sub(steps as u64 + 16).ok_or(Stopped)?,
                Relaxed,
            );
        }
        Ok(())
    }
}
