//! Tries the guesses for one set, the most promising first, on several threads if it is large.
//!
//! The order depends on the set alone, and ties go to the earlier guess. So neither the threads nor
//! what the memo happens to hold can change which guess is chosen.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::trial::Trial;
use super::{Depth, Exact, IMPOSSIBLE};
use crate::mastermind::Code;
use crate::mastermind::search::Stopped;
use crate::mastermind::search::partition::Partition;
use crate::mastermind::search::survey::{MAX_SURVEYED, Survey};
use crate::mastermind::search::symmetry::Symmetry;
use crate::mastermind::search::table::Set;

/// From this size on, the spread of the parts tells better than the floor which guess will win.
const BY_SPREAD_FROM: usize = 64;
/// Below this size, finding the symmetries takes longer than they save.
const SYMMETRY_FROM: usize = 12;
const SHARED_FROM: usize = 96;

/// A guess's floor, and its column.
type Candidate = (u32, usize);

/// The best guess so far, as its cost and then its rank in one number.
struct Leader(AtomicU64);

impl Leader {
    /// The cost that the guess of this rank has to stay below.
    fn limit(&self, rank: usize) -> u32 {
        let leader = self.0.load(Relaxed);
        (leader >> 32) as u32 + u32::from((rank as u32) < leader as u32)
    }
}

/// The state of one choice.
struct Choice<'a> {
    exact: &'a Exact<'a>,
    set: Set<'a>,
    depth: Depth,
    reach: u32,
    /// No guess costs less, as far as is known.
    at_least: u32,
    /// The cost to beat: the limit, until a guess does.
    limit: u32,
    guess: Option<Code>,
}

impl Exact<'_> {
    /// The best guess with its cost, if that is below `limit`.
    pub(super) fn choose(
        &self,
        set: Set,
        depth: Depth,
        at_least: u32,
        limit: u32,
    ) -> Result<Option<(u32, Code)>, Stopped> {
        if set.len() >= SYMMETRY_FROM {
            self.job.go_on()?;
        }
        self.spend(4 * set.len() * set.table.width)?;
        let mut choice = Choice {
            exact: self,
            set,
            depth,
            reach: self.widest_reach(),
            at_least,
            limit,
            guess: None,
        };
        match set.cells().filter(|_| set.len() <= MAX_SURVEYED) {
            Some(cells) => choice.among_surveyed(&Survey::of(self.job, set, cells, limit))?,
            None => choice.among_all()?,
        }
        Ok(choice.guess.map(|guess| (choice.limit, guess)))
    }

    /// The guesses for the first turn, the most promising first.
    pub fn openings(&self, secrets: &[Code]) -> Result<Vec<Code>, Stopped> {
        let table = self.table(secrets.to_vec())?;
        let set = Set { table: &table, rows: &table.all_rows() };
        Ok(self
            .by_spread(set, self.distinct(set))?
            .into_iter()
            .map(|(_, column)| table.guesses.list[column])
            .collect())
    }

    fn symmetry(&self, set: Set) -> Symmetry {
        Symmetry::of(&self.job.rules, &set.codes().collect::<Vec<_>>())
    }

    /// The lowest guess of each kind, without a floor.
    fn distinct(&self, set: Set) -> Vec<Candidate> {
        let (symmetry, guesses) = (self.symmetry(set), &set.table.guesses.list);
        let columns: Vec<usize> = if self.job.consistent {
            set.own_columns().collect()
        } else {
            (0..guesses.len()).collect()
        };
        columns
            .into_iter()
            .filter(|&column| symmetry.is_lowest(guesses[column]))
            .map(|column| (0, column))
            .collect()
    }

    /// Sorts the candidates, and drops those that tell nothing.
    fn by_spread(&self, set: Set, candidates: Vec<Candidate>) -> Result<Vec<Candidate>, Stopped> {
        let (mut partition, mut keyed) =
            (Partition::new(self.job, set), Vec::with_capacity(candidates.len()));
        self.spend(candidates.len() * set.len() / 2)?;
        for (floor, column) in candidates {
            if set.len() > MAX_SURVEYED {
                self.job.go_on()?;
            }
            partition.split(self.job, set, column);
            keyed.push((partition.spread(), column, floor));
        }
        keyed.sort_unstable();
        let splitting =
            keyed.into_iter().filter(|&(spread, ..)| spread < (set.len() as u64).pow(2));
        Ok(splitting.take(self.width).map(|(_, column, floor)| (floor, column)).collect())
    }
}

impl Choice<'_> {
    fn among_all(&mut self) -> Result<(), Stopped> {
        self.try_each(&self.exact.by_spread(self.set, self.exact.distinct(self.set))?)
    }

    /// A small set goes floor by floor, since the first round usually settles it.
    fn among_surveyed(&mut self, survey: &Survey) -> Result<(), Stopped> {
        self.reach = survey.reach;
        if self.exact.size_floor(self.set.len() as u32, self.depth, survey.reach).cost == IMPOSSIBLE
        {
            return Ok(());
        }
        let (mut least, mut room, mut symmetry) = (survey.floor, self.exact.width, None);
        while least < self.limit.min(survey.ceiling() + 1) && self.at_least < self.limit && room > 0
        {
            let large = self.set.len() >= BY_SPREAD_FROM;
            let most = if large { survey.ceiling().min(self.limit - 1) } else { least };
            let mut round = Vec::new();
            survey.collect(self.exact.job, least, most, &mut round);
            if self.set.len() >= SYMMETRY_FROM && round.len() > 3 {
                let symmetry = symmetry.get_or_insert_with(|| self.exact.symmetry(self.set));
                round
                    .retain(|&(_, column)| symmetry.is_lowest(self.set.table.guesses.list[column]));
            }
            if large {
                round = self.exact.by_spread(self.set, round)?;
            }
            round.truncate(room);
            self.try_each(&round)?;
            (least, room) = (most + 1, room - round.len());
        }
        Ok(())
    }

    fn try_each(&mut self, round: &[Candidate]) -> Result<(), Stopped> {
        if round.is_empty() {
            return Ok(());
        }
        let (leader, next) = (Leader((u64::from(self.limit) << 32).into()), AtomicUsize::new(0));
        let work = |most: usize| {
            let mut trial = Trial::new(self.exact, self.set, self.depth, self.reach);
            let ranks = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take(most);
            ranks.map_while(|rank| Some((rank, *round.get(rank)?))).try_for_each(
                |(rank, (floor, column))| {
                    let limit = || leader.limit(rank);
                    if floor.max(self.at_least) < limit()
                        && let Some(cost) = trial.cost(column, limit)?
                    {
                        leader.0.fetch_min(u64::from(cost) << 32 | rank as u64, Relaxed);
                    }
                    Ok(())
                },
            )
        };
        if self.set.len() >= SHARED_FROM && self.exact.budget.is_none() {
            // The first guess goes alone, as its cost is the limit that makes the others quick.
            work(1)?;
            (0..rayon::current_num_threads())
                .into_par_iter()
                .with_max_len(1)
                .try_for_each(|_| work(usize::MAX))?;
        } else {
            work(usize::MAX)?;
        }
        let leader = leader.0.into_inner();
        if ((leader >> 32) as u32) < self.limit {
            let guess = self.set.table.guesses.list[round[leader as u32 as usize].1];
            (self.limit, self.guess) = ((leader >> 32) as u32, Some(guess));
        }
        Ok(())
    }
}
