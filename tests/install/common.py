"""Where `run` has put things, and a test with an empty folder."""

import os
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
INSTALLED = Path(os.environ["INSTALLED"])
MAZE = "[version:1.0]\n[size:2,4]\n[unit:5]\np1: c(0,0)rrd;\n"

with zipfile.ZipFile(os.environ["VSIX"]) as vsix:
    SHIPPED = Path(vsix.extract("extension/bin/mdl", INSTALLED))
    SHIPPED.chmod(vsix.getinfo("extension/bin/mdl").external_attr >> 16)
    WASM = vsix.read("extension/mdl.wasm")
    MANIFEST = vsix.read("extension.vsixmanifest").decode()
    NOTICES = vsix.read("extension/LICENSE.txt").decode()


class FolderTest(unittest.TestCase):
    environment = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def expect(self, status, *command):
        """Runs it in the folder, and returns all that it printed."""
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, timeout=120, **streams
        )
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout
