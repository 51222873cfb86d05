//! The record of each fill, and how far each seed has been used.

use jiff::Timestamp;
use rusqlite::Row;

use crate::{Bank, BankError, Result, Transaction};

/// One reproducible sequence of attempts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stream {
    pub seed: u64,
    pub shard: u32,
}

/// One run of `fill`. Its start and stream identify it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub started: Timestamp,
    pub stream: Stream,
    /// The release of gridsmith that made it.
    pub version: String,
    pub added: u64,
    /// Absent while it runs, and for ever if it is killed.
    pub finished: Option<Timestamp>,
    /// Its counts for each target.
    pub report: serde_json::Value,
}

impl Run {
    /// A run of this release that starts now.
    pub fn start(stream: Stream) -> Self {
        Self {
            started: Timestamp::now(),
            stream,
            version: env!("CARGO_PKG_VERSION").to_owned(),
            added: 0,
            finished: None,
            report: serde_json::Value::Null,
        }
    }

    pub fn finish(&mut self) {
        self.finished = Some(Timestamp::now());
    }

    fn read(row: &Row) -> Result<Self> {
        let text = |column| row.get::<_, String>(column);
        let finished: Option<String> = row.get("finished")?;
        Ok(Self {
            started: parse(&text("started")?)?,
            stream: read_stream(row)?,
            version: text("version")?,
            added: row.get::<_, i64>("added")? as u64,
            finished: finished.as_deref().map(parse).transpose()?,
            report: parse(&text("report")?)?,
        })
    }
}

impl Bank {
    /// The first unused position of a stream: 0 if it has never been used.
    pub fn position(&self, stream: Stream) -> Result<u64> {
        let sql = "SELECT next FROM position WHERE seed = ? AND shard = ?";
        let next = self.value::<i64>(sql, (stream.seed.to_string(), stream.shard))?;
        Ok(next.unwrap_or(0) as u64)
    }

    /// Every stream that has been used, with its first unused position.
    pub fn positions(&self) -> Result<Vec<(Stream, u64)>> {
        let read = |row: &Row| Ok((read_stream(row)?, row.get::<_, i64>("next")? as u64));
        self.rows("SELECT * FROM position", [], read)
    }

    /// Every run, oldest first.
    pub fn runs(&self) -> Result<Vec<Run>> {
        self.rows("SELECT * FROM run ORDER BY started", [], Run::read)
    }
}

impl Transaction<'_> {
    /// Moves a stream's position forward. It never moves back.
    pub fn advance(&mut self, stream: Stream, next: u64) -> Result<()> {
        let sql = "INSERT INTO position VALUES (?1, ?2, ?3)
                   ON CONFLICT (seed, shard) DO UPDATE SET next = max(next, ?3)";
        self.execute(sql, (stream.seed.to_string(), stream.shard, next as i64)).map(drop)
    }

    /// Records a run, or brings the record of an unfinished one forward.
    pub fn record_run(&mut self, run: &Run) -> Result<()> {
        let sql = "INSERT INTO run VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT (started, seed, shard)
                   DO UPDATE SET added = ?5, finished = ?6, report = ?7
                   WHERE finished IS NULL AND added <= ?5";
        let time = |time: Timestamp| format!("{time:.9}");
        let values = (
            time(run.started),
            run.stream.seed.to_string(),
            run.stream.shard,
            &run.version,
            run.added as i64,
            run.finished.map(time),
            run.report.to_string(),
        );
        self.execute(sql, values).map(drop)
    }
}

/// Seeds are stored as text, because SQLite has no unsigned 64-bit integer.
fn read_stream(row: &Row) -> Result<Stream> {
    Ok(Stream { seed: parse(&row.get::<_, String>("seed")?)?, shard: row.get("shard")? })
}

pub(crate) fn parse<T: std::str::FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| BankError::Damaged(format!("it holds the unreadable value {text:?}")))
}
