//! check, solve and canon, and the files that they read.
