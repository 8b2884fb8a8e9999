use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::options::{GameOptions, code, refusal};
use super::work::{Question, WorkFolder};
use super::{proof, summary};
use crate::app::cli::help::help;
use crate::app::cli::{Failure, Outcome, bar, note, print, seconds, threads, write_json};
use crate::app::files::{Destination, Kind};
use crate::app::text::{Lang, say};
use crate::mastermind::{Found, Method, Monitor, Rules, Search};
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "M", value_parser = method(), help = help!("help-method"))]
    method: Method,
    #[arg(long, help = help!("help-consistent"))]
    consistent: bool,
    #[arg(long, value_name = "CODE", help = help!("help-first"))]
    first: Option<String>,
    #[arg(long, value_name = "N", help = help!("help-max-guesses"))]
    max_guesses: Option<usize>,
    #[command(flatten)]
    game: GameOptions,
    #[arg(long, value_name = "N", value_parser = threads(), help = help!("help-threads"))]
    threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help!("help-time-limit"))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "N", conflicts_with = "work", help = help!("help-width"))]
    width: Option<NonZeroUsize>,
    #[arg(long, value_name = "DIR", help = help!("help-work"))]
    work: Option<PathBuf>,
    #[arg(long, requires = "work", conflicts_with_all = ["out", "format", "json"], help = help!("help-jobs"))]
    jobs: bool,
    #[arg(long, value_name = "FILE", help = help!("help-out"))]
    out: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["width", "jobs"], help = help!("help-proof"))]
    proof: Option<PathBuf>,
    #[arg(long, value_name = "json|dot", help = help!("help-format"))]
    format: Option<Format>,
    #[arg(long, help = help!("help-json"))]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Json,
    Dot,
}

/// A total that no strategy is below, and where that is shown.
#[derive(Clone, Copy)]
enum Bound {
    InFolder(u64),
    InProof(u64),
}

impl Bound {
    fn total(self) -> u64 {
        let (Self::InFolder(total) | Self::InProof(total)) = self;
        total
    }
}

fn method() -> impl TypedValueParser<Value = Method> {
    let names = PossibleValuesParser::new(Method::ALL.iter().map(|method| method.name()));
    names.map(|name| {
        *Method::ALL.iter().find(|it| it.name() == name).expect("the name was one of these")
    })
}

pub fn run(lang: Lang, arguments: &Arguments) -> Outcome {
    if (arguments.work.is_some() || arguments.width.is_some() || arguments.proof.is_some())
        && arguments.method != Method::Optimal
    {
        return Err(Failure::Refused(say!(lang, "work-needs-optimal")));
    }
    let rules = arguments.game.rules(lang)?;
    let first = arguments.first.as_ref().map(|first| code(lang, &rules, first)).transpose()?;
    let (tree_file, proof_file) = destinations(lang, arguments, &rules)?;
    let (progress, start) = (Progress::default(), Instant::now());
    let monitor = Monitor::of(&progress);
    let search = Search::new(rules, arguments.method)
        .consistent(arguments.consistent)
        .first(first)
        .max_guesses(arguments.max_guesses)
        .width(arguments.width)
        .threads(arguments.threads)
        .time_limit(arguments.time_limit)
        .monitor(&monitor);
    let mut best = best_so_far(lang, &monitor);
    let (found, bound) = match &arguments.work {
        None => {
            bar::stop_on_ctrl_c(&progress);
            (bar::watch(&progress, &mut best, || search.run()), None)
        }
        Some(path) => {
            let search = search.long().map_err(|error| refusal(lang, &error))?;
            let question =
                Question::new(&rules, arguments.consistent, first, arguments.max_guesses);
            let (folder, mut ledger) =
                (WorkFolder::for_question(lang, path, question)?, search.ledger());
            folder.fill(&mut ledger);
            if arguments.jobs {
                return ledger.open_tasks().iter().try_for_each(print);
            }
            bar::stop_on_ctrl_c(&progress);
            let work = || search.work(&mut ledger, |task, it| folder.keep(task, it));
            bar::watch(&progress, &mut best, work)?;
            (search.found(&ledger), ledger.lower_bound().map(Bound::InFolder))
        }
    };
    let mut found = found.map_err(|error| refusal(lang, &error))?;
    let saved = tree_file.as_ref().map_or(Ok(()), |file| {
        file.write(|out| match arguments.format {
            Some(Format::Dot) => found.strategy.write_dot(out),
            Some(Format::Json) | None => found.strategy.write_json(out),
        })
    });
    let written = proof_file.map(|file| {
        // A search that was stopped gets as long again for its proof.
        let again = start.elapsed().max(Duration::from_secs(1));
        let time = if found.proven { arguments.time_limit } else { Some(again) };
        proof::write(lang, search, bound.map_or(found.summary.total(), Bound::total), time, &file)
    });
    let written = written.transpose()?;
    found.proven |= written == Some(found.summary.total());
    let bound = written.map(Bound::InProof).or(bound);
    match tree_file.is_some_and(|file| file.is_stdout()) {
        true => note(table(lang, arguments, &found, bound)),
        false if arguments.json => write_json(io::stdout(), &as_json(arguments, &found, bound))?,
        false => print(table(lang, arguments, &found, bound))?,
    }
    saved
}

