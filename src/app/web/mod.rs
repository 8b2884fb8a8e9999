//! The web page. The browser keeps each game in its link, and posts it here with every action.

mod api;
mod dice;
mod guess;
mod link;
mod mastermind;
mod pandemic;
mod shell;
mod widgets;

use axum::Router;
use axum::extract::{DefaultBodyLimit, RawQuery};
use axum::http::{HeaderValue, header};
use axum::response::{Html, Response};
use axum::routing::{get, post};

use super::text::Lang;
use api::Page;
pub use dice::seed;

/// Nothing may come from another host, and no markup can bring a script with it.
const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'";

const ASSETS: [(&str, &str, &str); 6] = [
    ("/assets/page.js", "text/javascript", include_str!("assets/page.js")),
    ("/assets/memory.js", "text/javascript", include_str!("assets/memory.js")),
    ("/assets/screen.js", "text/javascript", include_str!("assets/screen.js")),
    ("/assets/page.css", "text/css", include_str!("assets/page.css")),
    ("/assets/games.css", "text/css", include_str!("assets/games.css")),
    ("/assets/icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
];

/// A page speaks `lang` unless its address asks for the other language.
pub fn routes(lang: Lang) -> Router {
    let home = move |RawQuery(query)| async move { Html(shell::home(language(query, lang)).0) };
    let mut routes = Router::new()
        .route("/", get(home))
        .merge(game::<guess::Guess>(lang))
        .merge(game::<mastermind::Mastermind>(lang))
        .merge(game::<pandemic::Pandemic>(lang));
    for (path, kind, content) in ASSETS {
        routes = routes.route(
            path,
            get(([(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))], content)),
        );
    }
    routes.layer(DefaultBodyLimit::max(api::MAX_BYTES)).layer(axum::middleware::map_response(guard))
}

fn game<P: Page>(lang: Lang) -> Router {
    let page =
        move |RawQuery(query)| async move { Html(shell::game(language(query, lang), P::NAME).0) };
    let api = move |RawQuery(query), body| api::handle::<P>(language(query, lang), body);
    Router::new()
        .route(&format!("/{}", P::NAME), get(page))
        .route(&format!("/api/{}", P::NAME), post(api))
}

fn language(query: Option<String>, default: Lang) -> Lang {
    let query = query.unwrap_or_default();
    let asked = form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == "lang");
    asked.map_or(default, |(_, tag)| Lang::from_tag(&tag))
}

async fn guard(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}
