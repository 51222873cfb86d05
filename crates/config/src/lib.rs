//! TOML files read with errors that name the line.
//!
//! Internal to gridsmith: this API may change in any release.
