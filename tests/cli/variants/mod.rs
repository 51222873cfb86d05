//! Variants, from end to end.
