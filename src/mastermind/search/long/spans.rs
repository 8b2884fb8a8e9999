//! Cuts the open guesses of a position into spans that should each fit the steps of one task.
//!
//! The figures are fitted to 4×9. A span that proves too long is cut again at its stop.

use super::position::Candidate;

/// The time to rule out a guess falls by this power of its spread, down to a share of the first one's.
const STEEPNESS: i32 = 8;
const LIGHTEST: f64 = 0.002;
/// One task rules out the first guess of so many secrets. Its time grows by this power of the size.
const FITS: f64 = 1500.0;
const GROWTH: f64 = 1.6;
/// The very first guesses are dearer than their spread tells, so their pace is too slow for the rest.
const AFTER_THE_FIRST: f64 = 4.0;

/// The first and last guess and the bar of each span. A guess without a bar is in none, and a
/// set without a `size` is small enough to try whole.
pub fn spans<'a>(
    all: &'a [Candidate],
    bars: &[Option<u32>],
    size: Option<usize>,
) -> Vec<(&'a Candidate, &'a Candidate, u32)> {
    let weight = |it: &Candidate| {
        (all[0].rank.spread as f64 / it.rank.spread as f64).powi(STEEPNESS).max(LIGHTEST)
    };
    let mut load = size.map_or(f64::MAX, |size| (FITS / size as f64).powf(GROWTH));
    let (mut spans, mut held) = (Vec::<(_, _, _)>::new(), None::<f64>);
    for (index, (it, &bar)) in all.iter().zip(bars).enumerate() {
        if let Some(pace) = it.pace {
            let done: f64 = all[index - pace..index].iter().map(weight).sum();
            load = done.max(weight(it))
                * if pace == index && pace > 0 { AFTER_THE_FIRST } else { 1.0 };
        }
        let longer = held.map(|held| held + weight(it)).filter(|&held| held <= load);
        match (bar, longer, spans.last_mut()) {
            (None, ..) => held = None,
            (Some(_), Some(_), Some(span)) => (span.1, held) = (it, longer),
            (Some(bar), ..) => {
                spans.push((it, it, bar));
                held = Some(weight(it));
            }
        }
    }
    spans
}
