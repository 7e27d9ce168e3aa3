"""What makes it feel native: values, errors, threads, signals, notebooks and the command."""

import copy
import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import mdl
import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

COMMAND = Path(sys.executable).with_name("mdl")
COMMENTED = "[version:1.0]\n[size:2,3]\n[unit:5]\n// Mine\np1: c(0,0)rrd;\n"
# Hours of work, in one piece and in many.
ENDLESS = [
    "mdl.generate(5, 3_000_001, algorithm='wilson', allow_slow=True)",
    "mdl.dataset(20_000, 401, route_steps=(60_000, None))",
]


def mazes():
    generated = mdl.generate(9, 11, seed=1)
    Path("a.png").write_bytes(generated.to_bytes("png"))
    return [
        generated,
        generated.edit(rotate=90),
        mdl.generate(4, 5, seed=1, rooms=True),
        mdl.generate(21, seed=1, mask=" # \n###\n # "),
        mdl.parse(COMMENTED, start=(0, 0), end=(1, 2)),
        mdl.Maze.from_array([[5, -2, 1], [7, -1, 7], [3, 3, 3]], start=(0, 0)),
        mdl.read("a.png", from_="image"),
    ]


def test_a_maze_compares_hashes_copies_and_pickles():
    all_mazes = mazes()
    assert len(set(all_mazes + mazes())) == len(all_mazes)
    Path("a.png").unlink()
    for maze in all_mazes:
        for twin in [copy.copy(maze), copy.deepcopy(maze), pickle.loads(pickle.dumps(maze))]:
            assert twin == maze and hash(twin) == hash(maze)
            assert (repr(twin), twin.format) == (repr(maze), maze.format)
            assert twin.to_bytes("png") == maze.to_bytes("png")
        assert pickle.loads(pickle.dumps(maze.solve())) == maze.solve()
        assert maze != "a maze"


def test_an_analysis_and_a_drawing_of_it():
    found = mdl.generate(seed=1).analyze()
    assert found.heat_map().to_bytes("png").startswith(b"\x89PNG")
    assert mdl.parse("0,-1,1").solve(start=(0, 0)) is None
    assert mdl.parse("0,-1,1").explore(start=(0, 0)) == [(0, 0)]


def test_an_error_carries_its_diagnostics_across_a_pickle():
    with pytest.raises(mdl.MazeError, match=r"^<text>:5:11: error\[out-of-bounds\]") as raised:
        mdl.parse(COMMENTED.replace("rrd", "r(9)"))
    error = pickle.loads(pickle.dumps(raised.value))
    assert [(found.code, found.line) for found in error.diagnostics] == [("out-of-bounds", 5)]


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        ("mdl.generate(2, 2)", mdl.MazeError, "at least 3 rows"),
        ("mdl.generate(-1, 5)", mdl.MazeError, "`rows`"),
        ("mdl.generate(10**30)", mdl.MazeError, "`rows`"),
        ("mdl.generate(10**6)", mdl.MazeError, "at most"),
        ("mdl.generate(5.5)", TypeError, "whole number"),
        ("mdl.generate(algorithm='prin')", mdl.MazeError, "did you mean `prim`"),
        ("mdl.generate(route_steps=(1, 5))", mdl.MazeError, "38..198"),
        ("mdl.generate(route_steps=(9, 5))", mdl.MazeError, "smaller number"),
        ("mdl.generate(loops=101)", mdl.MazeError, "percentage"),
        ("mdl.generate(mask='absent.png')", FileNotFoundError, "absent.png"),
        ("mdl.generate(config='absent.txt')", FileNotFoundError, "absent.txt"),
        ("mdl.dataset(10**9, 101)", mdl.MazeError, "at most"),
        ("mdl.read('absent.maze')", FileNotFoundError, "absent.maze"),
        ("mdl.read('.')", IsADirectoryError, "directory"),
        ("mdl.parse('')", mdl.MazeError, "empty"),
        ("mdl.parse(b'\\x89PNG torn')", mdl.MazeError, "picture"),
        ("mdl.parse(None)", TypeError, "str or bytes"),
        ("mdl.format('1,0\\n0,-1')", mdl.MazeError, "not MDL"),
        ("mdl.analyze([1, 2])", mdl.MazeError, "2 dimensions"),
        ("mdl.analyze([[1, 2], [3]])", mdl.MazeError, "equally long"),
        ("mdl.analyze([[0.5]])", mdl.MazeError, "whole numbers"),
        ("mdl.analyze([['a']])", mdl.MazeError, "whole numbers"),
        ("mdl.analyze(np.zeros((0, 3)))", mdl.MazeError, "at least one row"),
        ("mdl.analyze(np.broadcast_to(0, (10**6, 10**6)))", mdl.MazeError, "at most"),
        ("maze.solve(start=(0, 0))", mdl.MazeError, "on a wall"),
        ("maze.solve(start=5)", TypeError, "pair"),
        ("maze.edit(delete_row=0)", mdl.MazeError, "entrance"),
        ("maze.edit(twist=1)", mdl.MazeError, "a change is"),
        ("maze.draw(trail=[(0, 1), (5, 5)])", mdl.MazeError, "not neighbours"),
        ("maze.draw(route=mdl.generate(seed=2).solve())", mdl.MazeError, "another maze"),
        ("maze.render(unit=10**6)", mdl.MazeError, "limit"),
        ("maze.save('a.xyz')", mdl.MazeError, "no format"),
        ("maze.save('a.png', to='svg')", mdl.MazeError, "contradicts"),
        ("maze.save()", mdl.MazeError, "give a path"),
    ],
)
def test_bad_input_raises_with_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        eval(call, {"mdl": mdl, "np": np, "maze": mdl.generate(seed=1)})
    assert not list(Path().iterdir())


