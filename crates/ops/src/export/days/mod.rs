//! A schedule's days as pictures named by date and slot, with tables for a data merge.

mod table;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gridsmith_bank::{Bank, Placement, Places};
use gridsmith_board::Symbols;
use gridsmith_catalog::{Entry, Schedule, capitalised};
use gridsmith_config::unknown_name;
use jiff::civil::Date;

use self::table::Table;
use super::pictures::{Renderer, SlotSize, make_folder};
use super::source::Source;
use crate::publish::prove;
use crate::{Job, output};

const TABLE: &str = "index.csv";
/// The same for InDesign, which reads anything beyond ASCII only from UTF-16.
const MERGE_TABLE: &str = "merge.txt";

/// One slot on one day.
struct Day {
    date: Date,
    entry: Entry,
    /// Those of its slot.
    symbols: Option<Symbols>,
    is_wanted: bool,
}

/// Writes the pictures, then the tables, and returns how many puzzles there were.
pub(super) fn write(
    bank: &Bank,
    places: &Places,
    source: &Source,
    renderer: Renderer,
    slot_sizes: &[SlotSize],
    folder: &Path,
    job: &Job,
) -> Result<usize> {
    let (name, last) = (&places.publication.name, places.publication.last_date);
    if let Some((last, asked)) = last.zip(places.to.or(places.from)) {
        ensure!(
            asked <= last,
            "{name:?} is scheduled only up to {last}: run `gridsmith schedule` for more days, or \
             ask for fewer"
        );
    }
    let (slots, levels) = (gather(bank, places, source, job)?, bank.levels()?);
    let schedule = places.publication.schedule()?;
    let renderers = renderers(renderer, slot_sizes, &slots, &schedule)?;
    make_folder(folder)?;
    let (mut table, mut labels, mut count) = (earlier_table(bank, places, folder)?, Vec::new(), 0);
    for ((slot, days), renderer) in slots.iter().zip(renderers) {
        let label = file_label(slot, &labels);
        let file =
            |day: &Day, end| format!("{}-{label}{end}.{}", day.date, renderer.format.extension());
        for (at, day) in days.iter().enumerate() {
            job.check_cancelled()?;
            let renderer = renderer.or_symbols(day.symbols);
            output::write(&folder.join(file(day, "-solution")), &renderer.solution(&day.entry)?)?;
            if !day.is_wanted {
                continue;
            }
            output::write(&folder.join(file(day, "")), &renderer.puzzle(&day.entry)?)?;
            let previous = days[..at].last();
            let fields = [
                capitalised(levels.name_of(&day.entry)),
                day.entry.canonical.id().to_string(),
                file(day, ""),
                file(day, "-solution"),
                previous.map(|day| day.date.to_string()).unwrap_or_default(),
                previous.map(|day| file(day, "-solution")).unwrap_or_default(),
            ];
            table.set_day(day.date, &label, fields);
            count += 1;
        }
        labels.push(label);
    }
    output::write(&folder.join(TABLE), &table.csv()?)?;
    let in_its_language = |level: &str| match schedule
        .level_names
        .iter()
        .find(|(name, _)| capitalised(name) == level)
    {
        Some((_, translated)) => translated.clone(),
        None => level.to_owned(),
    };
    output::write(&folder.join(MERGE_TABLE), &table.for_indesign(in_its_language)?)?;
    Ok(count)
}

/// The days that the folder lists already, so that drawing one again drops no other. A day stays
/// listed while its picture is there and the schedule still has that puzzle.
fn earlier_table(bank: &Bank, places: &Places, folder: &Path) -> Result<Table> {
    let days = bank.ids_by_day(&places.publication, Date::MAX)?;
    let scheduled = BTreeSet::from_iter(days.iter().map(|(date, id, _)| (*date, id.as_str())));
    Ok(Table::read(&folder.join(TABLE), |date, id, picture| {
        scheduled.contains(&(date, id)) && folder.join(picture).is_file()
    }))
}

