//! One drawing model for PDF, SVG and PNG.
//!
//! Internal to gridsmith: this API may change in any release.
