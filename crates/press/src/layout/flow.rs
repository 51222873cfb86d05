//! Running matter: a column of text and figures, broken into pages.

use gridsmith_draw::{Align, Canvas, Colour, Point, Rect, TextStyle};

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
        let width = self.frame.width();
        let set = |line: String| {
            let mut row = Stack::new(width);
            row.line(&line, style);
            row.0
        };
        self.lines(style.wrap(text, width).into_iter().map(set).collect())
    }

    /// A term over its meaning, with any picture beside them if there is room, else under them.
    pub fn illustrated(&mut self, term: &str, meaning: &str, picture: Option<Canvas>) {
        let (types, width) = (self.frame.types, self.frame.width());
        let (bold, picture) = (types.bold(types.body), picture.unwrap_or_default());
        let mut words = Stack::new(width - picture.width - 1.5 * types.body);
        let is_wide = words.0.width >= 13.0 * types.body;
        if is_wide
            && words.paragraph(term, bold).paragraph(meaning, types.text()).height()
                < 0.4 * self.frame.height()
        {
            let mut row = Canvas::new(width, words.height().max(picture.height + 0.3 * types.body));
            let at = Point::new(width - picture.width, 0.3 * types.body);
            row.place(words.0, Point::default());
            row.place(picture, at);
            self.figure(row);
        } else {
            let first = self.blocks.len();
            self.paragraph(term, bold).paragraph(meaning, types.text()).space(0.5);
            self.blocks[first..].iter_mut().for_each(|line| line.stays_with_next = true);
            let mut row = Stack::new(width);
            row.add(picture, Align::Left);
            self.figure(row.0);
        }
    }

    /// The lines of one paragraph, of which none is left alone on a page.
    pub fn lines(&mut self, lines: Vec<Canvas>) -> &mut Self {
        let count = lines.len();
        for (at, line) in lines.into_iter().enumerate() {
            self.figure(line);
            if at + 1 < count && (at == 0 || at + 2 == count) {
                self.keep();
            }
        }
        self
    }

    /// The height that is left on the last page so far.
    pub fn room(&self) -> f32 {
        let height = self.frame.height();
        match (self.places(height, 1.0).last(), self.blocks.last()) {
            (Some((_, top)), Some(block)) => height - top - block.canvas.height,
            _ => height,
        }
    }

    /// The pages, each as high as its contents, and the page of each figure, counted from 0.
    pub fn pages(self) -> (Vec<Canvas>, Vec<usize>) {
        let places = self.places(self.frame.height(), 1.0);
        let page_of = places.iter().map(|place| place.0).collect();
        (self.paint(&places), page_of)
    }

    /// Pages that do not end on a few stranded lines: the spaces close up to save the last page, or
    /// else the other pages end sooner to fill it.
    pub fn even_pages(self) -> Vec<Canvas> {
        const LEAST_SHARE: f32 = 0.25;
        let height = self.frame.height();
        let last = self.blocks.last().map_or(0.0, |block| block.canvas.height);
        let end =
            |places: &[(usize, f32)]| places.last().map_or((0, 0.0), |it| (it.0, it.1 + last));
        let usual = self.places(height, 1.0);
        let (page, used) = end(&usual);
        if page == 0 || used >= LEAST_SHARE * height {
            return self.paint(&usual);
        }
        let closer = [0.8, 0.6].map(|spacing| self.places(height, spacing));
        let saved = closer.into_iter().find(|places| end(places).0 < page);
        let shorter = (1..15).map(|step| self.places(height * (1.0 - 0.02 * step as f32), 1.0));
        let mut same_count = shorter.take_while(|places| end(places).0 == page);
        let better = saved.or_else(|| same_count.find(|it| end(it).1 >= LEAST_SHARE * height));
        self.paint(&better.unwrap_or(usual))
    }

    /// Each block's page and top, on pages of this height, with this share of the spaces.
    fn places(&self, height: f32, spacing: f32) -> Vec<(usize, f32)> {
        // The room that each block needs for itself and for all that must stay with it.
        let mut needs = vec![0.0; self.blocks.len()];
        let mut after = 0.0;
        for (need, block) in needs.iter_mut().zip(&self.blocks).rev() {
            *need = block.canvas.height + if block.stays_with_next { after } else { 0.0 };
            after = *need + spacing * block.space_before;
        }
        let (mut places, mut bottom, mut is_kept) = (Vec::<(usize, f32)>::new(), 0.0, false);
        for (block, need) in self.blocks.iter().zip(needs) {
            let need = if is_kept { block.canvas.height } else { need };
            let top = bottom + spacing * block.space_before;
            let place = match places.last() {
                None => (0, 0.0),
                Some(&(page, _)) if top + need <= height + 0.01 => (page, top),
                Some(&(page, _)) => (page + 1, 0.0),
            };
            (bottom, is_kept) = (place.1 + block.canvas.height, block.stays_with_next);
            places.push(place);
        }
        places
    }

    fn paint(self, places: &[(usize, f32)]) -> Vec<Canvas> {
        let mut pages = Vec::new();
        for (block, &(page, top)) in self.blocks.into_iter().zip(places) {
            pages.resize(page + 1, Canvas::new(self.frame.width(), 0.0));
            pages[page].height = top + block.canvas.height;
            pages[page].place(block.canvas, Point::new(0.0, top));
        }
        pages
    }
}
