//! Controls that the games share. The script sends a button's `value` as the action.

use maud::{Markup, html};

pub fn button(action: &str, label: &str) -> Markup {
    html! { button id=(action) value=(action) { (label) } }
}

pub fn main_button(action: &str, label: &str) -> Markup {
    html! { button.primary id=(action) value=(action) { (label) } }
}

/// Buttons of which one is pressed; each is its action's argument, and its label.
pub fn switch(name: &str, action: &str, choices: &[(&str, String)], chosen: &str) -> Markup {
    html! {
        div.switch role="group" aria-label=(name) {
            @for (choice, label) in choices {
                @let action = format!("{action}:{choice}");
                button id=(action) value=(action) aria-pressed=(*choice == chosen) { (label) }
            }
        }
    }
}

/// What is typed in it outlives a reload, until its form is accepted.
pub fn input(name: &str, label: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input id=(name) name=(name) value=(value) autocomplete="off"; } }
}

pub fn options<V: ToString, L: ToString>(
    choices: impl IntoIterator<Item = (V, L)>,
    chosen: &str,
) -> Markup {
    html! {
        @for (value, label) in choices {
            option value=(value.to_string()) selected[value.to_string() == chosen] { (label.to_string()) }
        }
    }
}

pub fn select(name: &str, label: &str, options: &Markup) -> Markup {
    html! { label.field { span { (label) } select id=(name) name=(name) { (options) } } }
}

/// A bar that is `part` of `whole` long.
pub fn meter(part: usize, whole: usize) -> Markup {
    html! { span.track aria-hidden="true" { span style=(format!("width:{:.1}%", 100.0 * part as f64 / whole as f64)) {} } }
}
