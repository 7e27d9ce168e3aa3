"""Arrays in, arrays out, and data sets."""

import mdl
import numpy as np
import pytest

pytestmark = pytest.mark.filterwarnings("error")

CASTLE = [[5, -1, 1], [7, -1, 7], [3, 3, 3]]


def layouts(array):
    """The same values, laid out in memory in every way."""
    wide = np.repeat(np.repeat(array, 2, axis=0), 3, axis=1)
    unaligned = np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)
    return [
        array,
        np.asfortranarray(array),
        wide[::2, ::3],
        array[::-1, ::-1].copy()[::-1, ::-1],
        array.astype(array.dtype.newbyteorder()),
        unaligned,
    ]


@pytest.mark.parametrize("dtype", ["int8", "int16", "int32", "int64", "float64"])
def test_the_call_of_the_analyzer(dtype):
    for array in [CASTLE, *layouts(np.array(CASTLE, dtype))]:
        found = mdl.analyze(array)
        assert found.distances.tolist() == [[6, -1, 0], [5, -1, 1], [4, 3, 2]]
        assert found.directions.dtype == "S1"
        assert found.directions.tobytes() == b"v#Xv#^>>^"
        assert found.is_reachable
        assert found.path(0, 0) == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]


def test_a_path_that_does_not_exist_raises():
    found = mdl.analyze([[1, -1, 0]])
    assert not found.is_reachable
    assert found.directions.tobytes() == b"X# "
    for cell, cause in [((0, 2), "no route"), ((0, 1), "wall"), ((5, 5), "outside")]:
        with pytest.raises(mdl.MazeError, match=cause):
            found.path(*cell)


def test_a_huge_unsigned_number_is_no_wall():
    assert mdl.analyze(np.array([[1, 2**64 - 1]], "uint64")).distances.tolist() == [[0, 1]]


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int32", "uint64"])
def test_walls_come_back_as_the_same_maze(dtype):
    maze = mdl.generate(11, 15, seed=1)
    for array in layouts(maze.walls.astype(dtype)):
        assert mdl.Maze.from_array(array) == maze
    assert mdl.Maze.from_array((~maze.walls).astype(dtype), wall=0) == maze


def test_ends_can_be_given_and_zeros_and_ones_are_not_taken_in_silence(caplog):
    field = np.zeros((3, 4), bool)
    with pytest.raises(mdl.MazeError, match="start="):
        mdl.Maze.from_array(field).solve()
    assert mdl.Maze.from_array(field, start=(0, 0), end=np.array([2, 3])).solve().steps == 5
    mdl.analyze(mdl.generate(seed=1).walls.astype(int))
    assert "1 is a goal" in caplog.text


def test_walls_cannot_be_changed_by_accident():
    maze = mdl.generate(seed=1)
    with pytest.raises(ValueError, match="read-only"):
        maze.walls[0, 0] = False
    assert np.array_equal(np.isinf(maze.costs), maze.walls)


def test_a_picture_is_an_rgb_array():
    maze = mdl.generate(7, 9, seed=1)
    bare = {"margin": False, "show-grid": False, "show-indices": False, "wall-color": "red"}
    pixels = maze.render(unit=2, set=bare)
    assert (pixels.shape, pixels.dtype) == ((14, 18, 3), np.uint8)
    assert np.array_equal((pixels[::2, ::2] == (255, 0, 0)).all(axis=2), maze.walls)


def test_a_data_set_stacks_the_mazes_of_its_seeds():
    data = mdl.dataset(300, 9, 11, seed=5, algorithm="prim")
    assert (data.walls.shape, data.walls.dtype) == ((300, 9, 11), bool)
    assert data.seeds.tolist() == list(range(5, 305))
    for walls, route, steps, seed in zip(*data, strict=True):
        maze = mdl.generate(9, 11, seed=seed, algorithm="prim")
        assert np.array_equal(walls, maze.walls)
        assert np.array_equal(route[: steps + 1], maze.solve().cells)
        assert (route[steps + 1 :] == -1).all()
    assert mdl.dataset(0, 9, 11).walls.shape == (0, 9, 11)


def test_a_data_set_without_duplicates():
    # Three by three rooms have 192 trees.
    data = mdl.dataset(192, 7, 7, seed=0, unique=True, algorithm="wilson")
    assert len(np.unique(data.walls, axis=0)) == 192
    assert np.array_equal(
        data.walls[-1], mdl.generate(7, seed=data.seeds[-1], algorithm="wilson").walls
    )
    with pytest.raises(mdl.MazeError, match="only 4 different mazes"):
        mdl.dataset(5, 5, 5, unique=True)
