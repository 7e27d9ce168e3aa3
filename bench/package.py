"""The Python package beside its peers, on one core.

It measures the `mdl` that this Python has installed. A peer that it lacks is reported as missing.
"""

import importlib
import importlib.util
import itertools
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measure import table
from peers import ratio

Call = Callable[[], object]
# Each median is over so many rounds, each of which lasts at least so many seconds.
ROUNDS = 7
LEAST_ROUND = 0.2


def module(name: str) -> Any:
    return importlib.import_module(name)


def seconds_a_call(call: Call) -> float:
    call()
    rounds = []
    for _ in range(ROUNDS):
        calls = 0
        start = time.perf_counter()
        while (elapsed := time.perf_counter() - start) < LEAST_ROUND:
            call()
            calls += 1
        rounds.append(elapsed / calls)
    return statistics.median(rounds)


def our_small_maze() -> Call:
    mdl = module("mdl")
    seeds = itertools.count()

    def call() -> object:
        maze = mdl.generate(21, 21, seed=next(seeds))
        return maze.walls, maze.solve().cells

    return call


def their_small_maze() -> Call:
    generators = module("maze_dataset.generation").LatticeMazeGenerators
    size = module("numpy").array([10, 10])

    def call() -> object:
        maze = generators.gen_dfs(size)
        return maze.connection_list, maze.find_shortest_path((0, 0), (9, 9))

    return call


def our_large_maze() -> Call:
    mdl = module("mdl")
    return lambda: mdl.generate(401, 401).walls


def their_large_maze() -> Call:
    generator = module("mazelib.generate.BacktrackingGenerator").BacktrackingGenerator(200, 200)
    return lambda: generator.generate()


def matrix() -> Any:
    """A perfect maze of 2001x2001, with -1 for a wall and 1 for the goal."""
    maze = module("mdl").generate(2001, 2001, seed=1)
    values = -maze.walls.astype("int64")
    values[maze.exits[0]] = 1
    return values


def our_analysis() -> Call:
    mdl = module("mdl")
    values = matrix()

    def call() -> object:
        found = mdl.analyze(values)
        return found.distances, found.directions, found.is_reachable

    return call


def their_analysis() -> Call:
    numpy = module("numpy")
    sparse = module("scipy.sparse")
    search = module("scipy.sparse.csgraph").breadth_first_order
    values = matrix()

    def call() -> object:
        is_open = values >= 0
        numbers = numpy.arange(values.size, dtype="int32").reshape(values.shape)
        lefts = numbers[:, :-1][is_open[:, :-1] & is_open[:, 1:]]
        uppers = numbers[:-1][is_open[:-1] & is_open[1:]]
        starts = numpy.concatenate([lefts, uppers])
        ends = numpy.concatenate([lefts + 1, uppers + values.shape[1]])
        links = (numpy.ones(len(starts)), (starts, ends))
        graph = sparse.csr_matrix(links, shape=(values.size, values.size))
        return search(graph, values.argmax(), directed=False)

    return call


def shown(duration: float) -> str:
    return f"{duration * 1e6:.0f} µs" if duration < 1e-3 else f"{duration * 1e3:.1f} ms"


def row(work: str, ours: Callable[[], Call], peer: str, theirs: Callable[[], Call]) -> list[str]:
    our_time = seconds_a_call(ours())
    if importlib.util.find_spec(peer) is None:
        return [work, shown(our_time), f"{peer}: missing", ""]
    their_time = seconds_a_call(theirs())
    return [work, shown(our_time), f"{peer}: {shown(their_time)}", ratio(our_time, their_time)]


def run(_mdl: Path, _folder: Path) -> None:
    if importlib.util.find_spec("mdl") is None:
        print("The Python package is not installed, so it is not measured.\n")
        return
    works = [
        ("Generate and solve 21x21", our_small_maze, "maze_dataset", their_small_maze),
        ("Generate 401x401", our_large_maze, "mazelib", their_large_maze),
        ("`analyze` 2001x2001", our_analysis, "scipy", their_analysis),
    ]
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    table(["Work", "mdl", "Peer", "Ratio"], (row(*work) for work in works))
    os.sched_setaffinity(0, cores)
