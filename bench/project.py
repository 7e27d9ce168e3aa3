"""A folder of many mazes in the server, beside `mdl check` on it."""

import statistics
import time
from pathlib import Path

import samples
from editor import Editor
from measure import mebibytes, ms, seconds, table
from peers import block_exit

FILES = 10_000
RUNS = 7


def survey(mdl: Path, empty: Path, mazes: Path) -> tuple[float, float]:
    """The seconds until the last file is published, and the server's peak memory."""
    with Editor([mdl, "lsp"], empty) as editor:
        start = editor.add_folder(mazes)
        editor.skip_until_closed(FILES)
        return time.perf_counter() - start, editor.mebibytes("VmHWM")


def keystrokes(mdl: Path, file: Path, mazes: Path) -> tuple[float, float]:
    """The median while the folder is checked, and afterwards."""
    meanwhile = []
    afterwards = []
    for _ in range(RUNS):
        with Editor([mdl, "lsp"], file) as editor:
            keystroke = block_exit(editor.lines)
            edits = [keystroke.edit, keystroke.undo]
            editor.add_folder(mazes)
            while editor.closed_files < FILES:
                meanwhile.append(editor.type(edits[(editor.version - 1) % 2]).seconds)
                # Faster than anyone types.
                time.sleep(0.01)
            time.sleep(1)
            afterwards += [editor.type(edits[turn % 2]).seconds for turn in range(10)]
    return statistics.median(meanwhile), statistics.median(afterwards)


def run(mdl: Path, folder: Path) -> None:
    mazes = folder / "mazes"
    small = samples.rows(samples.perfect_maze(mdl, 11))
    samples.folder_of(mazes, small, FILES)
    (folder / "open").mkdir()
    opened = samples.write(folder / "open/a.maze", small)

    times, memories = zip(*(survey(mdl, opened, mazes) for _ in range(RUNS)), strict=True)
    published = statistics.median(times)
    checked = seconds([mdl, "check", mazes], RUNS)
    opened.write_text(samples.rows(samples.perfect_maze(mdl, 1001)))
    meanwhile, afterwards = keystrokes(mdl, opened, mazes)

    def beside(name: str, ours: float, other: str, theirs: float) -> list[str]:
        return [name, ms(ours), f"{other}: {ms(theirs)}", f"{ours / theirs:.2f}"]

    rows = [
        beside("Publishing all of them", published, "`mdl check`", checked),
        beside("A keystroke in 1001x1001 meanwhile", meanwhile, "Afterwards", afterwards),
        ["The server's memory", mebibytes(max(memories)), "", ""],
    ]
    table(("With 10,000 mazes of 11x11", "Takes", "Beside", "Times as long"), rows)
