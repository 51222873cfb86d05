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
from .values import (
    Cage,
    Check,
    Clash,
    Filled,
    Hint,
    Imported,
    Mark,
    Mistake,
    Practice,
    Record,
    Replacement,
    Retired,
    Step,
)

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
    "Hint",
    "Imported",
    "InputError",
    "LedgerError",
    "Mark",
    "Mistake",
    "MultipleSolutionsError",
    "NoSolutionError",
    "OutOfStockError",
    "ParseError",
    "Practice",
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
