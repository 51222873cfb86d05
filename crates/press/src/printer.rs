//! Printers' rules. They are data: a preset is a TOML file, and a book can override any key.

use gridsmith_config::{ConfigError, ConfigFile, Key, choose};
use serde::Deserialize;

use crate::INCH;
use crate::trim::Trim;

const PRESETS: &[(&str, &str)] = &[
    ("home", include_str!("../data/printers/home.toml")),
    ("kdp", include_str!("../data/printers/kdp.toml")),
    ("lulu", include_str!("../data/printers/lulu.toml")),
    ("ingramspark", include_str!("../data/printers/ingramspark.toml")),
];

const MOST_PAGES: usize = 10_000;

/// Lengths are in points here, and in inches in the files.
#[derive(Clone, Debug)]
pub struct Printer {
    pub name: String,
    /// Mirrored margins, parts that open on the right, and an even number of pages.
    pub bound: bool,
    /// Whether the file has bookmarks and links.
    pub links: bool,
    pub last_page_blank: bool,
    pub min_pages: usize,
    max_pages: usize,
    /// From this trim width, `max_pages_wide` applies too.
    wide_from: f32,
    max_pages_wide: usize,
    /// The most pages of white paper and of cream, for trims of at least this size.
    page_limits: Vec<(Trim, [usize; 2])>,
    /// The sizes that it sells, if it has a fixed list.
    pub trims: Vec<Trim>,
    pub min_trim: [f32; 2],
    pub max_trim: [f32; 2],
    /// Standard sizes that it takes although they are outside those limits.
    pub extra_trims: Vec<Trim>,
    pub max_cream_trim: [f32; 2],
    pub outer_margin: f32,
    /// The least inside margin up to each page count. The last holds beyond its count.
    inside_margins: Vec<(usize, f32)>,
    pub min_text: f32,
    pub large_print_text: f32,
    pub min_line: f32,
    /// In percent.
    pub min_tint: f32,
    white_page: f32,
    cream_page: f32,
    spine_extra: f32,
    pub spine_is_estimate: bool,
    pub spine_text_pages: usize,
    /// How far text keeps from the folds, and how far on a spine under `narrow_spine` wide.
    spine_margin: f32,
    narrow_spine: f32,
    narrow_spine_margin: f32,
    pub bleed: f32,
    pub barcode: [f32; 2],
    /// Whether it prints a barcode of its own on every cover.
    pub adds_barcode: bool,
    /// Whether it prints one on a cover that has none.
    pub needs_barcode: bool,
    pub cmyk_cover: bool,
    pub cmyk_interior: bool,
    /// The most of all four inks together, in percent.
    pub max_ink: f32,
    /// Whether the pictures inside the book keep their colours.
    pub colour_interior: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    White,
    Cream,
}

/// A preset, or a book's `[printer_rules]`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleKeys {
    bound: Option<bool>,
    links: Option<bool>,
    last_page_blank: Option<bool>,
    spine_is_estimate: Option<bool>,
    cmyk_cover: Option<bool>,
    cmyk_interior: Option<bool>,
    colour_interior: Option<bool>,
    adds_barcode: Option<bool>,
    needs_barcode: Option<bool>,
    min_pages: Key<usize>,
    max_pages: Key<usize>,
    max_pages_wide: Key<usize>,
    spine_text_pages: Key<usize>,
    wide_from: Key<f32>,
    outer_margin: Key<f32>,
    white_page: Key<f32>,
    cream_page: Key<f32>,
    spine_extra: Key<f32>,
    spine_margin: Key<f32>,
    narrow_spine: Key<f32>,
    narrow_spine_margin: Key<f32>,
    bleed: Key<f32>,
    min_text: Key<f32>,
    large_print_text: Key<f32>,
    min_line: Key<f32>,
    min_tint: Key<f32>,
    max_ink: Key<f32>,
    min_trim: Key<Vec<f32>>,
    max_trim: Key<Vec<f32>>,
    max_cream_trim: Key<Vec<f32>>,
    barcode: Key<Vec<f32>>,
    inside_margins: Key<Vec<Vec<f32>>>,
    page_limits: Key<Vec<Vec<f32>>>,
    trims: Key<Vec<String>>,
    extra_trims: Key<Vec<String>>,
}

impl Printer {
    pub fn read(
        book: &ConfigFile,
        name: &Key<String>,
        overrides: &RuleKeys,
    ) -> Result<Self, ConfigError> {
        let presets = PRESETS.iter().map(|&preset| (preset.0, preset));
        let chosen = book.check(name, |name| choose("printer", name, presets))?;
        let (name, rules) = chosen.unwrap_or(PRESETS[0]);
        let (mut printer, preset) = (Self::lenient(name), ConfigFile::new(name, rules));
        printer.apply(&preset, &preset.read()?)?;
        printer.apply(book, overrides)?;
        Ok(printer)
    }

