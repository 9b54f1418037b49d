//! What a front end needs to know of an option: its name, its help, where it applies, and how to set it.

use super::{Holds, Request, Value};

/// What is asked. Each is a command of the `hamlift` program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the command of its name")]
pub enum Command {
    Check,
    Compression,
    Distances,
    Draw,
    Enumerate,
    Expand,
    Export,
    Find,
    Lcf,
    Locate,
    Solve,
    Splice,
    State,
    Subgroups,
    Verify,
}

impl Command {
    pub(super) const ALL: &[Self] = {
        use Command::*;
        &[
            Check,
            Compression,
            Distances,
            Draw,
            Enumerate,
            Expand,
            Export,
            Find,
            Lcf,
            Locate,
            Solve,
            Splice,
            State,
            Subgroups,
            Verify,
        ]
    };

    /// The command of this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|command| format!("{command:?}").eq_ignore_ascii_case(name))
    }

    /// The options that it takes.
    pub fn settings(self) -> impl Iterator<Item = &'static Setting> {
        Setting::ALL.iter().filter(move |setting| setting.commands.contains(&self))
    }
}

/// What a request is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The states of a sliding puzzle.
    Board,
    /// A Cayley graph.
    Group,
    /// Any graph.
    Graph,
}

impl std::fmt::Display for Subject {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Board => "a board",
            Self::Group => "a group",
            Self::Graph => "a graph",
        })
    }
}

/// One option of a [`Request`].
#[derive(Debug)]
pub struct Setting {
    /// The field's name, with underscores.
    pub name: &'static str,
    /// What the help calls its value, or the choices with `|` between. It is empty for a flag.
    pub value_name: &'static str,
    /// What it does.
    pub help: &'static str,
    /// The part of the help that it stands in.
    pub heading: &'static str,
    /// What a file holds, if the value may come from one.
    pub file: Option<Holds>,
    pub(super) commands: &'static [Command],
    pub(super) subjects: &'static [Subject],
    pub(super) set: fn(&mut Request, Value) -> Result<(), String>,
    pub(super) is_set: fn(&Request) -> bool,
}

impl Setting {
    /// Sets the option, or says what its value must be, as in "a number of seconds".
    pub fn set(&self, request: &mut Request, value: Value) -> Result<(), String> {
        (self.set)(request, value)
    }
}

impl Request {
    /// What the options name. With none, that is the paper's board.
    pub fn subject(&self) -> Subject {
        match (&self.graph, &self.group) {
            (Some(_), _) => Subject::Graph,
            (None, Some(_)) => Subject::Group,
            (None, None) => Subject::Board,
        }
    }

    /// An option that is set, and means nothing for the subject.
    pub fn misfit(&self) -> Option<&'static Setting> {
        let subject = self.subject();
        Setting::ALL.iter().find(|setting| (setting.is_set)(self) && !setting.subjects.contains(&subject))
    }
}

/// Makes [`Request`] and [`Setting::ALL`] from one list.
macro_rules! options {
    ($($heading:literal {$(
        $(#[doc = $help:literal])+
        $name:ident: $type:ty = $value_name:literal, in $commands:expr, for $subjects:expr;
    )*})*) => {
        /// What is meant, and how to work on it. A function ignores the options that it has no use for.
        #[derive(Debug, Clone, Default)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Options"))]
        #[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
        #[non_exhaustive]
        pub struct Request {$($(
            $(#[doc = $help])+
            #[cfg_attr(feature = "typescript", tsify(optional))]
            pub $name: $type,
        )*)*}

        impl super::Setting {
            /// Every option.
            pub const ALL: &[Self] = &[$($(Self {
                name: stringify!($name),
                value_name: $value_name,
                help: concat!($($help),+).trim_ascii(),
                heading: $heading,
                file: <$type as super::value::Field>::FILE,
                commands: $commands,
                subjects: $subjects,
                set: |request, value| super::value::Field::set(&mut request.$name, value),
                is_set: |request| super::value::Field::is_set(&request.$name),
            },)*)*];
        }
    };
}
pub(super) use options;
