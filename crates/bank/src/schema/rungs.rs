//! Each bank numbers the rungs for itself, so that a release can add one mid-ladder.

use gridsmith_logic::Rung;
use rusqlite::Connection;

use crate::Result;

pub(crate) struct RungCodes {
    codes: [Option<u8>; Rung::COUNT],
    rungs: [Option<Rung>; 256],
    /// A rung that the bank names and this release lacks.
    pub(crate) unknown: Option<String>,
}

impl RungCodes {
    pub(crate) fn read(connection: &Connection) -> Result<Self> {
        let mut table = Self { codes: [None; _], rungs: [None; _], unknown: None };
        let mut statement = connection.prepare("SELECT code, name FROM rung")?;
        for row in statement.query_map([], |row| row.try_into())? {
            let (code, name): (u8, String) = row?;
            match Rung::from_name(&name) {
                Some(rung) => {
                    table.codes[rung as usize] = Some(code);
                    table.rungs[usize::from(code)] = Some(rung);
                }
                None => table.unknown = Some(name),
            }
        }
        Ok(table)
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.codes.iter().all(Option::is_some)
    }

    pub(crate) fn code(&self, rung: Rung) -> u8 {
        self.codes[rung as usize].expect("opening a bank for writing registers every rung")
    }

    pub(crate) fn rung(&self, code: u8) -> Option<Rung> {
        self.rungs[usize::from(code)]
    }
}

pub(super) fn register(connection: &Connection) -> Result<()> {
    let mut upsert = connection.prepare(
        "INSERT INTO rung (name, position) VALUES (?1, ?2)
         ON CONFLICT (name) DO UPDATE SET position = ?2",
    )?;
    for (position, rung) in (1..).zip(Rung::ALL) {
        upsert.execute((rung.name(), position))?;
    }
    Ok(())
}
