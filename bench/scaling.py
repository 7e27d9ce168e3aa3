"""How time and memory grow when the cells, the paths or the files grow tenfold."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import samples
from editor import Editor, Json, change, position
from measure import Command, mebibytes, ms, peak_mebibytes, seconds, table


@dataclass
class Cost:
    seconds: float
    mebibytes: float


# By the name of the work.
Costs = dict[str, Cost]

ON_FILES = ["check", "fmt --check", "build", "solve --csv", "analyze --csv"]
ON_A_MAZE = [
    "check",
    "fmt --check",
    *(f"build --format {mode} -o -" for mode in ("png", "svg", "pdf", "text")),
    *(f"solve --json --algorithm {name}" for name in ("bfs", "dijkstra", "astar")),
    "analyze --json",
    *(f"convert --to {name}" for name in ("mdl", "mdl-paths", "movingai")),
]


def cost(command: Command) -> Cost:
    return Cost(seconds(command, 5), peak_mebibytes(command))


def commands(mdl: Path, lines: list[str], path: Path) -> Costs:
    return {f"`{line.removesuffix(' -o -')}`": cost([mdl, *line.split(), path]) for line in lines}


def generators(mdl: Path, side: int) -> Costs:
    names = ("backtracker", "division", "prim", "kruskal", "wilson", "sidewinder")
    command: Command = [mdl, "generate", "--seed", "1", "--size", f"{side},{side}", "--algorithm"]
    return {f"`generate --algorithm {name}`": cost([*command, name]) for name in names}


def requests(editor: Editor, has_paths: bool) -> dict[str, tuple[str, Json]]:
    """Each request as an editor sends it: about the cursor, the screen or the whole text."""
    line = len(editor.lines) // 2
    uri = editor.document["uri"]
    whole = {"textDocument": editor.document}
    cursor = {**whole, "position": position(line, 2)}
    screen = {**whole, "range": {"start": position(line, 0), "end": position(line + 50, 0)}}
    about_text: dict[str, Json] = {}
    for name in ("hover", "completion", "definition", "documentHighlight"):
        about_text[name] = cursor
    about_text["references"] = {**cursor, "context": {"includeDeclaration": True}}
    if has_paths:
        about_text["rename"] = {**cursor, "newName": "9999999"}
    about_text["codeAction"] = {**screen, "context": {"diagnostics": []}}
    for name in ("inlayHint", "semanticTokens/range"):
        about_text[name] = screen
    for name in ("semanticTokens/full", "documentSymbol", "foldingRange", "documentColor"):
        about_text[name] = whole
    about_text["codeLens"] = whole
    about_text["formatting"] = {**whole, "options": {"tabSize": 4, "insertSpaces": True}}

    found = {name: (f"textDocument/{name}", params) for name, params in about_text.items()}
    window = {"window": {"row": 0, "col": 0, "rows": 100, "cols": 100}}
    for name, arguments in (("mdl.renderPng", [uri]), ("mdl.grid", [uri, window])):
        found[name] = ("workspace/executeCommand", {"command": name, "arguments": arguments})
    return found


def server(mdl: Path, file: Path, has_paths: bool) -> Costs:
    """An edit precedes each request, so that no answer is cached. Memory is the peak so far."""
    with Editor([mdl, "lsp"], file) as editor:
        costs = {"`didOpen`": Cost(editor.opening, editor.mebibytes("VmHWM"))}
        retype = change(0, 0, 1, "[")
        times = [editor.type(retype).seconds for _ in range(11)]
        costs["`didChange`"] = Cost(statistics.median(times), editor.mebibytes("VmHWM"))
        for name, (method, params) in requests(editor, has_paths).items():
            times = []
            for _ in range(5):
                editor.type(retype)
                times.append(editor.request(method, params))
            costs[f"`{name}`"] = Cost(statistics.median(times), editor.mebibytes("VmHWM"))
    return costs


def growth(what: str, small: Costs, large: Costs) -> Iterator[tuple[str, ...]]:
    for name, measured in large.items():
        yield (
            name,
            what,
            ms(measured.seconds),
            f"{measured.seconds / small[name].seconds:.1f}",
            mebibytes(measured.mebibytes),
            f"{measured.mebibytes / small[name].mebibytes:.1f}",
        )


def run(mdl: Path, folder: Path) -> None:
    def of_maze(text: str, has_paths: bool) -> Costs:
        file = samples.write(folder / "a.maze", text)
        return commands(mdl, ON_A_MAZE, file) | server(mdl, file, has_paths)

    def of_cells(side: int) -> Costs:
        # A search covers nearly all of Prim's maze at any size, but a share by chance of a
        # backtracker's.
        text = samples.rows(samples.perfect_maze(mdl, side, "prim"))
        return generators(mdl, side) | of_maze(text, has_paths=False)

    def of_paths(count: int) -> Costs:
        return of_maze(samples.paths(mdl, count), has_paths=True)

    def of_files(count: int) -> Costs:
        text = samples.rows(samples.perfect_maze(mdl, 11), 25)
        samples.folder_of(folder / str(count), text, count)
        return commands(mdl, ON_FILES, folder / str(count))

    def rows() -> Iterator[tuple[str, ...]]:
        yield from growth("10 million cells", of_cells(1001), of_cells(3163))
        yield from growth("200,000 paths", of_paths(20_000), of_paths(200_000))
        yield from growth("10,000 files", of_files(1000), of_files(10_000))

    table(("Work", "On", "Time", "Growth from a tenth", "Memory", "Growth from a tenth"), rows())
