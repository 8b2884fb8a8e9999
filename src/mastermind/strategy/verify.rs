//! Checks a strategy with the plain scorer, and nothing from the search.

use super::{Node, Strategy};
use crate::mastermind::{Clue, Code, Rules};

/// How a complete strategy does over all secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    histogram: Vec<usize>,
    consistent: bool,
}

/// A secret that a strategy does not find.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy has no plan for one of the answers")]
#[non_exhaustive]
pub struct Flaw {
    /// The secret.
    pub secret: Code,
    /// The game up to the answer that has no plan.
    pub clues: Vec<Clue>,
}

impl Summary {
    /// How many secrets are found with the first guess, with the second, and so on.
    pub fn histogram(&self) -> &[usize] {
        &self.histogram
    }

    /// The number of secrets.
    pub fn secrets(&self) -> usize {
        self.histogram.iter().sum()
    }

    /// The guesses over all secrets, the winning ones included.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.histogram).map(|(guesses, &secrets)| guesses * secrets as u64).sum()
    }

    /// The most guesses that any secret takes.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// Whether every guess that is played fits the answers before it.
    pub fn consistent(&self) -> bool {
        self.consistent
    }

    /// Plays `node` against all the secrets that reach it after `clues`.
    fn replay(
        &mut self,
        rules: &Rules,
        node: &Node,
        secrets: Vec<Code>,
        clues: &mut Vec<Clue>,
    ) -> Result<(), Flaw> {
        self.consistent &= secrets.contains(&node.guess);
        self.histogram.resize(self.histogram.len().max(clues.len() + 1), 0);
        let mut parts = vec![Vec::new(); node.next.len()];
        for secret in secrets {
            let score = rules.score(node.guess, secret);
            match node.next.iter().position(|&(answer, _)| answer == score) {
                _ if score == rules.win() => self.histogram[clues.len()] += 1,
                Some(branch) => parts[branch].push(secret),
                None => {
                    return Err(Flaw {
                        secret,
                        clues: [&clues[..], &[Clue { guess: node.guess, score }]].concat(),
                    });
                }
            }
        }
        for ((score, next), part) in node.branches().zip(parts).filter(|(_, part)| !part.is_empty())
        {
            clues.push(Clue { guess: node.guess, score });
            self.replay(rules, next, part, clues)?;
            clues.pop();
        }
        Ok(())
    }
}

impl Strategy {
    /// Replays every secret.
    pub fn verify(&self) -> Result<Summary, Flaw> {
        let mut summary = Summary { histogram: Vec::new(), consistent: true };
        summary.replay(&self.rules, &self.root, self.rules.codes().collect(), &mut Vec::new())?;
        Ok(summary)
    }
}
