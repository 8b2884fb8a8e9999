//! The scores of one set of secrets against the guesses that matter for it and for its subsets.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::Job;
use super::columns::{Chunk, Columns, LANES, Probe};
use super::symmetry::Twins;
use crate::mastermind::Code;

/// The most chunks that a table stores (8 MiB). A larger one scores each guess when it is asked.
const MAX_CHUNKS: usize = 1 << 17;

/// Codes in rising order, and the same on their side once that is needed.
pub struct Codes {
    pub list: Vec<Code>,
    columns: OnceLock<Columns>,
}

impl Codes {
    fn new(list: Vec<Code>) -> Arc<Self> {
        Arc::new(Self { list, columns: OnceLock::new() })
    }

    fn columns(&self, job: &Job) -> &Columns {
        self.columns.get_or_init(|| Columns::new(&job.rules, &self.list))
    }
}

/// The guesses worth a column when any code is allowed, by the colours that the secrets have.
#[derive(Default)]
pub struct Palettes(std::sync::Mutex<FxHashMap<u16, Arc<Codes>>>);

impl Palettes {
    /// So many codes take about 40 MiB with their columns.
    const MAX_CODES: usize = 1 << 21;

    pub fn guesses(&self, job: &Job, secrets: impl Iterator<Item = Code>) -> Arc<Codes> {
        let pegs = job.rules.pegs();
        let present = secrets.fold(0, |colors, secret| colors | secret.color_set(pegs));
        let mut palettes = self.0.lock().expect("no thread panics here");
        if palettes.len() > Self::MAX_CODES / job.rules.code_count() {
            palettes.clear();
        }
        let guesses = palettes.entry(present).or_insert_with(|| {
            let twins = Twins::absent(&job.rules, present);
            Codes::new(
                job.rules.codes().filter(|&code| twins.lowest(code.colors(pegs)) == code).collect(),
            )
        });
        Arc::clone(guesses)
    }
}

pub struct Table {
    pub secrets: Arc<Codes>,
    pub guesses: Arc<Codes>,
    /// The chunks in a row.
    pub width: usize,
    /// A row of slots for each secret, unless there are too many.
    cells: Option<Vec<Chunk>>,
    /// The column of each secret.
    own_columns: Vec<u32>,
}

impl Table {
    /// Without `guesses`, the secrets are their own.
    pub fn new(job: &Job, secrets: Vec<Code>, guesses: Option<Arc<Codes>>) -> Self {
        let column =
            |guesses: &Codes, code| guesses.list.partition_point(|&guess| guess < code) as u32;
        let own_columns =
            guesses.iter().flat_map(|it| secrets.iter().map(|&code| column(it, code))).collect();
        let secrets = Codes::new(secrets);
        let guesses = guesses.unwrap_or_else(|| Arc::clone(&secrets));
        let width = guesses.list.len().div_ceil(LANES);
        let probes = secrets.list.iter().map(|&secret| Probe::secret(&job.rules, secret));
        let cells = (probes.len() * width <= MAX_CHUNKS)
            .then(|| guesses.columns(job).slots(job.level, probes));
        Self { secrets, guesses, width, cells, own_columns }
    }

    pub fn all_rows(&self) -> Vec<u32> {
        (0..self.secrets.list.len() as u32).collect()
    }
}

/// Some of a table's secrets. Only a table that stores its scores has proper subsets.
#[derive(Clone, Copy)]
pub struct Set<'a> {
    pub table: &'a Table,
    /// In rising order.
    pub rows: &'a [u32],
}

impl<'a> Set<'a> {
    pub fn len(self) -> usize {
        self.rows.len()
    }

    pub fn codes(self) -> impl Iterator<Item = Code> {
        self.rows.iter().map(|&row| self.table.secrets.list[row as usize])
    }

    pub fn cells(self) -> Option<&'a [Chunk]> {
        self.table.cells.as_deref()
    }

    /// The columns of the set's own secrets.
    pub fn own_columns(self) -> impl Iterator<Item = usize> {
        self.rows
            .iter()
            .map(|&row| self.table.own_columns.get(row as usize).map_or(row, |&it| it) as usize)
    }

    /// Writes each secret's answer to the guess in `column`, and leaves the lanes after them.
    pub fn slots(self, job: &Job, column: usize, slots: &mut [Chunk]) {
        let Some(cells) = self.cells() else {
            let probe = std::iter::once(Probe::guess(&job.rules, self.table.guesses.list[column]));
            let row = self.table.secrets.columns(job).slots(job.level, probe);
            for ((to, from), rows) in slots.iter_mut().zip(row).zip(self.rows.chunks(LANES)) {
                to.0[..rows.len()].copy_from_slice(&from.0[..rows.len()]);
            }
            return;
        };
        for (chunk, rows) in slots.iter_mut().zip(self.rows.chunks(LANES)) {
            chunk
                .0
                .iter_mut()
                .zip(Self { rows, ..self }.stored_slots(cells, column))
                .for_each(|(to, slot)| *to = slot);
        }
    }

    #[inline(always)]
    pub fn stored_slots(self, cells: &[Chunk], column: usize) -> impl Iterator<Item = u8> {
        self.rows.iter().map(move |&row| {
            cells[row as usize * self.table.width + column / LANES].0[column % LANES]
        })
    }
}
