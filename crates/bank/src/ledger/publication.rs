//! A named use of puzzles.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::Row;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::placement::parse_date;
use crate::runs::parse;
use crate::{Bank, BankError, Result, Transaction};

const LONGEST_NAME: usize = 200;

const SELECT: &str = "SELECT *,
    (SELECT max(date) FROM placement WHERE publication = number AND date IS NOT NULL) AS last_date
    FROM publication";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Book,
    Batch,
    Schedule,
    BackCatalogue,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Book, Self::Batch, Self::Schedule, Self::BackCatalogue];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Book => "book",
            Self::Batch => "batch",
            Self::Schedule => "schedule",
            Self::BackCatalogue => "back-catalogue",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Publication {
    pub name: String,
    pub kind: Kind,
    /// When it first took puzzles, to the second.
    pub created: Timestamp,
    pub puzzles: u64,
    /// How many of its puzzles have reached readers, and so cannot be withdrawn.
    pub released: u64,
    /// A schedule's last day.
    pub last_date: Option<Date>,
    pub(super) number: i64,
    /// What it asked for, as JSON.
    pub(super) request: String,
    /// A book's, as it was last made.
    pub(super) title: Option<String>,
    pub(super) feed_mark: Option<String>,
    /// Whether it is a batch that is taken a little at a time.
    pub is_running: bool,
}

impl Publication {
    fn read(row: &Row) -> Result<Self> {
        let kind: String = row.get("kind")?;
        let kind = Kind::ALL.into_iter().find(|known| known.name() == kind);
        Ok(Self {
            name: row.get("name")?,
            kind: kind.ok_or(BankError::Damaged("a publication is of no known kind".into()))?,
            created: parse(&row.get::<_, String>("created")?)?,
            puzzles: row.get::<_, u32>("puzzles")?.into(),
            released: row.get::<_, u32>("released")?.into(),
            last_date: parse_date(row.get("last_date")?)?,
            number: row.get("number")?,
            request: row.get("request")?,
            title: row.get("title")?,
            feed_mark: row.get("feed_mark")?,
            is_running: row.get("is_running")?,
        })
    }

    pub(super) fn read_request<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.request)
            .map_err(|error| BankError::Damaged(format!("the request of {:?}: {error}", self.name)))
    }
}

impl Bank {
    /// Every publication, in the order in which this bank learnt of them.
    pub fn publications(&self) -> Result<Vec<Publication>> {
        self.rows(&format!("{SELECT} ORDER BY number"), [], Publication::read)
    }

    pub fn publication(&self, name: &str) -> Result<Option<Publication>> {
        Ok(self.rows(&format!("{SELECT} WHERE name = ?"), [name], Publication::read)?.pop())
    }

    /// The publication with this name, which must exist.
    pub fn existing(&self, name: &str) -> Result<Publication> {
        self.publication(name)?.ok_or_else(|| BankError::NoPublication(name.to_owned()))
    }

    /// The publication of this kind and name, if any. Fails if there could not be one.
    pub fn publication_of_kind(&self, name: &str, wanted: Kind) -> Result<Option<Publication>> {
        let is_too_long = name.chars().count() > LONGEST_NAME;
        if name.trim().is_empty() || is_too_long || name.contains(char::is_control) {
            return Err(BankError::BadName(name.chars().take(LONGEST_NAME + 1).collect()));
        }
        match self.publication(name)? {
            Some(Publication { name, kind: found, .. }) if found != wanted => {
                Err(BankError::OtherKind { name, found, wanted })
            }
            Some(found) => Ok(Some(found)),
            None => self.refuse_similar_name(name).map(|()| None),
        }
    }

    /// `Acme` beside `acme` is a slip that would quietly spend more stock.
    fn refuse_similar_name(&self, name: &str) -> Result<()> {
        let plain =
            |name: &str| name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let (wanted, names) =
            (plain(name), self.column::<String>("SELECT name FROM publication", [])?);
        match names.into_iter().find(|existing| plain(existing) == wanted) {
            Some(existing) => Err(BankError::SimilarName { name: name.to_owned(), existing }),
            None => Ok(()),
        }
    }
}

impl Transaction<'_> {
    /// Adds a publication with no puzzles yet, or replaces the request of the one with this name.
    pub(super) fn enter(
        &self,
        name: &str,
        kind: Kind,
        request: &impl Serialize,
    ) -> Result<Publication> {
        let request = serde_json::to_string(request).expect("it is only text, numbers and lists");
        let sql = "INSERT INTO publication (name, kind, created, request) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT (name) DO UPDATE SET request = ?4";
        self.execute(sql, (name, kind.name(), format!("{:.0}", Timestamp::now()), request))?;
        self.existing(name)
    }
}
