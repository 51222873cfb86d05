//! Targets, stages and the run that joins them.
//!
//! Internal to gridsmith: this API may change in any release.
