//! The cost of one guess, given up as soon as the floors of its parts reach the limit.

use super::{Depth, Exact, Floor};
use crate::mastermind::search::Stopped;
use crate::mastermind::search::columns::MAX_SLOTS;
use crate::mastermind::search::partition::Partition;
use crate::mastermind::search::table::Set;

/// Tries one guess after another on a set.
pub struct Trial<'a> {
    exact: &'a Exact<'a>,
    set: Set<'a>,
    /// The guesses left for the parts.
    depth: Depth,
    reach: u32,
    partition: Partition,
    rows: Vec<u32>,
}

/// A part whose cost is still open.
#[derive(Clone, Copy, Default)]
struct Open {
    size: u32,
    slot: u8,
    floor: Floor,
}

impl<'a> Trial<'a> {
    pub fn new(exact: &'a Exact, set: Set<'a>, depth: Depth, reach: u32) -> Self {
        let (partition, rows) = (Partition::new(exact.job, set), Vec::with_capacity(set.len()));
        Self { exact, set, depth: depth.next(), reach, partition, rows }
    }

    /// None if the cost reaches the limit, which other threads may lower meanwhile.
    pub fn cost(&mut self, column: usize, limit: impl Fn() -> u32) -> Result<Option<u32>, Stopped> {
        let Self { exact, set, depth, reach, .. } = *self;
        exact.spend(set.len())?;
        self.partition.split(exact.job, set, column);
        let (mut cost, mut open, mut count) = (set.len() as u32, [Open::default(); MAX_SLOTS], 0);
        for (slot, size) in self.partition.parts() {
            let floor = exact.size_floor(size, depth, reach);
            open[count] = Open { size, slot: slot as u8, floor };
            (cost, count) = (cost + floor.cost, count + usize::from(!floor.tight));
        }
        let open = &mut open[..count];
        open.sort_unstable_by_key(|part| part.size);
        // A look at the largest parts raises the floor most, so it is likeliest to end the trial.
        for Open { slot, floor, .. } in open.iter_mut().rev() {
            if cost >= limit() {
                return Ok(None);
            }
            let closer = exact.floor(
                self.partition.part(set, (*slot).into(), &mut self.rows),
                depth,
                reach,
            )?;
            cost += closer.cost.saturating_sub(floor.cost);
            *floor = Floor { cost: closer.cost.max(floor.cost), tight: closer.tight };
        }
        // The smallest are solved first, which leaves the dearest the tightest limit.
        for Open { slot, floor, .. } in open.iter().filter(|part| !part.floor.tight) {
            let Some(room) = limit().checked_sub(cost).filter(|&room| room > 0) else {
                return Ok(None);
            };
            let part = self.partition.part(set, (*slot).into(), &mut self.rows);
            cost += exact.solve(part, depth, floor.cost + room)?.cost.saturating_sub(floor.cost);
        }
        Ok((cost < limit()).then_some(cost))
    }
}
