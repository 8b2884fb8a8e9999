use std::fmt;

use crate::pandemic::Coordinates;
use crate::pandemic::names::nearest;

/// What a scenario can ask of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    AddCity,
    Link,
    Infect,
    Treat,
    PrintState,
    AddPlayer,
    Travel,
    SetLevel,
}

/// Each method with its Hungarian and English name.
const NAMES: [(Method, [&str; 2]); 8] = [
    (Method::AddCity, ["uj_varos", "add_city"]),
    (Method::Link, ["uj_kapcsolat", "link"]),
    (Method::Infect, ["fertozes", "infect"]),
    (Method::Treat, ["fertozes_kezelese", "treat"]),
    (Method::PrintState, ["allapot_kiir", "print_state"]),
    (Method::AddPlayer, ["uj_jatekos", "add_player"]),
    (Method::Travel, ["utazas", "travel"]),
    (Method::SetLevel, ["szint", "set_level"]),
];

impl Method {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, names)| names.contains(&name)).map(|&(method, _)| method)
    }

    pub fn nearest(name: &str) -> Option<&'static str> {
        nearest(name, NAMES.iter().flat_map(|(_, names)| *names))
    }

    /// The Hungarian name, as on the sheet.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1[0]
    }
}

/// A method with its arguments. It prints as it is written in a scenario.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Call {
    AddCity { city: String, virus: String, coordinates: Option<Coordinates> },
    Link(String, String),
    Infect(String),
    Treat { city: String, virus: String },
    PrintState,
    AddPlayer { player: String, city: String },
    Travel { player: String, city: String },
    SetLevel { city: String, virus: String, level: u8 },
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (method, names) = match self {
            Self::AddCity { city, virus, .. } => (Method::AddCity, vec![city, virus]),
            Self::Link(a, b) => (Method::Link, vec![a, b]),
            Self::Infect(city) => (Method::Infect, vec![city]),
            Self::Treat { city, virus } => (Method::Treat, vec![city, virus]),
            Self::PrintState => (Method::PrintState, vec![]),
            Self::AddPlayer { player, city } => (Method::AddPlayer, vec![player, city]),
            Self::Travel { player, city } => (Method::Travel, vec![player, city]),
            Self::SetLevel { city, virus, .. } => (Method::SetLevel, vec![city, virus]),
        };
        let quoted =
            |name: &String| format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""));
        let names: Vec<String> = names.into_iter().map(quoted).collect();
        write!(f, "{}({}", method.name(), names.join(", "))?;
        match self {
            Self::AddCity { coordinates: Some(at), .. } => {
                write!(f, ", {}, {})", at.latitude(), at.longitude())
            }
            Self::SetLevel { level, .. } => write!(f, ", {level})"),
            _ => write!(f, ")"),
        }
    }
}
