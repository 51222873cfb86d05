//! The native half of the Python package: the `gridsmith` crate's calls, with Python's values.

mod calls;
mod puzzle;
mod values;
mod worker;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::calls::{
        Records, close_bank, fill, generate, get, import_, read, records, retire, run_command,
        stock, stop, take,
    };
    #[pymodule_export]
    use crate::puzzle::Puzzle;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
