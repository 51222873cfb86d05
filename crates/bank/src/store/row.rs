//! Reading a row of the table `puzzle`.

use gridsmith_board::Symmetry;
use gridsmith_catalog::Entry;
use gridsmith_logic::{Grade, SeRating, Techniques};
use rusqlite::Row;
use rusqlite::types::FromSql;

use super::columns::*;
use super::{Number, Spelling, form};
use crate::schema::Codes;
use crate::{Bank, BankError, Result};

/// A row, as the bank has it.
#[derive(Clone, Debug)]
pub struct Stored {
    /// Its place in making order, from 1.
    pub number: i64,
    pub entry: Entry,
    /// The version of the grader that graded it.
    pub grader: u32,
}

impl Bank {
    pub(crate) fn stored(&self, number: Number) -> Result<Stored> {
        let read = |row: &Row| Stored::read(row, &self.codes).map_err(|it| damaged(number, &it));
        self.with_row(number, read)
    }

    /// See [`Bank::read_unless_written_off`].
    pub(crate) fn stored_unless_written_off(&self, number: Number) -> Result<Option<Stored>> {
        self.with_row(number, |row| self.read_unless_written_off(row))
    }

    /// A row that cannot be read is *written off* once it is retired. The bank then counts as
    /// sound, so whatever goes through all of its rows must pass over that one.
    pub(crate) fn read_unless_written_off(&self, row: &Row) -> Result<Option<Stored>> {
        let number = row.get(NUMBER)?;
        match Stored::read(row, &self.codes) {
            Ok(stored) => Ok(Some(stored)),
            Err(_) if self.is_retired(number)? => Ok(None),
            Err(fault) => Err(damaged(number, &fault)),
        }
    }

    fn with_row<T>(&self, number: Number, read: impl FnMut(&Row) -> Result<T>) -> Result<T> {
        let found = self.rows("SELECT * FROM puzzle WHERE number = ?", [number], read)?.pop();
        found.ok_or_else(|| damaged(number, "it is missing"))
    }
}

fn damaged(number: Number, fault: &str) -> BankError {
    BankError::Damaged(format!("puzzle {number}: {fault} (`gridsmith verify` lists every fault)"))
}

impl Stored {
    /// Reads the table's columns in their own order, or says what is wrong with them.
    pub(crate) fn read(row: &Row, codes: &Codes) -> Result<Self, String> {
        let variant = coded(row, VARIANT, |code| codes.variants.value(code))?;
        let (puzzle, solution) = Spelling::read(
            variant,
            [GIVENS, CAGES, SOLUTION, REGIONS, MARKS].map(|c| row.get_ref_unwrap(c)),
        )?;
        let blob = |at| row.get_ref_unwrap(at).as_blob().ok();
        let canonical = blob(FORM).and_then(|bytes| form::unpack(variant, bytes));
        let canonical = canonical.ok_or_else(|| unreadable(row, FORM))?;
        let symmetry =
            coded(row, SYMMETRY, |code: u8| Symmetry::ALL.get(usize::from(code)).copied())?;
        let techniques = blob(TECHNIQUES).and_then(|bytes| unpack_techniques(bytes, codes));
        let grade = Grade {
            hardest: coded(row, HARDEST, |code| codes.rungs.value(code))?,
            techniques: techniques.ok_or_else(|| unreadable(row, TECHNIQUES))?,
            effort: column(row, EFFORT)?,
        };
        let se = match column(row, SE_TENTHS)? {
            Some(tenths) => Some(SeRating { tenths, exact: column(row, SE_EXACT)? }),
            None => None,
        };
        let entry = Entry { puzzle, solution, canonical, symmetry, grade, se };
        Ok(Self { number: column(row, NUMBER)?, entry, grader: column(row, GRADER)? })
    }
}

fn unreadable(row: &Row, at: usize) -> String {
    format!("its column {} is unreadable", row.as_ref().column_name(at).unwrap_or_default())
}

fn column<T: FromSql>(row: &Row, at: usize) -> Result<T, String> {
    row.get(at).map_err(|_| unreadable(row, at))
}

fn coded<Code: FromSql, T>(
    row: &Row,
    at: usize,
    decode: impl Fn(Code) -> Option<T>,
) -> Result<T, String> {
    decode(column(row, at)?).ok_or_else(|| unreadable(row, at))
}

/// Three bytes for each rung used: its code, then its rounds with the low byte first.
pub(super) fn pack_techniques(techniques: &Techniques, codes: &Codes, bytes: &mut Vec<u8>) {
    bytes.clear();
    for (rung, rounds) in techniques.iter() {
        bytes.push(codes.rungs.code(rung));
        bytes.extend(rounds.to_le_bytes());
    }
}

fn unpack_techniques(bytes: &[u8], codes: &Codes) -> Option<Techniques> {
    let (triples, []) = bytes.as_chunks() else { return None };
    let mut techniques = Techniques::default();
    for &[code, low, high] in triples {
        techniques.add(codes.rungs.value(code)?, u16::from_le_bytes([low, high]));
    }
    Some(techniques)
}
