//! The flags that select puzzles, and the levels that they name.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command};
use gridsmith_board::Variant;
use gridsmith_catalog::{Levels, Selector};
pub use gridsmith_config::Grading;
use gridsmith_config::{
    ConfigFile, Context, Form, Named, SELECTOR_KEYS, SelectorKey, SelectorValues,
};
use gridsmith_ops::DEFAULT_CONFIG;

use crate::outcome::tell;

/// The keys of a target, as flags.
pub struct SelectorArgs(SelectorValues);

impl SelectorArgs {
    pub fn default_to_all_variants(&mut self) {
        self.0.default_to_all_variants();
    }

    /// One selector, or for `--variant all` one for each of a bank's variants.
    pub fn resolve_among(
        &self,
        levels: &Levels,
        variants: &[Variant],
    ) -> anyhow::Result<Vec<Selector>> {
        let context = Context { levels, folder: Path::new(""), allows_overshoot: false };
        self.0.resolve_among(variants, &context).map_err(|error| anyhow!("--{error}"))
    }

    pub fn resolve(&self, levels: &Levels) -> anyhow::Result<Selector> {
        let context = Context { levels, folder: Path::new(""), allows_overshoot: false };
        self.0.resolve(&context).map_err(|error| anyhow!("--{error}"))
    }
}

fn flag_for(key: &'static SelectorKey) -> Arg {
    let flag = Arg::new(key.name).long(key.name).help(key.help);
    match key.form {
        Form::Text { placeholder, choices } => {
            flag.value_name(placeholder).value_parser(KeyParser { key, choices: choices() })
        }
        Form::Range { .. } => {
            flag.value_name("RANGE").value_parser(KeyParser { key, choices: Vec::new() })
        }
        Form::Flag => flag.action(ArgAction::Set).num_args(0).default_missing_value("true"),
    }
}

impl clap::Args for SelectorArgs {
    fn augment_args(command: Command) -> Command {
        command.args(SELECTOR_KEYS.iter().map(flag_for))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SelectorArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut args = Self(SelectorValues::default());
        args.update_from_arg_matches(matches)?;
        Ok(args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for key in SELECTOR_KEYS {
            if let Some(text) = matches.get_one::<String>(key.name) {
                self.0.set(key, text.clone());
            }
        }
        Ok(())
    }
}

/// Checks the form of a key's value. Its choices are for `--help` and for completion, and do not
/// bind, since a rung or a variant has other spellings too.
#[derive(Clone)]
struct KeyParser {
    key: &'static SelectorKey,
    choices: Vec<&'static str>,
}

impl TypedValueParser for KeyParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        word: &OsStr,
    ) -> Result<String, clap::Error> {
        let key = self.key;
        let check = move |text: &str| key.check_form(text).map(|()| text.to_owned());
        check.parse_ref(command, flag, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if self.choices.is_empty() {
            return None;
        }
        Some(Box::new(self.choices.iter().map(PossibleValue::new)))
    }
}

#[derive(clap::Args)]
pub struct GradingArg {
    /// A configuration whose [[level]] tables and rate_se apply
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl GradingArg {
    pub fn load(&self) -> anyhow::Result<Grading> {
        let Some(path) = &self.config else {
            let usual = ConfigFile::load(Path::new(DEFAULT_CONFIG)).and_then(|file| file.grading());
            if usual.is_ok_and(|usual| usual.levels != Levels::default()) {
                tell(format_args!(
                    "note: {DEFAULT_CONFIG} has levels of its own, which are not being used: \
                     add --config {DEFAULT_CONFIG}"
                ));
            }
            return Ok(Grading::default());
        };
        Ok(ConfigFile::load(path)?.grading()?)
    }
}

/// Parses a name as a configuration does, and lists the choices in `--help`.
pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    NameParser(PhantomData)
}

#[derive(Clone)]
struct NameParser<T>(PhantomData<T>);

impl<T: Named + Send + Sync> TypedValueParser for NameParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        word: &OsStr,
    ) -> Result<T, clap::Error> {
        T::parse.parse_ref(command, flag, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::choices().map(|(name, _)| PossibleValue::new(name))))
    }
}
