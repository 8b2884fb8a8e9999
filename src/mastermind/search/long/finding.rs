//! What a task finds, and how.

use serde::{Deserialize, Serialize};

use super::plan::{Plan, flattened};
use super::task::{Aim, Guesses};
use crate::mastermind::Code;
use crate::mastermind::search::exact::cost::{Depth, IMPOSSIBLE};
use crate::mastermind::search::exact::{Best, Exact};
use crate::mastermind::search::kernels::parts::split;
use crate::mastermind::search::kernels::spread::Spreads;
use crate::progress::Stopped;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub(super) guesses: Plan,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stop: Option<Stop>,
}

/// Where the steps ran out. The finding holds for the guesses before this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stop {
    pub guess: u32,
    /// If it took half the steps itself: a floor for each of its parts, and for a small one its best strategy.
    pub parts: Option<Vec<(u32, Plan)>>,
}

impl Finding {
    /// What a checksum covers. Without a stop, that is the guesses alone.
    pub fn content(&self) -> serde_json::Value {
        if self.stop.is_some() { serde_json::json!(self) } else { serde_json::json!(self.guesses) }
    }
}

pub(super) fn find(
    full: &Exact,
    secrets: &[Code],
    depth: Depth,
    aim: Aim,
) -> Result<Finding, Stopped> {
    let (guesses, stop) = match aim {
        Aim::Estimate(width) => {
            // It has a memo of its own, so that it is the same wherever it runs.
            let narrowed = Exact::new(full.job()).narrowed(width);
            let best = narrowed.best_below(secrets, depth, IMPOSSIBLE)?;
            let tree = best.map(|best| narrowed.tree(secrets, best.guess, depth)).transpose()?;
            (tree.flatten().as_ref().map_or(Plan::new(), flattened), None)
        }
        Aim::Parts(guess) => (Plan::new(), Some((guess, true))),
        Aim::Proof { guesses: Guesses::Slice { count: 1, .. }, limit } => {
            (plan(full, secrets, depth, full.best_below(secrets, depth, limit)?)?, None)
        }
        Aim::Proof { guesses, limit } => {
            let steps = if let Guesses::Span { steps, .. } = guesses { steps } else { u64::MAX };
            let wanted = guesses.on(&mut Spreads::new(full.job(), secrets));
            let attempt = full.attempt(secrets, depth, limit, steps, |rank| wanted.has(rank))?;
            (plan(full, secrets, depth, attempt.best)?, attempt.stop)
        }
    };
    let stop = stop.map(|(guess, is_dear)| {
        let parts = is_dear.then(|| parts(full, secrets, guess, depth.next())).transpose()?;
        Ok(Stop { guess: guess.0, parts })
    });
    Ok(Finding { guesses, stop: stop.transpose()? })
}

fn plan(full: &Exact, secrets: &[Code], depth: Depth, best: Option<Best>) -> Result<Plan, Stopped> {
    let Some(Best { guess, .. }) = best else { return Ok(Plan::new()) };
    // Without its tree, a proof would claim that there is none.
    Ok(flattened(&full.tree(secrets, guess, depth)?.expect("an exact cost has a tree")))
}

/// What is known of the parts of a guess. The small ones are solved, as none is worth a task of its own.
fn parts(
    full: &Exact,
    secrets: &[Code],
    guess: Code,
    depth: Depth,
) -> Result<Vec<(u32, Plan)>, Stopped> {
    let known = |part: &[Code]| {
        if part.len() > full.job().thresholds.solved_at_a_stop {
            return Ok((full.remembered_floor(part, depth), Plan::new()));
        }
        let best = full.best(part, depth)?;
        Ok((best.map_or(IMPOSSIBLE, |best| best.cost), plan(full, part, depth, best)?))
    };
    split(full.job(), secrets, guess).iter().map(|(_, part)| known(part)).collect()
}
