//! The bank and its ledger.
