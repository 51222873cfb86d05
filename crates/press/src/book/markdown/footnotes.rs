//! Footnotes, which are numbered in the order of the text and print at the end of their file.

use std::collections::{BTreeMap, HashMap};

#[derive(Debug)]
pub struct Footnotes<T> {
    /// By label, in lower case.
    numbers: HashMap<String, usize>,
    /// Each note's label and contents, in the file's order.
    notes: Vec<(String, Vec<T>)>,
}

impl<T> Footnotes<T> {
    pub fn new() -> Self {
        Self { numbers: HashMap::new(), notes: Vec::new() }
    }

    /// What is printed for this note, in the text and before the note itself.
    pub fn sign(&mut self, label: &str) -> String {
        format!("[{}]", self.number(label))
    }

    fn number(&mut self, label: &str) -> usize {
        let next = self.numbers.len() + 1;
        *self.numbers.entry(label.to_lowercase()).or_insert(next)
    }

    pub fn define(&mut self, label: &str, contents: Vec<T>) {
        self.notes.push((label.to_owned(), contents));
    }

    /// Each note with its sign. Those that the text never mentions come last.
    pub fn in_order(mut self) -> Vec<(String, Vec<T>)> {
        let mut sorted = BTreeMap::<usize, (String, Vec<T>)>::new();
        for (label, contents) in std::mem::take(&mut self.notes) {
            let sign = self.sign(&label);
            sorted.entry(self.number(&label)).or_insert((sign, Vec::new())).1.extend(contents);
        }
        sorted.into_values().collect()
    }
}
