use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::{Error, NameKind};

/// Names numbered in the order of their declaration.
#[derive(Clone, Debug)]
pub(super) struct Names {
    kind: NameKind,
    names: Vec<String>,
    numbers: HashMap<String, u32>,
}

/// A name fit to print, in composed form, since editors differ in how they save an `é`.
pub(super) struct Name(String);

impl Name {
    pub fn new(text: &str) -> Result<Self, Error> {
        if text.trim().is_empty() || text.chars().any(char::is_control) {
            return Err(Error::BadName(text.to_owned()));
        }
        Ok(Self(text.nfc().collect()))
    }
}

impl Names {
    pub fn new(kind: NameKind) -> Self {
        Self { kind, names: Vec::new(), numbers: HashMap::new() }
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, number: u32) -> &str {
        &self.names[number as usize]
    }

    pub fn find(&self, text: &str) -> Result<u32, Error> {
        let Name(name) = Name::new(text)?;
        self.numbers.get(&name).copied().ok_or_else(|| {
            let nearest = nearest(&name, self.names.iter().map(String::as_str)).map(str::to_owned);
            Error::Unknown { kind: self.kind, name, nearest }
        })
    }

    /// Numbers a name that must be new.
    pub fn declare(&mut self, name: Name) -> Result<u32, Error> {
        if self.numbers.contains_key(&name.0) {
            return Err(Error::Duplicate(self.kind, name.0));
        }
        Ok(self.mention(name))
    }

    /// Numbers a name that may be known already.
    pub fn mention(&mut self, Name(name): Name) -> u32 {
        *self.numbers.entry(name).or_insert_with_key(|name| {
            self.names.push(name.clone());
            self.names.len() as u32 - 1
        })
    }
}

/// The known name that `typed` is most likely a slip for.
pub(super) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    // The distance costs the product of the lengths, so only the start of a long name is compared.
    let start = |name: &str| name.chars().take(40).flat_map(char::to_lowercase).collect::<String>();
    let typed = start(typed);
    let allowed = typed.chars().count().div_ceil(3);
    let distances = known.map(|name| (strsim::osa_distance(&typed, &start(name)), name));
    distances.filter(|&(distance, _)| distance <= allowed).min().map(|(_, name)| name)
}
