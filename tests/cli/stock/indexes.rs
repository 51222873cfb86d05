//! A damaged index is never believed, and is rebuilt in place.

use rusqlite::Connection;

use super::{easy_puzzles, edit, ids, lines, run_all, stocked};
use crate::support::Folder;

/// Flips these bits of one byte of an index's first block.
fn flip(folder: &Folder, index: &str, at: usize, bits: u8) {
    let bank = Connection::open(folder.path("bank.sqlite")).unwrap();
    let mut entries: Vec<u8> =
        bank.query_row(&format!("SELECT entries FROM {index}"), [], |row| row.get(0)).unwrap();
    entries[at] ^= bits;
    bank.execute(&format!("UPDATE {index} SET entries = ?"), [entries]).unwrap();
}

/// Three easy puzzles, of which the first is retired.
fn with_a_retired_puzzle() -> Folder {
    let folder = stocked(3);
    folder.run(&format!("retire {}", ids(&folder, "export")[0])).exits(0);
    folder
}

#[test]
fn a_puzzle_that_only_the_index_offers_is_not_published() {
    const RETIRED_FLAG: (usize, u8) = (0, 2);
    const SECOND_RUNG: (usize, u8) = (12 + 2, 16);
    for ((at, bits), selection) in [(RETIRED_FLAG, "--level easy"), (SECOND_RUNG, "")] {
        let folder = with_a_retired_puzzle();
        folder.run("backup copy.db").exits(0);
        flip(&folder, "stock_index", at, bits);
        let take = format!("export --publish acme --limit 1 {selection}");
        assert_eq!(folder.run(&take).exits(2).says("verify --repair").stdout, "");
        folder.run("verify").exits(1).says("verify --repair");
        run_all(&folder, &["verify --repair", "backup copy.db"]);
        assert_eq!(lines(&folder, &take), easy_puzzles(2)[1..]);
    }
}

#[test]
fn verify_compares_every_byte_of_a_retired_puzzles_entries() {
    let folder = with_a_retired_puzzle();
    for (index, size) in [("stock_index", 12), ("id_index", 8)] {
        for at in 0..size {
            flip(&folder, index, at, 4);
            folder.run("verify --no-se").exits(1);
            flip(&folder, index, at, 4);
        }
    }
}

#[test]
fn repair_rebuilds_indexes_that_are_short_or_gone() {
    for damage in [
        "DELETE FROM stock_index",
        "UPDATE id_index SET entries = substr(entries, 1, 5)",
        "DROP TABLE id_index",
        "UPDATE placement SET solution = 'x'",
    ] {
        let folder = with_a_retired_puzzle();
        folder.run("export --publish acme --limit 1").exits(0);
        edit(&folder, damage);
        folder.run("verify").exits(1);
        folder.run("verify --repair").exits(0);
        assert_eq!(lines(&folder, "export --unpublished"), easy_puzzles(3)[2..]);
    }
}
