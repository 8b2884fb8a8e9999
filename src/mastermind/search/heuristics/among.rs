//! The best of a few secrets as a guess. They are too unlike each other for families to pay.

use fearless_simd::{dispatch, prelude::*};
use smallvec::{SmallVec, smallvec};

use super::measure::Measure;
use super::scan::Best;
use crate::mastermind::Code;
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::columns::{Columns, LANES};
use crate::mastermind::search::kernels::tally::Tally;

/// A byte must hold the number of `secrets`, which are also on their side in `columns`.
pub fn best_secret(job: &Job, measure: &Measure, secrets: &[Code], columns: &Columns) -> Best {
    let cells = columns.slots(job.level, &job.rules, columns);
    let rows: SmallVec<[u32; LANES]> = (0..secrets.len() as u32).collect();
    let tally = Tally::new(job, &cells, columns.width(), &rows);
    let mut costs: SmallVec<[u64; LANES]> = smallvec![0; secrets.len().next_multiple_of(16)];
    dispatch!(job.level, simd => for (chunk, costs) in costs.chunks_mut(LANES).enumerate() {
        tally.part_sizes(simd, chunk, 0, #[inline(always)] |sizes| measure.add_parts(costs, &sizes.to_array()));
    });
    let (cost, guess) =
        costs.into_iter().zip(secrets.iter().copied()).min().expect("a set has a secret");
    Best { cost, guess, yields_ties: false }
}
