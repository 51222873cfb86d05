//! The player's scripts and styles, embedded in the binary.
//!
//! Browsers refuse to import modules into a page that was opened from disk, so the modules are
//! served as one plain script, each in a scope of its own.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

macro_rules! embed {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../", $folder, "/", $name)))),*]
    };
}

pub(crate) use embed;

/// Each after the modules that it imports.
const MODULES: &[(&str, &str)] = embed!("player":
    "digits.js" "words.js" "dom.js" "board.js" "game.js" "clashes.js" "singles.js" "techniques.js"
    "hints.js" "progress.js" "timer.js" "round.js" "lines.js" "zoom.js" "looks.js"
    "board-view.js" "panel-view.js" "picker.js" "keyboard.js" "player.js" "main.js"
);

const PLAYER_STYLES: &[(&str, &str)] = embed!("styles": "page.css" "board.css" "panel.css");
const SHEET_STYLES: &[(&str, &str)] = embed!("styles": "sheet.css");

/// How a script or a style sheet says that it is ours.
const SIGNATURE: &str = "/* generator: gridsmith */\n";

pub static PLAYER_JS: LazyLock<String> = LazyLock::new(|| {
    let modules: String = MODULES.iter().map(|(name, source)| scoped(name, source)).collect();
    format!("{SIGNATURE}\"use strict\";\n{{\nconst modules = {{}};\n{modules}}}\n")
});

pub static PLAYER_CSS: LazyLock<String> = LazyLock::new(|| style_sheet(PLAYER_STYLES));
pub static SHEET_CSS: LazyLock<String> = LazyLock::new(|| style_sheet(SHEET_STYLES));

/// Goes in the assets' addresses, so that a new page never meets an old script in a cache.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    (MODULES, PLAYER_STYLES, SHEET_STYLES).hash(&mut hasher);
    format!("{:08x}", hasher.finish() as u32)
});

fn style_sheet(files: &[(&str, &str)]) -> String {
    let lines = files.iter().flat_map(|(_, source)| code_lines(source));
    SIGNATURE.to_owned() + &lines.collect::<Vec<_>>().join("\n")
}

/// A module as a function that returns its exports. Imports and exports must be by name.
fn scoped(name: &str, source: &str) -> String {
    let mut body = String::new();
    let mut exports = Vec::new();
    for line in code_lines(source) {
        if let Some((names, from)) = import(line) {
            body += &format!("const {names} = modules[{from}];");
        } else if let Some(declaration) = line.strip_prefix("export ") {
            exports.extend(declaration.split([' ', '(']).nth(1));
            body += declaration;
        } else {
            body += line;
        }
        body.push('\n');
    }
    format!(
        "modules[\"./{name}\"] = (() => {{\n{body}return {{ {} }};\n}})();\n",
        exports.join(", ")
    )
}

/// The braced names and the quoted path of an `import` line.
fn import(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("import ")?.strip_suffix(';')?.split_once(" from ")
}

/// The lines that are neither blank nor wholly comment, without their indentation.
fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    let mut in_comment = false;
    source.lines().map(str::trim).filter(move |line| {
        let is_comment = in_comment || line.starts_with("/*");
        in_comment = is_comment && !line.contains("*/");
        let code_follows = line.split_once("*/").is_some_and(|(_, rest)| !rest.is_empty());
        !line.is_empty() && !line.starts_with("//") && (!is_comment || code_follows)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_becomes_a_scope_without_its_comments() {
        let source = "// Why.\nimport { a } from \"./a.js\";\n\n/**\n * How.\n */\n\
                      export function b(c) {\n  /** @type {D} */ (c).d();\n}\n";
        let expected = "modules[\"./b.js\"] = (() => {\nconst { a } = modules[\"./a.js\"];\n\
                        function b(c) {\n/** @type {D} */ (c).d();\n}\nreturn { b };\n})();\n";
        assert_eq!(scoped("b.js", source), expected);
    }

    #[test]
    fn every_import_is_one_line_and_names_an_earlier_module() {
        for (at, (name, source)) in MODULES.iter().enumerate() {
            for line in code_lines(source).filter(|line| line.starts_with("import ")) {
                let (_, from) = import(line).unwrap_or_else(|| panic!("{name}: {line}"));
                let mut earlier = MODULES[..at].iter();
                assert!(earlier.any(|(name, _)| from == format!("\"./{name}\"")), "{name}: {line}");
            }
        }
    }

    #[test]
    fn the_assets_can_stand_inside_a_page() {
        assert!(!PLAYER_JS.contains("</") && !PLAYER_JS.contains("<!--"));
        assert!(!PLAYER_CSS.contains("</"));
    }
}
