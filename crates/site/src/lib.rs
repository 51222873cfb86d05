//! Daily schedules, static feeds and the player.
//!
//! Internal to gridsmith: this API may change in any release.
