"""Measures streaming records and taking them from Python, and prints Markdown tables.

Usage: python python/benchmark.py [COUNT]    (with the wheel installed, on Unix)
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

COMMAND = str(Path(sys.executable).with_name("gridsmith"))
TAKES = 2000


class Cost(NamedTuple):
    seconds: float
    mebibytes: float
    cpu_seconds: float
    """Those of its child processes too."""


def measure(arguments: list[str]) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {arguments}")
    kibibytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(time.perf_counter() - started, kibibytes / 1024, usage.ru_utime + usage.ru_stime)


def compare(name: str, count: int, flags: str, records: str) -> None:
    script = f"import gridsmith; assert sum(1 for r in {records} if r.puzzle) == {count}"
    theirs, their_memory, _ = measure([COMMAND, *flags.split(), "--format", "jsonl"])
    ours, our_memory, _ = measure([sys.executable, "-c", script])
    rates = f"{count / theirs:,.0f} | {count / ours:,.0f} | {theirs / ours:.2f}"
    print(f"| {name} | {count:,} | {rates} | {their_memory:.0f} | {our_memory:.0f} |", flush=True)


def time_takes(name: str, keys: str) -> None:
    """The cost of starting is measured with one take, and subtracted."""

    def cpu_seconds(count: int) -> float:
        loop = f"for _ in range({count}): bank.take('app', 1, {keys})"
        script = f"import gridsmith\nbank = gridsmith.Bank()\n{loop}"
        return measure([sys.executable, "-c", script]).cpu_seconds

    each = (cpu_seconds(TAKES + 1) - cpu_seconds(1)) / TAKES
    print(f"| {name} | {each * 1000:.2f} |", flush=True)


def main() -> None:
    most = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    os.environ["RUST_LOG"] = "error"
    print("| source | records | command /s | Python /s | ratio | command MiB | Python MiB |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for count in [most // 10, most]:
            flags = f"generate --count {count} --seed 1 --no-se"
            compare("new", count, flags, f"gridsmith.stream({count}, seed=1, rate_se=False)")
            Path("gridsmith.toml").write_text(f"[[target]]\nstock = {count}\n")
            measure([COMMAND, "fill", "--seed", "1", "--no-se"])
            compare("a bank", count, "export", "gridsmith.Bank().records()")
        # The newest stock is the furthest from the start of the index.
        target = f"[[target]]\nvariant = 'diagonal'\nlevel = 'easy'\nstock = {2 * TAKES}\n"
        Path("gridsmith.toml").write_text(target)
        measure([COMMAND, "fill", "--seed", "1"])
        print(f"\n| `Bank.take` of one puzzle in {most:,} | ms of CPU |\n|---|---|")
        time_takes("the oldest", "")
        time_takes("the newest, by its level", "variant='diagonal', level='easy'")


if __name__ == "__main__":
    main()
