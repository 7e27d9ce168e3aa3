"""However it was installed, mdl does its main job, with no other program and no checkout."""

import http.client
import json
import os
import subprocess
import threading
from urllib.parse import urlsplit

from common import INSTALLED, MAZE, PROJECT, SHIPPED, FolderTest


class MainJob:
    def setUp(self):
        super().setUp()
        self.environment = {"PATH": ""}
        self.maze = self.write("a.maze", MAZE)

    def start(self, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(
            [*self.mdl, *arguments], cwd=self.folder, env=self.environment, **pipes
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        self.addCleanup(watchdog.cancel)
        return process

    def test_check(self):
        self.expect(0, *self.mdl, "check")
        self.maze.write_text(MAZE.replace("rrd", "r(9)"))
        self.assertIn("out-of-bounds", self.expect(1, *self.mdl, "check"))

    def test_fmt(self):
        self.maze.write_text(MAZE.replace("p1: ", "p1:   "))
        self.expect(0, *self.mdl, "fmt")
        self.assertEqual(self.maze.read_text(), MAZE)

    def test_png(self):
        self.expect(0, *self.mdl, "build", "a.maze")
        picture = (self.folder / "a.png").read_bytes()
        self.assertEqual(picture[:4], b"\x89PNG")
        self.assertEqual(
            picture[16:24],
            (30).to_bytes(4) + (20).to_bytes(4),
            "4 by 2 cells and a border, at 5 pixels",
        )

    def test_pdf_with_the_embedded_font(self):
        self.write("run.csv", "row,col\n0,0\n0,1\n")
        self.expect(
            0, *self.mdl, "build", "a.maze", "--trail", "run.csv", "--unit", "25", "-o", "a.pdf"
        )
        figure = (self.folder / "a.pdf").read_bytes()
        self.assertEqual(figure[:5], b"%PDF-")
        self.assertIn(b"/FontFile2", figure)

    def test_language_server(self):
        server = self.start("lsp")

        def send(**message):
            body = json.dumps({"jsonrpc": "2.0", **message}).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()

        def receive(key, value):
            while header := server.stdout.readline():
                server.stdout.readline()
                message = json.loads(server.stdout.read(int(header.split(b":")[1])))
                if message.get(key) == value:
                    return message
            return self.fail("the server has ended")

        send(id="hello", method="initialize", params={"capabilities": {}})
        self.assertEqual(receive("id", "hello")["result"]["serverInfo"]["name"], "mdl")
        send(method="initialized", params={})
        document = {
            "uri": self.maze.as_uri(),
            "languageId": "mdl",
            "version": 1,
            "text": MAZE.replace("rrd", "r(9)"),
        }
        send(method="textDocument/didOpen", params={"textDocument": document})
        published = receive("method", "textDocument/publishDiagnostics")["params"]["diagnostics"]
        self.assertEqual([diagnostic["code"] for diagnostic in published], ["out-of-bounds"])
        send(id="bye", method="shutdown")
        receive("id", "bye")
        send(method="exit")
        self.assertEqual(server.wait(), 0)

    def test_preview_serves_its_whole_page(self):
        url = urlsplit(
            self.start("preview", "--no-open", "a.maze").stdout.readline().decode().strip()
        )
        self.assertEqual(url.hostname, "127.0.0.1")
        connection = http.client.HTTPConnection(url.netloc)
        self.addCleanup(connection.close)
        for file in (PROJECT / "crates/mdl-preview/page").iterdir():
            connection.request("GET", url.path + file.name)
            self.assertEqual(connection.getresponse().read(), file.read_bytes(), file.name)


class FromGit(MainJob, FolderTest):
    mdl = (INSTALLED / "git/bin/mdl",)


class FromArchives(MainJob, FolderTest):
    mdl = (INSTALLED / "archives/bin/mdl",)


class ShippedOnOldGlibc(MainJob, FolderTest):
    glibc = f"{os.environ['OLD_GLIBC']}/lib64"
    mdl = (
        f"{glibc}/ld-linux-x86-64.so.2",
        "--library-path",
        f"{glibc}:{os.environ['OLD_LIBGCC']}",
        SHIPPED,
    )
