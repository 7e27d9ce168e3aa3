"""Runs the workflow's commands and the hook exactly as docs/ci.md gives them."""

import os
import re
import shutil

from common import MAZE, PROJECT, SHIPPED, FolderTest

BLOCKS = re.findall(
    r"^```\w+\n(.*?)^```", (PROJECT / "docs/ci.md").read_text(), re.DOTALL | re.MULTILINE
)
[WORKFLOW] = [block for block in BLOCKS if block.startswith("name:")]
STEPS = [command.split() for command in re.findall(r"run: (mdl .*)", WORKFLOW)]
[HOOK] = [block for block in BLOCKS if block.startswith("#!")]
TUTORIAL = (PROJECT / "docs/tutorial.md").read_text()
[TUTORIAL_WORKFLOW] = re.findall(r"^```yaml\n(.*?)^```", TUTORIAL, re.DOTALL | re.MULTILINE)

BROKEN = MAZE.replace("rrd", "r(9)")
UNTIDY = MAZE.replace("p1: ", "p1:   ")
WARNED = MAZE.replace("[unit:5]\n", "")
# The first major version of each whose action.yml says `using: node24`.
ON_NODE_24 = {
    "actions/cache": 5,
    "actions/checkout": 5,
    "actions/deploy-pages": 5,
    "actions/download-artifact": 7,
    "actions/setup-node": 5,
    "actions/setup-python": 6,
    "actions/upload-artifact": 6,
    "actions/upload-pages-artifact": 5,
    "mamba-org/setup-micromamba": 3,
}


class PageTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.environment = {
            "PATH": f"{SHIPPED.parent}:{os.environ['PATH']}",
            "GIT_CONFIG_NOSYSTEM": "1",
        }


class Workflows(PageTest):
    def test_actionlint_accepts_the_page_and_our_own(self):
        self.expect(
            0,
            "actionlint",
            self.write("mazes.yml", WORKFLOW),
            self.write("tutorial.yml", TUTORIAL_WORKFLOW),
            *(PROJECT / ".github/workflows").iterdir(),
        )

    def test_every_action_runs_on_node_24(self):
        ours = [path.read_text() for path in (PROJECT / ".github/workflows").iterdir()]
        for workflow in [WORKFLOW, TUTORIAL_WORKFLOW, *ours]:
            actions = re.findall(r"uses: (\S+)", workflow)
            self.assertTrue(actions)
            for action in actions:
                name, major = action.split("@v")
                self.assertGreaterEqual(int(major), ON_NODE_24[name], action)

    def test_the_log_has_what_is_past_ten_annotations(self):
        names = [f"in/{letter}.maze" for letter in "abcdefghijkl"]
        for step, text, place in zip(STEPS, [UNTIDY, BROKEN], [": ", ":4:"], strict=True):
            for name in names:
                self.write(name, text)
            *findings, last = re.findall(r"^::\w+ .*?::(.*)", self.expect(1, *step), re.MULTILINE)
            for name, message in zip(names, findings, strict=True):
                self.assertTrue(message.startswith(name + place), message)
            self.assertIn("log has 2 more errors", last)

    def test_the_steps_annotate_findings_and_pass_clean_mazes(self):
        fmt, build = STEPS
        self.write("in/a.maze", UNTIDY)
        self.assertRegex(self.expect(1, *fmt), r"::\w+ .*file=in/a.maze")
        self.write("in/a.maze", WARNED)
        self.assertRegex(self.expect(1, *build), r"::warning .*file=in/a.maze")
        self.write("in/a.maze", MAZE)
        self.expect(0, *fmt)
        self.expect(0, *build)
        self.assertTrue((self.folder / "pictures/in/a.png").exists())


class Hook(PageTest):
    def setUp(self):
        super().setUp()
        self.git("init")
        self.git("config", "user.name", "test")
        self.git("config", "user.email", "test@example.invalid")
        self.hook = self.write(".git/hooks/pre-commit", HOOK)
        self.hook.chmod(0o755)

    def git(self, *arguments):
        return self.expect(0, "git", *arguments)

    def stage(self, name, text):
        self.write(name, text)
        self.git("add", "--", name)

    def commit(self, status, *options):
        return self.expect(status, "git", "commit", "--message", "Test", *options)

    def test_shellcheck_accepts_it(self):
        self.expect(0, "shellcheck", self.hook)

    def test_errors_warnings_and_untidy_files_stop_a_commit(self):
        for text, reason in [
            (BROKEN, "out-of-bounds"),
            (WARNED, "default-unit"),
            (UNTIDY, "a.maze"),
        ]:
            self.stage("a.maze", text)
            self.assertIn(reason, self.commit(1))
            self.assertEqual((self.folder / "a.maze").read_text(), text)

    def test_any_name_is_checked(self):
        for name in ["my mazes/a b.maze", "-a.maze", "it's é.MAZE"]:
            self.stage(name, BROKEN)
            self.assertIn(name, self.commit(1))
            self.stage(name, MAZE)
            self.commit(0)

    def test_a_config_is_checked(self):
        self.stage("in/maze.config", MAZE)
        self.assertIn("statement-in-config", self.commit(1))

    def test_what_is_staged_counts_and_not_the_working_tree(self):
        self.stage("a.maze", BROKEN)
        self.write("a.maze", MAZE)
        self.assertIn("out-of-bounds", self.commit(1))
        self.stage("a.maze", MAZE)
        self.write("a.maze", BROKEN)
        self.commit(0)
        self.assertIn("out-of-bounds", self.commit(1, "--all"))

    def test_a_commit_without_mazes_passes(self):
        self.stage("old.maze", BROKEN)
        self.commit(0, "--no-verify")
        self.stage("notes.txt", "Not a maze")
        self.commit(0)
        self.git("rm", "old.maze")
        self.commit(0)

    def test_a_sprite_must_be_in_the_commit_too(self):
        self.stage("in/a.maze", MAZE.replace("p1", '[position-sprite:"hero.png"]\np1'))
        shutil.copy(PROJECT / "editors/vscode/icon.png", self.folder / "in/hero.png")
        self.assertIn("missing-sprite", self.commit(1))
        self.git("add", "in/hero.png")
        self.commit(0)
