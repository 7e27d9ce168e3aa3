"""What the scripts in this folder share."""

import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path


class OutputTest(unittest.TestCase):
    """A test with an empty folder and the `mdl` under test."""

    mdl: Path

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_program(self, *command):
        """Runs it in the folder and returns its output. It must succeed."""
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, encoding="utf-8", errors="replace"
        )
        self.assertEqual(
            done.returncode, 0, f"{command[0]}: {done.stdout[-2000:]}{done.stderr[-2000:]}"
        )
        return done.stdout

    def write_maze(self, name, rows, settings, statements=()):
        lines = ["[version:1.0]", f"[size:{len(rows)},{len(rows[0])}]"]
        lines += [f"[{key}:{value}]" for key, value in settings.items()]
        lines += [f"r{index}: {row};" for index, row in enumerate(rows)]
        path = self.folder / f"{name}.maze"
        path.write_text("\n".join([*lines, *statements, ""]), encoding="utf-8")
        return path


def random_rows(rows, cols):
    """Rows of `w` and `p`, the same on every run."""
    choose = random.Random(1).choices
    return ["".join(choose("wp", k=cols)) for _ in range(rows)]


def main():
    if len(sys.argv) < 2:
        sys.exit(f"usage: {sys.argv[0]} PATH_TO_MDL [unittest options]")
    OutputTest.mdl = Path(sys.argv.pop(1)).resolve()
    unittest.main()
