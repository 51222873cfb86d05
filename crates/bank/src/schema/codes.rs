//! Each bank numbers the rungs and variants for itself, so that a release can add one freely.

use gridsmith_board::Variant;
use gridsmith_logic::Rung;
use rusqlite::Connection;

use crate::Result;

/// A kind of value that has a table of codes and names.
pub(crate) trait Coded: Copy + 'static {
    const TABLE: &str;
    fn all() -> &'static [Self];
    /// Its place in [`Coded::all`].
    fn index(self) -> usize;
    fn name(self) -> &'static str;
}

impl Coded for Rung {
    const TABLE: &str = "rung";

    fn all() -> &'static [Self] {
        &Self::ALL
    }

    fn index(self) -> usize {
        self as usize
    }

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Coded for Variant {
    const TABLE: &str = "variant";

    fn all() -> &'static [Self] {
        Self::all()
    }

    fn index(self) -> usize {
        self.index()
    }

    fn name(self) -> &'static str {
        self.name()
    }
}

pub(crate) struct CodeTable<T> {
    codes: Vec<Option<u8>>,
    values: [Option<T>; 256],
    /// What the bank names and this release lacks.
    unknown: Option<String>,
}

impl<T: Coded> CodeTable<T> {
    fn read(connection: &Connection) -> Result<Self> {
        let mut table =
            Self { codes: vec![None; T::all().len()], values: [None; _], unknown: None };
        let mut statement = connection.prepare(&format!("SELECT code, name FROM {}", T::TABLE))?;
        for row in statement.query_map([], |row| row.try_into())? {
            let (code, name): (i64, String) = row?;
            match (T::all().iter().find(|known| known.name() == name), u8::try_from(code)) {
                (Some(&value), Ok(code)) => {
                    table.codes[value.index()] = Some(code);
                    table.values[usize::from(code)] = Some(value);
                }
                _ => table.unknown = Some(format!("the {} {name:?}", T::TABLE)),
            }
        }
        Ok(table)
    }

    /// Absent in a bank that only an earlier release has written to.
    pub(crate) fn find(&self, value: T) -> Option<u8> {
        self.codes[value.index()]
    }

    /// For a value that is being written to this bank, or was read from it.
    pub(crate) fn code(&self, value: T) -> u8 {
        self.find(value).expect("opening a bank for writing registers every name")
    }

    pub(crate) fn value(&self, code: u8) -> Option<T> {
        self.values[usize::from(code)]
    }
}

pub(crate) struct Codes {
    pub rungs: CodeTable<Rung>,
    pub variants: CodeTable<Variant>,
}

impl Codes {
    pub(crate) fn read(connection: &Connection) -> Result<Self> {
        Ok(Self { rungs: CodeTable::read(connection)?, variants: CodeTable::read(connection)? })
    }

    /// Something that only a newer release knows.
    pub(crate) fn unknown(&self) -> Option<&String> {
        self.variants.unknown.as_ref().or(self.rungs.unknown.as_ref())
    }

    pub(crate) fn are_complete(&self) -> bool {
        self.rungs.codes.iter().chain(&self.variants.codes).all(Option::is_some)
    }

    /// Gives each new name the next free code.
    pub(crate) fn register(connection: &Connection) -> Result<Self> {
        let rung = "INSERT INTO rung (name, position) VALUES (?1, ?2)
                    ON CONFLICT (name) DO UPDATE SET position = ?2";
        for known in Rung::ALL {
            connection.execute(rung, (known.name(), position_of(known)))?;
        }
        for known in Variant::all() {
            connection
                .execute("INSERT OR IGNORE INTO variant (name) VALUES (?)", [known.name()])?;
        }
        Self::read(connection)
    }
}

/// A rung's place on the ladder, from 1.
pub(crate) fn position_of(rung: Rung) -> u32 {
    rung as u32 + 1
}
