//! Markdown as a list of things to print.

mod footnotes;
mod losses;

use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

use gridsmith_config::{ConfigError, ConfigFile};
use gridsmith_draw::{Image, Length, LengthError};
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use self::footnotes::Footnotes;
use super::text::Proofreader;
use crate::layout::{Emphasis, Rich};

#[derive(Clone, Debug)]
pub enum Block {
    /// A file's first heading, or a later one of the top level. The contents list it.
    Title(String),
    Subheading(String),
    /// `depth` counts the lists and quotations around it. The first of an item has a `marker`.
    Text {
        text: Rich,
        depth: usize,
        marker: Option<String>,
    },
    /// Side by side.
    Figures(Vec<Figure>),
    /// Of a table.
    Row(Vec<Rich>),
    Rule,
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub image: Arc<Image>,
    pub width: Option<Length>,
    pub caption: String,
}

struct Reader<'a, 'b> {
    file: &'a ConfigFile,
    proofreader: &'a mut Proofreader<'b>,
    picture: &'a mut dyn FnMut(&str) -> Result<Arc<Image>, String>,
    blocks: Vec<Block>,
    text: Rich,
    figures: Vec<Figure>,
    cells: Vec<Rich>,
    marker: Option<String>,
    /// What the text is inside, outermost first. A list's number is that of its next item.
    open: Vec<Tag<'a>>,
    is_in_comment: bool,
    footnotes: Footnotes<Block>,
    /// The blocks read so far, while those of a footnote take their place.
    set_aside: Vec<Vec<Block>>,
}

/// `picture` reads the picture at a path.
pub fn read(
    source: &str,
    file: &ConfigFile,
    proofreader: &mut Proofreader,
    picture: &mut dyn FnMut(&str) -> Result<Arc<Image>, String>,
) -> Result<Vec<Block>, ConfigError> {
    let source = &without_front_matter(source);
    let printable = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
    let known = printable | Options::ENABLE_STRIKETHROUGH;
    if let Some((span, cause)) = losses::find(source, Parser::new_ext(source, known)) {
        return Err(file.error_at(span, cause));
    }
    let reader = Reader {
        file,
        proofreader,
        picture,
        blocks: Vec::new(),
        text: Rich::default(),
        figures: Vec::new(),
        cells: Vec::new(),
        marker: None,
        open: Vec::new(),
        is_in_comment: false,
        footnotes: Footnotes::new(),
        set_aside: Vec::new(),
    };
    reader.read(Parser::new_ext(source, printable))
}

/// Blanks the `key: value` lines that some editors keep between two rules at the top of a file, so
/// that all else stays in its place. Other words between two rules are meant to print.
fn without_front_matter(source: &str) -> String {
    let mut events =
        Parser::new_ext(source, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).into_offset_iter();
    if let Some((Event::Start(Tag::MetadataBlock(_)), span)) = events.next()
        && let Some((Event::Text(keys), _)) = events.next()
        && keys.split_whitespace().next().is_some_and(|word| word.ends_with(':'))
    {
        return "\n".repeat(span.end) + &source[span.end..];
    }
    source.to_owned()
}

