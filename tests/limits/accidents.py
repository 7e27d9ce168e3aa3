"""Writes that go wrong. No source or earlier output is lost, and nothing is left lying about."""

import fcntl
import os
import signal
import subprocess
import sys
import termios
import time

from harness import NOBODY, PATIENCE

# Each replaces a file with more than ROOM bytes.
WRITERS = [
    "fmt a.maze",
    "check --fix a.maze",
    "build a.maze -o old.png",
    "build a.maze --format svg -o old.txt",
    "build a.maze -o old.pdf",
    "build a.maze -o old.jpg",
    "build a.maze -o old.gif",
    "convert a.maze --to mdl-paths -o a.maze",
    "solve a.maze -o a.maze",
    "solve a.maze -o old.txt",
    "analyze a.maze -o old.png",
    "generate --size 301,301 -o old.maze",
]
PRINTERS = [
    "check a.maze",
    "check a.maze --output-format json",
    "build a.maze -o -",
    "convert a.maze",
    "solve a.maze",
    "solve a.maze --csv",
    "analyze a.maze --json",
    "generate",
    "explain syntax",
    "completions bash",
]
ROOM = 4096


def prepare(folder, side=301):
    """A maze to format and to fix, and earlier outputs. Returns all that is in the folder."""
    folder.expect(f"generate --size {side},{side} --seed 1 -o a.maze", 0)
    text = (folder.path / "a.maze").read_text()
    folder.write(
        "a.maze", text.replace("[unit:25]", "[unit:2]\n[style:blocks]").replace("r0:", "R0:")
    )
    for extension in ["png", "pdf", "jpg", "gif", "txt", "maze"]:
        folder.write(f"old.{extension}", "earlier")
    return folder.contents()


def test_killed_in_the_middle_of_a_write(folder):
    """The kernel ends it at an exact byte, where a signal from here would race the write."""
    before = prepare(folder)
    for command in WRITERS:
        folder.expect(command, -signal.SIGXFSZ, file_size=ROOM)
        folder.verify(folder.contents() == before, f"killing {command} changed the folder")
    for command in WRITERS:
        folder.expect(command, 0)


