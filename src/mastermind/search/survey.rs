//! The exact search's vector kernel: a floor under the cost of every guess for one set.
//!
//! If each part could be finished perfectly, a guess would cost `3n − reach` for `n` secrets. But a
//! part costs one more for each secret that it has beyond the set's greatest reach less one.

use fearless_simd::{dispatch, prelude::*, u8x64};

use super::Job;
use super::columns::{Chunk, LANES, WIN, ones, slot_count};
use super::table::Set;

/// The kernel counts in bytes.
pub const MAX_SURVEYED: usize = 250;
/// The penalty of a guess that is not allowed, or that tells nothing.
const BARRED: u8 = u8::MAX;
/// A byte lookup has 16 entries: these many slots, and one for all the others.
const PLANE: usize = 15;

/// The greatest reach among the set's own secrets, for sets so small that this often settles them.
pub fn own_reach(set: Set, cells: &[Chunk]) -> u32 {
    let mut best = 0;
    for column in set.own_columns() {
        let seen = set.stored_slots(cells, column).fold(0u64, |seen, slot| seen | 1 << slot);
        best = best.max(seen.count_ones() + 1);
        if best as usize > set.len() {
            break;
        }
    }
    best
}

pub struct Survey {
    /// The greatest reach.
    pub reach: u32,
    /// The least cost of any guess.
    pub floor: u32,
    base: u32,
    /// How much more than `base` each guess costs at least.
    penalties: Vec<Chunk>,
}

impl Survey {
    /// Exact for every guess whose floor is below `limit`; the others get at least `limit`.
    pub fn of(job: &Job, set: Set, cells: &[Chunk], limit: u32) -> Self {
        let kernel = Kernel::new(job, set, cells);
        dispatch!(job.level, simd => kernel.survey(simd, limit, false))
    }

    /// Only the greatest reach and the least cost, given a reach that the set cannot exceed.
    pub fn floor(job: &Job, set: Set, cells: &[Chunk], most: u32) -> (u32, u32) {
        let kernel = Kernel::new(job, set, cells);
        dispatch!(job.level, simd => {
            // Few secrets leave hardly a part that is too large, so the sizes are not worth counting.
            if set.len() <= most as usize + 14 {
                let reach = kernel.greatest_reach(simd, most);
                (reach, 3 * set.len() as u32 - reach)
            } else {
                let survey = kernel.survey(simd, u32::MAX, true);
                (survey.reach, survey.floor)
            }
        })
    }

    /// The highest floor that a guess can have.
    pub fn ceiling(&self) -> u32 {
        self.base + u32::from(BARRED - 1)
    }

    /// Adds the columns whose floor is from `least` to `most`, each after its floor.
    pub fn collect(&self, job: &Job, least: u32, most: u32, found: &mut Vec<(u32, usize)>) {
        let (least, most) = ((least - self.base) as u8, (most - self.base) as u8);
        dispatch!(job.level, simd => {
            for (chunk, penalties) in self.penalties.iter().enumerate() {
                let wanted = (penalties.load(simd) - least).simd_le(most - least).to_bitmask();
                found.extend(ones(wanted).map(|lane| (self.base + u32::from(penalties.0[lane]), chunk * LANES + lane)));
            }
        });
    }
}

struct Kernel<'a> {
    set: Set<'a>,
    cells: &'a [Chunk],
    slots: usize,
    consistent: bool,
    /// A bit for each chunk that has a guess which is allowed, counted round and round.
    allowed: u64,
}

impl<'a> Kernel<'a> {
    fn new(job: &Job, set: Set<'a>, cells: &'a [Chunk]) -> Self {
        let own =
            || set.rows.iter().fold(0, |chunks, &row| chunks | 1 << (row as usize / LANES % 64));
        let allowed = if job.consistent && set.table.width > 1 { own() } else { u64::MAX };
        Self {
            set,
            cells,
            slots: slot_count(job.rules.pegs()),
            consistent: job.consistent,
            allowed,
        }
    }

    #[inline(always)]
    fn cell<S: Simd>(&self, simd: S, row: u32, chunk: usize) -> u8x64<S> {
        self.cells[row as usize * self.set.table.width + chunk].load(simd)
    }

