"""Tree-sitter may flag only the lines in which `mdl check` finds an error.

Run it in the grammar's folder.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from samples import samples

LEAST_ACCEPTED = 1500
LEAST_FLAGGED = 500
FAULT = re.compile(r"\((?:invalid|ERROR|MISSING).*? \[(\d+), (\d+)\] - \[(\d+), (\d+)\]")


def output(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode in (0, 1) and done.stdout, done.stderr
    return done.stdout


def flagged_lines(source: bytes, tree: str) -> set[int]:
    rows = source.split(b"\n")

    def line(row, column):
        """Tree-sitter's rows end at LF alone, but a CR ends a line too."""
        before = b"\n".join([*rows[:row], rows[row][:column]])
        return len(re.split(rb"\r\n|\r|\n", before))

    spans = [[int(number) for number in span] for span in FAULT.findall(tree)]
    return {number for span in spans for number in range(line(*span[:2]), line(*span[2:]) + 1)}


def main(mdl: str, cases: str, folder: Path) -> None:
    sources = {
        folder / f"{index}.maze": text.encode() for index, text in enumerate(samples(Path(cases)))
    }
    for path, source in sources.items():
        path.write_bytes(source)

    errors = defaultdict(set)
    for found in json.loads(output(mdl, "check", "--output-format", "json", folder)):
        if found["severity"] == "error":
            errors[Path(found["file"]).name].add(found["line"])
    accepted = len(sources) - len(errors)

    listing = folder / "paths"
    listing.write_text("\n".join(map(str, sources)))
    parsed = re.sub(
        rf"(?m)^{re.escape(str(folder))}.*", "", output("tree-sitter", "parse", "--paths", listing)
    )
    trees = re.split(r"(?m)^(?=\()", parsed)[1:]
    flagged = wrong = 0
    for (path, source), tree in zip(sources.items(), trees, strict=True):
        lines = flagged_lines(source, tree)
        flagged += bool(lines)
        if extra := lines - errors[path.name]:
            wrong += 1
            print(
                f"{path.name}: only tree-sitter rejects "
                f"{[source.splitlines()[line - 1 : line] for line in extra]}"
            )

    print(
        f"{len(sources)} files: mdl accepts {accepted}, "
        f"tree-sitter flags {flagged}, {wrong} of them wrongly"
    )
    if accepted < LEAST_ACCEPTED or flagged < LEAST_FLAGGED:
        sys.exit(
            f"too few to compare: at least {LEAST_ACCEPTED} must be accepted "
            f"and {LEAST_FLAGGED} flagged"
        )
    sys.exit(wrong > 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(sys.argv[1], sys.argv[2], Path(temporary))
