//! Each bank numbers the rungs and variants for itself, so that a release can add one freely.
//!
//! Every rung has a code. A variant gets one when the bank first needs it, for there are thousands.

use std::cell::RefCell;

use gridsmith_board::Variant;
use gridsmith_logic::Rung;
use rusqlite::Connection;

use crate::Result;

pub(crate) type VariantCode = u16;

/// The stock index has fifteen bits for a variant's code.
const VARIANT_CODES: usize = 1 << 15;

pub(crate) struct Codes {
    pub rungs: RungCodes,
    pub variants: VariantCodes,
}

impl Codes {
    pub(crate) fn read(connection: &Connection) -> Result<Self> {
        let variants = VariantCodes::default();
        variants.catch_up(connection)?;
        Ok(Self { rungs: RungCodes::read(connection)?, variants })
    }

    /// Something that only a newer release knows.
    pub(crate) fn unknown(&self) -> Option<String> {
        self.variants.unknown.borrow().clone().or(self.rungs.unknown.clone())
    }
}

pub(crate) struct RungCodes {
    codes: [Option<u8>; Rung::ALL.len()],
    rungs: [Option<Rung>; 256],
    unknown: Option<String>,
}

impl RungCodes {
    pub(crate) fn read(connection: &Connection) -> Result<Self> {
        let mut table = Self { codes: [None; _], rungs: [None; _], unknown: None };
        let mut statement = connection.prepare_cached("SELECT code, name FROM rung")?;
        for row in statement.query_map([], |row| row.try_into())? {
            let (code, name): (i64, String) = row?;
            match (Rung::ALL.into_iter().find(|rung| rung.name() == name), u8::try_from(code)) {
                (Some(rung), Ok(code)) => {
                    table.codes[rung as usize] = Some(code);
                    table.rungs[usize::from(code)] = Some(rung);
                }
                _ => table.unknown = Some(format!("the rung {name:?}")),
            }
        }
        Ok(table)
    }

    /// Gives each new rung the next free code.
    pub(crate) fn register(connection: &Connection) -> Result<()> {
        let sql = "INSERT INTO rung (name, position) VALUES (?1, ?2)
                   ON CONFLICT (name) DO UPDATE SET position = ?2";
        for rung in Rung::ALL {
            connection.execute(sql, (rung.name(), position_of(rung)))?;
        }
        Ok(())
    }

    /// False in a bank that only an earlier release has written to.
    pub(crate) fn are_complete(&self) -> bool {
        self.codes.iter().all(Option::is_some)
    }

    /// For a rung that is being written to this bank, or was read from it.
    pub(crate) fn code(&self, rung: Rung) -> u8 {
        self.codes[rung as usize].expect("opening a bank for writing registers every rung")
    }

    pub(crate) fn value(&self, code: u8) -> Option<Rung> {
        self.rungs[usize::from(code)]
    }
}

/// A rung's place on the ladder, from 1.
pub(crate) fn position_of(rung: Rung) -> u32 {
    rung as u32 + 1
}

/// The table only grows, and any writer may add to it. So each transaction begins by catching up.
#[derive(Default)]
pub(crate) struct VariantCodes {
    by_code: RefCell<Vec<Option<Variant>>>,
    unknown: RefCell<Option<String>>,
}

impl VariantCodes {
    /// Reads the codes that have been given since it last looked.
    pub(crate) fn catch_up(&self, connection: &Connection) -> rusqlite::Result<()> {
        let mut by_code = self.by_code.borrow_mut();
        let sql = "SELECT code, name FROM variant WHERE code >= ? ORDER BY code";
        let mut statement = connection.prepare_cached(sql)?;
        for row in statement.query_map([by_code.len() as i64], |row| row.try_into())? {
            let (code, name): (i64, String) = row?;
            match Variant::from_name(&name) {
                Some(variant) if code < VARIANT_CODES as i64 => {
                    by_code.resize(code as usize, None);
                    by_code.push(Some(variant));
                }
                _ => *self.unknown.borrow_mut() = Some(format!("the variant {name:?}")),
            }
        }
        Ok(())
    }

    /// Gives a variant the next free code.
    pub(crate) fn register(&self, connection: &Connection, variant: Variant) -> Result<()> {
        connection.execute("INSERT INTO variant (name) VALUES (?)", [variant.name()])?;
        Ok(self.catch_up(connection)?)
    }

    /// Every code is below this.
    pub(crate) fn end(&self) -> usize {
        self.by_code.borrow().len()
    }

    /// For when the transaction that gave the codes from this one on is undone.
    pub(crate) fn forget_from(&self, code: usize) {
        self.by_code.borrow_mut().truncate(code);
    }

    /// In the order of their codes.
    pub(crate) fn all(&self) -> Vec<Variant> {
        self.by_code.borrow().iter().flatten().copied().collect()
    }

    /// Absent if the bank has never had a use for it.
    pub(crate) fn find(&self, variant: Variant) -> Option<VariantCode> {
        let code = self.by_code.borrow().iter().position(|&known| known == Some(variant))?;
        Some(code as VariantCode)
    }

    /// For a variant that was read from this bank, or has been registered in it.
    pub(crate) fn code(&self, variant: Variant) -> VariantCode {
        self.find(variant).expect("a variant is registered before it is stored")
    }

    pub(crate) fn value(&self, code: VariantCode) -> Option<Variant> {
        *self.by_code.borrow().get(usize::from(code))?
    }
}
