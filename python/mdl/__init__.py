"""Generate, solve, measure and draw mazes, with the engine of the `mdl` command.

>>> maze = generate(21, 31, seed=7)
>>> maze.walls.shape
(21, 31)
>>> maze.solve().cells[0] == maze.entrance
True

What the command would note on stderr goes to the logger `mdl`.
"""

from mdl._mdl import (
    Analysis,
    Drawing,
    Maze,
    Route,
    analyze,
    check,
    dataset,
    diff,
    fix,
    format,
    generate,
    parse,
    read,
    sheet,
)
from mdl._mdl import __version__ as __version__
from mdl._records import Dataset, Diagnostic, Fault, Grade, MazeError

__all__ = [
    "Analysis",
    "Dataset",
    "Diagnostic",
    "Drawing",
    "Fault",
    "Grade",
    "Maze",
    "MazeError",
    "Route",
    "analyze",
    "check",
    "dataset",
    "diff",
    "fix",
    "format",
    "generate",
    "parse",
    "read",
    "sheet",
]
