"""`mdl` beside the Java suite, Taplo, its own cold check, and an earlier build of itself."""

import os
import re
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import samples
from editor import Editor, Json, change
from measure import Command, mebibytes, ms, peak_mebibytes, seconds, table

TAPLO_WITHOUT_SCHEMAS = {"schema": {"enabled": False, "catalogs": [], "links": False}}
RUNNERS = {".jar": ["java", "-jar"], ".py": ["python3"]}
EVERY_RULE = """[rules]
perfect = true
connected = true
closed-border = true
rows = { min = 9 }
cols = { min = 9 }
route-steps = { min = 40 }
settings = { unit = 4 }
"""
OPPOSITE_MOVES = {"l": "r", "r": "l", "u": "d", "d": "u"}


@dataclass
class Work:
    """One row of the table. It is measured before the next one's files are written."""

    name: str
    ours: Callable[[Path], float]
    peer: str
    # It gives None if the peer is missing.
    theirs: Callable[[], float | None]
    show: Callable[[float], str] = ms
    # The command that an earlier build may lack.
    needs: str = "build"


@dataclass
class Keystroke:
    """An edit that must bring a diagnostic, and its undoing, which must clear it."""

    edit: Json
    undo: Json
    code: str


def with_peer(variable: str, measure: Callable[[Command], float]) -> Callable[[], float | None]:
    def theirs() -> float | None:
        path = os.environ.get(variable, "")
        if not os.path.isfile(path):
            return None
        return measure([*RUNNERS.get(Path(path).suffix, []), path])

    return theirs


def build(name: str, sources: list[Path], runs: int) -> Work:
    pictures = [source.with_suffix(".png") for source in sources]
    return Work(
        name,
        lambda mdl: seconds([mdl, "build", *sources], runs, pictures),
        "`mdlc`",
        with_peer("MDLC_JAR", lambda mdlc: seconds([*mdlc, *sources], 3, pictures)),
    )


def builds(mdl: Path, folder: Path) -> Iterator[Work]:
    source = folder / "a.maze"
    picture = folder / "a.png"
    for side, unit in ((11, 25), (201, 25), (1001, 10)):
        source.write_text(samples.rows(samples.perfect_maze(mdl, side), unit))
        yield build(f"`build` {side}x{side}, unit {unit}", [source], 31)

    def picture_bytes(command: Command) -> float:
        seconds(command, 1, [picture])
        return picture.stat().st_size

    yield Work(
        "Its memory",
        lambda mdl: peak_mebibytes([mdl, "build", source]),
        "`mdlc`",
        with_peer("MDLC_JAR", lambda mdlc: peak_mebibytes([*mdlc, source])),
        mebibytes,
    )
    yield Work(
        "Its file",
        lambda mdl: picture_bytes([mdl, "build", source]),
        "`mdlc`",
        with_peer("MDLC_JAR", lambda mdlc: picture_bytes([*mdlc, source])),
        lambda size: f"{size / 1000:.0f} KB",
    )
    small = samples.rows(samples.perfect_maze(mdl, 11), 25)
    yield build(
        "`build` 1,000 files of 11x11", samples.folder_of(folder / "small", small, 1000), 11
    )


def generation(folder: Path) -> Work:
    config = samples.write(folder / "maze.config", samples.header(2001, 1))
    maze = folder / "generated.maze"
    return Work(
        "`generate` 2001x2001",
        lambda mdl: seconds([mdl, "generate", config, maze], 31, [maze]),
        "`mdlg`",
        with_peer("MDLG_JAR", lambda mdlg: seconds([*mdlg, config, maze], 7, [maze])),
    )


