"""How time and memory grow when the cells, the paths or the files grow tenfold."""

import statistics
from collections.abc import Iterator
from pathlib import Path

import samples
from editor import Editor, Json, change, position
from measure import Command, ms, peak_mebibytes, seconds, table

# Seconds and MiB, by the name of the work.
Costs = dict[str, tuple[float, float]]
SIDES = (1001, 3163)

ON_FILES = ["check", "fmt --check", "build", "solve --csv", "analyze --csv"]
ON_A_MAZE = [
    "check",
    "fmt --check",
    *(f"build --format {mode} -o -" for mode in ("png", "svg", "pdf", "text")),
    *(f"solve --json --algorithm {name}" for name in ("bfs", "dijkstra", "astar")),
    "analyze --json",
    *(f"convert --to {name}" for name in ("mdl", "mdl-paths", "movingai")),
]


def cost(command: Command) -> tuple[float, float]:
    return seconds(command, 5), peak_mebibytes(command)


def commands(mdl: Path, lines: list[str], path: Path) -> Costs:
    return {f"`{line.removesuffix(' -o -')}`": cost([mdl, *line.split(), path]) for line in lines}


def generators(mdl: Path, side: int) -> Costs:
    names = ("backtracker", "division", "prim", "kruskal", "wilson", "sidewinder")
    command = [mdl, "generate", "--seed", "1", "--size", f"{side},{side}", "--algorithm"]
    return {f"`generate --algorithm {name}`": cost([*command, name]) for name in names}


def requests(editor: Editor, has_paths: bool) -> dict[str, tuple[str, Json]]:
    """Each request as an editor sends it: about the cursor, what is on screen, or the whole text."""
    line, uri = len(editor.lines) // 2, editor.document["uri"]
    whole = {"textDocument": editor.document}
    cursor = {**whole, "position": position(line, 2)}
    screen = {**whole, "range": {"start": position(line, 0), "end": position(line + 50, 0)}}
    about_text = {
        **dict.fromkeys(("hover", "completion", "definition", "documentHighlight"), cursor),
        "references": {**cursor, "context": {"includeDeclaration": True}},
        **({"rename": {**cursor, "newName": "9999999"}} if has_paths else {}),
        "codeAction": {**screen, "context": {"diagnostics": []}},
        **dict.fromkeys(("inlayHint", "semanticTokens/range"), screen),
        **dict.fromkeys(
            ("semanticTokens/full", "documentSymbol", "foldingRange", "documentColor", "codeLens"),
            whole,
        ),
        "formatting": {**whole, "options": {"tabSize": 4, "insertSpaces": True}},
    }
    window = {"window": {"row": 0, "col": 0, "rows": 100, "cols": 100}}
    return {name: (f"textDocument/{name}", params) for name, params in about_text.items()} | {
        name: ("workspace/executeCommand", {"command": name, "arguments": arguments})
        for name, arguments in (("mdl.renderPng", [uri]), ("mdl.grid", [uri, window]))
    }


def server(mdl: Path, file: Path, has_paths: bool) -> Costs:
    """Each request follows an edit, so that no answer is left from the last time. Memory is the peak so far."""
    with Editor([mdl, "lsp"], file) as editor:
        costs = {"`didOpen`": (editor.opening, editor.mebibytes("VmHWM"))}
        retype = change(0, 0, 1, "[")
        costs["`didChange`"] = (
            statistics.median(editor.type(retype)[0] for _ in range(11)),
            editor.mebibytes("VmHWM"),
        )
        for name, (method, params) in requests(editor, has_paths).items():
            times = []
            for _ in range(5):
                editor.type(retype)
                times.append(editor.request(method, params))
            costs[f"`{name}`"] = statistics.median(times), editor.mebibytes("VmHWM")
    return costs


def growth(what: str, small: Costs, large: Costs) -> Iterator[tuple[str, ...]]:
    for name, (time, memory) in large.items():
        small_time, small_memory = small[name]
        yield (
            name,
            what,
            ms(time),
            f"{time / small_time:.1f}",
            f"{memory:.0f} MiB",
            f"{memory / small_memory:.1f}",
        )


def run(mdl: Path, folder: Path) -> None:
    def of_maze(text: str, has_paths: bool) -> Costs:
        file = samples.write(folder / "a.maze", text)
        return commands(mdl, ON_A_MAZE, file) | server(mdl, file, has_paths)

    def of_cells(side: int) -> Costs:
        # A search covers nearly all of Prim's maze at any size. Of a backtracker's it covers a share by chance.
        return generators(mdl, side) | of_maze(
            samples.rows(samples.perfect_maze(mdl, side, "prim")), False
        )

    def of_files(count: int) -> Costs:
        samples.folder_of(
            folder / str(count), samples.rows(samples.perfect_maze(mdl, 11), 25), count
        )
        return commands(mdl, ON_FILES, folder / str(count))

    def rows() -> Iterator[tuple[str, ...]]:
        yield from growth("10 million cells", *map(of_cells, SIDES))
        yield from growth(
            "200,000 paths",
            *(of_maze(samples.paths(mdl, count), True) for count in (20_000, 200_000)),
        )
        yield from growth("10,000 files", of_files(1000), of_files(10_000))

    table(("Work", "On", "Time", "Growth from a tenth", "Memory", "Growth from a tenth"), rows())
