//! Graded, never-repeating Sudoku puzzles.
