//! Reading and writing puzzle files.
//!
//! Internal to gridsmith: this API may change in any release.