    /// What holds where a preset says nothing.
    fn lenient(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            bound: true,
            links: false,
            last_page_blank: false,
            min_pages: 1,
            max_pages: MOST_PAGES,
            wide_from: 0.0,
            max_pages_wide: MOST_PAGES,
            page_limits: Vec::new(),
            trims: Vec::new(),
            min_trim: [0.0; 2],
            max_trim: [f32::MAX; 2],
            extra_trims: Vec::new(),
            max_cream_trim: [f32::MAX; 2],
            outer_margin: 0.0,
            inside_margins: Vec::new(),
            min_text: 6.0,
            large_print_text: 16.0,
            min_line: 0.5,
            min_tint: 0.0,
            white_page: 0.0,
            cream_page: 0.0,
            spine_extra: 0.0,
            spine_is_estimate: false,
            spine_text_pages: 0,
            spine_margin: INCH / 16.0,
            narrow_spine: 0.0,
            narrow_spine_margin: 0.0,
            bleed: 0.125 * INCH,
            barcode: [2.0 * INCH, 1.2 * INCH],
            adds_barcode: false,
            needs_barcode: false,
            cmyk_cover: false,
            cmyk_interior: false,
            max_ink: 400.0,
            colour_interior: false,
        }
    }

    fn apply(&mut self, file: &ConfigFile, keys: &RuleKeys) -> Result<(), ConfigError> {
        for (key, flag) in [
            (keys.bound, &mut self.bound),
            (keys.links, &mut self.links),
            (keys.last_page_blank, &mut self.last_page_blank),
            (keys.spine_is_estimate, &mut self.spine_is_estimate),
            (keys.cmyk_cover, &mut self.cmyk_cover),
            (keys.cmyk_interior, &mut self.cmyk_interior),
            (keys.colour_interior, &mut self.colour_interior),
            (keys.adds_barcode, &mut self.adds_barcode),
            (keys.needs_barcode, &mut self.needs_barcode),
        ] {
            *flag = key.unwrap_or(*flag);
        }
        for (key, pages) in [
            (&keys.min_pages, &mut self.min_pages),
            (&keys.max_pages, &mut self.max_pages),
            (&keys.max_pages_wide, &mut self.max_pages_wide),
            (&keys.spine_text_pages, &mut self.spine_text_pages),
        ] {
            *pages = file.within(key, 0..=MOST_PAGES)?.unwrap_or(*pages);
        }
        for (key, number, range, unit) in [
            (&keys.wide_from, &mut self.wide_from, 0.0..=50.0, INCH),
            (&keys.outer_margin, &mut self.outer_margin, 0.0..=3.0, INCH),
            (&keys.white_page, &mut self.white_page, 0.0..=0.02, INCH),
            (&keys.cream_page, &mut self.cream_page, 0.0..=0.02, INCH),
            (&keys.spine_extra, &mut self.spine_extra, 0.0..=1.0, INCH),
            (&keys.spine_margin, &mut self.spine_margin, 0.0..=1.0, INCH),
            (&keys.narrow_spine, &mut self.narrow_spine, 0.0..=6.0, INCH),
            (&keys.narrow_spine_margin, &mut self.narrow_spine_margin, 0.0..=1.0, INCH),
            (&keys.bleed, &mut self.bleed, 0.0..=1.0, INCH),
            (&keys.min_text, &mut self.min_text, 3.0..=36.0, 1.0),
            (&keys.large_print_text, &mut self.large_print_text, 10.0..=36.0, 1.0),
            (&keys.min_line, &mut self.min_line, 0.1..=2.0, 1.0),
            (&keys.min_tint, &mut self.min_tint, 0.0..=50.0, 1.0),
            (&keys.max_ink, &mut self.max_ink, 100.0..=400.0, 1.0),
        ] {
            *number = file.within(key, range)?.map_or(*number, |value| value * unit);
        }
        for (key, size) in [
            (&keys.min_trim, &mut self.min_trim),
            (&keys.max_trim, &mut self.max_trim),
            (&keys.max_cream_trim, &mut self.max_cream_trim),
            (&keys.barcode, &mut self.barcode),
        ] {
            *size = file.check(key, |inches| read_size(inches))?.unwrap_or(*size);
        }
        if let Some(margins) = file.check(&keys.inside_margins, |bands| read_margins(bands))? {
            self.inside_margins = margins;
        }
        let limits = file.check(&keys.page_limits, |rows| read_page_limits(rows))?;
        // Whoever states a maximum means it, whatever a preset says of papers and trims.
        if limits.is_some() || keys.max_pages.is_some() || keys.max_pages_wide.is_some() {
            self.page_limits = limits.unwrap_or_default();
        }
        let parse = |sizes: &Vec<String>| sizes.iter().map(|size| Trim::parse(size)).collect();
        for (key, trims) in
            [(&keys.trims, &mut self.trims), (&keys.extra_trims, &mut self.extra_trims)]
        {
            if let Some(listed) = file.check::<_, _, String>(key, parse)? {
                *trims = listed;
            }
        }
        Ok(())
    }

    pub fn max_pages(&self, trim: Trim, paper: Paper) -> usize {
        let wide = (trim.width >= self.wide_from - 0.5).then_some(self.max_pages_wide);
        let rows = self.page_limits.iter().filter(|(least, _)| least.fits_in(trim));
        rows.map(|(_, pages)| pages[paper as usize]).chain(wide).fold(self.max_pages, usize::min)
    }

    pub fn inside_margin(&self, pages: usize) -> f32 {
        let band = self.inside_margins.iter().find(|&&(up_to, _)| pages <= up_to);
        band.or(self.inside_margins.last()).map_or(0.0, |&(_, margin)| margin)
    }

    pub fn spine(&self, pages: usize, paper: Paper) -> f32 {
        let page = if paper == Paper::White { self.white_page } else { self.cream_page };
        pages as f32 * page + self.spine_extra
    }

    /// How far text keeps from the folds of a spine of this width.
    pub fn spine_margin(&self, spine: f32) -> f32 {
        if spine < self.narrow_spine { self.narrow_spine_margin } else { self.spine_margin }
    }
}