    #[inline(always)]
    fn greatest_reach<S: Simd>(&self, simd: S, most: u32) -> u32 {
        let mut greatest = u8x64::splat(simd, 0);
        for chunk in 0..self.set.table.width {
            greatest = greatest.max(self.reaches(simd, chunk));
            if greatest.simd_ge(most as u8).any_true() {
                break;
            }
        }
        greatest.reduce_max().into()
    }

    /// With `least_only`, the limit sinks to the least cost found so far.
    #[inline(always)]
    fn survey<S: Simd>(&self, simd: S, mut limit: u32, least_only: bool) -> Survey {
        let mut greatest = u8x64::splat(simd, 0);
        let mut penalties = Vec::with_capacity(self.set.table.width);
        for chunk in 0..self.set.table.width {
            let reaches = self.reaches(simd, chunk);
            greatest = greatest.max(reaches);
            penalties.push(Chunk(reaches.to_array()));
        }
        let (reach, size) = (greatest.reduce_max(), self.set.len() as u32);
        let base = 3 * size - u32::from(reach);
        let mut least = BARRED;
        for (chunk, stored) in penalties.iter_mut().enumerate() {
            let reaches = stored.load(simd);
            let barred = reaches.simd_le(1).to_vector().cast_unsigned();
            let mut penalty = (u8x64::splat(simd, reach) - reaches) | barred;
            let room = limit.saturating_sub(base).min(BARRED.into()) as u8;
            if penalty.simd_lt(room).any_true() && size > reach.into() {
                penalty =
                    penalty.saturating_add(self.excess(simd, chunk, reach - 1)).min(BARRED - 1)
                        | barred;
            }
            if penalty.simd_lt(least).any_true() {
                least = penalty.reduce_min();
                limit = if least_only { base + u32::from(least) } else { limit };
            }
            *stored = Chunk(penalty.to_array());
        }
        Survey { reach: reach.into(), floor: base + u32::from(least), base, penalties }
    }

    /// The reach of 64 guesses, from a bit for each slot seen; 0 for those that are not allowed.
    #[inline(always)]
    fn reaches<S: Simd>(&self, simd: S, chunk: usize) -> u8x64<S> {
        if self.allowed >> (chunk % 64) & 1 == 0 {
            return u8x64::splat(simd, 0);
        }
        let low = u8x64::from_fn(simd, |lane| if lane % 16 < 8 { 1 << (lane % 16) } else { 0 });
        let high = u8x64::from_fn(simd, |lane| {
            if (8..PLANE).contains(&(lane % 16)) { 1 << (lane % 8) } else { 0 }
        });
        let zero = u8x64::splat(simd, 0);
        let (mut reaches, mut wins) = (zero, zero);
        for first in (0..self.slots).step_by(PLANE) {
            let (mut seen_low, mut seen_high) = (zero, zero);
            for &row in self.set.rows {
                let mut slots = self.cell(simd, row, chunk);
                if self.slots > PLANE {
                    slots = (slots - first as u8).min(PLANE as u8);
                }
                seen_low |= low.swizzle_dyn_within_blocks(slots);
                seen_high |= high.swizzle_dyn_within_blocks(slots);
            }
            reaches += seen_low.count_ones() + seen_high.count_ones();
            if first == usize::from(WIN) {
                wins = seen_low & 1;
            }
        }
        if self.consistent { (reaches + 1) & (zero - wins) } else { reaches + wins }
    }

    /// For 64 guesses, the secrets by which their parts are larger than `fitting`.
    #[inline(always)]
    fn excess<S: Simd>(&self, simd: S, chunk: usize, fitting: u8) -> u8x64<S> {
        const AT_ONCE: usize = 4;
        let mut excess = u8x64::splat(simd, 0);
        for first in (1..self.slots).step_by(AT_ONCE) {
            let mut sizes = [u8x64::splat(simd, 0); AT_ONCE];
            for &row in self.set.rows {
                let slots = self.cell(simd, row, chunk);
                for (slot, size) in (first..).zip(&mut sizes) {
                    *size -= slots.simd_eq(slot as u8).to_vector().cast_unsigned();
                }
            }
            for size in sizes {
                excess += size.saturating_sub(fitting);
            }
        }
        excess
    }
}
