"""The child process in which a bank is opened.

The native half has a copy of SQLite, and Python's `sqlite3` has another. Closing any descriptor of
a file drops all of a process's POSIX locks on it, so two copies in one process would break each
other's locks and corrupt the bank. Hence no bank is ever opened in the caller's process.

Requests come pickled on standard input, one at a time, and replies go to standard output.
"""

import _thread
import contextlib
import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, Literal

from . import _native
from .generating import drained
from .values import fields_of

Request = tuple[str | None, str, tuple[object, ...]]
"""The caller's working folder, the name of a native call, and its arguments."""

Reply = tuple[Literal["records", "result", "error"], Any]
"""Any number of lists of records' fields, and then one result or error."""

STOP = None
"""In place of a request: cancel any work, and end."""

# A reply should fit in the pipe's 64 KiB, so that the next is made while the caller reads it.
_RECORDS_PER_REPLY = 64
# After a take, the bank stays open for so many seconds in case another follows.
_LINGER = 2.0


def serve() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # A service manager signals every process, and the caller decides what becomes of its work.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    requests: SimpleQueue[Request | None] = SimpleQueue()
    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        threading.Thread(target=_listen, args=[requests], daemon=True).start()
        while request := _next_request(requests):
            for reply in _replies(request):
                pickle.dump(reply, sys.stdout.buffer)
                sys.stdout.buffer.flush()
    _native.close_bank()
    # The listener may still hold standard input, which an orderly exit would wait for.
    os._exit(0)


def _next_request(requests: SimpleQueue[Request | None]) -> Request | None:
    try:
        return requests.get(timeout=_LINGER)
    except Empty:
        _native.close_bank()
        return requests.get()


def _listen(requests: SimpleQueue[Request | None]) -> None:
    """Runs beside the work, so that it stops when the caller says so or dies."""
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while (request := pickle.load(sys.stdin.buffer)) is not STOP:
            requests.put(request)
    _thread.interrupt_main()
    _native.stop()
    requests.put(STOP)


def _replies(request: Request) -> Iterator[Reply]:
    folder, name, arguments = request
    try:
        if folder is not None:
            os.chdir(folder)
        result = getattr(_native, name)(*arguments)
        if isinstance(result, _native.Records):
            fields = map(fields_of, drained(result))
            while some := list(islice(fields, _RECORDS_PER_REPLY)):
                yield "records", some
            result = None
        yield "result", result
    except Exception as error:  # noqa: BLE001 The caller raises it.
        yield "error", error