impl<'a> Reader<'a, '_> {
    fn read(mut self, parser: Parser<'a>) -> Result<Vec<Block>, ConfigError> {
        const MOST_DEPTH: usize = 24;
        for (event, span) in parser.into_offset_iter() {
            match event {
                Event::Start(_) if self.open.len() == MOST_DEPTH => {
                    return Err(self
                        .file
                        .error_at(span, "lists or quotations are nested too deeply"));
                }
                Event::Start(tag) => {
                    self.start(tag, span.clone()).map_err(|it| self.file.error_at(span, it))?
                }
                Event::End(_) => self.end(span),
                Event::Text(text) | Event::Code(text) => self.write(&text, span),
                Event::Html(html) | Event::InlineHtml(html) => self.html(&html, span),
                // Chinese and Japanese have no spaces, even where a line of the file ends.
                Event::SoftBreak
                    if self.text.text.ends_with(|c| ('\u{3000}'..='\u{9fff}').contains(&c)) => {}
                Event::SoftBreak => self.text.push(" ", self.emphasis()),
                Event::HardBreak => self.text.push("\n", self.emphasis()),
                Event::FootnoteReference(label) => {
                    let sign = self.footnotes.sign(&label);
                    self.write(&sign, span);
                }
                Event::Rule => self.blocks.push(Block::Rule),
                _ => {}
            }
        }
        let notes = self.footnotes.in_order();
        if !notes.is_empty() {
            self.blocks.push(Block::Rule);
        }
        for (sign, mut blocks) in notes {
            if let Some(Block::Text { marker, .. }) = blocks.first_mut() {
                *marker = Some(sign);
            }
            self.blocks.extend(blocks);
        }
        Ok(self.blocks)
    }

    fn emphasis(&self) -> Emphasis {
        let is_bold = |tag: &Tag| matches!(tag, Tag::Strong | Tag::TableHead);
        Emphasis {
            bold: self.open.iter().any(is_bold),
            slanted: self.open.contains(&Tag::Emphasis),
        }
    }

    fn write(&mut self, text: &str, span: Range<usize>) {
        // A picture's description is for those who cannot see it, and has no place on paper.
        if self.open.iter().any(|tag| matches!(tag, Tag::Image { .. })) {
            return;
        }
        if !text.trim().is_empty() {
            self.flush_figures();
        }
        self.proofreader.read_over(self.file, span, text);
        self.text.push(text, self.emphasis());
    }

    /// A comment is left out and `<br>` breaks the line. Any other HTML is printed as it stands.
    fn html(&mut self, html: &str, span: Range<usize>) {
        let (mut shown, mut rest) = (String::new(), html);
        // A block comes a line at a time, so a comment may have begun before this.
        loop {
            let mark = if self.is_in_comment { "-->" } else { "<!--" };
            let halves = rest.split_once(mark);
            if !self.is_in_comment {
                shown += halves.map_or(rest, |(before, _)| before);
            }
            let Some((_, after)) = halves else { break };
            (self.is_in_comment, rest) = (!self.is_in_comment, after);
        }
        let is_break = ["<br>", "<br/>", "<br />"].contains(&&*shown.trim().to_lowercase());
        self.write(if is_break { "\n" } else { &shown }, span);
    }

    fn start(&mut self, tag: Tag<'a>, span: Range<usize>) -> Result<(), String> {
        match &tag {
            Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::TableCell => {}
            Tag::Image { dest_url, title, .. } => self.figure(dest_url, title, span)?,
            Tag::FootnoteDefinition(_) => {
                self.flush();
                self.set_aside.push(take(&mut self.blocks));
            }
            Tag::Item => {
                self.marker = Some(match self.open.last_mut() {
                    Some(Tag::List(Some(next))) => {
                        format!("{}.", std::mem::replace(next, *next + 1))
                    }
                    _ => "•".to_owned(),
                });
            }
            _ => self.flush(),
        }
        self.open.push(tag);
        Ok(())
    }

    /// A picture's title is its width, or else its caption.
    fn figure(&mut self, address: &str, title: &str, span: Range<usize>) -> Result<(), String> {
        if address.contains("://") || address.starts_with("data:") {
            return Err(
                "a picture must be a file: save it beside this one, and give its name".into()
            );
        }
        if self.open.iter().any(|tag| matches!(tag, Tag::TableCell | Tag::Heading { .. })) {
            return Err("a picture cannot be in a table or a heading: give it a paragraph".into());
        }
        let image = (self.picture)(&percent_decode_str(address).decode_utf8_lossy())?;
        let (width, caption) = match title.parse() {
            Ok(width) => (Some(width), String::new()),
            Err(LengthError::Unreadable) => (None, title.to_owned()),
            Err(out_of_range) => return Err(out_of_range.to_string()),
        };
        self.proofreader.read_over(self.file, span, &caption);
        self.flush_text();
        self.figures.push(Figure { image, width, caption });
        Ok(())
    }

    fn end(&mut self, span: Range<usize>) {
        let Some(tag) = self.open.last().cloned() else { return };
        match (&tag, tag.to_end()) {
            // Paper cannot be clicked.
            (Tag::Link { dest_url, .. }, _) => {
                if let Some(address) = printed_address(dest_url)
                    && self.figures.is_empty()
                    && !self.text.text.contains(address)
                {
                    self.write(&format!(" ({address})"), span);
                }
            }
            (Tag::FootnoteDefinition(label), _) => {
                self.flush();
                let earlier = self.set_aside.pop().unwrap_or_default();
                self.footnotes.define(label, std::mem::replace(&mut self.blocks, earlier));
            }
            (Tag::Heading { level, .. }, _) => {
                let text = gridsmith_phrases::one_line(&take(&mut self.text).text);
                let is_first = !self.blocks.iter().any(|block| matches!(block, Block::Title(_)));
                let kind = if is_first || *level == HeadingLevel::H1 {
                    Block::Title
                } else {
                    Block::Subheading
                };
                if !text.is_empty() {
                    self.blocks.push(kind(text));
                }
            }
            (_, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Image) => {}
            (_, TagEnd::TableCell) => self.cells.push(take(&mut self.text)),
            (_, TagEnd::TableHead | TagEnd::TableRow) => {
                self.blocks.push(Block::Row(take(&mut self.cells)))
            }
            (_, TagEnd::Item) => {
                self.flush();
                // An item with no words has not used its marker.
                self.marker = None;
            }
            (_, TagEnd::HtmlBlock) => {
                self.flush();
                self.is_in_comment = false;
            }
            _ => self.flush(),
        }
        self.open.pop();
    }

    fn flush(&mut self) {
        self.flush_figures();
        self.flush_text();
    }

    fn flush_figures(&mut self) {
        if !self.figures.is_empty() {
            self.blocks.push(Block::Figures(take(&mut self.figures)));
        }
    }

    fn flush_text(&mut self) {
        let text = take(&mut self.text);
        if !text.text.trim().is_empty() {
            let indents = self.open.iter().filter(|it| {
                matches!(it, Tag::List(_) | Tag::BlockQuote(_) | Tag::FootnoteDefinition(_))
            });
            self.blocks.push(Block::Text {
                text,
                depth: indents.count(),
                marker: self.marker.take(),
            });
        }
    }
}

