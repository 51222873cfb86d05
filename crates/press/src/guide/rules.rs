//! The rules of a book's puzzles, in words and diagrams that are true of its boards and symbols.

use gridsmith_board::{Rule, Shape, Variant};
use gridsmith_draw::{Align, BoardStyle, Canvas, Point};

use super::examples::Example;
use super::lesson::plain;
use crate::layout::{Flow, Frame, Stack};
use crate::style::board_style;
use crate::{Book, Section};

pub fn add_basics(flow: &mut Flow, book: &Book, frame: &Frame) {
    flow.paragraph(&basic_rules(book), frame.types.text()).space(1.3);
    flow.figure(houses(book, frame));
}

fn basic_rules(book: &Book) -> String {
    let phrases = &book.phrases;
    match (book.for_children, book.is_all_in_symbols()) {
        (true, true) => phrases.get("children.rules_in_symbols").to_owned(),
        (true, false) => phrases.get("children.rules").to_owned(),
        (false, true) => phrases.get("rules_in_symbols").to_owned(),
        (false, false) => {
            let digit = match shared_digits(book) {
                Some(digits) => phrases.fill("a_digit_from", &[("digits", &digits)]),
                None => phrases.get("a_digit").to_owned(),
            };
            let key = if book.is_all_jigsaws() { "jigsaw_rules" } else { "rules" };
            phrases.fill(key, &[("digit", &digit)])
        }
    }
}

/// Such as "1 to 9", if all the sections count alike.
fn shared_digits(book: &Book) -> Option<String> {
    let counting = |section: &Section| (section.selector.variant.size(), section.has_numbers());
    let (size, has_numbers) = counting(&book.sections[0]);
    if book.sections.iter().any(|section| counting(section) != (size, has_numbers)) {
        None
    } else if has_numbers {
        Some(book.phrases.fill("digits", &[("last", &size)]))
    } else {
        Some(book.phrases.digits(size))
    }
}

/// Three empty grids of the first section's size, with a row, a column and a box picked out.
fn houses(book: &Book, frame: &Frame) -> Canvas {
    let (types, style) = (frame.types, board_style(book));
    let slot = (frame.width() / 3.0).min(150.0).min(0.4 * frame.height());
    let houses = if book.is_all_jigsaws() {
        let of_this_size = format!("jigsaw-{}", book.sections[0].selector.variant.size());
        let jigsaw = || {
            let example = Example::named(&of_this_size).or_else(|| Example::named("jigsaw"));
            example.expect("every rule has one").emptied()
        };
        let size = jigsaw().size();
        [
            ("row", jigsaw().unshaded().shading([1, 0, 1, size])),
            ("column", jigsaw().unshaded().shading([0, 1, size, 1])),
            ("region", jigsaw()),
        ]
    } else {
        let plain = plain(book.sections[0].selector.variant.size());
        let (size, (high, wide)) = (plain.size(), plain.shape().box_size());
        [
            ("row", Example::blank(plain).shading([high, 0, 1, size])),
            ("column", Example::blank(plain).shading([0, wide, size, 1])),
            ("box", Example::blank(plain).shading([high, wide, high, wide])),
        ]
    };
    let mut row = Canvas::new(frame.width(), 0.0);
    for (at, (name, example)) in houses.into_iter().enumerate() {
        let mut figure = Stack::new(slot);
        figure.add(example.paint(0.8 * slot, None, &style), Align::Centre).space(0.3 * types.body);
        figure.paragraph(book.phrases.get(name), types.label().aligned(Align::Centre));
        row.height = row.height.max(figure.height());
        row.place(figure.0, Point::new(frame.width() / 2.0 + (at as f32 - 1.5) * slot, 0.0));
    }
    row
}

/// One way in which some of a book's puzzles differ from the classic one.
struct Variation {
    name: String,
    rules: String,
    diagram: Option<Canvas>,
}

pub fn add_variations(flow: &mut Flow, book: &Book, frame: &Frame) {
    // The basic rules say all that a child needs to know of one plain grid.
    let first = book.sections[0].selector.variant;
    let is_one_grid = book.sections.iter().all(|section| section.selector.variant == first);
    let is_alike = book.is_all_in_symbols() || book.sections.iter().all(|it| it.symbols.is_none());
    if book.for_children && is_one_grid && is_alike && first == plain(first.size()) {
        return;
    }
    let mut variations = of_variants(book, frame);
    variations.extend(of_symbols(book));
    if !variations.is_empty() {
        flow.subheading(book.phrases.get("variants"));
    }
    for Variation { name, rules, diagram } in variations {
        flow.illustrated(&name, &rules, diagram);
        flow.space(1.0);
    }
}

