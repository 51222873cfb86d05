//! What readers see a puzzle, a slot or a date called.

use gridsmith_board::Variant;
use gridsmith_catalog::{Entry, Levels, capitalised};
use gridsmith_logic::Technique;
use gridsmith_phrases::Phrases;
use jiff::civil::Date;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// As a configuration and the phrase files name them.
pub const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

#[derive(Clone, Copy)]
pub struct Labels<'a> {
    levels: &'a Levels,
    pub phrases: &'a Phrases,
    /// The publisher's own word, in place of each puzzle's level.
    own_level: Option<&'a str>,
}

impl<'a> Labels<'a> {
    pub fn new(levels: &'a Levels, phrases: &'a Phrases) -> Self {
        Self { levels, phrases, own_level: None }
    }

    pub fn with_level(self, own_level: Option<&'a str>) -> Self {
        Self { own_level, ..self }
    }

    /// A puzzle's level, whatever the language.
    pub fn level_name(self, entry: &Entry) -> &'a str {
        self.own_level.unwrap_or_else(|| self.levels.name_of(entry))
    }

    /// `Hard`, or `Hard Killer`.
    pub fn kind(self, entry: &Entry) -> String {
        let level =
            self.own_level.unwrap_or_else(|| self.phrases.level(self.levels.name_of(entry)));
        self.phrases.with_variant(level, entry.puzzle.variant())
    }

    /// `Hard · 24 clues · About 12 min`. The time is calibrated on classic puzzles only.
    pub fn caption(self, entry: &Entry) -> String {
        let (puzzle, phrases) = (&entry.puzzle, self.phrases);
        let counted = |noun: &str, count: usize| match count {
            1 => phrases.get(&format!("controls.{noun}_one")).to_owned(),
            _ => phrases.fill(&format!("controls.{noun}"), &[("count", &count)]),
        };
        let mut parts = vec![self.kind(entry)];
        if !puzzle.cages().is_empty() {
            parts.push(phrases.fill("controls.cages", &[("count", &puzzle.cages().len())]));
        } else if puzzle.clues() > 0 {
            parts.push(counted("clues", puzzle.clues()));
        }
        if !puzzle.marks().is_empty() {
            parts.push(counted("marks", puzzle.marks().len()));
        }
        if puzzle.variant() == Variant::CLASSIC {
            let minutes = entry.grade.effort.div_ceil(60).max(1);
            parts.push(phrases.fill("time", &[("minutes", &minutes)]));
        }
        parts.join(" · ")
    }

    /// The title of a slot that has none: its name, translated if that says what the slot holds.
    pub fn slot(self, name: &str) -> String {
        let numbered = name.rsplit_once('-').filter(|(_, end)| end.parse::<u8>().is_ok());
        let translated = self.translate(name).or_else(|| {
            let (stem, number) = numbered?;
            Some(format!("{} {number}", self.translate(stem)?))
        });
        let plain = capitalised(&name.replace(['-', '+'], " "));
        let is_initials = |word: &str| word.chars().all(char::is_uppercase);
        match translated {
            Some(title) if !title.eq_ignore_ascii_case(&plain) => title,
            Some(title) if title.split(' ').any(is_initials) => title,
            _ => plain,
        }
    }

    /// `hard`, `killer`, `hard-killer`, `x-wing` or `puzzle`.
    fn translate(self, name: &str) -> Option<String> {
        let phrases = self.phrases;
        let of_level = |level| match name.strip_prefix(level)? {
            "" => Some(phrases.level(level).to_owned()),
            rest => Some(phrases.label(level, Variant::from_name(rest.strip_prefix('-')?)?)),
        };
        (self.levels.names().find_map(of_level))
            .or_else(|| {
                Variant::from_name(name)
                    .filter(|&it| it != Variant::CLASSIC)
                    .map(|it| phrases.variant(it))
            })
            .or_else(|| Technique::from_name(name).map(|it| phrases.technique(it).to_owned()))
            .or_else(|| (name == "puzzle").then(|| phrases.get("controls.puzzle").to_owned()))
    }

    /// `Tuesday 2 March 2027`.
    pub fn date(self, date: Date) -> String {
        let weekday = self.weekday(WEEKDAYS[date.weekday().to_monday_zero_offset() as usize]);
        let day = match date.day() {
            1 => self.phrases.get("site.first_day").to_owned(),
            day => day.to_string(),
        };
        let (month, year) = (self.month_name(date), date.year());
        let values = [
            ("weekday", &weekday as _),
            ("day", &day as _),
            ("month", &month as _),
            ("year", &year as _),
        ];
        self.phrases.fill("site.date", &values)
    }

    /// `March 2027`.
    pub fn month(self, date: Date) -> String {
        let (month, year) = (self.month_name(date), date.year());
        capitalised(&self.phrases.fill("site.month", &[("month", &month), ("year", &year)]))
    }

    /// The heads of a calendar's columns.
    pub fn weekday_initials(self) -> [String; 7] {
        WEEKDAYS.map(|day| self.weekday(day).chars().take(1).flat_map(char::to_uppercase).collect())
    }

    fn weekday(self, key: &str) -> String {
        self.phrases.get(&format!("weekday.{key}")).to_owned()
    }

    fn month_name(self, date: Date) -> String {
        self.phrases.get(&date.strftime("month.%b").to_string().to_lowercase()).to_owned()
    }
}

/// Any text as part of an address.
pub fn percent_encoded(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(text, ESCAPED).to_string()
}

#[test]
fn a_slots_name_is_translated_where_it_says_what_the_slot_holds() {
    let names = ["easy", "easy-2", "hard-killer", "jigsaw", "puzzle-3", "easy-going"];
    let titles = |tag| names.map(|it| Labels::new(&Levels::default(), &Phrases::of(tag)).slot(it));
    assert_eq!(titles("en"), ["Easy", "Easy 2", "Hard killer", "Jigsaw", "Puzzle 3", "Easy going"]);
    assert_eq!(Labels::new(&Levels::default(), Phrases::english()).slot("hard-xv"), "Hard XV");
    let german = Phrases::of("de");
    let mix = Variant::from_name("anti-knight+odd-even").unwrap();
    let title = |name| Labels::new(&Levels::default(), &german).slot(name);
    assert_eq!(title("hard-anti-knight+odd-even-2"), german.label("hard", mix) + " 2");
    assert_eq!(title("anti-knight+odd-even"), german.variant(mix));
    let jigsaw = german.get("variant.jigsaw");
    assert_eq!(
        titles("de"),
        ["Leicht", "Leicht 2", "Killer, Schwer", jigsaw, "Rätsel 3", "Easy going"]
    );
}