def measuring(mdl: Path, folder: Path) -> Iterator[Work]:
    """Without an entrance there is no route, so `analyze` does all but the measures."""

    def beside_plain(name: str, text: str) -> Work:
        measured = samples.write(folder / "measured.maze", text)
        plain = samples.write(folder / "plain.maze", re.sub(r"\[entrance:.*\]", "", text))
        return Work(
            f"`analyze --csv`, 10 million cells, {name}",
            lambda mdl: seconds([mdl, "analyze", measured, "--csv"], 7),
            "Without measures",
            lambda: seconds([mdl, "analyze", plain, "--csv"], 7),
            needs="grade",
        )

    for name, loops in (("perfect", "0"), ("with loops", "30")):
        command: Command = [mdl, "generate", "--size", "3163", "--seed", "1", "--loops", loops]
        made = subprocess.run(command, check=True, capture_output=True, text=True)
        yield beside_plain(name, made.stdout)


def picture_solving(mdl: Path, folder: Path) -> Iterator[Work]:
    """One pixel a cell, which is all that the peer reads."""
    picture = folder / "pixels.png"
    solved = folder / "solved.png"
    picture.write_bytes(samples.png(samples.perfect_maze(mdl, 2001)))
    yield Work(
        "`solve` a picture of 2001x2001, and draw on it",
        lambda mdl: seconds([mdl, "solve", picture, "-o", solved], 11, [solved]),
        "mazesolving",
        with_peer("MAZESOLVING", lambda peer: seconds([*peer, picture, solved], 1, [solved])),
    )
    yield Work(
        "Its memory",
        lambda mdl: peak_mebibytes([mdl, "solve", picture, "-o", solved]),
        "mazesolving",
        with_peer("MAZESOLVING", lambda peer: peak_mebibytes([*peer, picture, solved])),
        mebibytes,
    )


def reshaping(mdl: Path, folder: Path) -> Iterator[Work]:
    source = folder / "source.maze"
    reshaped = folder / "reshaped.maze"

    def beside_check(name: str, change: list[str]) -> Work:
        return Work(
            f"`edit {' '.join(change)}`, {name}",
            lambda mdl: seconds([mdl, "edit", source, *change, "-o", reshaped], 21, [reshaped]),
            "`mdl check`",
            lambda: seconds([mdl, "check", source], 21),
            needs="edit",
        )

    grid = samples.perfect_maze(mdl, 1001)
    source.write_text(samples.rows(grid))
    yield beside_check("1001x1001 in rows", ["--rotate", "90"])
    yield beside_check("1001x1001 in rows", ["--insert-col", "500"])
    subprocess.run(
        [mdl, "convert", source, "--to", "mdl-paths", "-o", source], check=True, capture_output=True
    )
    yield beside_check("1001x1001 in paths", ["--rotate", "90"])
    yield beside_check("1001x1001 in paths", ["--insert-col", "500"])


def block_exit(lines: list[str]) -> Keystroke:
    """Walls up the last room of a perfect maze in rows."""
    line = len(lines) - 2
    column = len(lines[line]) - 3
    return Keystroke(change(line, column, 1, "w"), change(line, column, 1, "p"), "unsolvable")


def step_back(lines: list[str]) -> Keystroke:
    """Adds a move that undoes the last one of a path in the middle of the file."""
    line = len(lines) // 2
    end = len(lines[line]) - 1
    last_move = lines[line].rstrip(";()0123456789")[-1]
    edit = change(line, end, 0, OPPOSITE_MOVES[last_move])
    return Keystroke(edit, change(line, end, 1, ""), "reversal")


def mistype_cell(lines: list[str]) -> Keystroke:
    """Changes a digit in the middle of the `vc` line."""
    line = len(lines) - 1
    digit = lines[line].index("c(350,") + 2
    return Keystroke(change(line, digit, 1, "4"), change(line, digit, 1, "3"), "broken-chain")


def typing_time(
    mdl: Path, file: Path, find: Callable[[list[str]], Keystroke], rounds: int = 20
) -> float:
    """The median of the edit or of its undoing, whichever is slower."""
    edits = []
    undoings = []
    with Editor([mdl, "lsp"], file) as editor:
        keystroke = find(editor.lines)
        for _ in range(rounds):
            edits.append(editor.type(keystroke.edit))
            undoings.append(editor.type(keystroke.undo))
    assert all(keystroke.code in typed.codes for typed in edits), f"no `{keystroke.code}` came"
    assert all(keystroke.code not in typed.codes for typed in undoings), "it did not go"
    return max(statistics.median(typed.seconds for typed in half) for half in (edits, undoings))


