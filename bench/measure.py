"""Times whole processes, and prints tables."""

import statistics
import subprocess
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

Command = Sequence[str | Path]


def seconds(command: Command, runs: int, outputs: Sequence[Path] = ()) -> float:
    """The median wall time, each time with the outputs yet to be written."""
    times = []
    for _ in range(runs):
        for output in outputs:
            output.unlink(missing_ok=True)
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
        assert all(output.exists() for output in outputs), f"{command[:4]} did not write its output"
    return statistics.median(times)


def peak_mebibytes(command: Command) -> float:
    """By GNU time, since a child of Python starts out with Python's own peak."""
    timed = ["/usr/bin/time", "-f", "%M", *command]
    done = subprocess.run(
        timed, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    return int(done.stderr.split()[-1]) / 1024


def ms(duration: float) -> str:
    return f"{duration * 1000:.{1 if duration < 0.1 else 0}f} ms"


def mebibytes(amount: float) -> str:
    return f"{amount:.0f} MiB"


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()
