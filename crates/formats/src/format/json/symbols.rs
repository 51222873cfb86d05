//! Turning a user's own symbols into digits, in those values of a document that are cells.

use gridsmith_board::Symbols;
use serde_json::Value;

use crate::cells;
use crate::format::ipuz;
use crate::role::Role;

pub fn respell(value: &mut Value, symbols: &Symbols) {
    match value {
        Value::String(text) if text.chars().count() >= 16 => {
            *text = cells::respell(text, symbols);
        }
        // Such a document reads its cells by its own alphabet.
        Value::Object(fields) if ipuz::recognises(fields) => {
            fields.entry("charset").or_insert(symbols.to_string().into());
        }
        Value::Object(fields) => {
            for (key, value) in fields {
                // `explain` reads a player's `entries` in the same symbols.
                let is_players = key == "entries" && value.is_string();
                let role = Role::of(key);
                if !(is_players || key == "notes" || role.is_never_puzzle()) {
                    respell(value, symbols);
                }
            }
        }
        Value::Array(items) => {
            let size = symbols.chars().len();
            let is_cells = [size, size * size, cells::SAMURAI_SIDE].contains(&items.len());
            for item in items {
                let text = item.as_str().map_or_else(
                    || item.as_u64().map(|it| it.to_string()),
                    |it| Some(it.to_owned()),
                );
                match text {
                    // A number of two digits is no symbol, and stands for itself.
                    Some(text) if is_cells && (item.is_string() || text.len() == 1) => {
                        *item = cells::respell(&text, symbols).into();
                    }
                    _ => respell(item, symbols),
                }
            }
        }
        _ => {}
    }
}
