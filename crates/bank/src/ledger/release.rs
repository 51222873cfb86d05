//! Making a publication final, or taking it back before it is.

use jiff::civil::Date;

use super::{Kind, Part, Places, Publication};
use crate::runs::parse;
use crate::{Bank, BankError, Result, Transaction};

impl Bank {
    /// Whether all of a schedule's days up to this one are recorded as served.
    pub fn is_served(&self, schedule: &Publication, through: Date) -> Result<bool> {
        let sql = "SELECT 1 FROM placement WHERE publication = ? AND date <= ? AND NOT served";
        Ok(!self.exists(sql, (schedule.number, through.to_string()))?)
    }

    /// The date and id of each of a schedule's puzzles up to a day, and whether a site has written
    /// it. This reads none of the puzzles themselves.
    pub fn ids_by_day(
        &self,
        schedule: &Publication,
        through: Date,
    ) -> Result<Vec<(Date, String, bool)>> {
        let sql = "SELECT date, id, served FROM placement JOIN puzzle ON number = puzzle
                   WHERE publication = ? AND date <= ?";
        self.rows(sql, (schedule.number, through.to_string()), |row| {
            let (date, id, is_served): (String, String, bool) = row.try_into()?;
            Ok((parse(&date)?, id, is_served))
        })
    }

    /// What tells a schedule's feed from others of its name: the least id of its first served day.
    pub fn feed_mark(&self, schedule: &Publication) -> Result<Option<String>> {
        let sql = "SELECT min(date) FROM placement WHERE publication = ? AND released";
        let first = super::placement::parse_date(self.value(sql, [schedule.number])?.flatten())?;
        if schedule.feed_mark.is_some() || first.is_none() {
            return Ok(schedule.feed_mark.clone());
        }
        let day = self.placements(&Places::all(schedule).between(first, first))?;
        Ok(day.iter().map(|place| place.entry.canonical.id()).min().map(|id| id.to_string()))
    }
}

impl Transaction<'_> {
    /// Records that readers have a publication, or a schedule's days up to a date.
    ///
    /// Returns how many puzzles were not released before.
    pub fn release(&mut self, publication: &Publication, through: Option<Date>) -> Result<usize> {
        let sql = "UPDATE placement SET released = 1
                   WHERE publication = ?1 AND NOT released AND (?2 IS NULL OR date <= ?2)";
        let count = self.execute(sql, (publication.number, through.map(|it| it.to_string())))?;
        self.fix_feed_marks()?;
        Ok(count)
    }

    /// Records that a site has written a schedule's days up to a date.
    pub fn serve(&mut self, schedule: &Publication, through: Date) -> Result<()> {
        let sql = "UPDATE placement SET released = 1, served = 1
                   WHERE publication = ? AND date <= ? AND NOT served";
        self.execute(sql, (schedule.number, through.to_string()))?;
        self.fix_feed_marks()
    }

    /// Records that a site has written this puzzle of a day, or with no id all of that day.
    pub fn serve_day(
        &mut self,
        schedule: &Publication,
        date: Date,
        id: Option<&str>,
    ) -> Result<()> {
        let sql = "UPDATE placement INDEXED BY placement_by_date SET released = 1, served = 1
                   WHERE publication = ?1 AND date = ?2 AND NOT served
                   AND (?3 IS NULL OR ?3 = (SELECT id FROM puzzle WHERE number = placement.puzzle))";
        self.execute(sql, (schedule.number, date.to_string(), id)).map(drop)
    }

    pub(super) fn release_place(&self, publication: &Publication, position: i64) -> Result<()> {
        let sql = "UPDATE placement SET released = 1 WHERE publication = ? AND position = ?";
        self.execute(sql, [publication.number, position]).map(drop)
    }

    /// Stores each mark as soon as there is one, so that scheduling an earlier day cannot move it.
    pub(crate) fn fix_feed_marks(&self) -> Result<()> {
        let sql = "SELECT name FROM publication WHERE kind = ? AND feed_mark IS NULL";
        for name in self.column::<String>(sql, [Kind::Schedule.name()])? {
            // A damaged first day must not block a migration.
            let mark = self.existing(&name).and_then(|it| self.feed_mark(&it)).ok().flatten();
            self.execute("UPDATE publication SET feed_mark = ? WHERE name = ?", (mark, name))?;
        }
        Ok(())
    }

    /// Takes back all of a publication that is not released, and frees its name if none is.
    ///
    /// Returns how many puzzles are back in stock: not those that are retired or used elsewhere.
    pub fn withdraw(&mut self, publication: &Publication) -> Result<usize> {
        if publication.released > 0 && publication.released == publication.puzzles {
            return Err(BankError::Released(publication.name.clone()));
        }
        let numbers = self.vacate(publication, 1, i64::MAX)?;
        if publication.kind != Kind::Schedule && publication.released > 0 {
            self.shrink_to_released(publication)?;
        }
        let key = [publication.number];
        self.execute("DELETE FROM due WHERE publication = ?", key)?;
        self.execute("DELETE FROM publication WHERE number = ? AND puzzles = 0", key)?;
        let is_used = "SELECT 1 FROM placement WHERE puzzle = ?1
                       UNION ALL SELECT 1 FROM retirement WHERE puzzle = ?1";
        numbers.iter().map(|number| Ok(usize::from(!self.exists(is_used, [number])?))).sum()
    }

    /// A book or batch that grew after its release has just lost that growth: makes it whole again.
    fn shrink_to_released(&self, publication: &Publication) -> Result<()> {
        if publication.kind == Kind::Book {
            let mut sections = publication.parts()?;
            self.recount_sections(publication, &mut sections)?;
            sections.retain(|section| section.count > 0);
            self.enter(&publication.name, Kind::Book, &sections)?;
        } else {
            self.recount_batch(publication, publication.selectors()?)?;
        }
        self.arrange(publication, &self.numbers_in(publication)?)
    }

    /// A book's sections follow one another, so each has what is left of its positions.
    fn recount_sections(&self, book: &Publication, sections: &mut [Part]) -> Result<()> {
        let sql =
            "SELECT count(*) FROM placement WHERE publication = ? AND position BETWEEN ? AND ?";
        let mut end = 0;
        for section in sections {
            let span = [book.number, end + 1, end + section.count as i64];
            end = span[2];
            section.count = self.value::<u32>(sql, span)?.unwrap_or(0) as usize;
        }
        Ok(())
    }
}
