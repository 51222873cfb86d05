//! The title page, the copyright page, the contents, headers and pages for notes.

use std::sync::Arc;

use gridsmith_draw::{
    Align, Canvas, Colour, Image, Link, Path, Placed, Point, Rect, Shape, TextStyle,
};

use crate::book::{isbn, split_title};
use crate::layout::{Flow, Frame, Stack, fit};
use crate::{Book, Fault};

/// A line of the contents.
pub struct Chapter {
    pub title: String,
    pub detail: String,
    pub page: usize,
}

pub fn title_page(book: &Book, frame: &Frame) -> Result<Canvas, Fault> {
    let (types, width, height) = (frame.types, frame.width(), frame.height());
    let unit = width.min(0.75 * height);
    let set = |key: &str, text: &str, style: TextStyle, share: f32| {
        fit(text, style.aligned(Align::Centre), types.floor, width, share * height)
            .ok_or_else(|| Fault::too_long(&format!("the {key}"), "the title page"))
    };
    let mut head = Stack::new(width);
    let mark =
        book.logo.as_ref().map_or_else(|| emblem(0.17 * unit, types.tint), |it| logo(it, unit));
    head.add(mark, Align::Centre).space(0.07 * unit);
    let title = book.volume.as_ref().map_or(&book.title, |volume| &volume.series);
    let halves = split_title(title).map(|(name, mark, rest)| format!("{name}{mark}\n{rest}"));
    head.add(
        set(
            "title",
            halves.as_ref().unwrap_or(title),
            types.bold(0.105 * unit),
            if book.volume.is_some() { 0.28 } else { 0.36 },
        )?,
        Align::Centre,
    );
    if let Some(volume) = book.title.strip_prefix(title).filter(|rest| !rest.is_empty()) {
        let words = volume.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '#');
        head.add(set("title", words, types.bold(0.06 * unit), 0.08)?, Align::Centre);
    }
    head.space(0.035 * unit);
    let tagline_type = types.regular((0.04 * unit).max(types.body));
    head.add(set("subtitle", &book.tagline(), tagline_type, 0.18)?, Align::Centre);

    let mut foot = Stack::new(width);
    if let Some(author) = &book.author {
        foot.add(set("author", author, types.subheading(), 0.12)?, Align::Centre);
    }
    if let Some(publisher) = &book.imprint.publisher {
        foot.add(set("publisher", publisher, types.text(), 0.12)?, Align::Centre);
    }
    let spare = height - head.height() - foot.height();
    let (mut body, foot_top) = (frame.body(), height - foot.height() - 0.04 * spare);
    body.place(head.0, Point::new(0.0, 0.36 * spare));
    body.place(foot.0, Point::new(0.0, foot_top));
    Ok(body)
}

/// As high as the emblem, or less if it is very wide.
fn logo(image: &Arc<Image>, unit: f32) -> Canvas {
    let shape = image.height as f32 / image.width as f32;
    let width = (0.17 * unit / shape).min(0.5 * unit);
    let mut canvas = Canvas::new(width, width * shape);
    let area = Rect::new(0.0, 0.0, canvas.width, canvas.height);
    canvas.shapes.push(Shape::Image(Placed::filling(image, area)));
    canvas
}

/// One box of a grid, with its corners and centre dark.
fn emblem(side: f32, light: Colour) -> Canvas {
    // Two whole pitches and the last tile, which has no gap after it.
    let (mut canvas, pitch) = (Canvas::new(side, side), side / 2.86);
    for at in 0..9 {
        let (left, top) = ((at % 3) as f32 * pitch, (at / 3) as f32 * pitch);
        let tile = Rect::new(left, top, 0.86 * pitch, 0.86 * pitch);
        let colour = if at % 2 == 0 { Colour::BLACK } else { light };
        canvas.fill(Path::default().rounded(tile, 0.12 * pitch), colour);
    }
    canvas
}

