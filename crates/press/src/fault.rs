//! Why a book cannot be printed as it stands.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Final,
    /// Marked as such on each numbered page, and made even if a printer would refuse it.
    Draft,
}

impl Edition {
    /// The faults that this edition can be made in spite of, each once, or else all of them.
    pub(crate) fn bear(self, found: Vec<Fault>) -> Result<Vec<Fault>, Faults> {
        let mut faults = Vec::new();
        for fault in found {
            if !faults.contains(&fault) {
                faults.push(fault);
            }
        }
        let is_bearable = |fault: &Fault| self == Self::Draft && fault.allows_draft;
        if faults.iter().all(is_bearable) { Ok(faults) } else { Err(Faults(faults)) }
    }
}

/// A broken rule, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub rule: &'static str,
    problem: String,
    remedy: String,
    /// Whether the pages can be made all the same, and only the printer would object.
    pub allows_draft: bool,
}

impl Fault {
    pub(crate) fn new(rule: &'static str, problem: impl ToString, remedy: impl ToString) -> Self {
        Self { rule, problem: problem.to_string(), remedy: remedy.to_string(), allows_draft: false }
    }

    pub(crate) fn of_printer(rule: &'static str, problem: String, remedy: impl ToString) -> Self {
        Self { allows_draft: true, ..Self::new(rule, problem, remedy) }
    }

    pub(crate) fn too_long(what: &str, place: &str) -> Self {
        let problem = format!("{what} is too long for {place}, even in the smallest type allowed");
        Self::new("text must fit", problem, "shorten it, or choose a larger trim")
    }

    pub(crate) fn unprintable(problem: impl ToString) -> Self {
        let remedy = "change the text, or set `font` to a font file that has the character";
        Self::new("printable characters", problem, remedy)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}\n  remedy: {}", self.rule, self.problem, self.remedy)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the book fails its preflight check, so nothing was written or taken")?;
        self.0.iter().try_for_each(|fault| write!(f, "\n- {fault}"))
    }
}
