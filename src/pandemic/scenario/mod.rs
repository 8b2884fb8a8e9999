//! Scenarios: the exam's own notation, as a C++ `main()` or as bare calls, one a line.
//!
//! ```
//! use fejtoro::pandemic::{Board, Grouping, scenario::Scenario};
//!
//! let scenario = Scenario::parse(r#"uj_varos("Győr", "H1N1"); fertozes("Győr")"#)?;
//! let board = scenario.run(Board::default(), |_, _| {})?;
//! assert_eq!(board.state(Grouping::City).to_string(), "Győr> H1N1: 1,\n");
//! # Ok::<(), fejtoro::pandemic::scenario::ScenarioError>(())
//! ```

mod arguments;
mod call;
mod error;
mod outside;
mod reader;
mod run;
mod statement;
mod token;
mod unchanged;
mod write;

use std::ops::Range;

pub(crate) use call::{Call, Method};
pub use error::{Problem, ScenarioError};
pub use run::Report;
pub(crate) use unchanged::missing_exam_statement;

/// The most bytes in a scenario.
pub const MAX_BYTES: usize = 64 << 20;

/// The calls of the exam's sheet.
pub(crate) const EXAM: &str = include_str!("../../../examples/exam.cpp");

/// Calls that were read from a text, and can be run on a board.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// Each call with its bytes in the text.
    calls: Vec<(Call, Range<usize>)>,
    skipped: Vec<ScenarioError>,
}

impl Scenario {
    /// Reads a scenario, and refuses whatever could make it differ from the compiled C++.
    pub fn parse(text: &str) -> Result<Self, ScenarioError> {
        reader::read(text, false)
    }

    /// Like [`parse`](Self::parse), but passes over a student's own further methods.
    pub fn parse_skipping_unknown(text: &str) -> Result<Self, ScenarioError> {
        reader::read(text, true)
    }

    /// The scenario on the exam's sheet.
    pub fn exam() -> Self {
        Self::parse(EXAM).expect("the exam's calls are valid")
    }

    /// The unknown methods that were passed over.
    pub fn skipped(&self) -> &[ScenarioError] {
        &self.skipped
    }

    pub(crate) fn calls(&self) -> impl ExactSizeIterator<Item = &Call> {
        self.calls.iter().map(|(call, _)| call)
    }
}
