"""Whether typing waits for other work, and whether the server grows as it goes on."""

import statistics
from collections.abc import Iterator
from pathlib import Path

import samples
from editor import Editor
from measure import ms, table
from peers import block_exit


def behind_requests(mdl: Path, file: Path) -> Iterator[tuple[str, str, str]]:
    with Editor([mdl, "lsp"], file) as editor:
        keystroke = block_exit(editor.lines)
        edits = [keystroke.edit, keystroke.undo]
        whole = {"textDocument": editor.document}
        yield (
            "Nothing",
            "",
            ms(statistics.median(editor.type(edits[turn % 2]).seconds for turn in range(20))),
        )
        preview = {"command": "mdl.renderPng", "arguments": [editor.document["uri"], {"unit": 30}]}
        for name, method, params in (
            ("A picture 60,000 pixels wide", "workspace/executeCommand", preview),
            ("The code lens's solver", "textDocument/codeLens", whole),
            ("Semantic tokens", "textDocument/semanticTokens/full", whole),
        ):
            alone = []
            times = []
            for _ in range(11):
                editor.type(keystroke.undo)
                alone.append(editor.request(method, params))
                editor.type(keystroke.undo)
                editor.ask(method, params)
                times.append(editor.type(keystroke.edit).seconds)
                editor.request(method, params)
            yield name, ms(statistics.median(alone)), ms(statistics.median(times))


def over_edits(mdl: Path, file: Path) -> Iterator[tuple[str, str]]:
    """A hover and a picture now and then hold old versions of the text, as an editor's do."""
    with Editor([mdl, "lsp"], file) as editor:
        keystroke = block_exit(editor.lines)
        edits = [keystroke.edit, keystroke.undo]
        hover = {"textDocument": editor.document, "position": keystroke.edit["range"]["start"]}
        for count in range(1, 10_001):
            editor.ask("textDocument/hover", hover)
            if count % 50 == 1:
                editor.ask(
                    "workspace/executeCommand",
                    {"command": "mdl.renderPng", "arguments": [hover["textDocument"]["uri"]]},
                )
            editor.type(edits[count % 2])
            if count in (100, 1000, 5000, 10_000):
                yield f"{count:,}", f"{editor.mebibytes('VmRSS'):.0f} MiB"


def run(mdl: Path, folder: Path) -> None:
    def maze(side: int) -> Path:
        return samples.write(folder / "a.maze", samples.rows(samples.perfect_maze(mdl, side)))

    table(
        ("Asked just before, in 2001x2001", "That takes", "Keystroke"),
        behind_requests(mdl, maze(2001)),
    )
    table(("Edits in 1001x1001", "Server's memory"), over_edits(mdl, maze(1001)))
