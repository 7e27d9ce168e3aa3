from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, SupportsIndex, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from mdl._records import Dataset, Diagnostic, Grade

__all__ = [
    "Analysis",
    "Drawing",
    "Maze",
    "Route",
    "__version__",
    "_restore_analysis",
    "_restore_maze",
    "_restore_route",
    "_run_command_line",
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

_Path: TypeAlias = str | PathLike[str]
_Source: TypeAlias = _Path | bytes
_Cell: TypeAlias = tuple[int, int]
_Pair: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
_Cells: TypeAlias = Iterable[_Pair] | NDArray[np.integer[Any]]
_Range: TypeAlias = SupportsIndex | str | Sequence[SupportsIndex | None]
_Run: TypeAlias = Route | _Path | _Cells

@type_check_only
class _Drawn(TypedDict, total=False):
    route: Route | None
    trace: bool
    trail: _Run | dict[str, Any] | None
    trail_style: str | Sequence[str] | None
    shade: _Run | dict[str, Any] | None
    set: dict[str, Any] | None
    unit: SupportsIndex | None
    width: str | None
    dpi: SupportsIndex | None

@type_check_only
class _Changes(TypedDict, total=False):
    mirror: str
    rotate: int
    insert_row: int
    insert_col: int
    delete_row: int
    delete_col: int
    resize: _Pair
    open: _Pair
    wall: _Pair

__version__: str

@final
class Maze:
    @staticmethod
    def from_array(
        array: ArrayLike,
        *,
        wall: int | None = None,
        start: _Pair | None = None,
        end: _Pair | None = None,
    ) -> Maze: ...
    @property
    def walls(self) -> NDArray[np.bool_]: ...
    @property
    def costs(self) -> NDArray[np.float64]: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def entrance(self) -> _Cell | None: ...
    @property
    def exits(self) -> list[_Cell]: ...
    @property
    def format(self) -> str: ...
    @property
    def seed(self) -> int | None: ...
    @property
    def read_as(self) -> str | None: ...
    @property
    def counts_rooms(self) -> bool: ...
    def in_cells(self) -> Maze: ...
    def solve(
        self,
        *,
        algorithm: str | None = None,
        heuristic: str | None = None,
        start: _Pair | None = None,
        end: _Pair | None = None,
    ) -> Route | None: ...
    def explore(
        self,
        *,
        algorithm: str | None = None,
        heuristic: str | None = None,
        start: _Pair | None = None,
        end: _Pair | None = None,
    ) -> list[_Cell]: ...
    def analyze(self, *, from_cell: _Pair | None = None, end: _Pair | None = None) -> Analysis: ...
    def grade(
        self,
        answer: _Source | Route | Sequence[str] | _Cells,
        *,
        start: _Pair | None = None,
        end: _Pair | None = None,
    ) -> Grade: ...
    def edit(self, **changes: Unpack[_Changes]) -> Maze: ...
    def draw(
        self,
        *,
        route: Route | None = None,
        trace: bool = False,
        trail: _Run | dict[str, Any] | None = None,
        trail_style: str | Sequence[str] | None = None,
        shade: _Run | dict[str, Any] | None = None,
        set: dict[str, Any] | None = None,
        unit: SupportsIndex | None = None,
        width: str | None = None,
        dpi: SupportsIndex | None = None,
    ) -> Drawing: ...
    def save(
        self, path: _Path | None = None, *, to: str | None = None, **drawing: Unpack[_Drawn]
    ) -> None: ...
    def to_bytes(self, to: str, **drawing: Unpack[_Drawn]) -> bytes: ...
    def to_text(self, to: str | None = None, **drawing: Unpack[_Drawn]) -> str: ...
    def render(self, **drawing: Unpack[_Drawn]) -> NDArray[np.uint8]: ...
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __copy__(self) -> Maze: ...
    def __deepcopy__(self, memo: object, /) -> Maze: ...
    def _repr_png_(self) -> bytes | None: ...

@final
class Route:
    @property
    def cells(self) -> list[_Cell]: ...
    @property
    def steps(self) -> int: ...
    @property
    def cost(self) -> float: ...
    @property
    def algorithm(self) -> str: ...
    @property
    def expanded(self) -> int: ...
    @property
    def explored(self) -> list[_Cell]: ...
    def __eq__(self, value: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _repr_png_(self) -> bytes | None: ...

@final
class Drawing:
    def save(self, path: _Path | None = None, *, to: str | None = None) -> None: ...
    def to_bytes(self, to: str) -> bytes: ...
    def to_text(self, to: str | None = None) -> str: ...
    def render(self) -> NDArray[np.uint8]: ...
    def _repr_png_(self) -> bytes | None: ...

@final
class Analysis:
    @property
    def distances(self) -> NDArray[np.int32]: ...
    @property
    def directions(self) -> NDArray[np.bytes_]: ...
    @property
    def is_reachable(self) -> bool: ...
    def path(self, row: SupportsIndex, col: SupportsIndex) -> list[_Cell]: ...
    def heat_map(self) -> Drawing: ...
    @property
    def perfect(self) -> bool: ...
    @property
    def loops(self) -> int: ...
    @property
    def components(self) -> int: ...
    @property
    def dead_ends(self) -> int: ...
    @property
    def junctions(self) -> int: ...
    @property
    def open(self) -> int: ...
    @property
    def goals(self) -> int: ...
    @property
    def cut_off(self) -> int: ...
    @property
    def farthest(self) -> int | None: ...
    @property
    def route_steps(self) -> int | None: ...
    @property
    def turns(self) -> int | None: ...
    @property
    def decisions(self) -> int | None: ...
    @property
    def longest_decoy(self) -> int | None: ...
    @property
    def chokepoints(self) -> int | None: ...

def generate(
    rows: SupportsIndex | None = None,
    cols: SupportsIndex | None = None,
    *,
    seed: SupportsIndex | str | None = None,
    algorithm: str | None = None,
    loops: SupportsIndex | None = None,
    difficulty: str | None = None,
    route_steps: _Range | None = None,
    decisions: _Range | None = None,
    longest_decoy: _Range | None = None,
    mask: _Source | ArrayLike | None = None,
    config: _Source | None = None,
    rooms: bool = False,
    allow_slow: bool = False,
) -> Maze: ...
def dataset(
    count: SupportsIndex,
    rows: SupportsIndex | None = None,
    cols: SupportsIndex | None = None,
    *,
    unique: bool = False,
    seed: SupportsIndex | str | None = None,
    algorithm: str | None = None,
    loops: SupportsIndex | None = None,
    difficulty: str | None = None,
    route_steps: _Range | None = None,
    decisions: _Range | None = None,
    longest_decoy: _Range | None = None,
    mask: _Source | ArrayLike | None = None,
    config: _Source | None = None,
    rooms: bool = False,
    allow_slow: bool = False,
) -> Dataset: ...
def read(
    path: _Path,
    *,
    from_: str | None = None,
    wall: str | int | None = None,
    grid: _Pair | None = None,
    start: _Pair | None = None,
    end: _Pair | None = None,
) -> Maze: ...
def parse(
    text: str | bytes,
    *,
    from_: str | None = None,
    wall: str | int | None = None,
    grid: _Pair | None = None,
    start: _Pair | None = None,
    end: _Pair | None = None,
) -> Maze: ...
def analyze(
    maze: Maze | ArrayLike,
    *,
    wall: int | None = None,
    from_cell: _Pair | None = None,
    end: _Pair | None = None,
) -> Analysis: ...
def diff(old: Maze, new: Maze) -> dict[str, Any]: ...
def sheet(
    mazes: Iterable[Maze] | dict[str, Maze],
    path: _Path,
    *,
    paper: str = "a4",
    per_page: int = 1,
    title: str | None = None,
    answers: bool = False,
    set: dict[str, Any] | None = None,
) -> None: ...
def check(
    source: _Source,
    *,
    allow: Sequence[str] | None = None,
    deny: Sequence[str] | None = None,
    portable: bool | None = None,
    from_: str | None = None,
    wall: str | int | None = None,
    grid: _Pair | None = None,
) -> list[Diagnostic]: ...
def format(source: _Source) -> str: ...
def fix(source: _Source) -> str: ...
def _restore_analysis(maze: dict[str, Any], ends: Sequence[_Cell | None]) -> Analysis: ...
def _restore_maze(state: dict[str, Any]) -> Maze: ...
def _restore_route(maze: dict[str, Any], search: dict[str, Any]) -> Route: ...
def _run_command_line(arguments: Sequence[str]) -> int: ...
