use std::io;
use std::process::ExitCode;

use clap::builder::styling::{AnsiColor, Style};

use super::note;
use crate::app::text::{Lang, say};

pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command ends early.
pub enum Failure {
    /// The game or the check failed: status 1.
    Lost(String),
    /// The arguments or the input are bad: status 2.
    Refused(String),
    /// Standard input or output failed.
    Stream(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

impl Failure {
    pub fn report(self, lang: Lang) -> ExitCode {
        let (message, status) = match self {
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(error) => (say!(lang, "stream-failed", cause = cause(lang, &error)), 1),
            Self::Lost(message) => (message, 1),
            Self::Refused(message) => (message, 2),
        };
        labelled(AnsiColor::Red, &say!(lang, "error"), &message);
        status.into()
    }
}

pub fn warn(lang: Lang, message: &str) {
    labelled(AnsiColor::Yellow, &say!(lang, "warning"), message);
}

fn labelled(color: AnsiColor, label: &str, message: &str) {
    let style = Style::new().bold().fg_color(Some(color.into()));
    note(format!("{style}{label}:{style:#} {message}"));
}

/// The common errors of the system in the user's language, the rest in the system's own words.
pub fn cause(lang: Lang, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!(lang, "cause-not-found"),
        io::ErrorKind::PermissionDenied => say!(lang, "cause-denied"),
        io::ErrorKind::IsADirectory => say!(lang, "cause-folder"),
        io::ErrorKind::AddrInUse => say!(lang, "cause-port-in-use"),
        _ => error.to_string(),
    }
}