def taplo_typing_time(taplo: Command, file: Path) -> float:
    """Taplo takes whole texts, and publishes several times for each. The first time counts."""
    text = file.read_text()
    times = []
    with Editor([*taplo, "lsp", "stdio"], file, TAPLO_WITHOUT_SCHEMAS) as editor:
        for turn in range(11):
            time.sleep(1)
            editor.request("textDocument/foldingRange", {"textDocument": editor.document})
            typed = editor.type({"text": text.replace("p", "w", turn % 2)})
            assert not typed.codes, "Taplo did not take the file"
            times.append(typed.seconds)
    return statistics.median(times)


def typing(mdl: Path, folder: Path) -> Iterator[Work]:
    grid = samples.perfect_maze(mdl, 1001)
    rows = samples.write(folder / "rows.maze", samples.rows(grid))
    toml = samples.write(folder / "rows.toml", samples.toml(grid))
    yield Work(
        "Keystroke in 1001x1001 rows",
        lambda mdl: typing_time(mdl, rows, block_exit),
        "Taplo",
        with_peer("TAPLO_BIN", lambda taplo: taplo_typing_time(taplo, toml)),
    )

    (folder / "ruled").mkdir()
    samples.write(folder / "ruled/mdl.toml", EVERY_RULE)
    ruled = samples.write(folder / "ruled/rows.maze", samples.rows(grid))
    yield Work(
        "The same with every rule",
        lambda mdl: typing_time(mdl, ruled, block_exit),
        "Taplo",
        with_peer("TAPLO_BIN", lambda taplo: taplo_typing_time(taplo, toml)),
        needs="init",
    )

    def beside_check(name: str, text: str, find: Callable[[list[str]], Keystroke]) -> Work:
        file = samples.write(folder / "typed.maze", text)
        return Work(
            name,
            lambda mdl: typing_time(mdl, file, find),
            "`mdl check`",
            lambda: seconds([mdl, "check", file], 21),
        )

    yield beside_check("Keystroke in 200,000 paths", samples.paths(mdl, 200_000), step_back)
    yield beside_check("Keystroke in a `vc` of 500,000 cells", samples.chain(500_000), mistype_cell)


def ratio(ours: float, theirs: float | None) -> str:
    if theirs is None:
        return ""
    times = theirs / ours
    if times < 1:
        return f"{times:.2f}"
    return f"{times:.1f}" if times < 20 else f"{times:.0f}"


def has_command(mdl: Path, name: str) -> bool:
    return subprocess.run([mdl, name, "--help"], check=False, capture_output=True).returncode == 0


def row(work: Work, mdl: Path, earlier: Path | None) -> list[str]:
    ours = work.ours(mdl)
    before = work.ours(earlier) if earlier and has_command(earlier, work.needs) else None
    theirs = work.theirs()
    peer = f"{work.peer}: {'missing' if theirs is None else work.show(theirs)}"
    cells = [work.name, work.show(ours), peer, ratio(ours, theirs)]
    if before is not None:
        cells += [work.show(before), ratio(before, theirs)]
    return cells


def run(mdl: Path, folder: Path) -> None:
    def works() -> Iterator[Work]:
        yield from builds(mdl, folder)
        yield generation(folder)
        yield from measuring(mdl, folder)
        yield from picture_solving(mdl, folder)
        yield from reshaping(mdl, folder)
        yield from typing(mdl, folder)

    columns = ["Work", "mdl", "Peer", "Ratio"]
    earlier = None
    if "EARLIER_MDL" in os.environ:
        earlier = Path(os.environ["EARLIER_MDL"]).resolve()
        columns += ["Earlier mdl", "Its ratio"]
    table(columns, (row(work, mdl, earlier) for work in works()))
