use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    Hu,
    En,
}

macro_rules! bundle {
    ($code:literal) => {
        bundle!($code: "common", "help", "guess", "mastermind", "strategy", "pandemic", "web", "check")
    };
    ($code:literal: $($file:literal),*) => {
        LazyLock::new(|| {
            load($code, concat!($(include_str!(concat!("../../../locales/", $code, "/", $file, ".ftl"))),*))
        })
    };
}

static HU: LazyLock<FluentBundle<FluentResource>> = bundle!("hu");
static EN: LazyLock<FluentBundle<FluentResource>> = bundle!("en");

fn load(code: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
    // The isolation marks are invisible, but they would break copying and `grep`.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).expect("the locale is valid Fluent");
    bundle.add_resource(resource).expect("no key is defined twice");
    bundle
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Hu, Self::En];

    /// Hungarian for a tag such as `hu-HU`, else English.
    pub fn from_tag(tag: &str) -> Self {
        let language = tag.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("hu") { Self::Hu } else { Self::En }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::Hu => "hu",
            Self::En => "en",
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        match self {
            Self::Hu => &HU,
            Self::En => &EN,
        }
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// Use [`say!`](super::say). A missing key or argument is a fault that the tests stop at.
    pub fn say(self, key: &str, arguments: &[(&'static str, FluentValue<'static>)]) -> String {
        let pattern = self.bundle().get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no sentence for {key}");
        let Some(pattern) = pattern else { return key.to_owned() };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let sentence = self.bundle().format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        sentence.into_owned()
    }
}

/// A value that can stand in a sentence.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'static> {
        printable(self).into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'static> {
        self.as_str().value()
    }
}

impl Argument for char {
    fn value(&self) -> FluentValue<'static> {
        self.escape_debug().to_string().into()
    }
}

macro_rules! integer_arguments {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            /// Plural forms need a number, but Fluent rounds large ones: those go as text.
            fn value(&self) -> FluentValue<'static> {
                u32::try_from(*self as i128).map_or_else(|_| self.to_string().into(), Into::into)
            }
        }
    )*};
}
integer_arguments!(u8, u16, u32, u64, u128, usize, i32, i64);
