"""Runs `mdl` in an empty folder under a cap on memory, and counts the expected answers."""

import inspect
import os
import resource
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

MIB = 1 << 20
# In MiB. No grid at the limit on cells fits in it, so a refusal under it came before the
# memory was taken.
LITTLE = 64
# It only ends a hang: speed is the benchmark's business.
PATIENCE = 60
# In bytes: a short answer, and 1,000 diagnostics.
SHORT, FULL_REPORT = 1500, 700_000
NOBODY = 65534

CHECK, BUILD, FMT = "check {}", "build {} -o out.png", "fmt {}"
READERS = [CHECK, "solve {}", "analyze {}", "convert {} -o out.maze"]
COMPILERS = [*READERS, BUILD]


class Folder:
    def __init__(self, mdl, path):
        self.mdl, self.path = mdl, path
        self.passed = self.failed = 0

    def write(self, name, *parts):
        with open(self.path / name, "wb") as file:
            file.writelines(part.encode() if isinstance(part, str) else part for part in parts)
        return name

    def contents(self):
        return {
            path.relative_to(self.path): path.read_bytes()
            for path in self.path.rglob("*")
            if path.is_file()
        }

    def start(self, command, memory=LITTLE, file_size=None, prefix=(), **options):
        def cap():
            # Unlike RLIMIT_AS, it leaves out the space that malloc reserves for each thread.
            resource.setrlimit(resource.RLIMIT_DATA, (memory * MIB,) * 2)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            if file_size is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (file_size,) * 2)
            # Each thread's stack counts, so their number must not follow the machine.
            os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])

        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        }
        arguments = [*prefix, self.mdl, *shlex.split(command)]
        return subprocess.Popen(arguments, cwd=self.path, preexec_fn=cap, **streams | options)

    def expect(self, command, status, *words, most=SHORT, **options):
        """It ends with this status, and prints these words in at most `most` bytes.

        Returns what it printed.
        """
        began = time.monotonic()
        with self.start(command, **options) as process:
            try:
                said = b"".join(filter(None, process.communicate(timeout=PATIENCE))).decode(
                    errors="replace"
                )
            except subprocess.TimeoutExpired:
                process.kill()
                said = "(it hangs)"
        if os.environ.get("MDL_VERBOSE"):
            print(f"{time.monotonic() - began:6.2f} s  {command[:70]}  {said[:150]!r}")
        holds = (
            process.returncode == status
            and len(said) <= most
            and all(word in said for word in words)
        )
        wanted = f"status {status} and {list(words)} in {most} bytes"
        self.verify(
            holds,
            f"mdl {command[:200]}: wanted {wanted}, "
            f"got {process.returncode} in {len(said)}:\n{said[:600]}",
        )
        return said

    def expect_all(self, commands, name, status, *words, **options):
        for command in commands:
            self.expect(command.format(name), status, *words, **options)

    def verify(self, holds, fault):
        self.passed += bool(holds)
        if not holds:
            self.failed += 1
            print(f"FAILED {fault}", flush=True)


def head(rows, cols, unit=1, **settings):
    lines = {"version": "1.1", "size": f"{rows},{cols}", "unit": unit} | settings
    return "".join(f"[{key.replace('_', '-')}:{value}]\n" for key, value in lines.items())


def png(width, height, is_whole=True):
    """A black picture of one bit a pixel, or only its start."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    pixels = bytes((1 + (width + 7) // 8) * height if is_whole else 10)
    return (
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")
    )


def run(mdl, modules, names):
    tests = [
        test
        for module in modules
        for name, test in vars(module).items()
        if inspect.isfunction(test) and name.startswith("test_") and (not names or name in names)
    ]
    passed = failed = 0
    with tempfile.TemporaryDirectory() as root:
        # Another user must be able to run it.
        os.chmod(root, 0o755)
        mdl = shutil.copy(mdl, root)
        for test in tests:
            print(test.__name__, flush=True)
            with tempfile.TemporaryDirectory(dir=root) as path:
                folder = Folder(mdl, Path(path))
                test(folder)
            passed, failed = passed + folder.passed, failed + folder.failed
    print(f"limits: {passed} passed, {failed} failed")
    sys.exit(failed > 0 or passed == 0)