def test_a_full_disk(folder):
    before = prepare(folder)
    if subprocess.run(["unshare", "-rm", "true"], capture_output=True).returncode != 0:
        print(
            "no file system can be mounted here, so a limit on file size stands in for a full disk"
        )
        for command in WRITERS:
            # Python ignores SIGXFSZ; passed on, that makes the write fail.
            folder.expect(
                command, 2, "cannot write", "file too large", file_size=ROOM, restore_signals=False
            )
            folder.verify(folder.contents() == before, f"{command} changed the folder")
        return
    size = sum(-(-len(data) // ROOM) * ROOM for data in before.values()) + ROOM
    # The mount is private to the command, and goes away with it.
    script = f"""set -e; home=$PWD; mount -t tmpfs -o size={size} none ../disk
        cp ./* ../disk; cd ../disk
        status=0; "$@" || status=$?; diff -rq . "$home" && exit $status"""
    (folder.path.parent / "disk").mkdir()
    for command in WRITERS:
        folder.expect(
            command,
            2,
            "cannot write",
            "no space left",
            prefix=["unshare", "-rm", "sh", "-c", script, "sh"],
        )


def test_a_full_stdout(folder):
    prepare(folder, side=21)
    with open("/dev/full", "wb") as full:
        for command in [*PRINTERS, "fmt --diff a.maze"]:
            folder.expect(command, 2, "cannot write to stdout: no space left", stdout=full)
        folder.expect("build a.maze", 0, stderr=full)


def test_a_read_only_folder(folder):
    before = prepare(folder)
    folder.path.chmod(0o555)
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
    for command in [*WRITERS, "build a.maze --out-dir new", "generate --count 2 --out-dir new"]:
        folder.expect(command, 2, "cannot write", "permission denied", **user)
        folder.verify(folder.contents() == before, f"{command} changed the folder")
    folder.expect("check a.maze", 0, **user)
    folder.path.chmod(0o755)


def as_nobody():
    """Only root can act as another user, and these tests need two."""
    assert os.geteuid() == 0, "run the suite as root"
    return {"user": NOBODY, "group": NOBODY, "extra_groups": []}


def test_a_file_stays_with_its_owner(folder):
    prepare(folder, side=21)
    maze = folder.path / "a.maze"
    untidy = maze.read_text()
    folder.path.chmod(0o777)
    for owner, mode, user in [(NOBODY, 0o644, {}), (0, 0o666, as_nobody())]:
        maze.write_text(untidy)
        os.chown(maze, owner, owner)
        maze.chmod(mode)
        folder.expect("fmt a.maze", 0, "Reformatted 1", **user)
        now = maze.stat()
        folder.verify(
            (now.st_uid, now.st_gid, now.st_mode & 0o777) == (owner, owner, mode), f"fmt left {now}"
        )
        folder.verify("R0:" not in maze.read_text(), "fmt did not format")

    # The folder's permission would let it rename a file over one that it may not write.
    maze.write_text(untidy)
    maze.chmod(0o644)
    folder.expect("fmt a.maze", 2, "permission denied", **as_nobody())
    folder.verify(maze.read_text() == untidy, "fmt replaced another user's file")


def test_a_save_during_a_long_command(folder):
    """The command is stopped once it has read the file, so the save precedes its write."""
    prepare(folder, side=2001)
    maze = folder.path / "a.maze"
    original = maze.read_bytes()
    saves_in_time = 0
    for command in [
        "solve a.maze -o a.maze",
        "fmt a.maze",
        "convert a.maze --to mdl-paths -o a.maze",
    ]:
        maze.write_bytes(original)
        with folder.start(command, memory=2000) as process:
            while process.poll() is None and bytes_read(process.pid) < len(original):
                pass
            process.send_signal(signal.SIGSTOP)
            is_in_time = maze.read_bytes() == original
            with open(maze, "ab") as file:
                file.write(b"// saved meanwhile\n")
            process.send_signal(signal.SIGCONT)
            said = process.communicate(timeout=PATIENCE)[1].decode()
        folder.verify(
            maze.read_bytes().endswith(b"// saved meanwhile\n"), f"{command} lost the save"
        )
        if is_in_time:
            saves_in_time += 1
            folder.verify(
                process.returncode == 2 and "changed after mdl read it" in said,
                f"{command} said {said}",
            )
    folder.verify(saves_in_time > 0, "every command was over before it could be stopped")


def bytes_read(pid):
    with open(f"/proc/{pid}/io") as counters:
        return int(counters.readline().split()[1])


def test_watching_beside_an_unreadable_ignored_folder(folder):
    prepare(folder, side=21)
    folder.write(".ignore", "private\n")
    (folder.path / "private").mkdir(mode=0o700)
    folder.path.chmod(0o777)
    with folder.start("build --watch --format svg", **as_nobody()) as process:
        said = b""
        while b"Watching" not in said and (line := process.stderr.readline()):
            said += line
        process.kill()
    folder.verify(b"Watching" in said and b"private" not in said, f"--watch said {said}")


def test_a_closed_pipe(folder):
    prepare(folder)
    reader, writer = os.pipe()
    os.close(reader)
    for command in [*PRINTERS, "--help"]:
        said = folder.expect(command, 0, stdout=writer)
        folder.verify(
            "error" not in said and "pipe" not in said,
            f"{command} complains of a closed pipe: {said}",
        )
    folder.expect("fmt --diff a.maze", 1, stdout=writer, most=0)

    # What a batch writes to disk, and its status, do not depend on anyone listening.
    source = (folder.path / "a.maze").read_text()
    names = [
        folder.write(f"b{number:03}.maze", "[version:1.0]\n[size:2,2]\n") for number in range(100)
    ]
    folder.write("c.maze", source, "?\n")
    folder.expect(f"check {' '.join(names)} c.maze", 1, stdout=writer)
    folder.expect(
        f"build --output-format github {' '.join(names)}", 0, stdout=writer, stderr=writer
    )
    folder.verify(
        len(list(folder.path.glob("b*.png"))) == len(names), "a closed pipe cut the batch short"
    )
    os.close(writer)


def test_a_pipe_that_fills_and_then_closes(folder):
    """It holds only the report's first line, so the rest is in mdl's buffer when it closes."""
    folder.write("a.maze", "[version:1.0]\n[size:2,2]\n")
    names = [
        folder.write(f"b{number:03}.maze", "[version:1.0]\n[size:2,2]\n[unit:1]\n")
        for number in range(200)
    ]
    folder.write("c.maze", "[version:1.0]\n?\n")
    for command in ["check", "build"]:
        reader, writer = os.pipe()
        capacity = fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ)
        os.write(writer, bytes(capacity - len("[\n")))
        with folder.start(f"{command} --output-format json", stdout=writer) as process:
            deadline = time.monotonic() + PATIENCE
            while unread(reader) < capacity and time.monotonic() < deadline:
                time.sleep(0.001)
            folder.verify(unread(reader) == capacity, f"{command} did not fill the pipe")
            os.close(reader)
            process.communicate(timeout=PATIENCE)
        os.close(writer)
        folder.verify(
            process.returncode == 1,
            f"{command} ended with {process.returncode}, despite a broken file",
        )
    folder.verify(
        len(list(folder.path.glob("b*.png"))) == len(names), "a closed pipe cut the batch short"
    )


def unread(pipe):
    return int.from_bytes(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder)