fn of_variants(book: &Book, frame: &Frame) -> Vec<Variation> {
    // Where one size comes both in digits and in symbols, its rule names the digits.
    let mut sections = Vec::from_iter(&book.sections);
    sections.sort_by_key(|section| (section.selector.variant, section.symbols.is_some()));
    let mut variations: Vec<Variation> = Vec::new();
    for section in sections {
        let variant = section.selector.variant;
        let parts = book.phrases.parts_in(variant, section.symbols.is_some());
        for ((name, mut rules), example) in parts.into_iter().zip(examples(book, variant)) {
            if variations.iter().all(|known| known.name != name) {
                let mut diagram = None;
                if let Some(example) = example {
                    diagram = diagram_of(&example, book, section, frame);
                    if diagram.is_some() && !example.barred.is_empty() {
                        rules = format!("{rules} {}", shading_note(&example, book, section));
                    }
                }
                variations.push(Variation { name, rules, diagram });
            }
        }
    }
    variations
}

/// One for each of a variant's parts: its shape, unless that is the classic one, then its rules.
fn examples(book: &Book, variant: Variant) -> Vec<Option<Example>> {
    let mut examples = Vec::new();
    match variant.shape() {
        shape if shape == Variant::CLASSIC.shape() => {}
        Shape::Samurai => examples.push(Example::named("samurai")),
        // Its boxes would mislead.
        _ if variant.has(Rule::Jigsaw) => examples.push(None),
        shape => {
            let (high, wide) = shape.box_size();
            examples.push(Some(Example::blank(plain(variant.size())).shading([0, 0, high, wide])));
        }
    }
    for rule in variant.rules() {
        let variants = book.sections.iter().map(|section| section.selector.variant);
        let largest = variants.filter(|it| it.has(rule)).map(Variant::size).max();
        examples.push(largest.map(|size| Example::of(rule, size)));
    }
    examples
}

/// Says which digits an example's shaded cells cannot hold.
fn shading_note(example: &Example, book: &Book, section: &Section) -> String {
    let (phrases, symbols) = (&book.phrases, section.symbols.unwrap_or_default());
    let names = example.barred.iter().map(|&digit| symbols.symbol(digit).to_string());
    let either = |first, last| phrases.fill("step.or", &[("first", &first), ("last", &last)]);
    phrases.fill("rule_diagram", &[("digits", &names.reduce(either).unwrap_or_default())])
}

/// None if the page has no room for one that can be read.
fn diagram_of(example: &Example, book: &Book, section: &Section, frame: &Frame) -> Option<Canvas> {
    let style = board_style(book);
    let symbols = section.symbols.filter(|it| it.chars().len() >= example.size());
    let usual = example.usual_side() * (frame.types.body / 11.0).sqrt();
    // Large print keeps its full size if the page has room for that.
    let full_size = if book.large_print { frame.types.small } else { style.min_text };
    for min_text in [full_size, style.min_text] {
        let style = BoardStyle { min_text, ..style };
        let side = example.least_side(symbols, &style).max(usual);
        if side <= frame.width() && side <= 0.6 * frame.height() {
            return Some(example.paint(side, symbols, &style));
        }
    }
    None
}

/// That there are symbols, and what they are worth to any rule that counts.
fn of_symbols(book: &Book) -> Option<Variation> {
    let phrases = &book.phrases;
    let mut sentences = Vec::new();
    for section in &book.sections {
        let symbols = section.listed_symbols();
        if symbols.is_empty() {
            continue;
        }
        if sentences.is_empty() {
            let key = if book.is_all_in_symbols() { "only_symbols_rules" } else { "symbols_rules" };
            sentences.push(phrases.get(key).to_owned());
        }
        if let Some(values) = phrases.symbol_values(section.selector.variant, &symbols)
            && !sentences.contains(&values)
        {
            sentences.push(values);
        }
    }
    if sentences.is_empty() {
        return None;
    }
    let name = phrases.get("symbols_title").to_owned();
    Some(Variation { name, rules: sentences.join(" "), diagram: None })
}
