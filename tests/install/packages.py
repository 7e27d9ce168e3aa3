"""What the crate archives and the .vsix hold, and what they must not."""

import json
import os
import re
import tarfile
import unittest
from pathlib import Path

from common import INSTALLED, MANIFEST, NOTICES, PROJECT, SHIPPED, WASM, FolderTest

LICENSES = ["LICENSE-APACHE", "LICENSE-MIT"]


def files_in(archive):
    with tarfile.open(archive) as tar:
        return {entry.name.partition("/")[2]: tar.extractfile(entry).read() for entry in tar}


class Archives(unittest.TestCase):
    def setUp(self):
        self.crates = {
            archive.name: files_in(archive) for archive in INSTALLED.glob("package/*.crate")
        }
        self.assertEqual(len(self.crates), len(list(PROJECT.glob("crates/*/Cargo.toml"))))

    def test_each_has_a_description_and_the_licences(self):
        for crate, files in self.crates.items():
            self.assertRegex(files["Cargo.toml"], rb"\ndescription = \"\w", crate)
            for name in LICENSES:
                self.assertEqual(files.get(name), (PROJECT / name).read_bytes(), crate)

    def test_none_reads_the_repository_around_it(self):
        for crate, files in self.crates.items():
            for name in (name for name in files if name.endswith(".rs")):
                above = rb"(\.\./){%d}" % (name.count("/") + 1)
                outside = rb'CARGO_MANIFEST_DIR.*["/]\.\.|include_(str|bytes)!\("' + above
                self.assertIsNone(re.search(outside, files[name]), f"{crate}: exclude {name}")


class Vsix(FolderTest):
    def test_the_binary_needs_only_glibc_2_17_and_libgcc(self):
        self.expect(0, PROJECT / "tests/install/glibc", SHIPPED)

    def test_the_binary_names_no_folder_of_this_machine(self):
        binary = SHIPPED.read_bytes() + WASM
        rust = [
            os.environ.get(f"{tool.upper()}_HOME", Path.home() / f".{tool}")
            for tool in ("cargo", "rustup")
        ]
        for folder in [PROJECT, os.environ["CARGO_TARGET_DIR"], os.environ["OLD_GLIBC"], *rust]:
            self.assertEqual(binary.count(f"{folder}/".encode()), 0, folder)

    def test_it_installs_on_any_platform(self):
        self.assertNotIn("TargetPlatform", MANIFEST)

    def test_it_credits_us_the_font_the_crates_and_the_npm_packages(self):
        ours = [(PROJECT / name).read_text().strip() for name in LICENSES]
        for text in [
            *ours,
            "==== DejaVu Sans (font)",
            "Bitstream Vera",
            "\ntokio 1.",
            "\nvscode-languageclient ",
        ]:
            self.assertTrue(text in NOTICES, text)

    def test_it_has_the_version_of_the_binary(self):
        version = json.loads((PROJECT / "editors/vscode/package.json").read_text())["version"]
        self.assertEqual(self.expect(0, SHIPPED, "--version"), f"mdl {version}\n")
