"""Signals, threads and memory, each in a process of its own."""

import signal
import subprocess
import sys
from pathlib import Path

import gridsmith
import pytest
from conftest import COMMAND

# Far more than any of these needs: it only keeps a fault from hanging the tests.
PATIENCE = 120

# The timer's thread cannot run, and so nothing ends, unless the call releases the GIL.
INTERRUPTED = """
import gridsmith, os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
bank = gridsmith.Bank()
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print("stopped")
"""


def python(script: str) -> str:
    return subprocess.check_output([sys.executable, "-c", script], text=True, timeout=PATIENCE)


@pytest.mark.parametrize(
    "call",
    [
        "gridsmith.generate(10**12)",
        "gridsmith.generate(10**6, hardest='jellyfish')",
        "bank.fill('endless.toml')",
        "gridsmith.Puzzle('.' * 81).count_solutions(10**18)",
    ],
)
def test_ctrl_c_stops_a_call_that_lets_other_threads_run(call: str) -> None:
    Path("endless.toml").write_text("[[target]]\nstock = 1_000_000_000\n")
    assert python(INTERRUPTED.format(call=call)) == "stopped\n"


def test_a_stream_that_is_left_open_does_not_hold_up_the_exit() -> None:
    assert (
        python("import gridsmith; s = gridsmith.stream(10**12); print(len(next(s).id))") == "16\n"
    )


def test_a_stream_keeps_no_records() -> None:
    """The first records may fill the interpreter's own lists of spare objects, once."""
    script = """
import gridsmith, sys
made = gridsmith.stream(25_000, rate_se=False, seed=1)
blocks = [sys.getallocatedblocks() for at, _ in enumerate(made) if at % 5000 == 0]
print(max(blocks[1:]) - min(blocks[1:]))
"""
    assert int(python(script)) < 1000


def test_the_command_has_its_presets_exit_codes_and_signals() -> None:
    def run(*arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([COMMAND, *arguments], capture_output=True, text=True, check=False)

    assert run("--version").stdout == f"gridsmith {gridsmith.__version__}\n"
    codes = [run(*line.split()).returncode for line in ["init --preset app", "check 123", "nope"]]
    assert codes == [0, 1, 2]
    endless = [str(COMMAND), "generate", "--count", str(10**12)]
    with subprocess.Popen(endless, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout and len(process.stdout.readline()) == 82
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 1 and b"Traceback" not in errors
