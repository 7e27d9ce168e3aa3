"""The files that are measured. Each is the same in every run."""

import struct
import subprocess
import zlib
from itertools import groupby
from pathlib import Path

Cell = tuple[int, int]
STEPS = {"l": (0, -1), "u": (-1, 0), "r": (0, 1), "d": (1, 0)}


def header(side: int, unit: int, end: Cell | None = None) -> str:
    row, col = end or (side - 1, side - 2)
    return (
        f"[version:1.0]\n[size:{side},{side}]\n[unit:{unit}]\n"
        f"[entrance:c(0,1)]\n[exit:c({row},{col})]\n"
    )


def perfect_maze(mdl: Path, side: int, algorithm: str = "backtracker") -> list[str]:
    """The `w` and `p` of each row."""
    command = [
        str(mdl),
        "generate",
        "--size",
        f"{side},{side}",
        "--seed",
        "1",
        "--algorithm",
        algorithm,
    ]
    text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return [line.split()[1].rstrip(";") for line in text.splitlines() if line.startswith("r")]


def rows(grid: list[str], unit: int = 4) -> str:
    width = len(f"r{len(grid) - 1}:")
    return header(len(grid), unit) + "".join(
        f"{f'r{index}:':{width}} {row};\n" for index, row in enumerate(grid)
    )


def png(grid: list[str]) -> bytes:
    """In black and white, a pixel a cell and no margin."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

    greys = bytes.maketrans(b"wp", b"\x00\xff")
    scanlines = b"".join(b"\x00" + row.encode().translate(greys) for row in grid)
    size = struct.pack(">IIBBBBB", len(grid[0]), len(grid), 8, 0, 0, 0, 0)
    chunks = [chunk(b"IHDR", size), chunk(b"IDAT", zlib.compress(scanlines)), chunk(b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def toml(grid: list[str]) -> str:
    return "".join(f'r{index} = "{row}"\n' for index, row in enumerate(grid))


def paths(mdl: Path, count: int) -> str:
    """A Kruskal maze as so many paths, each but the first a fork. The exit ends the last."""
    # This many cells for each path leave enough junctions to fork from.
    side = int((count * 13.4) ** 0.5) | 1
    maze = perfect_maze(mdl, side, "kruskal")
    unvisited = [[letter == "p" for letter in row + "w"] for row in [*maze, "w" * side]]
    unvisited[0][1] = False

    def open_ways(row: int, col: int) -> list[str]:
        return [way for way, (down, right) in STEPS.items() if unvisited[row + down][col + right]]

    lines: list[str] = []
    waiting = [("e", (0, 1))]
    while len(lines) < count:
        number = len(lines) + 1
        start, (row, col) = waiting.pop()
        moves = ""
        while ways := open_ways(row, col):
            if len(ways) > 1:
                waiting.append((f"p({number},{len(moves)})", (row, col)))
            down, right = STEPS[ways[0]]
            row += down
            col += right
            unvisited[row][col] = False
            moves += ways[0]
        lines.append(f"p{number}: {start}{counted(moves)};\n")
    return header(side, 4, (row, col)) + "".join(lines)


def counted(moves: str) -> str:
    """`r(4)dd` for `rrrrdd`."""
    text = ""
    for way, same in groupby(moves):
        steps = len(list(same))
        text += f"{way}({steps})" if steps > 2 else way * steps
    return text


def chain(count: int) -> str:
    """An open grid whose last line is one `vc` trail that snakes through so many cells."""
    side = int(count**0.5) + 1
    places = (divmod(index, side) for index in range(count))
    cells = " > ".join(f"c({row},{side - 1 - col if row % 2 else col})" for row, col in places)
    return rows(["p" * side] * side) + f"vc: rgb(255:0:0), {cells};\n"


def write(path: Path, text: str) -> Path:
    path.write_text(text)
    return path


def folder_of(folder: Path, text: str, count: int) -> list[Path]:
    folder.mkdir()
    return [write(folder / f"{number}.maze", text) for number in range(count)]
