#!/usr/bin/env python3
"""Drives `mdl view` and `mdl solve --animate` in tmux. Usage: viewer.py PATH_TO_MDL"""

import os
import signal

from support import run


def ending(args, how, status):
    def test(terminal):
        terminal.start(args)
        terminal.wait("a.maze ·")
        terminal.wait(" q ")
        assert terminal.modes().startswith("1 1"), terminal.modes()
        if isinstance(how, str):
            terminal.press(how)
        else:
            os.kill(int(terminal.read("pid")), how)
        terminal.ends_restored(status)

    test.__name__ = f"{args} after {how!r}"
    return test


def a_config_is_written_only_when_saved(terminal):
    terminal.start("view config.txt --seed 7")
    assert "▒▒" in terminal.wait("seed 7 · 10 x 19 rooms")
    terminal.press("n", "s")
    terminal.wait("Save as: out.txt")
    assert not (terminal.folder / "out.txt").exists()
    terminal.press("Enter")
    terminal.wait("Saved out.txt")
    assert (
        terminal.read("out.txt")
        == terminal.mdl("generate", "config.txt", "--seed", "8", "-o", "-").stdout
    )


def an_mdl_config_gives_the_maze_of_generate(terminal):
    (terminal.folder / "maze.config").write_text("[version:1.0]\n[size:9,13]\n")
    terminal.start("view maze.config --seed 3")
    terminal.wait("seed 3 · 9 x 13 cells")
    terminal.press("s", "Enter")
    terminal.wait("Saved maze-3.maze")
    assert (
        terminal.read("maze-3.maze")
        == terminal.mdl("generate", "maze.config", "--seed", "3").stdout
    )


def a_file_is_replaced_only_after_a_yes(terminal):
    before = terminal.read("a.maze")
    terminal.start("view a.maze --seed 5")
    terminal.wait("q quit")
    terminal.press("n", "s", "C-u", "a.maze", "Enter")
    terminal.wait("a.maze exists. Replace it?")
    terminal.press("n")
    terminal.wait("Save as: a.maze")
    assert terminal.read("a.maze") == before
    terminal.press("Enter", "y")
    terminal.wait("Saved a.maze")
    assert (
        terminal.read("a.maze") == terminal.mdl("generate", "--size", "15,21", "--seed", "5").stdout
    )


def a_failed_save_says_why(terminal):
    terminal.start("view a.maze")
    terminal.wait("q quit")
    terminal.press("s", "C-u", "config.txt/a.png", "Enter")
    terminal.wait("not saved: ")


def colours_show_and_change(terminal):
    terminal.start("view config.txt", no_color="")
    terminal.wait("48;2;46;194;126m", "-e")
    terminal.press("c", "p")
    terminal.wait("48;2;229;192;123m", "-e")
    terminal.wait("48;2;255;25;167m", "-e")


def a_piped_maze_is_solved_without_colour(terminal):
    terminal.start("view - <a.maze")
    terminal.wait("q quit")
    terminal.press("4")
    screen = terminal.wait(" steps", "-e")
    assert "dfs" in screen and "XX" in screen and "[38;" not in screen and "[48;" not in screen, (
        screen
    )


def resizing_loses_nothing(terminal):
    terminal.start("view a.maze")
    before = terminal.wait("q quit")
    terminal.tmux("resize-window", "-x", "1", "-y", "1")
    terminal.tmux("resize-window", "-x", "20", "-y", "6")
    terminal.wait("more ↓→")
    terminal.press("End")
    terminal.wait("↑")
    terminal.tmux("resize-window", "-x", "80", "-y", "24")
    terminal.wait(before)


def the_game_is_entered_and_left(terminal):
    terminal.start("view config.txt --seed 7")
    before = terminal.wait("q quit")
    terminal.press("g")
    terminal.wait("restart")
    terminal.press("g")
    terminal.wait(before)


def an_animation_ends_with_the_usual_result(terminal):
    terminal.start("solve a.maze --animate --time 1 --path-color 010203", no_color="")
    terminal.wait("48;2;1;2;3m", "-e")
    usual = terminal.mdl("solve", "a.maze")
    assert usual.stdout + usual.stderr in terminal.ends_restored(0)


def no_animation_wins(terminal):
    terminal.start("solve a.maze --animate --delay 600000 --no-animation")
    terminal.ends_restored(0)


def without_a_terminal_the_output_is_plain(terminal):
    viewed = terminal.mdl("view", "config.txt")
    assert len(viewed.stdout.splitlines()) == 21 and set(viewed.stdout) == set("█▒SE \n"), (
        viewed.stdout
    )
    assert not (terminal.folder / "out.txt").exists()
    solved = terminal.mdl("solve", "a.maze", "--animate")
    assert (
        solved.stdout == terminal.mdl("solve", "a.maze").stdout
        and "needs a terminal" in solved.stderr
    )
    assert terminal.mdl("view", "missing.maze", check=False).returncode == 2


ENDINGS = [
    ("q", 0),
    ("C-c", 130),
    (signal.SIGINT, 130),
    (signal.SIGTERM, 143),
    (signal.SIGHUP, 129),
]
TESTS = [
    *(
        ending(args, *end)
        for args in ["view a.maze", "solve a.maze --animate --delay 600000"]
        for end in ENDINGS
    ),
    a_config_is_written_only_when_saved,
    an_mdl_config_gives_the_maze_of_generate,
    a_file_is_replaced_only_after_a_yes,
    a_failed_save_says_why,
    colours_show_and_change,
    a_piped_maze_is_solved_without_colour,
    resizing_loses_nothing,
    the_game_is_entered_and_left,
    an_animation_ends_with_the_usual_result,
    no_animation_wins,
    without_a_terminal_the_output_is_plain,
]
run("viewer", TESTS)
