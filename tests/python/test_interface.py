"""The stubs, the docstrings, the page of docs, and the names that are promised."""

import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import mdl

HERE = Path(__file__).parent
PAGE = (HERE / "../../docs/python.md").read_text(encoding="utf-8")


def public_things():
    for name in mdl.__all__:
        thing = getattr(mdl, name)
        yield name, thing
        if inspect.isclass(thing):
            for member in vars(thing):
                if not member.startswith("_"):
                    yield f"{name}.{member}", getattr(thing, member)


def test_no_promised_name_has_gone_and_each_new_one_is_listed():
    names = {"MazeError.diagnostics"}
    for name, thing in public_things():
        names.add(name)
        if inspect.isroutine(thing):
            keywords = set(inspect.signature(thing).parameters) - {"self"}
            names.update(f"{name}({keyword})" for keyword in keywords)
    lines = (HERE / "promised.txt").read_text().splitlines()
    assert names == {line for line in lines if not line.startswith("#")}


def test_everything_has_a_docstring():
    assert [name for name, thing in public_things() if not thing.__doc__] == []
    assert doctest.testmod(mdl) == (0, 3)


def test_the_examples_of_the_page_run():
    page = doctest.DocTestParser().get_doctest(PAGE.replace("```", ""), {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(page)
    assert (failed, attempted) == (0, PAGE.count(">>> "))


def test_mypy_accepts_the_stubs_and_the_examples():
    examples = re.findall(r"^(?:>>>|\.\.\.) (.*)", PAGE, re.MULTILINE)
    Path("examples.py").write_text("\n".join(examples) + "\n")
    for arguments in ["mypy --strict -p mdl", "mypy --strict examples.py", "mypy.stubtest mdl"]:
        command = [sys.executable, "-m", *arguments.split()]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
