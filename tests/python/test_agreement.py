"""The package gives what the command line gives."""

import json
from pathlib import Path

import mdl
import numpy as np
import pytest

AMAZEING = "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=maze.txt\nPERFECT=False\n"
RING = " ### \n#####\n## ##\n#####\n ### \n"
MEASURES = ["route_steps", "turns", "decisions", "longest_decoy", "chokepoints"]
STATISTICS = ["is_reachable", "perfect", "loops", "components", "dead_ends", "junctions"]


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"seed": 7}, "--seed 7"),
        ({"seed": "Tuesday", "algorithm": "wilson"}, "--seed tuesday --algorithm wilson"),
        ({"seed": -3, "loops": 30}, "--seed -3 --loops 30"),
        ({"seed": np.uint64(2**64 - 1)}, f"--seed {2**64 - 1}"),
        ({"seed": 1, "difficulty": "hard"}, "--seed 1 --difficulty hard"),
        ({"seed": 1, "route_steps": (200, 210)}, "--seed 1 --route-steps 200..210"),
        ({"seed": 1, "route_steps": range(200, 211)}, "--seed 1 --route-steps 200..210"),
        ({"seed": 1, "decisions": (None, 3)}, "--seed 1 --decisions ..3"),
        ({"seed": 1, "longest_decoy": 12}, "--seed 1 --longest-decoy 12"),
        ({"seed": 1, "mask": RING}, "--seed 1 --mask ring.txt"),
        ({"seed": 1, "mask": Path("ring.txt")}, "--seed 1 --mask ring.txt"),
        (
            {"seed": 1, "mask": [[symbol == "#" for symbol in row] for row in RING.splitlines()]},
            "--seed 1 --mask ring.txt",
        ),
    ],
)
def test_generating(cli, keywords, flags):
    Path("ring.txt").write_text(RING)
    assert mdl.generate(21, 31, **keywords).to_text() == cli(f"generate --size 21,31 {flags}")


def test_a_config_keeps_its_settings_and_its_seed(cli):
    Path("maze.config").write_text("[version:1.1]\n// Ours\n[size:9,9]\n[seed:4]\n[style:thin]\n")
    maze = mdl.generate(config="maze.config")
    assert (maze.seed, maze.to_text()) == (4, cli("generate maze.config"))


def test_an_amazeing_config_goes_to_its_hex_file(cli):
    Path("config.txt").write_text(AMAZEING)
    maze = mdl.generate(config="config.txt", seed=2)
    maze.save()
    assert Path("maze.txt").read_text() == cli("generate config.txt - --seed 2")
    assert (maze.rows, maze.cols, maze.walls.shape) == (15, 20, (31, 41))
    assert maze.solve().cells[-1] == maze.exits[0] == (14, 19)
    assert maze.in_cells().solve().steps == 2 * maze.solve().steps

    with pytest.raises(mdl.MazeError, match="outside the working directory"):
        mdl.generate(config=AMAZEING.replace("maze.txt", "../maze.txt")).save()


@pytest.mark.parametrize("name", ["a.maze", "a.hex"])
@pytest.mark.parametrize(
    "algorithm", ["bfs", "dijkstra", "a-star", "dfs", "wall-follower", "tremaux"]
)
def test_solving(cli, name, algorithm):
    cli(f"generate --seed 3 -o {name}")
    expected = json.loads(cli(f"solve {name} --json --algorithm {algorithm}"))
    route = mdl.read(name).solve(algorithm=algorithm)
    assert [list(cell) for cell in route.cells] == expected["path"]
    for key in ["steps", "cost", "expanded", "algorithm"]:
        assert getattr(route, key) == expected[key]
    assert len(route.explored) == route.expanded


@pytest.mark.parametrize("name", ["a.maze", "a.hex"])
def test_analyzing(cli, name):
    cli(f"generate --seed 3 --loops 40 -o {name}")
    expected = json.loads(cli(f"analyze {name} --json"))
    found = mdl.analyze(mdl.read(name))
    assert found.distances.tolist() == expected["distances"]
    assert [row.tobytes().decode() for row in found.directions] == expected["directions"]
    for key in MEASURES + STATISTICS:
        assert getattr(found, key) == expected[key]


