//! How requests and answers are written.

use crate::mastermind::{Code, CodeError, Rules, Score};

pub const PATH: &str = "/mm/ellenfel.php";
pub const STARTED: &str = "OK";
const OPERATION: &str = "muvelet";
const VALUE: &str = "ertek";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Start,
    Question(Code),
    Claim(Code),
}

/// Why the opponent gives no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Operation,
    Value,
    Code(Rules, CodeError),
    NoGame,
}

impl Request {
    pub fn query(self, rules: &Rules) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        match self {
            Self::Start => query.append_pair(OPERATION, "kezdes"),
            Self::Question(code) => {
                query.append_pair(OPERATION, "kerdes").append_pair(VALUE, &rules.format(code))
            }
            Self::Claim(code) => {
                query.append_pair(OPERATION, "rakerdezes").append_pair(VALUE, &rules.format(code))
            }
        };
        query.finish()
    }

    /// Other parameters are passed over, since web pages add some to defeat caches.
    pub fn parse(query: &str, rules: &Rules) -> Result<Self, Refusal> {
        let only = |name: &str| {
            let mut values =
                form_urlencoded::parse(query.as_bytes()).filter(|(key, _)| key == name);
            values.next().filter(|_| values.next().is_none()).map(|(_, value)| value)
        };
        let code = || {
            let value = only(VALUE).ok_or(Refusal::Value)?;
            rules.parse(&value).map_err(|error| Refusal::Code(*rules, error))
        };
        match only(OPERATION).as_deref() {
            Some("kezdes") => Ok(Self::Start),
            Some("kerdes") => code().map(Self::Question),
            Some("rakerdezes") => code().map(Self::Claim),
            _ => Err(Refusal::Operation),
        }
    }
}

/// The URL up to where a request's query goes. One of the sheet's own links works too.
pub fn url_prefix(url: &str) -> String {
    let url = url.split('#').next().unwrap_or_default();
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    let is_foreign = |pair: &&str| !matches!(pair.split('=').next(), Some("" | OPERATION | VALUE));
    query.split('&').filter(is_foreign).fold(format!("{address}?"), |url, pair| url + pair + "&")
}

pub fn parse_score(reply: &str, rules: &Rules) -> Option<Score> {
    match reply.split_whitespace().collect::<Vec<_>>()[..] {
        [exact, misplaced] => rules.parse_score(exact, misplaced),
        _ => None,
    }
}
