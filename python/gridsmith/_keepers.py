"""Lending each call on a bank a child process of its own. `_keeper.py` says why."""

import atexit
import contextlib
import io
import os
import pickle
import subprocess
import sys
from collections.abc import Generator
from pathlib import Path
from typing import cast

from ._keeper import STOP, Reply
from .errors import BankError
from .values import Record

# So many children wait for the next call. Any more end when their call does.
_MOST_IDLE = 16
# How long cancelled work may take to store what it has, in seconds.
_GRACE = 3.0
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from gridsmith._keeper import serve; serve()"


class _Keeper:
    def __init__(self) -> None:
        self.owner = os.getpid()
        paths = [str(Path(__file__).parents[1]), *filter(os.path.isabs, map(str, sys.path))]
        try:
            # In a session of its own, Ctrl-C reaches it only through `stop`.
            self._process = subprocess.Popen(
                [_interpreter(), "-S", "-c", _PROGRAM, *paths],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as cause:
            raise BankError(f"cannot start the process that opens the bank: {cause}") from cause
        self._requests = cast(io.FileIO, self._process.stdin)
        self._replies = io.BufferedReader(cast(io.FileIO, self._process.stdout))
        _all.add(self)

    def is_usable(self) -> bool:
        return self.owner == os.getpid() and self._process.poll() is None

    def send(self, request: object) -> None:
        # With no buffer, a forked process has no half of a request to flush.
        unsent = memoryview(pickle.dumps(request))
        with contextlib.suppress(BrokenPipeError):
            while unsent:
                unsent = unsent[self._requests.write(unsent) :]

    def receive(self) -> Reply:
        try:
            return cast(Reply, pickle.load(self._replies))
        except (EOFError, pickle.UnpicklingError):
            ending = self._process.wait()
            raise BankError(f"the process that had the bank open ended with {ending}") from None

    def stop(self) -> None:
        """Ends the child, and waits until it has let go of the bank."""
        if self.owner != os.getpid():
            self.disown()
            return
        if not self._requests.closed:
            # A forked process may still have this pipe open, so closing it is not enough.
            self.send(STOP)
        self._close()
        try:
            self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def disown(self) -> None:
        """For a forked process, whose parent goes on using the child."""
        self._close()
        self._process.returncode = 0

    def _close(self) -> None:
        _all.discard(self)
        self._requests.close()
        self._replies.raw.close()


_all: set[_Keeper] = set()
# Appending and popping are atomic, and a lock could be held at the moment of a fork.
_idle: list[_Keeper] = []


def call(name: str, *arguments: object) -> object:
    """The result of a native call."""
    (result,) = (content for _, content in _exchange(name, arguments))
    return result


def records(name: str, *arguments: object) -> Generator[Record, None, None]:
    """The records of a native call that streams them. Closing it stops the work."""
    with contextlib.closing(_exchange(name, arguments)) as replies:
        for kind, content in replies:
            if kind == "records":
                yield from (Record(*fields) for fields in content)


def _exchange(name: str, arguments: tuple[object, ...]) -> Generator[Reply, None, None]:
    keeper = _borrow()
    try:
        keeper.send((_working_folder(), name, arguments))
        while (reply := keeper.receive())[0] == "records":
            yield reply
    except BaseException:
        keeper.stop()
        raise
    if len(_idle) < _MOST_IDLE:
        _idle.append(keeper)
    else:
        keeper.stop()
    if reply[0] == "error":
        raise reply[1]
    yield reply


def _borrow() -> _Keeper:
    while True:
        try:
            keeper = _idle.pop()
        except IndexError:
            return _Keeper()
        # A server that forks in C runs no hook, so its workers find their parent's children here.
        if keeper.is_usable():
            return keeper
        keeper.stop()


def _working_folder() -> str | None:
    try:
        return os.getcwd()
    except FileNotFoundError:
        return None


def _interpreter() -> str:
    """A server that embeds Python, such as uWSGI, gives its own name as `sys.executable`."""
    if Path(sys.executable or "").name.lower().startswith("python"):
        return sys.executable
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    name = "python.exe" if sys.platform == "win32" else f"bin/python{version}"
    return str(Path(sys.base_exec_prefix, name))


@atexit.register
def _stop_all() -> None:
    for keeper in list(_all):
        keeper.stop()


def _disown_all() -> None:
    _idle.clear()
    for keeper in list(_all):
        keeper.disown()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_all)
