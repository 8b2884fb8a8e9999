use std::io::Read;
use std::net::IpAddr;
use std::time::Duration;

use ureq::Agent;
use ureq::http::Uri;

use super::wire::{self, Request};
use crate::mastermind::{Code, Rules, Score};

/// Far more than any answer, and enough of an error page to see what it is.
const MAX_REPLY: u64 = 64 << 10;

/// One game against an opponent at some URL, which may be anybody's script.
pub struct Client {
    agent: Agent,
    rules: Rules,
    prefix: String,
    timeout: Duration,
    last_url: String,
    last_reply: Option<String>,
}

#[derive(Debug)]
pub struct ClientError {
    pub fault: Fault,
    pub url: String,
    pub reply: Option<String>,
}

#[derive(Debug)]
pub enum Fault {
    Unreachable(String),
    TimedOut(Duration),
    Status(u16),
    NotOk,
    NotAScore,
    Contradiction(String),
    ClaimRefused,
}

impl Client {
    /// None unless `url` is an `http://` address.
    pub fn new(url: &str, rules: Rules, timeout: Duration) -> Option<Self> {
        let prefix = wire::url_prefix(url);
        let uri = prefix.parse::<Uri>().ok().filter(|uri| uri.scheme_str() == Some("http"))?;
        let mut config =
            Agent::config_builder().http_status_as_error(false).timeout_global(Some(timeout));
        if is_loopback(uri.host()?) {
            config = config.proxy(None);
        }
        // Simple servers close a connection without saying so, which would lose the next request.
        let agent = config.max_idle_connections(0).build().new_agent();
        Some(Self { agent, rules, prefix, timeout, last_url: String::new(), last_reply: None })
    }

    pub fn start(&mut self) -> Result<(), ClientError> {
        let started = self.send(Request::Start)?.trim() == wire::STARTED;
        if started { Ok(()) } else { Err(self.blame(Fault::NotOk)) }
    }

    pub fn ask(&mut self, guess: Code) -> Result<Score, ClientError> {
        self.score(Request::Question(guess))
    }

    pub fn claim(&mut self, secret: Code) -> Result<(), ClientError> {
        let accepted = self.score(Request::Claim(secret))? == self.rules.win();
        if accepted { Ok(()) } else { Err(self.blame(Fault::ClaimRefused)) }
    }

    /// A fault, with the last request and its reply as evidence.
    pub fn blame(&self, fault: Fault) -> ClientError {
        ClientError { fault, url: self.last_url.clone(), reply: self.last_reply.clone() }
    }

    fn score(&mut self, request: Request) -> Result<Score, ClientError> {
        wire::parse_score(&self.send(request)?, &self.rules)
            .ok_or_else(|| self.blame(Fault::NotAScore))
    }

    fn send(&mut self, request: Request) -> Result<String, ClientError> {
        self.last_url = format!("{}{}", self.prefix, request.query(&self.rules));
        self.last_reply = None;
        let (status, reply) = self.get().map_err(|error| match error {
            ureq::Error::Timeout(_) => self.blame(Fault::TimedOut(self.timeout)),
            other => self.blame(Fault::Unreachable(other.to_string())),
        })?;
        self.last_reply = Some(reply.clone());
        if (200..300).contains(&status) {
            Ok(reply)
        } else {
            Err(self.blame(Fault::Status(status)))
        }
    }

    fn get(&self) -> Result<(u16, String), ureq::Error> {
        let mut response = self.agent.get(&self.last_url).call()?;
        let mut bytes = Vec::new();
        response.body_mut().as_reader().take(MAX_REPLY).read_to_end(&mut bytes)?;
        // Each PHP file that is saved with a byte-order mark prints one, wherever it is included.
        let reply = encoding_rs::UTF_8.decode(&bytes).0.replace('\u{feff}', "");
        Ok((response.status().as_u16(), reply))
    }
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    let host = host.to_ascii_lowercase();
    address.is_ok_and(|address| address.is_loopback())
        || host == "localhost"
        || host.ends_with(".localhost")
}