def test_pictures_and_sheets(cli):
    cli("generate --seed 3 -o a.maze")
    maze = mdl.read(Path("a.maze"))
    run = maze.solve(algorithm="dfs").cells[:9]
    Path("mine.csv").write_text("".join(f"{row},{col}\n" for row, col in run))
    for arguments, keywords in [
        ("convert", {}),
        ("solve", {"route": maze.solve()}),
        ("solve --trace --unit 9", {"route": maze.solve(), "trace": True, "unit": 9}),
        ("build --set wall-color=navy", {"set": {"wall_color": "navy"}}),
        ("build --shade mine.csv --width 8cm", {"shade": "mine.csv", "width": "8cm"}),
        (
            "build --trail mine.csv --trail-style dashed",
            {"trail": {"mine": np.array(run)}, "trail_style": "dashed"},
        ),
    ]:
        cli(f"{arguments} a.maze -o theirs.svg")
        maze.save("ours.svg", **keywords)
        assert Path("ours.svg").read_bytes() == Path("theirs.svg").read_bytes(), arguments

    cli("sheet a.maze -o theirs.pdf --answers --title Hi --per-page 2 --paper letter")
    mdl.sheet([maze], "ours.pdf", answers=True, title="Hi", per_page=2, paper="letter")
    assert Path("ours.pdf").read_bytes() == Path("theirs.pdf").read_bytes()


def test_a_route_is_drawn_on_the_picture_that_was_read(cli, caplog):
    cli("generate --seed 3 -o a.png")
    cli("solve a.png -o theirs.png")
    maze = mdl.read("a.png")
    assert maze.read_as in caplog.text
    assert np.array_equal(maze.walls, mdl.generate(seed=3).walls)
    assert maze.to_bytes("png", route=maze.solve()) == Path("theirs.png").read_bytes()


def test_grading(cli):
    cli("generate --seed 3 --size 7 -o a.maze")
    maze = mdl.read("a.maze")
    for answer in ["DDDDDRRUURRDDD", "DD", "DDR", "turn left"]:
        Path("answer.txt").write_text(answer)
        expected = json.loads(cli("grade a.maze answer.txt --json"))
        grade = maze.grade(answer)
        assert grade == maze.grade(Path("answer.txt"))
        assert grade[:4] == tuple(expected[key] for key in grade._fields[:4])
        assert json.dumps(grade.fault and grade.fault._asdict()) == json.dumps(expected["fault"])
    route = maze.solve()
    for answer in [route, route.cells, np.array(route.cells), list("DDDDDRRUURRDDD")]:
        assert maze.grade(answer).optimal


def test_editing_and_comparing(cli):
    cli("generate --seed 3 --to mdl-paths -o a.maze")
    cli("edit a.maze --rotate 90 --insert-row 4 --open 2,2 -o b.maze")
    maze = mdl.read("a.maze")
    edited = maze.edit(rotate=90, insert_row=4, open=(2, 2))
    assert edited.to_text() == Path("b.maze").read_text()
    expected = json.loads(cli("diff a.maze b.maze --json"))
    names = {"old": None, "new": None}
    assert mdl.diff(maze, edited) | names == expected | names


def test_checking_and_formatting(cli):
    text = "[version:1.0]\n[size: 2,4]\n// é\np1:c(0,0)r(9)\n"
    Path("a.maze").write_text(text, encoding="utf-8")
    Path("b.maze").write_text("[version:1.0]\n[size:1,2]\n[unit:5]\nr0: pp;\n")
    Path("mdl.toml").write_text("rules.rows = { min = 3 }\n")
    for name in ["a.maze", "b.maze"]:
        expected = json.loads(cli(f"check {name} --output-format json"))
        found = [diagnostic._asdict() for diagnostic in mdl.check(name)]
        assert found == [{"help": None, **record} for record in expected] != []
    assert "default-unit" not in [found.code for found in mdl.check(text, allow=["default-unit"])]

    fixed = mdl.fix(text)
    assert fixed.count(";") == 1
    Path("a.maze").write_text(fixed, encoding="utf-8")
    formatted = mdl.format(Path("a.maze"))
    cli("fmt a.maze")
    assert formatted == Path("a.maze").read_text(encoding="utf-8") != fixed


def test_a_traced_gif_plays_the_search(cli):
    maze = mdl.generate(11, seed=1)
    maze.save("a.maze")
    cli("solve a.maze --algorithm dfs -o a.gif")
    ours = maze.to_bytes("gif", route=maze.solve(algorithm="dfs"), trace=True)
    assert ours == Path("a.gif").read_bytes()
