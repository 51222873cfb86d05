//! The lines over and under a figure.

use gridsmith_draw::{Align, Canvas, Colour, Link, Path, Pen, Point, Rect, TextStyle};

use super::Types;

/// Between a figure and the notes beside it, in ems.
const COLUMN_GAP: f32 = 0.5;

/// A few words, which may lead to a page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    pub text: String,
    /// As printed, so counted from 1.
    pub page: Option<usize>,
}

impl From<String> for Note {
    fn from(text: String) -> Self {
        Self { text, page: None }
    }
}

/// So many filled dots out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub filled: usize,
    pub total: usize,
}

impl Rating {
    const PITCH: f32 = 1.4;

    fn width(self, diameter: f32) -> f32 {
        diameter * (1.0 + Self::PITCH * (self.total as f32 - 1.0))
    }

    pub fn paint(self, diameter: f32, min_line: f32) -> Canvas {
        let mut canvas = Canvas::new(self.width(diameter), diameter);
        let (radius, pen) = (diameter / 2.0, (0.11 * diameter).max(min_line));
        let centre = |at: usize| Point::new(radius + Self::PITCH * diameter * at as f32, radius);
        let discs = (0..self.filled).fold(Path::default(), |p, at| p.circle(centre(at), radius));
        let rings = (self.filled..self.total)
            .fold(Path::default(), |path, at| path.circle(centre(at), radius - pen / 2.0));
        canvas.fill(discs, Colour::BLACK);
        canvas.stroke(rings, Pen::solid(pen, Colour::BLACK));
        canvas
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub title: String,
    /// Opposite the title.
    pub tag: Note,
    pub rating: Option<Rating>,
    /// Under the figure. An empty one keeps its place.
    pub notes: Vec<Note>,
}

/// How much of a caption is in the line over its figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Head {
    Whole,
    NoRating,
    /// The tag goes under the figure, on a line of its own.
    TitleOnly,
    /// The whole line is over the figure, and the notes are a narrow column on its right.
    NotesBeside,
    /// Nothing is over or under the figure: the caption is a column on its right.
    Beside,
}

/// One way to set captions, shared by all the figures of a run so that they line up.
#[derive(Clone, Copy, Debug)]
pub struct CaptionStyle {
    pub title: TextStyle,
    pub note: TextStyle,
    pub head: Head,
    pub notes_per_line: usize,
}

impl CaptionStyle {
    pub fn height_above(&self) -> f32 {
        if self.head == Head::Beside { 0.0 } else { self.title.size + self.gap() }
    }

    pub fn height_below(&self, caption: &Caption) -> f32 {
        match self.lines_below(caption).count() {
            _ if self.head == Head::Beside => 0.0,
            0 => 0.0,
            lines => self.baseline_below(lines - 1) + 0.3 * self.note.size,
        }
    }

    fn gap(&self) -> f32 {
        0.42 * self.title.size + 1.0
    }

    fn baseline_below(&self, line: usize) -> f32 {
        self.gap() + self.note.figure_height() + 1.3 * self.note.size * line as f32
    }