/// None for a link within the publisher's own files, which means nothing to a reader.
fn printed_address(target: &str) -> Option<&str> {
    if let Some((_, rest)) = target.split_once("://") {
        return Some(rest.trim_end_matches('/'));
    }
    if target.is_empty() || target.contains('#') || target.ends_with(".md") {
        return None;
    }
    Some(target.strip_prefix("mailto:").unwrap_or(target))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(source: &str) -> Vec<String> {
        let file = ConfigFile::new("page.md", source);
        let mut proofreader = Proofreader::new(&file, Default::default());
        let mut picture = |name: &str| Err(format!("no {name}"));
        let describe = |block| match block {
            Block::Title(text) => format!("title {text}"),
            Block::Subheading(text) => format!("subheading {text}"),
            Block::Text { text, depth, marker } => {
                format!("{depth}{} {}", marker.unwrap_or_default(), text.text.trim())
            }
            Block::Row(cells) => Vec::from_iter(cells.into_iter().map(|it| it.text)).join("|"),
            other => format!("{other:?}"),
        };
        match read(source, &file, &mut proofreader, &mut picture) {
            Ok(blocks) => blocks.into_iter().map(describe).collect(),
            Err(error) => vec![error.to_string()],
        }
    }

    #[test]
    fn no_word_is_lost_and_each_has_its_place() {
        let source = "## One\nsoft\n*wrap*<br>a <b> `c`\n\n### Two\n3. x\n   - y\n4. z\n\n> q\n\n---\n\
                      <!-- a\nnote -->\n\n[shop](https://example.org/) <https://example.org/b>\n\n\
                      a|b\n-|-\n1|2\n\n# Three";
        let blocks = [
            "title One",
            "0 soft wrap\na <b> c",
            "subheading Two",
            "13. x",
            "2• y",
            "14. z",
            "1 q",
            "Rule",
            "0 shop (example.org) https://example.org/b",
            "a|b",
            "1|2",
            "title Three",
        ];
        assert_eq!(outline(source), blocks);
    }

    #[test]
    fn a_comment_is_left_out_wherever_it_stands() {
        let source = "<!-- a --> <!-- b -->\n\n<p>x <!-- c\nd --> y</p>\n\nz <!-- e --> z";
        assert_eq!(outline(source), ["0 <p>x y</p>", "0 z z"]);
    }

    #[test]
    fn front_matter_is_left_out_and_words_between_rules_are_not() {
        let matter = "---\ntitle: Über\ntags:\n  - a\n---\n";
        assert_eq!(outline(&format!("{matter}# One\nb")), ["title One", "0 b"]);
        assert!(outline(&format!("{matter}b[^1]"))[0].starts_with("page.md:6:"));
        assert_eq!(outline("---\nFor Ann\n\n---\n"), ["Rule", "0 For Ann", "Rule"]);
    }

    #[test]
    fn an_empty_items_marker_goes_to_no_other_paragraph() {
        assert_eq!(outline("1. a\n2.\n\nb"), ["11. a", "0 b"]);
    }

    #[test]
    fn a_link_to_write_to_keeps_its_address() {
        let source = "[us](mailto:a@example.org) or <b@example.org>";
        assert_eq!(outline(source), ["0 us (a@example.org) or b@example.org"]);
    }

    #[test]
    fn footnotes_are_numbered_as_they_are_mentioned_and_print_at_the_end() {
        let source = "a[^x] b[^1]\n\n[^1]: Word\n[^x]: Two *words*\n[^idle]: Kept\n\nc";
        let blocks = ["0 a[1] b[2]", "0 c", "Rule", "1[1] Two words", "1[2] Word", "1[3] Kept"];
        assert_eq!(outline(source), blocks);
        assert_eq!(outline("as [1] says\n\n[1]: Euler"), ["0 as 1 (Euler) says"]);
    }

    #[test]
    fn what_would_be_lost_or_print_as_source_is_refused_with_its_line() {
        for (source, cause) in [
            ("a|b\n-|-\n1|2|3", "more cells"),
            ("|a|b|\n|-|-|\n|1|2|3|\n", "more cells"),
            ("\n|a|b|\n|-|-|-|\n|1|2|3|", "line of dashes"),
            ("a\n\n![](my pic.png)", "has a space"),
            ("a\n\nsee ![a cat][cat]", "cannot be read"),
            ("a\n\nb[^1]", "has no text"),
            ("a\n\nb ~~c~~", "struck through"),
            ("a\n\n[Note]: Word", "nothing uses"),
        ] {
            let refusal = &outline(source)[0];
            assert!(refusal.starts_with("page.md:3:") && refusal.contains(cause), "{refusal}");
        }
        let sound = "|a|b|\n|-|-|\n|1|2||\n|3|\n\n`![x` \\[^1]\n\n[//]: # (c)\n\n    ![y\n\n~z~";
        assert_eq!(outline(sound), ["a|b", "1|2", "3|", "0 ![x [^1]", "0 ![y", "0 ~z~"]);
    }

    #[test]
    fn a_pictures_fault_names_its_line() {
        assert!(outline("a\n\n![x](my%20art.png)")[0].starts_with("page.md:3: no my art.png"));
        assert!(outline("![x](https://example.org/a.png)")[0].contains("must be a file"));
    }
}
