"""Nothing is lost, and nothing is taken for what it is not."""

import pickle
from pathlib import Path

import mdl
import pytest

CONFIG = "WIDTH=6\nHEIGHT=4\nENTRY=0,0\nEXIT=5,3\nOUTPUT_FILE=maze.txt\nPERFECT=True"


def test_a_picture_replaces_no_file_that_it_is_made_from():
    maze = mdl.generate(seed=1)
    maze.save("a.png")
    Path("run.csv").write_text("row,col\n0,1\n1,1\n")
    before = [Path(name).read_bytes() for name in ("a.png", "run.csv")]
    with pytest.raises(mdl.MazeError, match="made from"):
        mdl.read("a.png").analyze().heat_map().save("a.png")
    with pytest.raises(mdl.MazeError, match="made from"):
        maze.save("run.csv", trail="run.csv")
    assert [Path(name).read_bytes() for name in ("a.png", "run.csv")] == before


def test_a_changed_maze_is_saved_in_the_format_that_it_came_in(cli):
    rooms = mdl.generate(config=CONFIG, seed=1)
    rooms.in_cells().save()
    assert Path("maze.txt").read_text() == rooms.to_text("hex")

    mirrored = pickle.loads(pickle.dumps(mdl.read("maze.txt").edit(mirror="horizontal")))
    mirrored.save("ours.txt")
    cli("edit maze.txt --mirror horizontal -o theirs.txt")
    assert Path("ours.txt").read_bytes() == Path("theirs.txt").read_bytes()
    with pytest.raises(mdl.MazeError, match="would be lost"):
        mirrored.save("maze.txt")


def test_rooms_and_cells_are_never_mixed():
    data = mdl.dataset(3, 4, 4, rooms=True, seed=1)
    for walls, route, steps in zip(data.walls, data.routes, data.steps, strict=True):
        assert not walls[tuple(route[: steps + 1].T)].any()
    rooms = mdl.generate(config=CONFIG, seed=1)
    assert rooms.grade(rooms.in_cells().solve()).optimal
    assert rooms.in_cells().grade(rooms.solve()).optimal


def test_changing_the_cells_leaves_the_route_alone():
    maze = mdl.generate(seed=1)
    route = maze.solve()
    route.cells.reverse()
    assert route.cells[0] == maze.entrance


def test_an_array_that_shows_no_wall_asks_for_it(caplog):
    field = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]
    with pytest.raises(mdl.MazeError, match="wall=1"):
        mdl.Maze.from_array(field)
    assert mdl.analyze(field, wall=1, end=(0, 0)).distances[2].tolist() == [2, 3, 4]
    mdl.Maze.from_array(field, wall=7)
    assert "has no 7" in caplog.text


def test_a_sentence_is_an_answer_and_a_mistyped_name_is_not():
    maze = mdl.generate(seed=1)
    for sentence in ("down...right", "I think the answer is right.Done"):
        assert not maze.grade(sentence).solved
    for name in ("answers/alice", "my answer.txt"):
        with pytest.raises(FileNotFoundError):
            maze.grade(name)


def test_formatting_reports_a_syntax_error():
    with pytest.raises(mdl.MazeError) as caught:
        mdl.format("[version:1.0]\n[size:3,3\nr0:   www")
    assert caught.value.diagnostics[0].line == 2


def test_an_analysis_comes_back_from_another_process():
    found = mdl.analyze([[5, -1, 0], [7, -1, 7], [3, 3, -1]], end=(2, 1), from_cell=(0, 0))
    back = pickle.loads(pickle.dumps(found))
    assert back.distances.tolist() == found.distances.tolist()
    assert (back.route_steps, back.open, back.goals, back.cut_off, back.farthest) == (3, 6, 1, 2, 3)
