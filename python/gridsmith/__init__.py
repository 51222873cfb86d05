"""Make, grade and identify Sudoku puzzles, and keep them in a bank."""

from . import _native
from ._native import Puzzle
from .bank import Bank
from .errors import (
    BankError,
    BusyError,
    ConfigError,
    Error,
    GaveUpError,
    InputError,
    LedgerError,
    MultipleSolutionsError,
    NoSolutionError,
    OutOfStockError,
    ParseError,
    SelectionError,
)
from .generating import generate, stream
from .selection import Selection
from .values import Cage, Check, Clash, Filled, Imported, Mark, Record, Replacement, Retired, Step

__version__ = _native.VERSION

__all__ = [
    "Bank",
    "BankError",
    "BusyError",
    "Cage",
    "Check",
    "Clash",
    "ConfigError",
    "Error",
    "Filled",
    "GaveUpError",
    "Imported",
    "InputError",
    "LedgerError",
    "Mark",
    "MultipleSolutionsError",
    "NoSolutionError",
    "OutOfStockError",
    "ParseError",
    "Puzzle",
    "Record",
    "Replacement",
    "Retired",
    "Selection",
    "SelectionError",
    "Step",
    "generate",
    "stream",
]
