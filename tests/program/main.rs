//! The `fejtoro` program, run as a user runs it.

mod everywhere;
mod guess;
mod locales;
mod manual;
mod mastermind;
mod opponent;
mod pandemic;
mod strategy;
mod support;
