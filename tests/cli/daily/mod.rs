//! Schedules and sites.
