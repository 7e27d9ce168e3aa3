"""The `mdl` command, which is also `python -m mdl`."""

import signal
import sys

from mdl._mdl import _run_command_line


def main() -> int:
    # Python's own handler would only note Ctrl+C, for Python code that never gets to run.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _run_command_line(["mdl", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
