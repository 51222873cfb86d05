//! The cuts that name a bank's levels.

use gridsmith_board::Variant;
use gridsmith_catalog::{Level, Levels};
use gridsmith_logic::Rung;

use crate::schema::{VariantCode, position_of};
use crate::{Bank, BankError, Result, Transaction};

/// A row of the table `level_limit`.
type Limit = (VariantCode, u32, String, u32, u32);

impl Bank {
    pub fn levels(&self) -> Result<Levels> {
        let damaged = |what: String| BankError::Damaged(format!("table level: {what}"));
        let sql = "SELECT name, up_to, effort_up_to, variant FROM level ORDER BY position";
        let cuts = self.rows(sql, [], |row| {
            let (name, up_to, effort_up_to, variant): (_, String, _, Option<String>) =
                row.try_into()?;
            let up_to = Rung::from_name(&up_to).ok_or_else(|| damaged(format!("{up_to:?}")))?;
            let variant =
                variant.map(|name| Variant::from_name(&name).ok_or_else(|| damaged(name)));
            Ok(Level { name, up_to, effort_up_to, variant: variant.transpose()? })
        })?;
        Levels::new(cuts).map_err(|error| damaged(error.reason))
    }

    /// False once a release has changed the built-in levels of a variant.
    pub(crate) fn has_current_level_limits(&self) -> Result<bool> {
        let _frozen = self.freeze()?;
        let (levels, variants) = (self.levels()?, self.codes.variants.all());
        let current = variants.into_iter().flat_map(|variant| self.limits(&levels, variant));
        let sql = "SELECT * FROM level_limit ORDER BY variant, position";
        Ok(current.eq(self.rows(sql, [], |row| Ok(Limit::try_from(row)?))?))
    }

    fn limits(&self, levels: &Levels, variant: Variant) -> Vec<Limit> {
        let code = self.codes.variants.code(variant);
        let cuts = (1..).zip(levels.table(variant).limits());
        cuts.map(|(at, (name, rung, effort))| (code, at, name.into(), position_of(rung), effort))
            .collect()
    }
}

impl Transaction<'_> {
    /// Replaces the cuts. Puzzles store their rung and effort, so every one is relabelled at once.
    pub fn set_levels(&mut self, levels: &Levels) -> Result<()> {
        for variant in levels.cuts().iter().filter_map(|cut| cut.variant) {
            self.admit_variant(variant)?;
        }
        self.connection.execute_batch("DELETE FROM level; DELETE FROM level_limit")?;
        self.forget_exhausted()?;
        for Level { name, up_to, effort_up_to, variant } in levels.cuts() {
            let values = (name, up_to.name(), effort_up_to, variant.map(Variant::name));
            self.execute("INSERT INTO level VALUES (NULL, ?, ?, ?, ?)", values)?;
        }
        self.codes.variants.all().into_iter().try_for_each(|it| self.write_limits(levels, it))
    }

    /// Gives a variant that is new to the bank a code, and its levels in the SQL view.
    pub(crate) fn admit_variant(&self, variant: Variant) -> Result<()> {
        if self.codes.variants.find(variant).is_some() {
            return Ok(());
        }
        self.codes.variants.register(&self.connection, variant)?;
        self.write_limits(&self.levels()?, variant)
    }

    fn write_limits(&self, levels: &Levels, variant: Variant) -> Result<()> {
        for limit in self.limits(levels, variant) {
            self.execute("INSERT INTO level_limit VALUES (?, ?, ?, ?, ?)", limit)?;
        }
        Ok(())
    }
}
