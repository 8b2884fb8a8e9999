//! Help and argument errors in the user's language; clap's own are English only.

use std::io::Write;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::{Failure, Outcome};
use crate::app::text::{Lang, say};

/// Gives every command and argument its text: `help-COMMAND-ARGUMENT`, or else `help-ARGUMENT`.
pub fn translate(program: Command, lang: Lang) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let program =
        program.disable_help_flag(true).disable_version_flag(true).disable_help_subcommand(true);
    translate_command(program.arg(help).arg(version), lang)
}

fn translate_command(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let heading = *command.get_styles().get_header();
    let usage = format!("{heading}{}:{heading:#}", say!(lang, "help-heading-usage"));
    command
        .about(say!(lang, &format!("about-{name}")))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(say!(lang, "help-heading-commands"))
        .subcommand_value_name(say!(lang, "help-placeholder-command"))
        .mut_args(|argument| translate_argument(argument, &name, lang))
        .mut_subcommands(|command| translate_command(command, lang))
}

fn translate_argument(argument: Arg, command: &str, lang: Lang) -> Arg {
    let name = argument.get_id().as_str().replace('_', "-");
    let own = format!("help-{command}-{name}");
    let key = if lang.has(&own) { own } else { format!("help-{name}") };
    let heading =
        if argument.is_positional() { "help-heading-arguments" } else { "help-heading-options" };
    let takes_value = argument.get_action().takes_values();
    let order = if argument.is_global_set() { 999 } else { argument.get_display_order() };
    let argument =
        argument.help(say!(lang, &key)).help_heading(say!(lang, heading)).display_order(order);
    argument
        .hide_default_value(takes_value)
        .hide_possible_values(takes_value)
        .allow_negative_numbers(takes_value)
}

/// Shows the help that was asked for, or says what is wrong with the arguments.
pub fn explain(error: &clap::Error, lang: Lang) -> Outcome {
    let rendered = || {
        error
            .render()
            .ansi()
            .to_string()
            .replace("OPTIONS", &say!(lang, "help-placeholder-options"))
    };
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let (other, choices) = (context(ContextKind::PriorArg), context(ContextKind::ValidValue));
    let key = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            return Ok(write!(anstream::stdout(), "{}", rendered())?);
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let missing = say!(lang, "usage-missing-command");
            return Err(Failure::Refused(format!("{missing}\n\n{}", rendered().trim_end())));
        }
        ErrorKind::MissingSubcommand => "usage-missing-command",
        ErrorKind::InvalidSubcommand => "usage-unknown-command",
        ErrorKind::UnknownArgument => "usage-unknown-argument",
        ErrorKind::MissingRequiredArgument => "usage-missing-argument",
        ErrorKind::ArgumentConflict if argument == other => "usage-twice",
        ErrorKind::ArgumentConflict => "usage-conflict",
        ErrorKind::InvalidValue if value.is_empty() => "usage-missing-value",
        ErrorKind::InvalidValue => "usage-not-a-choice",
        ErrorKind::ValueValidation => "usage-not-a-number",
        ErrorKind::InvalidUtf8 => "usage-not-text",
        _ => "usage-bad-value",
    };
    let command = context(ContextKind::InvalidSubcommand);
    let mut lines = vec![say!(
        lang,
        key,
        argument = argument,
        value = value,
        other = other,
        choices = choices,
        command = command
    )];
    let suggestions = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(context);
    lines.extend(
        suggestions
            .iter()
            .filter(|it| !it.is_empty())
            .map(|name| say!(lang, "did-you-mean", name = name)),
    );
    lines.push(say!(lang, "usage-see-help"));
    Err(Failure::Refused(lines.join("\n")))
}
