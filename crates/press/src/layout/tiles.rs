//! Captioned squares in rows and columns.

use gridsmith_draw::{Canvas, Point, Rect};

use super::caption::{CaptionStyle, Head};
use super::{Caption, Frame};

/// An arrangement that makes some number of squares to a page as large as they can be.
#[derive(Clone, Copy, Debug)]
pub struct Tiles {
    frame: Frame,
    pub per_page: usize,
    pub side: f32,
    columns: usize,
    style: CaptionStyle,
    /// The height of the captions under a square.
    below: f32,
    /// The width of those beside it.
    beside: f32,
}

impl Tiles {
    /// The plainest arrangement in which the widest captions fit squares of at least this side.
    pub fn new(frame: &Frame, per_page: usize, least: f32, widest: &[Caption]) -> Option<Self> {
        let notes = widest.iter().map(|caption| caption.notes.len()).max().unwrap_or(0).max(1);
        let heads = [Head::Whole, Head::NoRating, Head::TitleOnly];
        let mut forms: Vec<_> =
            heads.iter().flat_map(|&h| (1..=notes).map(move |n| (h, n))).collect();
        forms.sort_by_key(|&(head, per_line)| {
            (notes.div_ceil(per_line) + usize::from(head == Head::TitleOnly), head as u8)
        });
        let tries = forms.into_iter().flat_map(|form| [1.0, 0.9, 0.8, 0.0].map(|s| (form, s)));
        let largest = |(form, scale)| {
            let tiles =
                (1..=per_page).map(|n| Self::arrange(frame, per_page, n, form, scale, widest));
            tiles.reduce(|best, next| if next.side > best.side + 0.01 { next } else { best })
        };
        let usual = tries.filter_map(largest).find(|tiles| {
            tiles.side >= least && widest.iter().all(|c| tiles.style.width(c) <= tiles.side)
        })?;
        // Large labels over and under two squares can cost more than the margins beside them would.
        let beside = largest(((Head::Beside, 1), 1.0))?;
        let column_height = 1.5 * (notes + 4) as f32 * beside.style.title.size;
        if beside.side >= 1.18 * usual.side && beside.side >= column_height {
            return Some(beside);
        }
        // Three rows of squares run out of height, with width to spare for their notes.
        let holds_captions = |it: &Self| widest.iter().all(|c| it.style.width(c) <= it.side);
        let mut dense =
            [1.0, 0.9].into_iter().filter_map(|it| largest(((Head::NotesBeside, 1), it)));
        if per_page > 4
            && usual.below > 0.0
            && let Some(dense) = dense.find(holds_captions)
            && dense.side >= 1.06 * usual.side
        {
            return Some(dense);
        }
        Some(usual)
    }

    /// A `scale` under 1 tightens the type and the gaps, each as far as its limit.
    fn arrange(
        frame: &Frame,
        per_page: usize,
        columns: usize,
        (head, notes_per_line): (Head, usize),
        scale: f32,
        captions: &[Caption],
    ) -> Self {
        let (across, down) = (columns as f32, per_page.div_ceil(columns) as f32);
        let rough_side = (frame.width() / across).min(frame.height() / down);
        let note_size = (5.0 + 0.014 * rough_side).max(frame.types.small);
        let title_size = (4.0 + 0.03 * rough_side).max(note_size + 0.018 * (rough_side - 230.0));
        let style = CaptionStyle {
            title: frame.types.bold(title_size.max(note_size) * scale),
            note: frame.types.regular(note_size * scale),
            head,
            notes_per_line,
        };
        let below = captions.iter().map(|caption| style.height_below(caption)).fold(0.0, f32::max);
        let tightness = if head == Head::NotesBeside { 0.45 } else { scale.max(0.55) };
        let gap = (0.07 * rough_side + 5.0) * tightness;
        let beside = captions.iter().map(|caption| style.width_beside(caption)).fold(0.0, f32::max);
        let width = (frame.width() - gap * (across - 1.0)) / across - beside;
        let height = (frame.height() - gap * (down - 1.0)) / down - style.height_above() - below;
        Self { frame: *frame, per_page, side: width.min(height), columns, style, below, beside }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.per_page, self.side) == (other.per_page, other.side)
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// A page of up to `per_page` squares, each of [`Tiles::side`], under the frame's head.
    pub fn page(&self, figures: impl Iterator<Item = (Caption, Canvas)>) -> Canvas {
        let mut page = self.frame.body();
        let above = self.style.height_above();
        let rows = self.per_page.div_ceil(self.columns);
        let (left, across) =
            spread(page.width, self.side + self.beside, self.columns, 0.16 * self.side);
        let (top, down) =
            spread(page.height, above + self.side + self.below, rows, 0.2 * self.side);
        for (at, (caption, figure)) in figures.enumerate() {
            let (row, column) = ((at / self.columns) as f32, (at % self.columns) as f32);
            // A little above the middle looks centred.
            let corner = Point::new(
                left + across * column,
                self.frame.head + 0.8 * top + down * row + above,
            );
            let square = Rect::new(corner.x, corner.y, self.side, self.side);
            self.style.paint(&caption, square, &self.frame.types, &mut page);
            page.place(figure, corner);
        }
        page.height += self.frame.head;
        page
    }
}

/// The start and the pitch that centre some things in a length, no more than `most_gap` apart.
fn spread(length: f32, size: f32, count: usize, most_gap: f32) -> (f32, f32) {
    let (spare, gaps) = (length - size * count as f32, count as f32 - 1.0);
    let gap = (spare / gaps.max(1.0)).min(most_gap);
    ((spare - gap * gaps) / 2.0, size + gap)
}
