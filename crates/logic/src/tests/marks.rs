//! The rungs for marks: their grades, their steps and their words.

use super::grades::check_against_plain;
use super::marked::marked;

#[test]
fn every_round_of_a_marked_puzzle_is_what_the_plain_definitions_give() {
    marked().iter().cloned().for_each(check_against_plain);
}
