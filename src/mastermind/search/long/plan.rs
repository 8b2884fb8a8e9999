//! A strategy as the bare list of its guesses.

use crate::mastermind::search::exact::cost::Depth;
use crate::mastermind::search::job::Job;
use crate::mastermind::search::kernels::parts::split;
use crate::mastermind::{Code, Node};

/// Parents first and branches by rising score. It is empty if there is no strategy.
pub type Plan = Vec<u32>;

pub fn flattened(tree: &Node) -> Plan {
    let later = tree.branches().flat_map(|(_, next)| flattened(next));
    std::iter::once(tree.guess().0).chain(later).collect()
}

/// A tree's cost and the tree, from its guesses alone, so no cost is taken on trust.
pub fn regrow(
    job: &Job,
    secrets: &[Code],
    depth: Depth,
    guesses: &mut std::slice::Iter<u32>,
) -> Option<(u32, Node)> {
    let guess = Code(*guesses.next()?);
    let (mut cost, mut next) = (secrets.len() as u32, Vec::new());
    if !is_playable(job, secrets, depth, guess) {
        return None;
    }
    for (score, part) in split(job, secrets, guess) {
        let (more, tree) =
            regrow(job, Some(&part).filter(|it| it.len() < secrets.len())?, depth.next(), guesses)?;
        cost += more;
        next.push((score, tree));
    }
    Some((cost, Node::new(guess, next)))
}

pub fn is_playable(job: &Job, secrets: &[Code], depth: Depth, guess: Code) -> bool {
    depth != Depth(0) && job.rules.has(guess) && (!job.consistent || secrets.contains(&guess))
}
