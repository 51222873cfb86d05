"""A bank beside Python's own sqlite3, and under a server that forks."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import command
from gridsmith import Bank, BankError
from gridsmith._keepers import _idle

PATIENCE = 120

BESIDE_SQLITE3 = """
import gridsmith, sqlite3, threading
done = threading.Event()
def read():
    while not done.is_set():
        client = sqlite3.connect("file:bank.sqlite?mode={mode}", uri=True, timeout=60)
        client.execute("SELECT count(*) FROM puzzles WHERE publication IS NULL").fetchall()
        client.close()
reader = threading.Thread(target=read)
reader.start()
try:
    for _ in range(40):
        print(gridsmith.Bank().take("app")[0].id)
finally:
    done.set()
"""

# The parent has used the bank before it forks. `libc.fork` runs no hook, like a server in C.
FORKING = """
import ctypes, gridsmith, os
bank = gridsmith.Bank()
bank.stock()
workers = []
for _ in range(3):
    workers.append({fork}())
    if workers[-1] == 0:
        break
for _ in range(10):
    os.write(1, bank.take("app")[0].id.encode() + b"\\n")
if workers[-1] != 0:
    assert [os.waitpid(worker, 0)[1] for worker in workers] == [0, 0, 0]
"""

EMBEDDED = """
import gridsmith, sys
sys.executable = "/usr/bin/uwsgi"
print(*(record.id for record in gridsmith.Bank().take("app", 40)))
"""


@pytest.mark.parametrize(
    "script",
    [
        BESIDE_SQLITE3.format(mode="ro"),
        BESIDE_SQLITE3.format(mode="rw"),
        FORKING.format(fork="os.fork"),
        FORKING.format(fork="ctypes.PyDLL(None).fork"),
        EMBEDDED,
    ],
    ids=["read-only sqlite3", "sqlite3", "fork", "fork in C", "embedded"],
)
def test_every_take_is_distinct_and_in_the_ledger(bank: Bank, script: str) -> None:
    taken = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=PATIENCE)
    ledger = command("export", "--publication", "app", "--format", "jsonl")
    assert sorted(taken.split()) == sorted(record["id"] for record in ledger)
    assert len(set(taken.split())) == 40


def test_a_call_leaves_the_locks_of_sqlite3_alone(bank: Bank) -> None:
    script = """
import gridsmith, sqlite3, subprocess, sys
client = sqlite3.connect("bank.sqlite", isolation_level=None)
client.execute("BEGIN IMMEDIATE")
gridsmith.Bank().stock()
rival = "import sqlite3; sqlite3.connect('bank.sqlite', timeout=0).execute('BEGIN IMMEDIATE')"
print(subprocess.run([sys.executable, "-c", rival], capture_output=True, text=True).stderr)
"""
    assert "database is locked" in subprocess.check_output(
        [sys.executable, "-c", script], text=True
    )


def test_ctrl_c_stops_a_take_that_waits_for_another_writer(bank: Bank) -> None:
    script = """
import gridsmith, gridsmith._keepers, os, signal, sqlite3, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
gridsmith._keepers._GRACE = 60
gridsmith.Bank().take("app")
(keeper,) = gridsmith._keepers._idle
client = sqlite3.connect("bank.sqlite", isolation_level=None)
client.execute("BEGIN IMMEDIATE")
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    gridsmith.Bank().take("app")
except KeyboardInterrupt:
    print(keeper._process.returncode)
"""
    ending = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=PATIENCE)
    assert (ending, bank.stock()) == ("0\n", 39)


def test_a_child_that_dies_costs_at_most_its_own_call(bank: Bank) -> None:
    for keeper in _idle:
        keeper._process.kill()
        keeper._process.wait()
    assert bank.stock() == 40

    Path("endless.toml").write_text("[[target]]\nstock = 1_000_000_000\n")
    child = _idle[-1]._process.pid
    with (
        subprocess.Popen(["sh", "-c", f"sleep 0.3; kill -9 {child}"]),
        pytest.raises(BankError, match="ended with -9"),
    ):
        bank.fill("endless.toml")
    assert len(bank.take("app", 2)) == 2


def test_a_fill_ends_with_its_caller(bank: Bank) -> None:
    Path("endless.toml").write_text("[[target]]\nstock = 1_000_000_000\n")
    script = "import gridsmith; gridsmith.Bank().fill('endless.toml')"
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as caller:
        while bank.stock() == 40:
            time.sleep(0.05)
        os.kill(caller.pid, signal.SIGKILL)
        # Its child has the same standard error, so this returns only once that has ended too.
        assert caller.communicate(timeout=PATIENCE)[1] == b""
