//! The JSON form of a strategy.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Node, Strategy};
use crate::mastermind::{Clue, Code, Rules, RulesError, Scoring};

const FORMAT: u64 = 1;

/// Why a text is not a strategy file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is not JSON, or lacks a key; this is the JSON reader's message, with the line.
    #[error("{0}")]
    Syntax(String),
    /// It has this format version, which this release does not know.
    #[error("unknown format version {0}")]
    Format(u64),
    /// It names this scoring, which does not exist.
    #[error("unknown scoring {0:?}")]
    Scoring(String),
    /// It describes a game that cannot be played.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// This guess is no code of the game; the second is a secret that would meet it, if one does.
    #[error("the guess {0:?} is not a code of the game")]
    Guess(String, Option<String>),
    /// This key of `next` is the win, or no answer at all.
    #[error("{0:?} is not an answer that can have a branch")]
    Answer(String),
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u64,
    pegs: usize,
    symbols: String,
    repeats: bool,
    scoring: String,
    tree: Entry,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    guess: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    next: BTreeMap<String, Entry>,
}

impl Entry {
    fn new(rules: &Rules, node: &Node) -> Self {
        let next = node.branches().map(|(score, next)| (score.to_string(), Self::new(rules, next)));
        Self { guess: rules.format(node.guess), next: next.collect() }
    }

    fn into_node(self, rules: &Rules, clues: &mut Vec<Clue>) -> Result<Node, FileError> {
        let Ok(guess) = rules.parse(&self.guess) else {
            let secret =
                rules.codes().find(|&code: &Code| rules.contradicted(clues, code).is_none());
            return Err(FileError::Guess(self.guess, secret.map(|secret| rules.format(secret))));
        };
        let mut next = Vec::with_capacity(self.next.len());
        for (key, entry) in self.next {
            let score = key
                .split_once(' ')
                .and_then(|(exact, misplaced)| rules.parse_score(exact, misplaced));
            let score = score.filter(|&score| score != rules.win() && score.to_string() == key);
            let score = score.ok_or(FileError::Answer(key))?;
            clues.push(Clue { guess, score });
            next.push((score, entry.into_node(rules, clues)?));
            clues.pop();
        }
        Ok(Node::new(guess, next))
    }
}

impl Strategy {
    /// Reads a strategy file. Whether it finds every secret is for [`verify`](Self::verify) to say.
    pub fn from_json(text: &str) -> Result<Self, FileError> {
        let syntax = |error: serde_json::Error| FileError::Syntax(error.to_string());
        // Another version may have other keys, so the version is read alone first.
        let Version { format } = serde_json::from_str(text).map_err(syntax)?;
        if format != FORMAT {
            return Err(FileError::Format(format));
        }
        let file: File = serde_json::from_str(text).map_err(syntax)?;
        let scoring = Scoring::from_name(&file.scoring).ok_or(FileError::Scoring(file.scoring))?;
        let rules = Rules::builder()
            .pegs(file.pegs)
            .symbols(&file.symbols)
            .repeats(file.repeats)
            .scoring(scoring)
            .build()?;
        Ok(Self::new(rules, file.tree.into_node(&rules, &mut Vec::new())?))
    }

    /// Writes a strategy file.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let file = File {
            format: FORMAT,
            pegs: self.rules.pegs(),
            symbols: self.rules.symbols().iter().collect(),
            repeats: self.rules.repeats(),
            scoring: self.rules.scoring().name().to_owned(),
            tree: Entry::new(&self.rules, &self.root),
        };
        serde_json::to_writer(&mut out, &file)?;
        writeln!(out)
    }
}
