"""The playground: how much it downloads, and its server beside the native one."""

import gzip
import json
import statistics
import subprocess
from pathlib import Path

import samples
from editor import CAPABILITIES, Json
from measure import table
from peers import block_exit, typing_time

ROOT = Path(__file__).resolve().parents[1]
URI = "untitled:/a.maze"
KEYSTROKES = 200


def download_megabytes(site: Path) -> float:
    files = [file for file in site.rglob("*") if file.is_file()]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def browser_typing_time(site: Path, file: Path) -> float:
    """As `typing_time` measures it."""
    text = file.read_text()
    keystroke = block_exit(text.splitlines())
    opened = {"uri": URI, "languageId": "mdl", "version": 0, "text": text}
    messages: list[Json] = [
        {"id": 1, "method": "initialize", "params": {"capabilities": CAPABILITIES}},
        {"method": "textDocument/didOpen", "params": {"textDocument": opened}},
    ]
    for version, edit in enumerate([keystroke.edit, keystroke.undo] * KEYSTROKES, 1):
        params = {"textDocument": {"uri": URI, "version": version}, "contentChanges": [edit]}
        messages.append({"method": "textDocument/didChange", "params": params})

    command = ["node", str(ROOT / "bench/web.mjs"), str(site)]
    output = json.loads(subprocess.check_output(command, input=json.dumps(messages).encode()))
    brought = [keystroke.code in str(reply) for reply in output["replies"][2:]]
    assert brought == [True, False] * KEYSTROKES, f"`{keystroke.code}` did not come and go"
    times: list[float] = output["milliseconds"][2:]
    return max(statistics.median(times[0::2]), statistics.median(times[1::2])) / 1000


def run(mdl: Path, folder: Path) -> None:
    site = folder / "site"
    build = ["npm", "run", "--silent", "playground", "--", "--out", str(site)]
    subprocess.run(build, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    file = samples.write(folder / "a.maze", samples.rows(samples.perfect_maze(mdl, 201)))
    browser = browser_typing_time(site, file)
    native = typing_time(mdl, file, block_exit, KEYSTROKES)
    rows = [
        ("All its files, with `gzip -6`", f"{download_megabytes(site):.2f} MB"),
        ("A keystroke in 201x201, in Chromium", f"{browser * 1000:.2f} ms"),
        ("The same in the native server", f"{native * 1000:.2f} ms"),
        ("Times as long", f"{browser / native:.1f}"),
    ]
    table(("The playground", "Measured"), rows)
