//! Typed lines and whole files.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use super::{Failure, Outcome};
use crate::app::text::{Lang, cause, say};

/// Longer than anything that a player means to type.
const MAX_LINE: u64 = 4096;

/// Shows `prompt`, if any, and reads a line. Input that ends here ends the game as lost.
pub fn ask(lang: Lang, prompt: Option<&str>) -> Outcome<String> {
    if let Some(prompt) = prompt {
        write!(io::stdout(), "{prompt} ")?;
    }
    io::stdout().flush()?;
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    match (&mut stdin).take(MAX_LINE).read_until(b'\n', &mut line)? as u64 {
        0 => {
            if prompt.is_some() {
                writeln!(io::stdout())?;
            }
            Err(Failure::Lost(say!(lang, "input-ended")))
        }
        MAX_LINE => Err(Failure::Refused(say!(lang, "input-line-too-long", limit = MAX_LINE))),
        _ => Ok(encoding_rs::UTF_8.decode(&line).0.trim().to_owned()),
    }
}

/// Reads a file, or standard input for `-`, of at most `limit` bytes.
pub fn read_file(lang: Lang, path: &Path, limit: usize) -> Outcome<Vec<u8>> {
    let read = || -> io::Result<Vec<u8>> {
        let stream: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        stream.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let file = path.display().to_string();
    match read() {
        Ok(bytes) if bytes.len() <= limit => Ok(bytes),
        Ok(_) => {
            Err(Failure::Refused(say!(lang, "file-too-large", file = file, limit = limit >> 20)))
        }
        Err(error) => Err(Failure::Refused(say!(
            lang,
            "file-unreadable",
            file = file,
            cause = cause(lang, &error)
        ))),
    }
}
