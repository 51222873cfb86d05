//! The SQLite bank, its stock and its publication ledger.
//!
//! Internal to gridsmith: this API may change in any release.
