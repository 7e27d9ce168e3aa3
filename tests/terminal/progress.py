#!/usr/bin/env python3
"""Long work shows a line of progress, and takes it away again. Usage: progress.py PATH_TO_MDL"""

import os
import signal

from support import run


def a_gif_counts_its_frames(terminal):
    terminal.mdl("generate", "--size", "101,101", "--seed", "1", "-o", "big.maze")
    terminal.mdl("solve", "big.maze", "-o", "big.maze")
    terminal.start("build big.maze --unit 20 -o big.gif")
    screen = terminal.wait(" frames (")
    assert "Building" in screen, screen
    os.kill(int(terminal.read("pid")), signal.SIGTERM)
    terminal.wait("status ")


def shows(command, activity, result):
    def shows_that_it_is_at_work(terminal):
        # The input is a pipe that stays empty until the line is there, so no clock is raced.
        os.mkfifo(terminal.folder / "slow")
        terminal.start(command)
        terminal.wait(f"{activity} (")
        (terminal.folder / "slow").write_text(terminal.read("a.maze"))
        screen = terminal.ends_restored(0)
        assert result in screen and activity not in screen, screen

    return shows_that_it_is_at_work


run(
    "progress",
    [
        a_gif_counts_its_frames,
        shows("check slow", "Checking", "no problems"),
        shows("fmt slow --check", "Formatting", "Would reformat 0"),
        shows("solve slow -o a.png", "Solving", " steps, cost "),
        shows("convert slow -o a.png", "Converting", "Wrote a.png"),
        shows("analyze slow --csv", "Analyzing", "slow,15,21"),
        shows("build slow -o a.png", "Building", "Built a.png"),
    ],
)
