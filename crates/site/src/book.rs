//! A book as one HTML file that plays offline.

use gridsmith_board::Symbols;
use gridsmith_catalog::{Entry, Levels};
use gridsmith_phrases::Phrases;
use rayon::prelude::*;
use serde_json::json;

use crate::edition::Edition;
use crate::labels::Labels;
use crate::page_data::{Face, Playable, page_json, script_json};
use crate::theme::Theme;
use crate::{assets, templates};

pub struct HtmlBook<'a> {
    pub title: &'a str,
    pub subtitle: Option<&'a str>,
    pub author: Option<&'a str>,
    pub sections: Vec<HtmlSection<'a>>,
}

pub struct HtmlSection<'a> {
    pub title: String,
    /// Shown on its puzzles in place of their level.
    pub label: Option<&'a str>,
    pub symbols: Option<Symbols>,
    /// One for each digit, in place of `symbols`, or none.
    pub faces: Vec<Face>,
    pub entries: &'a [Entry],
}

/// The whole file. Puzzles are numbered from 1 through the sections.
pub fn html_book(book: &HtmlBook, levels: &Levels, phrases: &Phrases) -> String {
    let entries: Vec<_> = (book.sections.iter())
        .flat_map(|section| section.entries.iter().map(move |entry| (entry, section)))
        .collect();
    let playables: Vec<Playable> = (entries.par_iter().zip(1..entries.len() + 1))
        .map(|(&(entry, section), number)| {
            let labels = Labels::new(levels, phrases).with_level(section.label);
            let (puzzle, level) = (phrases.puzzle(number), labels.kind(entry));
            let title = phrases.fill("controls.choice", &[("puzzle", &puzzle), ("level", &level)]);
            let alphabet = (section.symbols, &section.faces[..]);
            Playable::new(&number.to_string(), title, entry, alphabet, labels)
        })
        .collect();
    let mut tabs = playables.iter().map(Playable::tab);
    let sections = book.sections.iter().map(|section| {
        let tabs: Vec<_> = tabs.by_ref().take(section.entries.len()).collect();
        json!({ "title": section.title, "tabs": tabs })
    });
    let byline: Vec<&str> = book.subtitle.into_iter().chain(book.author).collect();
    let context = json!({
        "language": phrases.tag(),
        "controls": phrases.group("controls"),
        "page_title": book.title,
        "description": null,
        "edition": script_json(&Edition::of_book(book.title)),
        "byline": byline.join(" · "),
        "sections": sections.collect::<Vec<_>>(),
        "data": page_json(&playables, phrases),
        "styles": assets::player_styles(&Theme::default()),
        "script": assets::SCRIPT,
    });
    templates::render("book.html", &context)
}
