//! The options of a request, as flags. The library lists them, and says which command takes which.

use std::{ffi::OsStr, path::PathBuf};

use clap::{
    Arg, ArgAction, ArgMatches,
    builder::{PossibleValue, StringValueParser, TypedValueParser},
    error::ErrorKind,
    parser::ValueSource,
};
use hamlift::{
    Graph,
    request::{Command, Holds, Request, Setting, Subject, Value},
};

use crate::{
    input::{Source, read_file},
    output::Failure,
};

pub(crate) struct RequestArgs {
    /// The options. One that is still to be read from `source` is empty.
    pub(crate) options: Request,
    /// An option that may stand for several graphs or groups, and where they are.
    pub(crate) source: Option<(&'static Setting, Source)>,
}

impl RequestArgs {
    pub(crate) fn is_about_graphs(&self) -> bool {
        self.options.subject() == Subject::Graph
    }

    pub(crate) fn file(&self) -> Option<&PathBuf> {
        self.source.as_ref().and_then(|(_, source)| source.file())
    }

    pub(crate) fn takes_standard_input(&self) -> bool {
        self.file().is_some_and(|path| path == "-")
    }

    /// The request of a command that takes one board or group.
    pub(crate) fn one(&self) -> Result<Request, Failure> {
        let mut request = self.options.clone();
        match &self.source {
            None => Ok(request),
            Some((setting, Source::File(path))) if setting.file == Some(Holds::Groups) => {
                setting.set(&mut request, Value::Text(read_file(path)?)).map_err(Failure::new)?;
                Ok(request)
            }
            Some((setting, source)) => {
                let mut entries = source.entries(&request, setting, Graph::MAX_VERTICES)?;
                let first = entries.next().transpose()?.filter(|_| entries.next().is_none());
                Ok(first.ok_or_else(|| Failure::new("this command takes exactly one graph"))?.request)
            }
        }
    }
}

fn flag(setting: &Setting) -> String {
    setting.name.replace('_', "-")
}

fn file_flag(setting: &Setting) -> String {
    flag(setting) + "-file"
}

fn args(setting: &'static Setting) -> impl Iterator<Item = Arg> {
    // Clap has its own heading of that name.
    let heading = Some(setting.heading).filter(|&heading| heading != "Options");
    let new = |name: String| Arg::new(name.clone()).long(name).help_heading(heading);
    let arg = new(flag(setting)).help(setting.help.trim_end_matches('.'));
    let arg = match setting.value_name {
        "" => arg.action(ArgAction::SetTrue),
        name => arg.value_name(name).value_parser(Suggesting(name)).hide_possible_values(true),
    };
    let from_file = setting.file.map(|_| {
        let help = format!("Read --{} from a file, or with \"-\" from standard input", flag(setting));
        let arg = new(file_flag(setting)).value_name("FILE").value_parser(clap::value_parser!(PathBuf));
        arg.help(help).conflicts_with(flag(setting))
    });
    [arg].into_iter().chain(from_file)
}

/// Takes any text, since the library judges it, and tells a shell the choices in a value's name such as `stm|mtm`.
#[derive(Clone)]
struct Suggesting(&'static str);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> clap::error::Result<String> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.contains('|').then(|| Box::new(self.0.split('|').map(PossibleValue::new)) as _)
    }
}

impl clap::Args for RequestArgs {
    fn augment_args(command: clap::Command) -> clap::Command {
        let asked = Command::named(command.get_name()).expect("each command with options is a request");
        command.args(asked.settings().flat_map(args))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for RequestArgs {
    fn from_arg_matches(matches: &ArgMatches) -> clap::error::Result<Self> {
        let mut args = Self { options: Request::default(), source: None };
        args.update_from_arg_matches(matches)?;
        Ok(args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> clap::error::Result<()> {
        let is_given = |id: &str| {
            matches.ids().any(|known| known == id)
                && matches.value_source(id) == Some(ValueSource::CommandLine)
        };
        for setting in Setting::ALL {
            let (flag, file_flag) = (flag(setting), file_flag(setting));
            let value = if is_given(&file_flag) {
                self.source = matches.get_one(&file_flag).cloned().map(|path| (setting, Source::File(path)));
                Value::Text(String::new())
            } else if !is_given(&flag) {
                continue;
            } else if setting.value_name.is_empty() {
                Value::Flag(true)
            } else {
                // A command's own flag may have the name of another command's option.
                let Ok(Some(text)) = matches.try_get_one::<String>(&flag) else { continue };
                if setting.file == Some(Holds::Graphs) {
                    self.source = Some((setting, Source::of_argument(text)));
                }
                Value::Text(text.clone())
            };
            let refusal =
                |wanted| clap::Error::raw(ErrorKind::InvalidValue, format!("--{flag} must be {wanted}"));
            setting.set(&mut self.options, value).map_err(refusal)?;
        }
        let Some(setting) = self.options.misfit() else { return Ok(()) };
        let message = format!("--{} cannot be used with {}", flag(setting), self.options.subject());
        Err(clap::Error::raw(ErrorKind::ArgumentConflict, message))
    }
}
