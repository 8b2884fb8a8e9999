//! Codes that differ only in the order of their colours are a *family*. A secret has the same exact plus
//! misplaced against each of them.

use rustc_hash::FxHashMap;

use crate::mastermind::{Code, Rules};

/// Rising `codes` give rising families, in the order of their lowest codes.
pub fn families(rules: &Rules, codes: impl Iterator<Item = Code>) -> Vec<Vec<Code>> {
    let (mut families, mut places) = (Vec::<Vec<Code>>::new(), FxHashMap::default());
    for code in codes {
        let place = *places.entry(code.color_counts(rules.pegs())).or_insert_with(|| {
            families.push(Vec::new());
            families.len() - 1
        });
        families[place].push(code);
    }
    families
}
