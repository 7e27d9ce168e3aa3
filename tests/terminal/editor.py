#!/usr/bin/env python3
"""Edits a level in `mdl play`, in tmux. Usage: editor.py PATH_TO_MDL"""

from support import run

HEAD = "[version:1.1]\n[size:3,9]\n[unit:25]\n[exit:c(1,8)]\n[actor:speedy,c(1,0)]\n"
LEVEL = HEAD + "p1: c(1,0)r(8); // the road\n"


def edit(terminal, name="level.maze", level=LEVEL):
    (terminal.folder / name).write_text(level)
    terminal.start(f"play {name} --seed 1")
    terminal.wait("ctrl+space edit")
    terminal.press("C-Space")
    return terminal.wait(f"Editing {name}")


def a_level_is_painted_played_and_saved(terminal):
    edit(terminal)
    terminal.press("Left", "Space", "C-Space")
    terminal.wait("the speedy at c(1,0) is cut off")
    terminal.press("1", "t", "Left", "Space", "Up", "Right", "Right", "Space", "u", "U")
    terminal.press("2", "t", "t", "Down", "Left", "Space")
    terminal.wait("Unsaved")
    terminal.press("C-Space")
    terminal.wait("speedy           10")
    assert terminal.read("level.maze") == LEVEL
    terminal.press("C-Space", "w")
    terminal.wait("Saved level.maze")
    terminal.press("q")
    assert "unsaved" not in terminal.ends_restored(0)
    assert "p1: c(1,0)r(5); // the road\n" in terminal.read("level.maze")
    assert terminal.mdl("analyze", "level.maze", "--csv").stdout.count("level.maze,3,9") == 1


def a_level_is_reshaped(terminal):
    edit(terminal)
    terminal.press("x")
    terminal.wait("Cannot delete row 1: it would drop the exit")
    terminal.press("I", "m", ":")
    terminal.press("-l", "resize 2,10")
    terminal.press("Enter", "C-s")
    terminal.wait("Saved level.maze")
    assert terminal.read("level.maze").endswith("c(1,9)]\np1: c(1,9)l(9); // the road\n")
    assert "[size:2,10]" in terminal.read("level.maze")


def the_mouse_paints_a_stroke(terminal):
    screen = edit(terminal)
    row, line = next((at, line) for at, line in enumerate(screen.splitlines()) if "Sp  " in line)
    left = line.index("Sp  ") + 1
    terminal.press("1")
    terminal.press(
        "-l", f"\x1b[<0;{left};{row}M\x1b[<32;{left + 6};{row}M\x1b[<0;{left + 6};{row}m"
    )
    terminal.press("w")
    terminal.wait("Saved")
    assert terminal.read("level.maze") == LEVEL + "p2: c(0,0)rrr;\n"


def unsaved_changes_outlive(key, status):
    def unsaved_changes_are_kept(terminal):
        edit(terminal)
        terminal.press("M", "m")
        terminal.wait("Unsaved")
        terminal.press(key)
        assert "unsaved changes are in level-unsaved.maze" in terminal.ends_restored(status)
        assert "c(1,8)l(8)" in terminal.read("level-unsaved.maze")
        assert terminal.read("level.maze") == LEVEL

    return unsaved_changes_are_kept


def another_format_is_edited_as_a_copy(terminal):
    edit(terminal, "level.csv", "2,0,0,1\n0,0,0,0\n")
    terminal.wait("Only MDL can be edited")
    terminal.press("c")
    terminal.wait("Now editing level.maze")
    terminal.press("Space", "C-Space")
    terminal.wait("speedy            5")


def any_size_of_terminal_will_do(terminal):
    edit(terminal)
    for width, height in [(1, 1), (26, 5), (80, 24)]:
        terminal.tmux("resize-window", "-x", str(width), "-y", str(height))
        terminal.press("Tab")
    terminal.wait(">5 ")


run(
    "editor",
    [
        a_level_is_painted_played_and_saved,
        a_level_is_reshaped,
        the_mouse_paints_a_stroke,
        unsaved_changes_outlive("q", 0),
        unsaved_changes_outlive("C-c", 130),
        another_format_is_edited_as_a_copy,
        any_size_of_terminal_will_do,
    ],
)