    fn lines_below<'a>(&self, caption: &'a Caption) -> impl Iterator<Item = &'a [Note]> {
        let tag = (self.head == Head::TitleOnly).then_some(std::slice::from_ref(&caption.tag));
        let notes = if self.head == Head::NotesBeside { &[][..] } else { &caption.notes };
        tag.into_iter().chain(notes.chunks(self.notes_per_line))
    }

    fn dot(&self) -> f32 {
        0.9 * self.note.figure_height()
    }

    fn rating(&self, caption: &Caption) -> Option<Rating> {
        caption.rating.filter(|_| matches!(self.head, Head::Whole | Head::NotesBeside))
    }

    fn rating_width(&self, caption: &Caption) -> f32 {
        self.rating(caption).map_or(0.0, |rating| rating.width(self.dot()) + 0.55 * self.note.size)
    }

    fn text_width(&self, notes: &[Note]) -> f32 {
        notes.iter().map(|note| self.note.width(&note.text)).sum()
    }

    /// The least width of figure that this caption fits.
    pub fn width(&self, caption: &Caption) -> f32 {
        let space = 0.6 * self.note.size;
        let tag = space + self.note.width(&caption.tag.text) + self.rating_width(caption);
        let head = self.title.width(&caption.title);
        let lines = self.lines_below(caption);
        (lines.map(|line| self.text_width(line) + 2.0 * space * (line.len() - 1) as f32))
            .fold(if self.head == Head::TitleOnly { head } else { head + tag }, f32::max)
    }

    /// The room that a caption takes beside its figure.
    pub fn width_beside(&self, caption: &Caption) -> f32 {
        let notes = caption.notes.iter().chain([&caption.tag]).map(|it| self.note.width(&it.text));
        let widest = notes.fold(self.title.width(&caption.title), f32::max);
        match self.head {
            Head::Beside => self.title.size + widest,
            Head::NotesBeside => COLUMN_GAP * self.note.size + self.column_width(caption),
            _ => 0.0,
        }
    }

    /// The width that notes are wrapped to beside a figure: about that of "page 444".
    fn column_width(&self, caption: &Caption) -> f32 {
        let words = caption.notes.iter().map(|note| self.note.widest_word(&note.text));
        words.fold(4.6 * self.note.size, f32::max)
    }

    /// The notes stand on the figure's foot, with half a line between them.
    fn paint_notes_beside(&self, caption: &Caption, figure: Rect, canvas: &mut Canvas) {
        let (left, pitch) = (figure.right() + COLUMN_GAP * self.note.size, 1.25 * self.note.size);
        let mut baseline = figure.bottom() - 0.25 * self.note.size;
        for note in caption.notes.iter().rev().filter(|note| !note.text.is_empty()) {
            for text in self.note.wrap(&note.text, self.column_width(caption)).into_iter().rev() {
                let end = Point::new(left + self.note.width(&text), baseline);
                self.write_note(&Note { text, page: note.page }, end, canvas);
                baseline -= pitch;
            }
            baseline -= pitch / 2.0;
        }
    }

    /// The title, tag and rating hang from the figure's top, and the notes stand on its foot.
    fn paint_beside(&self, caption: &Caption, figure: Rect, types: &Types, canvas: &mut Canvas) {
        let (left, pitch) = (figure.right() + self.title.size, 1.45 * self.note.size);
        let top = figure.top + self.title.figure_height();
        canvas.write(self.title.at(&caption.title, Point::new(left, top)));
        if let Some(rating) = caption.rating {
            let at = Point::new(left, top + pitch + self.dot());
            canvas.place(rating.paint(self.dot(), types.min_line), at);
        }
        let rising = (0..).map(|line| figure.bottom() - pitch * line as f32);
        for (note, baseline) in
            caption.notes.iter().rev().zip(rising).chain([(&caption.tag, top + pitch)])
        {
            self.write_note(note, Point::new(left + self.note.width(&note.text), baseline), canvas);
        }
    }

    /// Writes the caption around a figure that is at `figure`.
    pub fn paint(&self, caption: &Caption, figure: Rect, types: &Types, canvas: &mut Canvas) {
        if self.head == Head::Beside {
            return self.paint_beside(caption, figure, types, canvas);
        }
        let baseline = figure.top - self.gap();
        canvas.write(self.title.at(&caption.title, Point::new(figure.left, baseline)));
        if self.head != Head::TitleOnly {
            let end = Point::new(figure.right() - self.rating_width(caption), baseline);
            self.write_note(&caption.tag, end, canvas);
        }
        if let Some(rating) = self.rating(caption) {
            let dots = rating.paint(self.dot(), types.min_line);
            let top = baseline - (self.note.figure_height() + dots.height) / 2.0;
            let at = Point::new(figure.right() - dots.width, top);
            canvas.place(dots, at);
        }
        if self.head == Head::NotesBeside {
            self.paint_notes_beside(caption, figure, canvas);
        }
        for (number, line) in self.lines_below(caption).enumerate() {
            let space = (figure.width - self.text_width(line)) / (line.len() - 1).max(1) as f32;
            let mut end = Point::new(figure.right(), figure.bottom() + self.baseline_below(number));
            for note in line.iter().rev() {
                self.write_note(note, end, canvas);
                end.x -= self.note.width(&note.text) + space;
            }
        }
    }

    fn write_note(&self, note: &Note, end: Point, canvas: &mut Canvas) {
        let (text, size) = (self.note.aligned(Align::Right).at(&note.text, end), self.note.size);
        let area = Rect::new(text.start().x, end.y - size, text.width(), 1.3 * size);
        canvas.links.extend(note.page.map(|page| Link { area, page: page - 1 }));
        canvas.write(text);
    }
}
