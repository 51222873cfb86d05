//! A `static` table with a value for each variant, made when it is first asked for.

use std::sync::OnceLock;

use crate::variant::SHAPE_COUNT;
use crate::{Rule, Shape, Variant};

/// There are thousands of mixes, so it is a tree with a root for each shape and a branch for each
/// rule, and only the mixes that are used take any room.
pub struct PerVariant<T>([Node<T>; SHAPE_COUNT]);

struct Node<T> {
    value: OnceLock<Box<T>>,
    branches: [OnceLock<Box<Node<T>>>; Rule::ALL.len()],
}

impl<T> Node<T> {
    const fn new() -> Self {
        Self { value: OnceLock::new(), branches: [const { OnceLock::new() }; _] }
    }
}

impl<T> PerVariant<T> {
    #[expect(clippy::new_without_default, reason = "a static needs a const constructor")]
    pub const fn new() -> Self {
        Self([const { Node::new() }; _])
    }

    #[inline]
    pub fn get(&self, variant: Variant, make: impl FnOnce() -> T) -> &T {
        let mut node = &self.0[Shape::all().take_while(|&shape| shape != variant.shape()).count()];
        for rule in variant.rules() {
            node = node.branches[rule as usize].get_or_init(|| Box::new(Node::new()));
        }
        node.value.get_or_init(|| Box::new(make()))
    }
}
