//! The Mastermind sheet's HTTP protocol, from both ends.

mod client;
mod games;
mod opponent;
mod server;
mod wire;

pub use client::{Client, ClientError, Fault};
pub use opponent::{Opponent, Secrets};
pub use server::Server;
pub use wire::{PATH, Refusal, Request};
