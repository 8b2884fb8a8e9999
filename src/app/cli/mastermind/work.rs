//! The folder of a long search: `search.json`, and a file in `results` for each finished job.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::app::cli::{Failure, Outcome};
use crate::app::text::{Lang, cause, say};
use crate::mastermind::long::{Finding, Ledger, Task};
use crate::mastermind::{Code, Method, Rules, Scoring, Search};

const FORMAT: u64 = 1;
const QUESTION: &str = "search.json";
const RESULTS: &str = "results";

/// All that the result depends on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pegs: usize,
    symbols: String,
    repeats: bool,
    scoring: String,
    consistent: bool,
    first: Option<String>,
    max_guesses: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    #[serde(rename = "fejtoro-work")]
    format: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    #[serde(flatten)]
    finding: Finding,
    checksum: u32,
}

impl Question {
    pub fn new(
        rules: &Rules,
        consistent: bool,
        first: Option<Code>,
        max_guesses: Option<usize>,
    ) -> Self {
        Self {
            pegs: rules.pegs(),
            symbols: rules.symbols_text(),
            repeats: rules.repeats(),
            scoring: rules.scoring().name().to_owned(),
            consistent,
            first: first.map(|it| rules.format(it)),
            max_guesses,
        }
    }

    fn search(&self) -> Option<Search> {
        let rules = Rules::builder().pegs(self.pegs).symbols(&self.symbols).repeats(self.repeats);
        let rules = rules.scoring(Scoring::from_name(&self.scoring)?).build().ok()?;
        let first = self.first.as_ref().map(|it| rules.parse(it)).transpose().ok()?;
        let search = Search::new(rules, Method::Optimal).consistent(self.consistent);
        Some(search.first(first).max_guesses(self.max_guesses))
    }
}

pub struct WorkFolder {
    lang: Lang,
    path: PathBuf,
    question: Question,
}

impl WorkFolder {
    /// Starts a search in a new or empty folder, or goes on with the same search.
    pub fn for_question(lang: Lang, path: &Path, question: Question) -> Outcome<Self> {
        let (wanted, name) =
            (Self { lang, path: path.to_owned(), question }, path.display().to_string());
        fs::create_dir_all(path).map_err(|error| wanted.unwritable(path, &error))?;
        if visible(path).next().is_none() {
            wanted.write(
                &path.join(QUESTION),
                &Versioned { format: FORMAT, content: &wanted.question },
            )?;
        }
        let (folder, _) = Self::open(lang, path)?;
        if folder.question != wanted.question {
            let file = path.join(QUESTION).display().to_string();
            return Err(Failure::Refused(say!(
                lang,
                "work-other-search",
                folder = name,
                file = file
            )));
        }
        Ok(folder)
    }

    pub fn open(lang: Lang, path: &Path) -> Outcome<(Self, Search)> {
        let (bytes, folder) =
            (fs::read(path.join(QUESTION)).unwrap_or_default(), path.display().to_string());
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let version = serde_json::from_str::<Versioned<()>>(&text).map(|it| it.format);
        if let Some(format) = version.ok().filter(|&it| it != FORMAT) {
            return Err(Failure::Refused(say!(
                lang,
                "work-newer",
                folder = folder,
                format = format
            )));
        }
        let question = serde_json::from_str::<Versioned<Question>>(&text).ok().map(|it| it.content);
        let opened = question.and_then(|question| {
            let search = question.search()?;
            Some((Self { lang, path: path.to_owned(), question }, search))
        });
        opened.ok_or_else(|| Failure::Refused(say!(lang, "work-no-search", folder = folder)))
    }

    fn file(&self, task: &Task) -> PathBuf {
        self.path.join(RESULTS).join(format!("{task}.json"))
    }

    /// It ties a finding to its search and its job, so a file that was copied or renamed is damaged too.
    fn checksum(&self, task: &Task, finding: &Finding) -> u32 {
        let all = (&self.question, task.to_string(), finding.content());
        crc32fast::hash(&serde_json::to_vec(&all).expect("it is plain data"))
    }

    /// None if the job has not finished, or its file is damaged.
    pub fn finding(&self, task: &Task) -> Option<Finding> {
        let kept: Kept = serde_json::from_slice(&fs::read(self.file(task)).ok()?).ok()?;
        (kept.checksum == self.checksum(task, &kept.finding)).then_some(kept.finding)
    }

    pub fn fill(&self, ledger: &mut Ledger) {
        let names = visible(&self.path.join(RESULTS));
        for task in names.filter_map(|name| Task::named(name.strip_suffix(".json")?)) {
            self.finding(&task).inspect(|finding| ledger.learn(&task, finding));
        }
    }

    pub fn keep(&self, task: &Task, finding: &Finding) -> Outcome {
        self.write(
            &self.file(task),
            &Kept { checksum: self.checksum(task, finding), finding: finding.clone() },
        )
    }

    /// A file appears whole or not at all, whoever else is writing it.
    fn write(&self, file: &Path, content: &impl Serialize) -> Outcome {
        let write = || -> io::Result<()> {
            let folder = file.parent().expect("it is in the folder");
            fs::create_dir_all(folder)?;
            // Made like any file, and not for its owner alone: the folder may be shared.
            let mut new =
                tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
            new.write_all((serde_json::to_string(content)? + "\n").as_bytes())?;
            new.persist(file).map(drop).map_err(|failure| failure.error)
        };
        write().map_err(|error| self.unwritable(file, &error))
    }

    fn unwritable(&self, file: &Path, error: &io::Error) -> Failure {
        let (file, cause) = (file.display().to_string(), cause(self.lang, error));
        Failure::Refused(say!(self.lang, "file-unwritable", file = file, cause = cause))
    }
}

/// The names in a folder, without the hidden files that a killed job may leave.
fn visible(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .map(|it| it.file_name().to_string_lossy().into_owned())
        .filter(|it| !it.starts_with('.'))
}
