"""The plain results of the engine, and its exception. The native module makes them by position."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Diagnostic(NamedTuple):
    """An error, a warning or a hint about a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    severity: str
    code: str
    message: str
    help: str | None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        advice = f" ({self.help})" if self.help else ""
        return f"{place}: {self.severity}[{self.code}]: {self.message}{advice}"


class MazeError(ValueError):
    """Bad input. If a file or a text is to blame, `diagnostics` has all that was found in it."""

    # As a traceback shows it.
    __module__ = "mdl"

    def __init__(self, message: str, diagnostics: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.diagnostics = list(diagnostics)


class Fault(NamedTuple):
    """Where an answer first goes wrong. One that cannot be read has only a `reason`."""

    step: int | None
    cell: tuple[int, int] | None
    reason: str


class Grade(NamedTuple):
    """The record of `mdl grade` for one answer."""

    solved: bool
    optimal: bool
    steps: int | None
    best_steps: int | None
    fault: Fault | None


class Dataset(NamedTuple):
    """Mazes as stacked arrays, whose first index is the maze.

    The route of maze `i` is `routes[i, : steps[i] + 1]`, and -1 fills the rest of its row. It
    counts the cells of `walls`, even in a maze of rooms.
    """

    walls: NDArray[np.bool_]
    routes: NDArray[np.int32]
    steps: NDArray[np.int32]
    seeds: NDArray[np.uint64]
