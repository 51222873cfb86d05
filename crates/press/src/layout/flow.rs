//! Running matter: a column of text and figures, broken into pages.

use gridsmith_draw::{Canvas, Colour, Point, Rect, TextStyle};

use super::{Frame, Stack};

struct Block {
    canvas: Canvas,
    /// Dropped at the top of a page.
    space_before: f32,
    stays_with_next: bool,
}

pub struct Flow {
    frame: Frame,
    blocks: Vec<Block>,
    space: f32,
}

impl Flow {
    pub fn new(frame: &Frame) -> Self {
        Self { frame: *frame, blocks: Vec::new(), space: 0.0 }
    }

    /// Leaves at least this many ems of the body type before what comes next.
    pub fn space(&mut self, ems: f32) -> &mut Self {
        self.space = self.space.max(ems * self.frame.types.body);
        self
    }

    /// Adds something that is never split, and returns its number for [`Flow::pages`].
    pub fn figure(&mut self, canvas: Canvas) -> usize {
        let space_before = std::mem::take(&mut self.space);
        self.blocks.push(Block { canvas, space_before, stays_with_next: false });
        self.blocks.len() - 1
    }

    /// Forbids a page break here.
    pub fn keep(&mut self) -> &mut Self {
        if let Some(last) = self.blocks.last_mut() {
            last.stays_with_next = true;
        }
        self
    }

    /// The title of a part, over a short bar.
    pub fn heading(&mut self, text: &str) -> &mut Self {
        let style = self.frame.types.heading();
        self.paragraph(text, style).keep();
        let mut bar = Canvas::new(self.frame.width(), 0.5 * style.size);
        let rect = Rect::new(0.0, 0.3 * style.size, 1.7 * style.size, 0.11 * style.size);
        bar.fill_rect(rect, Colour::BLACK);
        self.figure(bar);
        self.keep().space(1.3)
    }

    pub fn subheading(&mut self, text: &str) -> &mut Self {
        let style = self.frame.types.subheading();
        self.space(1.7).paragraph(text, style).keep().space(0.4)
    }

    pub fn paragraph(&mut self, text: &str, style: TextStyle) -> &mut Self {
        self.columns(&[(text, style, 0.0, self.frame.width())])
    }

    /// A term and its meaning: side by side on a wide page, else one over the other.
    pub fn definition(&mut self, term: &str, meaning: &str) -> &mut Self {
        let (types, width) = (self.frame.types, self.frame.width());
        let (bold, indent) = (types.bold(types.body), 11.5 * types.body);
        if width < 36.0 * types.body {
            self.paragraph(term, bold).keep().paragraph(meaning, types.text())
        } else {
            let term = (term, bold, 0.0, indent - types.body);
            self.columns(&[term, (meaning, types.text(), indent, width - indent)])
        };
        self.space(0.75)
    }

    /// Texts side by side, each with its style, left edge and width. No line is left alone.
    fn columns(&mut self, columns: &[(&str, TextStyle, f32, f32)]) -> &mut Self {
        let wrapped: Vec<_> = columns.iter().map(|c| c.1.wrap(c.0, c.3)).collect();
        let count = wrapped.iter().map(Vec::len).max().unwrap_or(0);
        for at in 0..count {
            let mut row = Canvas::new(self.frame.width(), 0.0);
            for (lines, &(_, style, left, width)) in wrapped.iter().zip(columns) {
                let mut cell = Stack::new(width);
                cell.line(lines.get(at).map_or("", String::as_str), style);
                row.height = row.height.max(cell.height());
                row.place(cell.0, Point::new(left, 0.0));
            }
            self.figure(row);
            if at + 1 < count && (at == 0 || at + 2 == count) {
                self.keep();
            }
        }
        self
    }

    /// The pages, each as high as its contents, and the page of each figure, counted from 0.
    pub fn pages(self) -> (Vec<Canvas>, Vec<usize>) {
        let (width, height) = (self.frame.width(), self.frame.height());
        // The room that each block needs for itself and for all that must stay with it.
        let mut needs = vec![0.0; self.blocks.len()];
        let mut after = 0.0;
        for (need, block) in needs.iter_mut().zip(&self.blocks).rev() {
            *need = block.canvas.height + if block.stays_with_next { after } else { 0.0 };
            after = *need + block.space_before;
        }
        let (mut pages, mut page_of, mut is_kept) = (Vec::<Canvas>::new(), Vec::new(), false);
        for (block, need) in self.blocks.into_iter().zip(needs) {
            let need = if is_kept { block.canvas.height } else { need };
            let below = pages.last().map(|page| page.height + block.space_before);
            let top = below.filter(|top| top + need <= height + 0.01).unwrap_or_else(|| {
                pages.push(Canvas::new(width, 0.0));
                0.0
            });
            let last = pages.len() - 1;
            pages[last].height = top + block.canvas.height;
            pages[last].place(block.canvas, Point::new(0.0, top));
            page_of.push(last);
            is_kept = block.stays_with_next;
        }
        (pages, page_of)
    }
}
