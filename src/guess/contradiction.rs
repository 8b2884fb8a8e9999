use super::suspects::Suspects;
use super::{Bounds, Step};

/// Answers that cannot all hold, with the lies allowed; without any one of them the rest could.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no number fits the answers")]
pub struct Contradiction {
    steps: Vec<(usize, Step)>,
    lower: Option<i64>,
    upper: Option<i64>,
    lies: u32,
}

impl Contradiction {
    /// Drops every answer and bound that the contradiction can do without.
    pub(super) fn among(bounds: Bounds, lies: u32, steps: &[Step]) -> Self {
        let mut found = Self {
            steps: steps.iter().copied().enumerate().collect(),
            lower: Some(bounds.lower()),
            upper: Some(bounds.upper()),
            lies,
        };
        for dropped in 0..steps.len() {
            found.try_without(|smaller| smaller.steps.retain(|&(index, _)| index != dropped));
        }
        found.try_without(|smaller| smaller.lower = None);
        found.try_without(|smaller| smaller.upper = None);
        found
    }

    fn try_without(&mut self, drop: impl FnOnce(&mut Self)) {
        let mut smaller = self.clone();
        drop(&mut smaller);
        let first = smaller.lower.map_or(i128::from(i64::MIN) - 1, i128::from);
        let last = smaller.upper.map_or(i128::from(i64::MAX) + 1, i128::from);
        let all = Suspects::new(first, last, self.lies);
        if smaller.steps.iter().fold(all, |left, &(_, step)| left.after(step)).count() == 0 {
            *self = smaller;
        }
    }

    /// The clashing answers, each with its place in the game counted from 0.
    pub fn steps(&self) -> &[(usize, Step)] {
        &self.steps
    }

    /// How many of them were allowed to be false.
    pub fn lies(&self) -> u32 {
        self.lies
    }

    /// The lower bound, if it is part of the clash.
    pub fn lower_bound(&self) -> Option<i64> {
        self.lower
    }

    /// The upper bound, if it is part of the clash.
    pub fn upper_bound(&self) -> Option<i64> {
        self.upper
    }
}
