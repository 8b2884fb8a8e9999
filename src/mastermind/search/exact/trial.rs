//! The cost of one guess, given up as soon as the floors of its parts reach the limit.

use std::ops::Range;

use super::{Depth, Exact, Floor};
use crate::mastermind::search::Stopped;
use crate::mastermind::search::columns::{MAX_SLOTS, slot_count};
use crate::mastermind::search::parts::sizes;
use crate::mastermind::search::table::Set;

/// Space that one trial after another uses.
#[derive(Default)]
pub struct Scratch {
    slots: Vec<u8>,
    /// The set's rows, part after part.
    rows: Vec<u32>,
    /// The parts whose cost is still open, by their places in `rows`.
    open: Vec<(Range<usize>, Floor)>,
}

impl Exact<'_> {
    /// None if the cost reaches the limit, which other threads may lower meanwhile.
    pub(super) fn trial(
        &self,
        set: Set,
        column: usize,
        depth: Depth,
        reach: u32,
        limit: &impl Fn() -> u32,
        scratch: &mut Scratch,
    ) -> Result<Option<u32>, Stopped> {
        self.spend(set.len())?;
        let depth = depth.next();
        let mut cost = self.split(set, column, depth, reach, scratch);
        let Scratch { rows, open, .. } = scratch;
        let part = |range: &Range<usize>| Set { table: set.table, rows: &rows[range.clone()] };
        // A look at the largest parts raises the floor most, so it is likeliest to end the trial.
        for (range, floor) in open.iter_mut().rev() {
            if cost >= limit() {
                return Ok(None);
            }
            let closer = self.floor(part(range), depth, reach)?;
            cost += closer.cost.saturating_sub(floor.cost);
            *floor = Floor { cost: closer.cost.max(floor.cost), tight: closer.tight };
        }
        // The smallest are solved first, which leaves the dearest the tightest limit.
        for (range, floor) in open.iter().filter(|(_, floor)| !floor.tight) {
            let Some(room) = limit().checked_sub(cost).filter(|&room| room > 0) else {
                return Ok(None);
            };
            cost +=
                self.solve(part(range), depth, floor.cost + room)?.cost.saturating_sub(floor.cost);
        }
        Ok((cost < limit()).then_some(cost))
    }

    /// Sorts the set into parts, smallest first, and returns the floor that their sizes give.
    #[inline(always)]
    fn split(
        &self,
        set: Set,
        column: usize,
        depth: Depth,
        reach: u32,
        scratch: &mut Scratch,
    ) -> u32 {
        set.slots(self.job, column, &mut scratch.slots);
        let sizes = sizes(scratch.slots.iter().copied());
        let (mut cost, mut starts, mut end) = (set.len() as u32, [0; MAX_SLOTS], sizes[0]);
        scratch.open.clear();
        for slot in 1..slot_count(self.job.rules.pegs()) {
            (starts[slot], end) = (end, end + sizes[slot]);
            if sizes[slot] > 0 {
                let floor = self.size_floor(sizes[slot], depth, reach);
                cost += floor.cost;
                if !floor.tight {
                    scratch.open.push((starts[slot] as usize..end as usize, floor));
                }
            }
        }
        scratch.rows.resize(set.len(), 0);
        for (&row, &slot) in set.rows.iter().zip(&scratch.slots) {
            scratch.rows[starts[usize::from(slot)] as usize] = row;
            starts[usize::from(slot)] += 1;
        }
        scratch.open.sort_unstable_by_key(|(range, _)| range.len());
        cost
    }
}
