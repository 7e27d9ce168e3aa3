"""A tmux terminal to drive mdl in, and the loop that runs a suite."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

MDL = str(Path(sys.argv[1]).resolve())
CONFIG = "WIDTH=19\nHEIGHT=10\nENTRY=0,0\nEXIT=18,9\nOUTPUT_FILE=out.txt\nPERFECT=True\n"
# The outer shell outlives mdl, to record what it left behind.
SCRIPT = """stty -g >before
sh -c 'echo $$ >pid; exec "$@"' sh "$@"
status=$?
stty -g >after
echo "status $status"
read -r _
"""


class Terminal:
    """A tmux server of its own, in a folder with a config and a maze."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "config.txt").write_text(CONFIG)
        (folder / "script").write_text(SCRIPT)
        self.mdl("generate", "--size", "15,21", "--seed", "1", "-o", "a.maze")

    def mdl(self, *args, check=True):
        return subprocess.run(
            [MDL, *args], cwd=self.folder, capture_output=True, encoding="utf-8", check=check
        )

    def tmux(self, *args, check=True):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self.folder / "socket", *args]
        return subprocess.run(
            command, cwd=self.folder, capture_output=True, encoding="utf-8", check=check
        ).stdout

    def start(self, args, no_color="1"):
        command = shlex.join(
            ["env", f"NO_COLOR={no_color}", "COLORTERM=truecolor", "sh", "script", MDL]
        )
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", f"{command} {args}")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def wait(self, text, *options):
        deadline = time.monotonic() + 20
        while text not in (screen := self.tmux("capture-pane", "-p", "-S", "-", *options)):
            assert time.monotonic() < deadline, f"no {text!r} in\n{screen}"
            time.sleep(0.03)
        return screen

    def modes(self):
        return self.tmux(
            "display-message", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"
        ).strip()

    def ends_restored(self, status):
        screen = self.wait(f"status {status}\n")
        assert self.modes() == "0 0 1", self.modes()
        assert self.read("before") == self.read("after")
        return screen

    def read(self, name):
        return (self.folder / name).read_text()

    def close(self):
        """Ends the shell and mdl first, or they might write into the folder as it is removed."""
        shells = self.tmux("list-panes", "-a", "-F", "#{pane_pid}", check=False).split()
        for shell in shells:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(int(shell), signal.SIGKILL)
        self.tmux("kill-server", check=False)


def passes(test):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        terminal = Terminal(Path(folder))
        try:
            test(terminal)
        except (AssertionError, OSError, subprocess.CalledProcessError):
            print(f"FAILED {test.__name__}\n{traceback.format_exc()}")
            return False
        finally:
            terminal.close()
    return True


def run(suite, tests):
    passed = sum(map(passes, tests))
    print(f"{suite}: {passed} passed, {len(tests) - passed} failed")
    sys.exit(passed != len(tests))
