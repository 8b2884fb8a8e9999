//! A game as the text after `#` in its link: JSON with a format version, in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Link<G> {
    format: u32,
    game: G,
}

pub fn write(game: &impl Serialize) -> String {
    URL_SAFE_NO_PAD
        .encode(serde_json::to_vec(&Link { format: FORMAT, game }).expect("a game is plain data"))
}

/// None if the link is damaged, or from a later release.
pub fn read<G: DeserializeOwned>(link: &str) -> Option<G> {
    let link: Link<G> = serde_json::from_slice(&URL_SAFE_NO_PAD.decode(link).ok()?).ok()?;
    (link.format == FORMAT).then_some(link.game)
}
