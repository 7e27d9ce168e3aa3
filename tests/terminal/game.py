#!/usr/bin/env python3
"""Plays `mdl play` in tmux. Usage: game.py PATH_TO_MDL"""

import os
import signal
from pathlib import Path

from support import run

# A parkour, 8 steps from its castle, and a strong wall in the lower right corner.
LEVEL = "4 0 0 0 0 0 0 0 1\n0 0 0 0 0 0 0 0 -2\n"


def start(terminal, level=LEVEL):
    (terminal.folder / "level.txt").write_text(level)
    terminal.start("play level.txt --seed 1")
    return terminal.wait("r restart")


def mouse(terminal, screen, *cells):
    """Presses on the first cell, and drags over the rest. `screen` has the character at c(0,0)."""
    top, line = next((at, line) for at, line in enumerate(screen.splitlines()) if "Pa·" in line)
    places = [f"{line.index('Pa·') + 2 * col + 1};{top + row + 1}" for row, col in cells]
    events = [f"0;{places[0]}M", *(f"32;{place}M" for place in places[1:]), f"0;{places[-1]}m"]
    terminal.press("-l", "".join(f"\x1b[<{event}" for event in events))


def a_round_is_played_lost_restarted_and_left(terminal):
    screen = start(terminal)
    terminal.press("Left", "Space", "Left", "p")
    terminal.wait("[]██· /\\")
    terminal.wait("Paused")
    terminal.press("Space")
    terminal.wait("Walls cannot change during a pause")
    terminal.press("p")
    mouse(terminal, screen, (1, 6))
    terminal.wait("would cut the parkour off")
    mouse(terminal, screen, (1, 8))
    terminal.wait("too strong")
    terminal.wait("Game over: the parkour reached a castle")
    terminal.wait("Held 10.0 s")
    terminal.press("r")
    assert "██· /\\" not in terminal.wait("Held 0.0 s   Best 10.0 s")
    terminal.press("q")
    assert "Held for 10.0 s at best, with seed 1" in terminal.ends_restored(0)
    assert terminal.read("level.txt") == LEVEL


def the_mouse_builds_and_breaks(terminal):
    screen = start(terminal)
    mouse(terminal, screen, (1, 3), (1, 4), (1, 5), (1, 6))
    terminal.wait("██████[]")
    mouse(terminal, screen, (1, 4))
    terminal.wait("██[]████")


def a_large_level_scrolls_and_survives_resizing(terminal):
    assert "[]/\\" in start(terminal, "4" + " 0" * 98 + " 1\n" + "-1 " * 100 + "\n")
    terminal.press("f")
    before = terminal.wait("[P·")
    assert "[]/\\" not in before
    terminal.tmux("resize-window", "-x", "1", "-y", "1")
    terminal.tmux("resize-window", "-x", "30", "-y", "6")
    terminal.wait("[P" + "· " * 13 + "·\n")
    terminal.tmux("resize-window", "-x", "80", "-y", "24")
    terminal.wait("r restart")


def a_generated_level_has_all_five_and_a_next(terminal):
    terminal.start("play --seed 7")
    screen = terminal.wait("n new level")
    assert all(screen.count(tile) == 2 for tile in ["Sp", "Ac", "Pa", "Te", "Sc"]), screen
    terminal.press("n")
    terminal.wait("Seed 8")
    os.kill(int(terminal.read("pid")), signal.SIGTERM)
    terminal.ends_restored(143)


def a_format_without_characters_is_given_some(terminal):
    terminal.mdl("generate", "config.txt", "--seed", "1")
    terminal.start("play out.txt")
    terminal.wait("scatterbrain")


def what_cannot_be_played_says_why(terminal):
    reasons = {
        "2 0 0\n0 0 0\n": "it has no castle",
        "0 0 1\n0 0 -1\n": "it has no character",
        "2 -1 1\n0 -1 0\n": "the speedy at c(0,0) is cut off",
    }
    for level, reason in reasons.items():
        (terminal.folder / "level.txt").write_text(level)
        result = terminal.mdl("play", "level.txt", "--from", "matrix", check=False)
        assert result.returncode == 2 and f"cannot play level.txt: {reason}" in result.stderr, (
            result
        )


def without_a_terminal_it_says_so(terminal):
    example = Path(__file__).resolve().parents[2] / "examples/castle.maze"
    result = terminal.mdl("play", example, check=False)
    assert (result.returncode, result.stdout) == (2, ""), result
    assert result.stderr.startswith("error: the game needs a terminal"), result


TESTS = [
    a_round_is_played_lost_restarted_and_left,
    the_mouse_builds_and_breaks,
    a_large_level_scrolls_and_survives_resizing,
    a_generated_level_has_all_five_and_a_next,
    a_format_without_characters_is_given_some,
    what_cannot_be_played_says_why,
    without_a_terminal_it_says_so,
]
run("game", TESTS)
