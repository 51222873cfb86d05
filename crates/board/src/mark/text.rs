//! Marks as one line of ASCII, for banks and canonical forms.

use crate::{Mark, MarkError, Variant};

impl Mark {
    /// Appends marks as `white:0,1;sandwich=12:0,1,2,3,4,5,6,7,8`.
    pub fn push_list(marks: &[Self], text: &mut Vec<u8>) {
        let mut number = itoa::Buffer::new();
        for (at, mark) in marks.iter().enumerate() {
            text.extend((at > 0).then_some(b';'));
            text.extend_from_slice(mark.kind.name.as_bytes());
            if let Some(sum) = mark.sum {
                text.push(b'=');
                text.extend(number.format(sum).bytes());
            }
            for (at, cell) in mark.cells.iter().enumerate() {
                text.push(if at == 0 { b':' } else { b',' });
                text.extend(number.format(cell.index() as u16).bytes());
            }
        }
    }

    /// Reads what [`Mark::push_list`] writes.
    pub fn parse_list(variant: Variant, text: &str) -> Result<Vec<Self>, MarkError> {
        let marks = text.split(';').filter(|mark| !mark.is_empty());
        (1..).zip(marks).map(|(number, text)| Self::parse(variant, number, text)).collect()
    }

    fn parse(variant: Variant, number: usize, text: &str) -> Result<Self, MarkError> {
        let refusal = || {
            let found: String = text.chars().take(40).collect();
            MarkError { mark: number, cause: format!("expected KIND:CELL,CELL, found {found:?}") }
        };
        let integer = |text: &str| text.trim().parse::<i64>().map_err(|_| refusal());
        let (head, cells) = text.split_once(':').ok_or_else(refusal)?;
        let (kind, sum) = match head.split_once('=') {
            Some((kind, sum)) => (kind, Some(integer(sum)?)),
            None => (head, None),
        };
        let cells = cells.split(',').map(integer).collect::<Result<Vec<_>, _>>()?;
        Self::from_stated(variant, number, kind.trim(), &cells, sum)
    }
}