fn read_size(inches: &[f32]) -> Result<[f32; 2], &'static str> {
    match inches[..] {
        [width, height] if inches.iter().all(|side| (0.0..1e6).contains(side)) => {
            Ok([width * INCH, height * INCH])
        }
        _ => Err("expected [width, height] in inches"),
    }
}

fn read_page_limits(rows: &[Vec<f32>]) -> Result<Vec<(Trim, [usize; 2])>, &'static str> {
    let row = |row: &Vec<f32>| match row[..] {
        [width, height, white, cream] if row.iter().all(|number| (0.0..1e6).contains(number)) => {
            Ok((
                Trim { width: width * INCH, height: height * INCH },
                [white as usize, cream as usize],
            ))
        }
        _ => Err("expected rows of [width, height, pages of white, pages of cream]"),
    };
    rows.iter().map(row).collect()
}

fn read_margins(bands: &[Vec<f32>]) -> Result<Vec<(usize, f32)>, &'static str> {
    let band = |band: &Vec<f32>| match band[..] {
        [pages, inches] if (0.0..=3.0).contains(&inches) => Some((pages as usize, inches * INCH)),
        _ => None,
    };
    (bands.iter().map(band).collect::<Option<Vec<_>>>())
        .filter(|bands| bands.is_sorted())
        .filter(|bands| bands.is_sorted_by_key(|band| band.1))
        .ok_or("expected pairs of [pages, inches], both rising, such as [[150, 0.375], [300, 0.5]]")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printer(text: &str) -> Result<Printer, ConfigError> {
        #[derive(Deserialize)]
        struct Keys {
            printer: Key<String>,
            #[serde(default)]
            printer_rules: RuleKeys,
        }
        let file = ConfigFile::new("book.toml", text);
        let keys: Keys = file.read()?;
        Printer::read(&file, &keys.printer, &keys.printer_rules)
    }

    #[test]
    fn every_preset_loads() {
        for (name, _) in PRESETS {
            assert_eq!(printer(&format!("printer = '{name}'")).unwrap().name, *name);
        }
    }

    #[test]
    fn kdp_margins_and_limits_follow_the_page_count_and_trim() {
        let kdp = printer("printer = 'kdp'").unwrap();
        let margins = [24, 150, 151, 300, 301, 701, 900].map(|n| kdp.inside_margin(n) / INCH);
        assert_eq!(margins, [0.375, 0.375, 0.5, 0.5, 0.625, 0.875, 0.875]);
        for (trim, most) in [
            ("6x9", [828, 776]),
            ("8x10", [828, 776]),
            ("8.25x6", [800, 750]),
            ("8.25x8.25", [800, 750]),
            ("a4", [780, 730]),
            ("8.27x11.69", [780, 730]),
            ("letter", [590, 550]),
        ] {
            let limit = |paper| kdp.max_pages(Trim::parse(trim).unwrap(), paper);
            assert_eq!([Paper::White, Paper::Cream].map(limit), most, "{trim}");
        }
        assert!((kdp.spine(200, Paper::Cream) - 0.5 * INCH).abs() < 0.001);
    }

    #[test]
    fn the_margin_of_a_spine_follows_the_printer_and_the_width() {
        let margin = |name: &str, spine: f32| {
            printer(&format!("printer = '{name}'")).unwrap().spine_margin(spine * INCH) / INCH
        };
        assert_eq!([0.34, 0.35].map(|spine| margin("ingramspark", spine)), [0.03125, 0.0625]);
        assert_eq!([margin("lulu", 0.3), margin("kdp", 0.3)], [0.125, 0.0625]);
    }

    #[test]
    fn a_book_overrides_single_rules() {
        let lulu = printer("printer = 'lulu'\n[printer_rules]\nmin_pages = 8").unwrap();
        assert_eq!((lulu.min_pages, lulu.min_tint), (8, 20.0));
        let kdp = printer("printer = 'kdp'\n[printer_rules]\nmax_pages_wide = 700").unwrap();
        assert_eq!(kdp.max_pages(Trim::LETTER, Paper::Cream), 700);
        let error = printer("[printer_rules]\ninside_margins = [[300, 0.5], [150, 0.6]]");
        assert!(error.unwrap_err().to_string().starts_with("book.toml:2: inside_margins"));
    }
}
