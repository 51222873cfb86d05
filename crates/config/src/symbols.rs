//! The key `symbols`, which sections and slots share.

use gridsmith_board::{Symbols, Variant};

/// Reads `symbols`, of which the variant needs one for each digit.
pub fn read_symbols(text: &str, variant: Variant) -> Result<Symbols, String> {
    let symbols = text.trim().parse::<Symbols>().map_err(|cause| cause.to_string())?;
    symbols.check_shown(variant).map_err(|cause| cause.to_string())?;
    Ok(symbols)
}
