//! Techniques that assume one solution, and so avoid any pattern that would have two.

pub(crate) mod extras;
pub(crate) mod grave;
pub(crate) mod rectangle;
