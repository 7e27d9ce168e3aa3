"""`mdl` beside the Java suite, Taplo and its own cold check."""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import samples
from editor import Editor, Json, change
from measure import Command, ms, peak_mebibytes, seconds, table

Row = tuple[str, str, str, str]
TAPLO_WITHOUT_SCHEMAS = {"schema": {"enabled": False, "catalogs": [], "links": False}}


def peer(variable: str) -> Command | None:
    path = os.environ.get(variable, "")
    if not os.path.isfile(path):
        return None
    return ["java", "-jar", path] if path.endswith(".jar") else [path]


def compared(
    work: str, ours: float, name: str, theirs: float | None, show: Callable[[float], str] = ms
) -> Row:
    if theirs is None:
        return work, show(ours), f"{name}: missing", ""
    ratio = theirs / ours
    return work, show(ours), f"{name}: {show(theirs)}", f"{ratio:.{1 if ratio < 20 else 0}f}"


def builds(mdl: Path, folder: Path) -> Iterator[Row]:
    mdlc, source, picture = peer("MDLC_JAR"), folder / "a.maze", folder / "a.png"
    for side, unit in ((11, 25), (201, 25), (1001, 10)):
        source.write_text(samples.rows(samples.perfect_maze(mdl, side), unit))
        ours, our_size = seconds([mdl, "build", source], 31, [picture]), picture.stat().st_size
        theirs = seconds([*mdlc, source], 3, [picture]) if mdlc else None
        yield compared(f"`build` {side}x{side}, unit {unit}", ours, "`mdlc`", theirs)
    their_size, their_peak = (
        (picture.stat().st_size, peak_mebibytes([*mdlc, source])) if mdlc else (None, None)
    )
    yield compared(
        "Its memory",
        peak_mebibytes([mdl, "build", source]),
        "`mdlc`",
        their_peak,
        "{:.0f} MiB".format,
    )
    yield compared("Its file", our_size, "`mdlc`", their_size, lambda size: f"{size / 1000:.0f} KB")

    sources = samples.folder_of(
        folder / "small", samples.rows(samples.perfect_maze(mdl, 11), 25), 1000
    )
    pictures = [source.with_suffix(".png") for source in sources]
    theirs = seconds([*mdlc, *sources], 3, pictures) if mdlc else None
    yield compared(
        "`build` 1,000 files of 11x11",
        seconds([mdl, "build", *sources], 11, pictures),
        "`mdlc`",
        theirs,
    )


def generation(mdl: Path, folder: Path) -> Row:
    mdlg, maze = peer("MDLG_JAR"), folder / "generated.maze"
    config = samples.write(folder / "maze.config", samples.header(2001, 1))
    theirs = seconds([*mdlg, config, maze], 7, [maze]) if mdlg else None
    return compared(
        "`generate` 2001x2001",
        seconds([mdl, "generate", config, maze], 31, [maze]),
        "`mdlg`",
        theirs,
    )


def keystroke(editor: Editor, edit: Json, undo: Json, code: str) -> float:
    """The median of an edit that must bring this diagnostic, and of its undoing, which must clear it."""
    times = []
    for turn in range(40):
        duration, codes = editor.type(undo if turn % 2 else edit)
        assert (code in codes) == (turn % 2 == 0), (
            f"expected `{code}` to come and go, but got {codes}"
        )
        times.append(duration)
    return max(statistics.median(times[::2]), statistics.median(times[1::2]))


def block_exit(editor: Editor) -> tuple[Json, Json]:
    """The edit that walls up the last room of a perfect maze in rows, and its undoing."""
    line = len(editor.lines) - 2
    column = len(editor.lines[line]) - 3
    return change(line, column, 1, "w"), change(line, column, 1, "p")


def taplo_keystroke(taplo: Command, file: Path) -> float:
    """Taplo takes whole texts, and publishes several times for each. The first time counts."""
    text, times = file.read_text(), []
    with Editor([*taplo, "lsp", "stdio"], file, TAPLO_WITHOUT_SCHEMAS) as editor:
        for turn in range(11):
            time.sleep(1)
            editor.request("textDocument/foldingRange", {"textDocument": editor.document})
            duration, codes = editor.type({"text": text.replace("p", "w", turn % 2)})
            assert not codes, "Taplo did not take the file"
            times.append(duration)
    return statistics.median(times)


def typing(mdl: Path, folder: Path) -> Iterator[Row]:
    grid, taplo = samples.perfect_maze(mdl, 1001), peer("TAPLO_BIN")
    with Editor([mdl, "lsp"], samples.write(folder / "rows.maze", samples.rows(grid))) as editor:
        ours = keystroke(editor, *block_exit(editor), "unsolvable")
    theirs = (
        taplo_keystroke(taplo, samples.write(folder / "rows.toml", samples.toml(grid)))
        if taplo
        else None
    )
    yield compared("Keystroke in 1001x1001 rows", ours, "Taplo", theirs)

    file = samples.write(folder / "paths.maze", samples.paths(mdl, 200_000))
    with Editor([mdl, "lsp"], file) as editor:
        line = len(editor.lines) // 2
        end = len(editor.lines[line]) - 1
        back = {"l": "r", "r": "l", "u": "d", "d": "u"}[
            editor.lines[line].rstrip(";()0123456789")[-1]
        ]
        ours = keystroke(editor, change(line, end, 0, back), change(line, end, 1, ""), "reversal")
    yield compared(
        "Keystroke in 200,000 paths", ours, "`mdl check`", seconds([mdl, "check", file], 21)
    )

    file = samples.write(folder / "chain.maze", samples.chain(500_000))
    with Editor([mdl, "lsp"], file) as editor:
        line = len(editor.lines) - 1
        digit = editor.lines[line].index("c(350,") + 2
        ours = keystroke(
            editor, change(line, digit, 1, "4"), change(line, digit, 1, "3"), "broken-chain"
        )
    yield compared(
        "Keystroke in a `vc` of 500,000 cells",
        ours,
        "`mdl check`",
        seconds([mdl, "check", file], 21),
    )


def run(mdl: Path, folder: Path) -> None:
    def rows() -> Iterator[Row]:
        yield from builds(mdl, folder)
        yield generation(mdl, folder)
        yield from typing(mdl, folder)

    table(("Work", "mdl", "Peer", "Ratio"), rows())
