//! The cost of one guess, given up as soon as the floors of its parts reach the limit.

use super::Exact;
use super::cost::{Depth, Floor};
use super::handful::is_settled;
use super::partition::Partition;
use super::score_table::{Rows, Set};
use crate::mastermind::search::branch::Branch;
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::columns::{Chunk, MAX_SLOTS};
use crate::progress::Stopped;

/// Tries one guess after another on a set.
pub struct Trial<'a> {
    exact: &'a Exact<'a>,
    set: Set<'a>,
    /// The guesses left for the parts.
    depth: Depth,
    reach: u32,
    partition: Partition,
    rows: Rows,
    /// The first so many are those of the last guess.
    open: ([Open; MAX_SLOTS], usize),
    /// The set's size plus the floor of each part. So it is never above the last guess's cost, and it
    /// is that cost once every floor is tight.
    floor: u32,
}

/// A part whose cost is still open.
#[derive(Clone, Copy, Default)]
struct Open {
    size: u32,
    slot: u8,
    /// No guess has more on it.
    reach: u8,
    floor: Floor,
}

impl<'a> Trial<'a> {
    pub fn new(exact: &'a Exact, set: Set<'a>, depth: Depth, reach: u32) -> Self {
        Self {
            exact,
            set,
            depth: depth.next(),
            reach,
            partition: Partition::new(set),
            rows: Rows::new(),
            open: ([Open::default(); _], 0),
            floor: 0,
        }
    }

    /// What the last trial has found out about the part in this slot.
    #[cfg(any(feature = "cli", test))]
    pub fn floor_of(&self, slot: usize) -> u32 {
        let (open, count) = &self.open;
        open[..*count].iter().find(|it| usize::from(it.slot) == slot).map_or(0, |it| it.floor.cost)
    }

    /// None if the cost reaches the limit, which other threads may lower meanwhile.
    pub fn cost(&mut self, column: usize, limit: impl Fn() -> u32) -> Result<Option<u32>, Stopped> {
        self.split(column)?;
        if self.floor < limit() {
            self.open.0[..self.open.1].sort_unstable_by_key(|part| part.size);
            self.look(&limit)?;
            self.solve(&limit)?;
        }
        Ok(Some(self.floor).filter(|&cost| cost < limit()))
    }

    /// In consistent play, the reach of every part comes from one pass over the set's own table.
    fn cells_for_reaches(&self) -> Option<&'a [Chunk]> {
        self.set.cells().filter(|_| self.exact.job.consistent && self.set.is_whole_table())
    }

    fn split(&mut self, column: usize) -> Result<(), Stopped> {
        let Self { exact, set, depth, .. } = *self;
        let cells = self.cells_for_reaches();
        exact.spend(set.len() as u64 + cells.map_or(0, |_| set.chunk_count() / 2))?;
        self.partition.split(exact.job, set, column);
        let reaches = cells.map(|cells| self.partition.reaches(exact.job, set, cells));
        let (mut cost, mut count) = (set.len() as u32, 0);
        for (slot, size) in self.partition.parts() {
            let reach = reaches.as_ref().map_or(self.reach, |reaches| reaches[slot].into());
            let mut floor = exact.size_floor(size, depth, reach);
            if reaches.is_some() {
                exact.job.branches.take(Branch::FloorsInOnePass);
                floor.tight |= is_settled(size, reach - 1);
            }
            cost += floor.cost;
            // The next part overwrites a settled one; a jump here could not be predicted.
            self.open.0[count] = Open { size, slot: slot as u8, reach: reach as u8, floor };
            count += usize::from(!floor.tight);
        }
        (self.floor, self.open.1) = (cost, count);
        Ok(())
    }

    /// A look at the largest parts raises the floor most, so it is likeliest to end the trial.
    fn look(&mut self, limit: impl Fn() -> u32) -> Result<(), Stopped> {
        let Self { exact, set, depth, .. } = *self;
        let has_reaches = self.cells_for_reaches().is_some();
        let thresholds = &exact.job.thresholds;
        for Open { size, slot, reach, floor } in self.open.0[..self.open.1].iter_mut().rev() {
            let by_reach = thresholds.solved_at_a_look + 1
                ..=usize::from(*reach) + thresholds.uncounted_surplus;
            if self.floor >= limit() {
                break;
            } else if !(has_reaches && by_reach.contains(&(*size as usize))) {
                let part = self.partition.part(exact.job, set, (*slot).into(), &mut self.rows);
                let closer = floor.and(exact.floor(part, depth, (*reach).into())?);
                self.floor = self.floor - floor.cost + closer.cost;
                *floor = closer;
            }
        }
        Ok(())
    }

    /// The smallest parts are solved first, which leaves the dearest the tightest limit. Each round
    /// reaches the limit or makes the last open floor tight, as that part gets all the room.
    fn solve(&mut self, limit: impl Fn() -> u32) -> Result<(), Stopped> {
        let Self { exact, set, depth, .. } = *self;
        let open = &mut self.open.0[..self.open.1];
        while open.iter().any(|part| !part.floor.tight) {
            for index in 0..open.len() {
                let Open { slot, floor, .. } = open[index];
                let room = limit().saturating_sub(self.floor);
                if room == 0 {
                    return Ok(());
                }
                if !floor.tight {
                    let part = self.partition.part(exact.job, set, slot.into(), &mut self.rows);
                    let share = share(exact.job, room, &open[index..]);
                    open[index].floor = exact.solve(part, depth, floor.cost + share)?;
                    self.floor = self.floor - floor.cost + open[index].floor.cost;
                }
            }
        }
        Ok(())
    }
}

/// How much of `room` the first of `parts` is asked to fill. Showing that a cost is some way above its
/// floor is cheaper than finding it. A floor falls short by about size^1.5, or in consistent play by the size.
fn share(job: &Job, room: u32, parts: &[Open]) -> u32 {
    if job.consistent && (parts[0].size as usize) < job.thresholds.consistent_shares_from {
        return room;
    }
    let weight = |part: &Open| {
        let size = f64::from(part.size);
        if job.consistent { size } else { size * size.sqrt() }
    };
    let others: f64 = parts[1..].iter().filter(|part| !part.floor.tight).map(weight).sum();
    let own = 2.0 * weight(&parts[0]);
    ((f64::from(room) * (own / (own + others))).ceil() as u32).clamp(1, room)
}
