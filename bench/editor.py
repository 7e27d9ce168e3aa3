"""As much of an editor as it takes to time a language server."""

import json
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measure import Command

Json = dict[str, Any]
CAPABILITIES = {
    "workspace": {"configuration": True},
    "textDocument": {
        "codeAction": {"dataSupport": True, "resolveSupport": {"properties": ["edit"]}}
    },
}


def position(line: int, column: int) -> Json:
    return {"line": line, "character": column}


def change(line: int, column: int, removed: int, text: str) -> Json:
    return {
        "range": {"start": position(line, column), "end": position(line, column + removed)},
        "text": text,
    }


@dataclass
class Typed:
    """The time from an edit to its diagnostics, and their codes."""

    seconds: float
    codes: list[str]


class Editor:
    """Starts a server and opens one file in it."""

    def __init__(self, command: Command, file: Path, settings: Json | None = None) -> None:
        pipe = subprocess.PIPE
        self.server = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self.settings = settings or {}
        self.version = 1
        self.requests = 0
        self.received = 0.0
        self.closed_files = 0
        self.document = {"uri": file.as_uri()}
        self.lines = file.read_text().splitlines()
        # Taplo needs a folder, and mdl would check the other samples in it.
        folders = [{"uri": file.parent.as_uri(), "name": "bench"}] if settings else []
        self.request("initialize", {"capabilities": CAPABILITIES, "workspaceFolders": folders})
        self.send({"method": "initialized", "params": {}})
        self.wait(lambda message: message.get("method") == "workspace/configuration")
        opened = {
            **self.document,
            "languageId": file.suffix[1:],
            "version": 1,
            "text": file.read_text(),
        }
        start = self.send({"method": "textDocument/didOpen", "params": {"textDocument": opened}})
        self.diagnostics()
        self.opening = self.received - start

    def __enter__(self) -> "Editor":
        return self

    def __exit__(self, *_: object) -> None:
        self.server.kill()
        self.server.communicate()

    def send(self, message: Json) -> float:
        """Returns when the first byte left, so the time to encode it does not count."""
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        assert self.server.stdin
        start = time.perf_counter()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()
        return start

    def add_folder(self, folder: Path) -> float:
        event = {"added": [{"uri": folder.as_uri(), "name": folder.name}], "removed": []}
        method = "workspace/didChangeWorkspaceFolders"
        return self.send({"method": method, "params": {"event": event}})

    def receive(self) -> bytes | None:
        """`None` for a clean file in a folder `mazes`, which is counted and not decoded."""
        assert self.server.stdout
        length = int(self.server.stdout.readline().split(b":")[1])
        self.server.stdout.readline()
        body: bytes = self.server.stdout.read(length)
        self.received = time.perf_counter()
        if length < 1000 and b'"diagnostics":[]' in body and b"/mazes/" in body:
            self.closed_files += 1
            return None
        return body

    def skip_until_closed(self, count: int) -> None:
        while self.closed_files < count:
            self.receive()

    def wait(self, wanted: Callable[[Json], bool]) -> Json:
        """The next such message. `received` is when its last byte came."""
        while True:
            body = self.receive()
            if body is None:
                continue
            # Decoding a large answer here would count against the message behind it.
            message: Json = json.loads(body) if len(body) < 20_000 else outline(body)
            if message.get("method") == "workspace/configuration":
                self.send(
                    {
                        "id": message["id"],
                        "result": [self.settings] * len(message["params"]["items"]),
                    }
                )
            if wanted(message):
                return message

    def ask(self, method: str, params: Json) -> float:
        self.requests += 1
        return self.send({"id": self.requests, "method": method, "params": params})

    def request(self, method: str, params: Json) -> float:
        """The seconds until the answer."""
        start = self.ask(method, params)
        answer = self.wait(
            lambda message: "method" not in message and message["id"] == self.requests
        )
        assert "error" not in answer, f"{method}: {answer}"
        return self.received - start

    def diagnostics(self) -> list[Json]:
        def is_current(message: Json) -> bool:
            is_published = message.get("method") == "textDocument/publishDiagnostics"
            return is_published and message["params"].get("version") in (None, self.version)

        found: list[Json] = self.wait(is_current)["params"]["diagnostics"]
        return found

    def type(self, edit: Json) -> Typed:
        self.version += 1
        params = {
            "textDocument": {**self.document, "version": self.version},
            "contentChanges": [edit],
        }
        start = self.send({"method": "textDocument/didChange", "params": params})
        codes = [str(found.get("code")) for found in self.diagnostics()]
        return Typed(self.received - start, codes)

    def mebibytes(self, field: str) -> float:
        """`VmRSS` is the server's resident memory now, and `VmHWM` its peak."""
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) / 1024


def outline(body: bytes) -> Json:
    """A large answer by its id alone. Anything else is decoded in full."""
    if body.startswith(b'{"jsonrpc":"2.0","result"'):
        return {"id": int(body[body.rindex(b":") + 1 : -1])}
    message: Json = json.loads(body)
    return message
