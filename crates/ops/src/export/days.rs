//! A schedule's days as pictures named by date and slot, with a table for a data merge.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use gridsmith_bank::{Bank, Placement, Places};
use gridsmith_board::Symbols;
use gridsmith_catalog::{Entry, capitalised};
use gridsmith_formats::spreadsheet_text;
use jiff::civil::Date;

use super::pictures::{Renderer, make_folder};
use super::source::Source;
use crate::publish::prove;
use crate::{Job, output};

const TABLE: &str = "index.csv";
/// Each slot has these columns. A layout program takes a name with an @ for a picture's.
const COLUMNS: [(&str, &str); 6] = [
    ("", "level"),
    ("", "id"),
    ("@", "puzzle"),
    ("@", "solution"),
    ("", "previous_date"),
    ("@", "previous_solution"),
];

/// One slot on one day.
struct Day {
    date: Date,
    entry: Entry,
    /// Those of its slot.
    symbols: Option<Symbols>,
    is_wanted: bool,
}

/// Writes the pictures, then the table, and returns how many puzzles there were.
pub(super) fn write(
    bank: &Bank,
    places: &Places,
    source: &Source,
    renderer: Renderer,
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
    for day in slots.iter().flat_map(|(_, days)| days) {
        renderer.or_symbols(day.symbols).check(day.entry.puzzle.variant())?;
    }
    make_folder(folder)?;
    let (mut header, mut rows) = (vec!["date".to_owned()], BTreeMap::<Date, Vec<String>>::new());
    let (mut labels, mut count) = (Vec::new(), 0);
    for (slot, days) in &slots {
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
            let row = rows.entry(day.date).or_insert_with(|| vec![day.date.to_string()]);
            row.resize(header.len(), String::new());
            row.extend([
                capitalised(levels.name_of(&day.entry)),
                day.entry.canonical.id().to_string(),
            ]);
            row.extend([file(day, ""), file(day, "-solution")]);
            let previous = days[..at].last();
            row.extend(
                previous.iter().flat_map(|day| [day.date.to_string(), file(day, "-solution")]),
            );
            count += 1;
        }
        header.extend(COLUMNS.map(|(mark, column)| format!("{mark}{label}_{column}")));
        labels.push(label);
    }
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(&header)?;
    for mut row in rows.into_values() {
        row.resize(header.len(), String::new());
        table.write_record(row.iter().map(|field| spreadsheet_text(field)))?;
    }
    output::write(&folder.join(TABLE), &table.into_inner()?)?;
    Ok(count)
}

/// For each slot, the days that are wanted and the day before each, which may be outside the range.
fn gather(
    bank: &Bank,
    places: &Places,
    source: &Source,
    job: &Job,
) -> Result<Vec<(String, Vec<Day>)>> {
    let mut wanted = std::collections::BTreeSet::new();
    source.each(bank, job, |_, place| {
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
    let extras = slots.iter().flat_map(|(_, days)| days).filter(|day| !day.is_wanted);
    prove(&Vec::from_iter(extras.map(|day| day.entry.clone())))?;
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
