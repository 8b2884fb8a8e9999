//! Files that the program writes.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::{Failure, Outcome};
use crate::app::text::{Lang, cause, say};

/// A file that is replaced only by a complete new one; `-` is standard output.
pub struct Destination {
    lang: Lang,
    path: PathBuf,
}

impl Destination {
    /// Refuses a path that cannot be written now, and not after hours of work.
    pub fn checked(lang: Lang, path: &Path) -> Outcome<Self> {
        // Through a link, it is the file behind it that is meant.
        let destination =
            Self { lang, path: path.canonicalize().unwrap_or_else(|_| path.to_owned()) };
        if path.is_dir() {
            return Err(destination.refusal(&io::ErrorKind::IsADirectory.into()));
        }
        if destination.is_file() {
            destination.draft().map_err(|error| destination.refusal(&error))?;
        }
        Ok(destination)
    }

    pub fn is_stdout(&self) -> bool {
        self.path == Path::new("-")
    }

    /// A pipe or a device is written to, never replaced.
    fn is_file(&self) -> bool {
        !self.is_stdout() && (self.path.is_file() || !self.path.exists())
    }

    fn draft(&self) -> io::Result<tempfile::NamedTempFile> {
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))
    }

    pub fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
        let fill = |file: &mut dyn Write| {
            let mut out = BufWriter::new(file);
            content(&mut out).and_then(|()| out.flush())
        };
        let written = match self.is_file() {
            false if self.is_stdout() => return Ok(fill(&mut io::stdout())?),
            false => File::create(&self.path).and_then(|mut stream| fill(&mut stream)),
            true => self.draft().and_then(|mut draft| {
                fill(&mut draft)?;
                draft.as_file().sync_all()?;
                draft.persist(&self.path).map(drop).map_err(|failed| failed.error)
            }),
        };
        written.map_err(|error| self.refusal(&error))
    }

    fn refusal(&self, error: &io::Error) -> Failure {
        let (file, cause) = (self.path.display().to_string(), cause(self.lang, error));
        Failure::Refused(say!(self.lang, "file-unwritable", file = file, cause = cause))
    }
}
