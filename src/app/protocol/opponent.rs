use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::any;

use super::games::{Caller, Games};
use super::wire::{PATH, Refusal, Request, STARTED};
use crate::app::random::Random;
use crate::app::text::{Lang, Worded};
use crate::mastermind::{Code, Maker, Rules};

const COOKIE: &str = "fejtoro_jatek=";

/// Where each new game gets its secret.
pub enum Secrets {
    Fixed(Code),
    Random(Box<Random>),
    Adversarial,
}

impl Secrets {
    pub fn next_maker(&mut self, rules: Rules) -> Maker {
        match self {
            Self::Fixed(secret) => Maker::new(rules, *secret),
            Self::Random(random) => Maker::new(rules, random.code(&rules)),
            Self::Adversarial => Maker::adversarial(rules),
        }
    }
}

/// None after the claim. Each game has a lock of its own, as an adversary may think for a while.
type Game = Arc<Mutex<Option<Maker>>>;

/// The sheet's `ellenfel.php`, for many games at once.
pub struct Opponent {
    rules: Rules,
    secrets: Mutex<Secrets>,
    games: Mutex<Games<Game>>,
}

impl Opponent {
    pub fn new(rules: Rules, secrets: Secrets) -> Self {
        Self { rules, secrets: Mutex::new(secrets), games: Mutex::new(Games::new()) }
    }

    pub fn routes(self) -> Router {
        Router::new().route(PATH, any(handle)).with_state(Arc::new(self))
    }

    fn respond(&self, caller: Caller, query: &str) -> Result<Response, Refusal> {
        let request = Request::parse(query, &self.rules)?;
        let (Request::Question(code) | Request::Claim(code)) = request else {
            return Ok(self.start(caller));
        };
        let game = self.games.lock().unwrap().find(caller).cloned().ok_or(Refusal::NoGame)?;
        let mut game = game.lock().unwrap();
        let score = game.as_mut().ok_or(Refusal::NoGame)?.answer(code);
        if let Request::Claim(_) = request {
            *game = None;
        }
        Ok(score.to_string().into_response())
    }

    fn start(&self, caller: Caller) -> Response {
        let maker = self.secrets.lock().unwrap().next_maker(self.rules);
        let cookie = self.games.lock().unwrap().start(caller, Arc::new(Mutex::new(Some(maker))));
        (
            [(header::SET_COOKIE, format!("{COOKIE}{cookie}; Path=/; HttpOnly; SameSite=Lax"))],
            STARTED,
        )
            .into_response()
    }
}

async fn handle(
    State(opponent): State<Arc<Opponent>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let caller = Caller { address: peer.ip(), cookie: cookie(&headers) };
    let respond = move || opponent.respond(caller, uri.query().unwrap_or_default()).into_response();
    let mut response = match method {
        Method::GET => {
            tokio::task::spawn_blocking(respond).await.expect("answering does not panic")
        }
        Method::OPTIONS => StatusCode::NO_CONTENT.into_response(),
        _ => Refusal::Operation.into_response(),
    };
    open_to_pages(response.headers_mut(), &headers);
    response
}

fn cookie(headers: &HeaderMap) -> Option<u64> {
    let lines = headers.get_all(header::COOKIE).iter();
    let lines: Vec<_> = lines.map(|line| String::from_utf8_lossy(line.as_bytes())).collect();
    let value = lines
        .iter()
        .flat_map(|line| line.split(';'))
        .find_map(|it| it.trim().strip_prefix(COOKIE))?;
    // A damaged cookie must find no game, rather than that of a client without cookies.
    Some(value.parse().unwrap_or_default())
}

/// The sheet accepts web applications, so a page of any origin may read the answers, fresh.
fn open_to_pages(response: &mut HeaderMap, request: &HeaderMap) {
    let echo = |name| request.get(name).cloned().unwrap_or(HeaderValue::from_static("*"));
    response.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, echo(header::ORIGIN));
    response
        .insert(header::ACCESS_CONTROL_ALLOW_HEADERS, echo(header::ACCESS_CONTROL_REQUEST_HEADERS));
    response.insert(header::ACCESS_CONTROL_ALLOW_CREDENTIALS, HeaderValue::from_static("true"));
    response.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status =
            if self == Self::NoGame { StatusCode::CONFLICT } else { StatusCode::BAD_REQUEST };
        // The protocol is the sheet's, so it is Hungarian whatever the program's language.
        (status, format!("HIBA: {}", self.words(Lang::Hu))).into_response()
    }
}
