//! Reading a row of the table `puzzle`.

use gridsmith_board::{Symmetry, Variant};
use gridsmith_catalog::Entry;
use gridsmith_logic::{Grade, SeRating, Techniques};
use rusqlite::Row;
use rusqlite::types::FromSql;

use super::{Number, Spelling, form};
use crate::schema::RungCodes;
use crate::{Bank, BankError, Result};

/// A row, as the bank has it.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub entry: Entry,
    /// The version of the grader that graded it.
    pub grader: u32,
}

impl Bank {
    pub(crate) fn stored(&self, number: Number) -> Result<Stored> {
        let sql = "SELECT * FROM puzzle WHERE number = ?";
        let found = self.rows(sql, [number], |row| Ok(Stored::read(row, &self.rungs)))?.pop();
        found.unwrap_or_else(|| Err("it is missing".to_owned())).map_err(|fault| {
            BankError::Damaged(format!(
                "puzzle {number}: {fault} (`gridsmith verify` lists faults)"
            ))
        })
    }
}

impl Stored {
    /// Reads the table's columns in their own order, or says what is wrong with them.
    pub(super) fn read(row: &Row, rungs: &RungCodes) -> Result<Self, String> {
        let variant = coded(row, 2, |code| Variant::ALL.get(usize::from(code)).copied())?;
        let (puzzle, solution) = Spelling::read(variant, [3, 4, 5].map(|c| row.get_ref_unwrap(c)))?;
        let blob = |at| row.get_ref_unwrap(at).as_blob().ok();
        let canonical = blob(6).and_then(form::unpack).ok_or_else(|| unreadable(row, 6))?;
        let symmetry = coded(row, 8, |code| Symmetry::ALL.get(usize::from(code)).copied())?;
        let techniques = blob(10).and_then(|bytes| unpack_techniques(bytes, rungs));
        let grade = Grade {
            hardest: coded(row, 9, |code| rungs.rung(code))?,
            techniques: techniques.ok_or_else(|| unreadable(row, 10))?,
            effort: column(row, 11)?,
        };
        let se = match column(row, 12)? {
            Some(tenths) => Some(SeRating { tenths, exact: column(row, 13)? }),
            None => None,
        };
        let entry = Entry { puzzle, solution, canonical, symmetry, grade, se };
        Ok(Self { entry, grader: column(row, 14)? })
    }
}

fn unreadable(row: &Row, at: usize) -> String {
    format!("its column {} is unreadable", row.as_ref().column_name(at).unwrap_or_default())
}

fn column<T: FromSql>(row: &Row, at: usize) -> Result<T, String> {
    row.get(at).map_err(|_| unreadable(row, at))
}

fn coded<T>(row: &Row, at: usize, decode: impl Fn(u8) -> Option<T>) -> Result<T, String> {
    decode(column(row, at)?).ok_or_else(|| unreadable(row, at))
}

/// Three bytes for each rung used: its code, then its rounds with the low byte first.
pub(super) fn pack_techniques(techniques: &Techniques, rungs: &RungCodes, bytes: &mut Vec<u8>) {
    bytes.clear();
    for (rung, rounds) in techniques.iter() {
        bytes.push(rungs.code(rung));
        bytes.extend(rounds.to_le_bytes());
    }
}

fn unpack_techniques(bytes: &[u8], rungs: &RungCodes) -> Option<Techniques> {
    let (triples, []) = bytes.as_chunks() else { return None };
    let mut techniques = Techniques::default();
    for &[code, low, high] in triples {
        techniques.add(rungs.rung(code)?, u16::from_le_bytes([low, high]));
    }
    Some(techniques)
}