/// One for each slot, with any widths of its own, and sure to draw all of its days.
fn renderers(
    usual: Renderer,
    slot_sizes: &[SlotSize],
    slots: &[(String, Vec<Day>)],
    schedule: &Schedule,
) -> Result<Vec<Renderer>> {
    let is_for = |size: &SlotSize, name: &str| {
        size.slot.to_lowercase() == name.to_lowercase() || size.slot == file_label(name, &[])
    };
    // A slot may have no day in this range, or be gone from the schedule since.
    let mut names = BTreeSet::from_iter(slots.iter().map(|(name, _)| name.as_str()));
    names.extend(schedule.slots.iter().map(|slot| slot.name.as_str()));
    for size in slot_sizes {
        if !names.iter().any(|name| is_for(size, name)) {
            bail!(unknown_name("slot", &size.slot, names));
        }
    }
    let mut renderers = Vec::new();
    for (name, days) in slots {
        let own = slot_sizes.iter().rfind(|size| is_for(size, name));
        let renderer = own.map_or(usual, |size| usual.sized(size));
        for day in days {
            let checked = renderer.or_symbols(day.symbols).check(day.entry.puzzle.variant());
            checked.with_context(|| format!("the slot {name:?}"))?;
        }
        renderers.push(renderer);
    }
    Ok(renderers)
}

/// For each slot, the days that are wanted and the day before each, which may be outside the range.
fn gather(
    bank: &Bank,
    places: &Places,
    source: &Source,
    job: &Job,
) -> Result<Vec<(String, Vec<Day>)>> {
    let mut wanted = BTreeSet::new();
    source.each(bank, job, |_, place, _| {
        wanted.extend(place.map(|place| place.number));
        Ok(())
    })?;
    let mut slots: Vec<(String, Vec<Day>)> = Vec::new();
    let schedule = places.publication.schedule()?;
    let so_far = places.clone().between(None, places.to);
    bank.each_placement(&so_far, |Placement { entry, position, date, slot, .. }| {
        let Some((date, slot)) = date.zip(slot) else { return Ok(()) };
        let is_wanted = wanted.contains(&position);
        let symbols = schedule.symbols(&slot, date, entry.puzzle.variant());
        let at = slots.iter().position(|(name, _)| *name == slot).unwrap_or(slots.len());
        if at == slots.len() {
            slots.push((slot, Vec::new()));
        }
        let days = &mut slots[at].1;
        days.pop_if(|before| !before.is_wanted && !is_wanted);
        days.push(Day { date, entry, symbols, is_wanted });
        anyhow::Ok(())
    })?;
    slots.retain_mut(|(_, days)| {
        days.pop_if(|last| !last.is_wanted);
        !days.is_empty()
    });
    let days_before = slots.iter().flat_map(|(_, days)| days).filter(|day| !day.is_wanted);
    prove(days_before.map(|day| &day.entry))?;
    Ok(slots)
}

/// A slot's name as part of a file's: safe on any system, and unlike those taken already.
fn file_label(slot: &str, taken: &[String]) -> String {
    let start: String = slot.to_lowercase().chars().take(40).collect();
    let words = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let plain = Some(Vec::from_iter(words).join("-")).filter(|it| !it.is_empty());
    let plain = plain.unwrap_or("slot".to_owned());
    let numbered = (2..).map(|number| format!("{plain}-{number}"));
    let is_free = |label: &String| !taken.contains(label) && !label.ends_with("-solution");
    std::iter::once(plain.clone()).chain(numbered).find(is_free).expect("numbers never run out")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_slots_get_file_names_of_their_own() {
        let mut labels = Vec::new();
        for slot in ["Easy", "easy!", "../Très dur", "***", "easy solution"] {
            labels.push(file_label(slot, &labels));
        }
        assert_eq!(labels, ["easy", "easy-2", "très-dur", "slot", "easy-solution-2"]);
    }
}
