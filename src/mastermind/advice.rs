use super::{Candidates, Code};

/// The pairs of codes that one piece of advice may score.
const BUDGET: usize = 4_000_000;

/// Of as many candidates as the budget allows, the one that leaves the fewest codes on average.
pub(super) fn best_guess(candidates: &Candidates) -> Code {
    let stride = candidates.count().div_ceil((BUDGET / candidates.count()).max(1));
    let spread = |&guess: &Code| -> u64 {
        candidates.part_sizes(guess).values().map(|&size| (size as u64).pow(2)).sum()
    };
    let sample = candidates.codes().iter().copied().step_by(stride);
    sample.min_by_key(spread).expect("candidates are never empty")
}
