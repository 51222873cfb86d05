//! Making puzzles.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridsmith_catalog::{Entry, Levels};
use gridsmith_config::ConfigFile;
use gridsmith_pipeline::{Amount, Report, RunError, Settings, Target, TargetReport, Watch};

use crate::{Error, ErrorKind, Options, Record, Selection};

/// Makes puzzles as `gridsmith generate` does, with the same defaults.
///
/// ```
/// use gridsmith::{Ending, Generator, Puzzle, Selection, Variant};
///
/// let killers = Generator::new(Selection::new().variant(Variant::Killer).level("easy")).seed(1);
/// let made = killers.generate(2)?;
/// assert_eq!(made.ending, Ending::Complete);
/// let killer = made.records[0].puzzle();
/// assert!(killer.cages().len() > 20);
/// assert_eq!(killer.to_string().parse::<Puzzle>()?, killer);
/// assert_eq!(made, killers.threads(1).generate(2)?);
///
/// let error = Generator::new(Selection::new().clues(16..=16)).generate(1).unwrap_err();
/// assert!(error.to_string().contains("at least 17 clues"));
/// # Ok::<(), gridsmith::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    selection: Selection,
    options: Options,
    config: Option<PathBuf>,
}

/// What a [`Generator`] made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzles, in the order in which they were made.
    pub records: Vec<Record>,
    /// Whether those are all that were asked for, or why not.
    pub ending: Ending,
    /// If some are missing, how many and what stood in the way.
    pub shortfall: Option<String>,
    /// The seed that gives them again.
    pub seed: u64,
}

/// How the making of puzzles ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Every puzzle was made.
    Complete,
    /// The time limit passed first.
    TimeLimit,
    /// The puzzles proved too rare to find.
    GaveUp,
    /// The flag given to [`Options::cancel_on`] was raised.
    Cancelled,
}

impl Ending {
    pub(crate) fn of(report: &Report) -> Self {
        match report.ending {
            _ if report.short() == 0 => Self::Complete,
            gridsmith_pipeline::Ending::Interrupted => Self::Cancelled,
            _ if report.targets.iter().all(|it| it.short == 0 || it.gave_up) => Self::GaveUp,
            _ => Self::TimeLimit,
        }
    }
}

pub(crate) fn levels_of(config: &Path) -> Result<Levels, Error> {
    match ConfigFile::load(config).and_then(|file| file.grading()) {
        Ok(grading) => Ok(grading.levels),
        Err(error) => Err(Error::new(ErrorKind::Config, error)),
    }
}

/// A sentence for each target that is short.
pub(crate) fn shortfalls(report: &Report) -> Vec<String> {
    let sentence = |target: &TargetReport| {
        let reason = target.shortfall_reason().map(|it| format!(": {it}")).unwrap_or_default();
        format!("{} short of {} ({}){reason}", target.short, target.wanted, target.label)
    };
    report.targets.iter().filter(|target| target.short > 0).map(sentence).collect()
}

impl Generator {
    /// A generator of these puzzles.
    pub fn new(selection: Selection) -> Self {
        Self { selection, options: Options::new(), config: None }
    }

    /// Takes the levels from this configuration file, in place of the default ones.
    pub fn config(self, path: impl AsRef<Path>) -> Self {
        Self { config: Some(path.as_ref().to_owned()), ..self }
    }

    /// Replaces all of its options.
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// See [`Options::seed`].
    pub fn seed(self, seed: u64) -> Self {
        Self { options: self.options.seed(seed), ..self }
    }

    /// See [`Options::threads`].
    pub fn threads(self, threads: usize) -> Self {
        Self { options: self.options.threads(threads), ..self }
    }

    /// See [`Options::time_limit`].
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { options: self.options.time_limit(limit), ..self }
    }

    /// See [`Options::rate_se`].
    pub fn rate_se(self, rate_se: bool) -> Self {
        Self { options: self.options.rate_se(rate_se), ..self }
    }

    /// Makes up to `count` puzzles, none a disguise of another.
    pub fn generate(&self, count: usize) -> Result<Generated, Error> {
        let mut records = Vec::new();
        let generated = self.for_each(count, |record| records.push(record))?;
        Ok(Generated { records, ..generated })
    }

    /// As [`Generator::generate`], but hands each record over as it comes, and keeps none.
    pub fn for_each(
        &self,
        count: usize,
        mut visit: impl FnMut(Record),
    ) -> Result<Generated, Error> {
        let levels = match &self.config {
            Some(path) => levels_of(path)?,
            None => Levels::default(),
        };
        let selector = self.selection.resolve(&levels)?;
        let teaches = selector.teaches;
        let target = Target::new(selector, Amount::PerRun(count as u64), &levels)
            .map_err(|impossible| Error::new(ErrorKind::Selection, impossible))?;
        let settings = self.options.apply(Settings::new(vec![target], levels));
        let mut emit = |entries: &[Entry]| {
            for entry in entries {
                visit(Record::new(entry.clone(), &settings.levels).teaching(teaches));
            }
            Ok::<(), RunError>(())
        };
        let watch = Watch { stop: &self.options.cancel, observer: &mut |_, _| {} };
        let report = gridsmith_pipeline::generate(&settings, watch, &mut emit)
            .map_err(|error| Error::new(ErrorKind::Run, error))?;
        let (ending, shortfall) = (Ending::of(&report), shortfalls(&report).pop());
        Ok(Generated { records: Vec::new(), ending, shortfall, seed: settings.seed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Puzzle, Variant};

    #[test]
    fn a_configuration_names_what_is_made_and_what_is_graded() {
        let app = concat!(env!("CARGO_MANIFEST_DIR"), "/config/app.toml");
        let generator = Generator::new(Selection::new().level("beginner"));
        let record = generator.clone().config(app).generate(1).unwrap().records.remove(0);
        assert_eq!(record.level(), "beginner");
        assert_eq!(record.puzzle().grade_with_config(app).unwrap(), record);
        assert_eq!(record.puzzle().grade().unwrap().level(), "easy");
        assert_eq!(generator.generate(1).unwrap_err().kind(), ErrorKind::Selection);
        assert_eq!(generator.config("absent").generate(1).unwrap_err().kind(), ErrorKind::Config);
    }

    #[test]
    fn every_variant_is_made_printed_and_parsed_back() {
        for variant in Variant::all() {
            let generator = Generator::new(Selection::new().variant(variant).level("easy"));
            let record = generator.seed(1).threads(1).generate(1).unwrap().records.remove(0);
            let puzzle: Puzzle = record.puzzle().to_string().parse().unwrap();
            assert_eq!((puzzle.variant(), puzzle.id()), (variant, record.id()));
            assert_eq!(
                (puzzle.solve().unwrap(), puzzle.try_count_solutions(9).unwrap()),
                (record.solution(), 1)
            );
            assert_eq!(puzzle.regions().is_some(), variant.to_string().contains("jigsaw"));
        }
    }
}
