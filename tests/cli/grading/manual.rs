//! The examples in `docs/ladder.md` are real output.

use std::fs;

use gridsmith_board::Variant;
use gridsmith_logic::Rung;

use crate::support::{Folder, in_repository};

#[test]
fn each_rung_has_an_example_that_explain_really_gives() {
    let folder = Folder::default();
    let page = fs::read_to_string(in_repository("docs/ladder.md")).unwrap();
    let killers = fs::read_to_string(in_repository("tests/data/killers.txt")).unwrap();
    let killer_steps = folder.pipe("explain", killers).exits(0).stdout;
    let marked = fs::read_to_string(in_repository("tests/data/marked-examples.jsonl")).unwrap();
    let marked_steps = folder.pipe("explain", marked).exits(0).stdout;
    for rung in Rung::ALL {
        let heading = format!("### `{rung}`");
        let section = page.split(&heading).nth(1).expect(&heading).split("\n#").next().unwrap();
        let quote: Vec<_> = section.lines().filter_map(|line| line.strip_prefix("> ")).collect();
        let step = format!("{rung}: {}\n", quote.join(" "));
        if !rung.applies_to(Variant::KILLER) {
            assert!(marked_steps.contains(&step), "{step}");
        } else if !rung.applies_to(Variant::CLASSIC) {
            assert!(killer_steps.contains(&step), "{step}");
        } else {
            let board = section.split('`').find(|text| text.len() == 81 && !text.contains(' '));
            let hint = folder.run(&format!("explain --next {}", board.expect(&heading))).exits(0);
            assert!(hint.stdout.starts_with(&format!("1. {step}")), "{}", hint.stdout);
        }
    }
}
