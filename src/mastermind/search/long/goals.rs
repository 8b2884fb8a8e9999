//! What each part of a guess should be shown to cost, so that together they reach a limit.
//!
//! The figures are fitted to 4×9. A part that turns out cheaper than its goal leaves more to the others in
//! the next round.

use super::position::{Position, Split};
use crate::mastermind::search::exact::cost::IMPOSSIBLE;

/// Of what the strategies so far have to spare, this much is used: the best ones are a little cheaper.
const SPARED: f64 = 0.75;
/// Small parts are cheap to raise, so they are asked for this many times their share.
const EAGERNESS: f64 = 2.0;

pub struct Goals {
    /// For each part, unless its floor is enough.
    pub each: Vec<Option<u32>>,
    /// Whether what the other parts show is likely to save more than a round costs.
    pub largest_waits: bool,
}

/// A part's goal is `base + level × weight`, from `floor` to `most`. The level is the same for all parts.
struct Share {
    floor: u32,
    most: u32,
    base: u32,
    weight: f64,
}

impl Share {
    /// With a strategy for every part, goals come down from those, mostly in the large parts. Else they
    /// rise from the floors.
    fn of(part: &Position, is_complete: bool, small: usize, is_start: bool) -> Self {
        let (floor, size) = (part.floor(), part.secrets.len());
        let mut most = part.lead().map_or(IMPOSSIBLE, |lead| lead.cost);
        let (base, power) = match is_complete {
            true => (most, 2.0),
            false => (part.known.cost, if is_start { 1.0 } else { 1.5 }),
        };
        // Such a part is about to be solved, and will not be far above its floor.
        if is_start && size <= small {
            most = most.min(floor + size as u32 / 2);
        }
        Self { floor, most: most.max(floor), base, weight: (size as f64).powf(power) }
    }

    fn at(&self, level: f64) -> u32 {
        ((f64::from(self.base) + level * self.weight).ceil() as u32).clamp(self.floor, self.most)
    }
}

impl Goals {
    /// Parts of up to `small` secrets get no tasks. A guess that may be below the limit needs every part's best.
    pub fn new(split: &Split, limit: u32, small: usize, is_start: bool) -> Self {
        let (cost, parts) = (split.cost(), split.parts.iter().map(|(_, part)| part));
        if cost.map_or(limit == IMPOSSIBLE, |cost| cost < limit) {
            return Self { each: parts.map(|_| Some(IMPOSSIBLE)).collect(), largest_waits: false };
        }
        let share = |part| Share::of(part, cost.is_some(), small, is_start);
        let shares = Vec::from_iter(parts.clone().map(share));
        let level = level(&shares, limit - split.secrets);
        let largest = parts.clone().map(|part| part.secrets.len()).max();
        // No goal is below that of the level, or their sum could fall short.
        let goal = |(part, share): (&Position, &Share)| {
            let is_eager = !is_start && Some(part.secrets.len()) != largest;
            let factor = if level < 0.0 {
                SPARED
            } else if is_eager {
                EAGERNESS
            } else {
                1.0
            };
            (share.at(level) > share.floor).then(|| share.at(level * factor))
        };
        Self { each: parts.zip(&shares).map(goal).collect(), largest_waits: !is_start }
    }
}

/// The lowest at which the goals reach `sum`.
fn level(shares: &[Share], sum: u32) -> f64 {
    let (mut low, mut high) = (-f64::from(IMPOSSIBLE), f64::from(IMPOSSIBLE));
    for _ in 0..70 {
        let middle = low.midpoint(high);
        let goals: u64 = shares.iter().map(|it| u64::from(it.at(middle))).sum();
        *(if goals >= sum.into() { &mut high } else { &mut low }) = middle;
    }
    high
}
