use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::options::refusal;
use super::work::WorkFolder;
use crate::app::cli::help::help;
use crate::app::cli::threads;
use crate::app::cli::{Failure, Outcome};
use crate::app::text::{Lang, say, start_of};
use crate::mastermind::SearchError;
use crate::mastermind::long::Task;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "DIR", help = help!("help-job-folder"))]
    folder: PathBuf,
    #[arg(help = help!("help-job-name"))]
    name: String,
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads(), help = help!("help-job-threads"))]
    threads: NonZeroUsize,
}

pub fn run(lang: Lang, arguments: &Arguments) -> Outcome {
    let (folder, search) = WorkFolder::open(lang, &arguments.folder)?;
    let search = search.threads(arguments.threads).long().map_err(|error| refusal(lang, &error))?;
    let unknown =
        || Failure::Refused(say!(lang, "work-no-job", name = start_of(&arguments.name, 60)));
    let task = Task::named(arguments.name.trim()).ok_or_else(unknown)?;
    if folder.finding(&task).is_some() {
        return Ok(());
    }
    let finding = search.perform(&task).ok_or_else(unknown)?;
    folder.keep(&task, &finding.map_err(|_| refusal(lang, &SearchError::Stopped))?)
}