/// Where the tree and the proof go. Both are checked before the search.
fn destinations(
    lang: Lang,
    arguments: &Arguments,
    rules: &Rules,
) -> Outcome<(Option<Destination>, Option<Destination>)> {
    // A format without a file asks for the tree on standard output.
    let is_printed = arguments.format.is_some() && !arguments.json;
    let tree = arguments.out.as_deref().or(is_printed.then_some(Path::new("-")));
    let kind =
        if matches!(arguments.format, Some(Format::Dot)) { Kind::GRAPH } else { Kind::STRATEGY };
    let proof = arguments.proof.as_ref().map(|it| proof::destination(lang, rules, it, tree));
    let proof = proof.transpose()?;
    Ok((tree.map(|it| Destination::checked(lang, it, kind, &[])).transpose()?, proof))
}

/// The bar's caption. Where there is no bar, each new total gets a line.
fn best_so_far(lang: Lang, monitor: &Monitor) -> impl FnMut() -> String {
    let mut told = None;
    move || {
        let Some(total) = monitor.best_total() else { return String::new() };
        let best = say!(lang, "strategy-best-so-far", total = total);
        if told.replace(total) != Some(total) && bar::is_hidden() {
            note(&best);
        }
        best
    }
}

fn as_json(arguments: &Arguments, found: &Found, bound: Option<Bound>) -> serde_json::Value {
    let first = arguments
        .first
        .as_ref()
        .map(|_| found.strategy.rules().format(found.strategy.root().guess()));
    let mut fields = serde_json::Map::new();
    fields.insert("method".into(), arguments.method.name().into());
    let constraints = json!({"consistent": arguments.consistent, "first": first, "max_guesses": arguments.max_guesses});
    fields.insert("constraints".into(), constraints);
    fields.extend(summary::fields(&found.strategy, &found.summary));
    fields.insert("proven".into(), found.proven.into());
    if let Some(bound) = bound {
        fields.insert("lower_bound".into(), bound.total().into());
    }
    fields.into()
}

fn table(lang: Lang, arguments: &Arguments, found: &Found, bound: Option<Bound>) -> String {
    let verdict = match (arguments.method, found.proven) {
        (Method::Minimax, true) => say!(lang, "strategy-proven-minimax"),
        (_, true) => say!(lang, "strategy-proven"),
        (_, false) if arguments.width.is_some() => say!(lang, "strategy-narrowed"),
        (_, false) if let Some(Bound::InFolder(bound)) = bound => {
            say!(lang, "strategy-bounded", bound = bound)
        }
        (Method::Optimal | Method::Minimax, false) => say!(lang, "strategy-not-proven"),
        (method, false) => say!(lang, "strategy-heuristic", method = method.name()),
    };
    let mut lines = vec![summary::table(lang, &found.strategy, &found.summary), verdict];
    if let Some(Bound::InProof(bound)) = bound {
        lines.push(say!(lang, "proof-written", bound = bound));
    }
    lines.join("\n")
}
