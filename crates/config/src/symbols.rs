//! The key `symbols`, which sections and slots share.

use gridsmith_board::{Rule, Symbols, Variant};

/// Reads `symbols`, of which the variant needs one for each digit.
pub fn read_symbols(text: &str, variant: Variant) -> Result<Symbols, String> {
    let symbols = text.trim().parse::<Symbols>().map_err(|cause| cause.to_string())?;
    symbols.check(variant).map_err(|cause| cause.to_string())?;
    if variant.has(Rule::Killer) {
        for (worth, symbol) in (1..).zip(symbols.chars()) {
            if symbol.to_digit(10).is_some_and(|shown| shown != worth) {
                return Err(format!(
                    "{symbol} would stand for {worth}, so a killer's cages would not add up"
                ));
            }
        }
    }
    Ok(symbols)
}