pub fn copyright(book: &Book, frame: &Frame) -> Vec<Canvas> {
    let (phrases, imprint, types) = (&book.phrases, &book.imprint, frame.types);
    let year = imprint.year.map(|year| year.to_string()).unwrap_or_default();
    let holder = book.author.as_ref().or(imprint.publisher.as_ref());
    let holder = holder.map_or_else(|| phrases.get("holder"), String::as_str);
    let claim = phrases.fill("copyright", &[("year", &year), ("holder", &holder)]);
    let notice = || format!("{claim}\n{}", phrases.get("rights"));
    let paragraphs = [
        Some(imprint.copyright.clone().unwrap_or_else(notice)),
        Some(phrases.get("guarantee").to_owned()),
        imprint.publisher.as_ref().map(|name| phrases.fill("publisher", &[("publisher", name)])),
        imprint
            .isbn
            .as_ref()
            .map(|isbn| phrases.fill("isbn", &[("isbn", &isbn::unlabelled(isbn))])),
    ];
    let mut flow = Flow::new(frame);
    flow.paragraph(&book.pdf_info().title, types.bold(types.small));
    for paragraph in paragraphs.into_iter().flatten() {
        flow.space(0.7).paragraph(&paragraph, types.label());
    }
    let at_the_foot = |text: Canvas| {
        let (mut body, top) = (frame.body(), frame.height() - text.height);
        body.place(text, Point::new(0.0, top));
        body
    };
    flow.pages().0.into_iter().map(at_the_foot).collect()
}

pub fn contents(book: &Book, frame: &Frame, chapters: &[Chapter]) -> Vec<Canvas> {
    let mut flow = Flow::new(frame);
    flow.heading(book.phrases.get("contents"));
    for chapter in chapters {
        flow.figure(contents_row(frame, chapter));
    }
    flow.pages().0
}

fn contents_row(frame: &Frame, chapter: &Chapter) -> Canvas {
    let (types, width) = (frame.types, frame.width());
    let (title_type, pad) = (types.bold(types.body + 1.5), 0.25 * types.body + 4.0);
    let mut words = Stack::new(width - title_type.width("00000"));
    words.space(pad).paragraph(&chapter.title, title_type);
    words.paragraph(&chapter.detail, types.text()).space(pad);
    let mut number = Stack::new(width);
    number.space(pad).line(&chapter.page.to_string(), title_type.aligned(Align::Right));

    let mut row = Canvas::new(width, words.height() + types.min_line);
    let rule =
        Path::default().line(Point::new(0.0, words.height()), Point::new(width, words.height()));
    row.stroke(rule, types.hairline());
    row.links.push(Link { area: Rect::new(0.0, 0.0, width, row.height), page: chapter.page - 1 });
    row.place(words.0, Point::default());
    row.place(number.0, Point::default());
    row
}

/// A line such as "Name ______   Date ______", with the space under it. Its spaces stay as they
/// were typed, unless it is too long for the page even in small type and has to wrap.
pub fn header(frame: &Frame, text: &str) -> Result<Canvas, Fault> {
    let (types, mut stack) = (frame.types, Stack::new(frame.width()));
    if text.is_empty() {
        return Ok(stack.0);
    }
    let (text, large) = (text.replace('\t', "    "), types.regular(types.body + 2.0));
    let widest = text.lines().map(|line| large.width(line)).fold(0.0, f32::max);
    let size = large.size * (frame.width() / widest).min(1.0);
    for line in text.lines() {
        // Room to write a name in.
        stack.space(0.4 * types.body);
        if size >= types.small {
            stack.line(line, large.sized(size));
        } else {
            stack.paragraph(line, types.label());
        }
    }
    if stack.space(types.body).height() > 0.3 * frame.height() {
        return Err(Fault::too_long("the header", "the top of a page"));
    }
    Ok(stack.0)
}

pub fn notes(frame: &Frame, title: &str) -> Canvas {
    let mut flow = Flow::new(frame);
    flow.heading(title);
    let mut page = flow.pages().0.swap_remove(0);
    let pitch = frame.types.body + 15.0;
    let heights = (1..).map(|line| page.height + pitch * line as f32);
    let rules = (heights.take_while(|&y| y < frame.height()))
        .fold(Path::default(), |path, y| path.line(Point::new(0.0, y), Point::new(page.width, y)));
    page.stroke(rules, frame.types.hairline());
    page
}
