//! The page's random secrets, which `--seed` repeats.

use std::sync::{LazyLock, Mutex};

use crate::app::random::Random;
use crate::mastermind::{Code, Rules};

static DICE: LazyLock<Mutex<Random>> = LazyLock::new(|| Mutex::new(Random::new(None)));

pub fn seed(seed: Option<u64>) {
    *DICE.lock().expect("drawing does not panic") = Random::new(seed);
}

pub fn secret(rules: &Rules) -> Code {
    DICE.lock().expect("drawing does not panic").code(rules)
}