def test_saving_loses_nothing_of_the_file_that_was_read():
    Path("a.maze").write_text(COMMENTED)
    mdl.read("a.maze").edit(mirror="horizontal").save("a.maze")
    assert "// Mine" in Path("a.maze").read_text()

    mdl.generate(seed=1).save("a.png")
    Path("a.csv").write_text("7,-1,1\n9,0,0\n")
    for name in ["a.png", "a.csv"]:
        before = Path(name).read_bytes()
        with pytest.raises(mdl.MazeError, match="would be lost"):
            mdl.read(name).save(name)
        assert Path(name).read_bytes() == before


def test_long_work_lets_other_threads_run():
    # With this interval, another thread runs only if the GIL is given up freely.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        is_done = []
        worker = threading.Thread(
            target=lambda: is_done.append(mdl.generate(2001, algorithm="wilson"))
        )
        worker.start()
        assert not is_done
        worker.join()
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_stops_long_work(call):
    # The signal comes from a thread that can run only once the call has given up the GIL.
    script = f"""
import mdl, numpy, os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    print(mdl.generate(5, seed=1))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, b"<mdl.Maze: 5x5 cells, seed 1>\n"), done.stderr


def test_it_works_in_a_forked_process():
    before = mdl.dataset(50, 11, seed=1).walls
    with multiprocessing.get_context("fork").Pool(1) as pool:
        after = pool.apply_async(mdl.dataset, (50, 11), {"seed": 1}).get(timeout=60).walls
    assert np.array_equal(before, after)


def test_a_notebook_shows_pictures():
    sources = [
        "import mdl\nmaze = mdl.generate(21, 31, seed=7)\nmaze",
        "maze.solve()",
        "maze.draw(route=maze.solve(), trace=True)",
        "mdl.generate(3001)",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, timeout=120, kernel_name="python3").execute()
    pictures = [cell.outputs[-1].data["image/png"] for cell in notebook.cells]
    assert len(set(pictures)) == len(sources)


def test_the_command_is_the_native_one(cli):
    for command in [[COMMAND], [sys.executable, "-m", "mdl"]]:
        for arguments in ["--version", "generate --seed 7", "solve --help"]:
            printed = subprocess.check_output([*command, *arguments.split()], text=True)
            assert printed == cli(arguments)
    assert cli("--version") == f"mdl {mdl.__version__}\n"
    Path("é.maze").write_text("[version:1.0]\n")
    assert subprocess.run([COMMAND, "check", "é.maze"], capture_output=True).returncode == 1
    assert subprocess.run([COMMAND, "chek"], capture_output=True).returncode == 2


def test_ctrl_c_ends_the_command():
    Path("a.maze").write_text(COMMENTED)
    with subprocess.Popen(
        [COMMAND, "build", "--watch"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as watcher:
        assert b"a.png" in watcher.stderr.readline()
        watcher.send_signal(signal.SIGINT)
        watcher.wait(timeout=60)
