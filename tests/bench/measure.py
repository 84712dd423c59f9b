"""Runs programs, and says what they took."""
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Command = Sequence[str | Path]


@dataclass
class Run:
    seconds: float
    mebibytes: float
    output: str


def run(command: Command, **environment: str) -> Run:
    """A whole process, from its start to its end. Its messages are shown only if it fails."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as messages:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=messages, env={**os.environ, **environment})
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        messages.seek(0)
        if process.returncode != 0:
            raise SystemExit(f"{' '.join(map(str, command))} failed:\n{messages.read()}")
        return Run(seconds, usage.ru_maxrss / 1024, output.read())


def median_run(command: Command, runs: int) -> Run:
    return sorted((run(command) for _ in range(runs)), key=lambda each: each.seconds)[runs // 2]


def bench(woodward: Path, arguments: Command) -> dict[str, Any]:
    report: dict[str, Any] = json.loads(run([woodward, "bench", *arguments, "--json", "-"]).output)
    return report


def print_head(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")


def print_row(*cells: str | float | None) -> None:
    def text(cell: str | float | None) -> str:
        if cell is None or isinstance(cell, str):
            return cell or ""
        return f"{cell:.0f}" if cell >= 100 else f"{cell:.3g}"

    print(f"| {' | '.join(map(text, cells))} |", flush=True)
