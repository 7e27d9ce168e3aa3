"""Files within the limits that nobody would write on purpose."""

import os
import random

from harness import BUILD, CHECK, COMPILERS, FMT, FULL_REPORT, READERS, head

MILLION, LINE = 1_000_000, 50_000_000
FORMATS = ["mdl", "hex", "wrap", "matrix", "terrain", "image", "micromouse", "movingai", "art"]
RUN_FILES = ["build small.maze --trail {}", "solve small.maze --scenarios {}"]
SMALL = head(3, 3, 10, entrance="0,0", exit="0,1")
ROOMY = {"memory": 512}
MANY = {"memory": 512, "most": FULL_REPORT}


def test_a_million_errors(folder):
    name = folder.write("a.maze", SMALL, "".join(f"?{number}\n" for number in range(MILLION)))
    others = [FMT, "check --output-format json {}", "generate " + folder.write("maze.config", "")]
    folder.write("maze.config", (folder.path / name).read_bytes())
    folder.expect_all([*COMPILERS, *others], name, 1, "999000 more diagnostics", **MANY)
    folder.expect("check --fix a.maze", 1, "999000 more diagnostics", memory=1024, most=FULL_REPORT)
    foreign = [
        "0,-1,0\n" * 2 + "0,x,0\n" * MILLION,
        "FF\n" * 20 + "FX\n" * MILLION,
        f"type octile\nheight {MILLION}\nwidth 1\nmap\n" + "?\n" * MILLION,
        "WIDTH=9\n" + "?\n" * MILLION,
    ]
    for text in foreign:
        folder.expect(
            "check " + folder.write("a.txt", text), 1, "more diagnostics not shown", **MANY
        )
    folder.write("small.maze", SMALL)
    folder.expect(
        RUN_FILES[0].format(folder.write("a.csv", "9,9\n" * MILLION)), 1, "out-of-bounds", **MANY
    )
    folder.write("a.scen", "0 a.map 3 3 9 9 0 0 1\n" * MILLION)
    folder.expect(RUN_FILES[1].format("a.scen"), 1, "more diagnostics not shown", **MANY)


def test_ten_million_errors_are_fixed_and_formatted_in_bounded_memory(folder):
    name = folder.write("a.maze", SMALL, "x\n" * 10 * MILLION)
    folder.expect_all(
        ["check --fix {}", FMT], name, 1, "9999000 more diagnostics", memory=1024, most=FULL_REPORT
    )


def test_a_line_of_50_mb(folder):
    folder.write("a.maze", head(1, LINE, entrance="0,0", exit="0,1"), "r0: ", "p" * LINE, ";\n")
    folder.expect_all([CHECK, FMT, "convert {} -o out.maze"], "a.maze", 0, **ROOMY)
    folder.expect("build a.maze", 1, "too-large", **ROOMY)
    lines = [
        ("syntax", "?" * LINE),
        ("long-row", "r0: " + "w" * LINE + ";"),
        ("out-of-bounds", "p1: c(0,0)" + "r" * LINE + ";"),
        ("out-of-bounds", "p1: c(0,0)r(" + "9" * LINE + ");"),
        ("unknown-setting", "[" + "a" * LINE + ":1]"),
        ("invalid-value", "[wall-color:" + "a" * LINE + "]"),
        ("invalid-value", "[placeholder-int:" + "1," * MILLION + "1]"),
        ("missing-sprite", '[visited-sprite:"' + "a" * LINE + '"]'),
    ]
    for code, line in lines:
        folder.expect("check " + folder.write("a.maze", SMALL, line), 1, code, **ROOMY)


def test_many_faults_at_the_end_of_a_long_line(folder):
    folder.write("a.maze", SMALL, "vc: red, ", " " * LINE, "c(0,0) > c(2,2) > " * 1000, "c(0,0);")
    folder.expect_all([CHECK, "check --output-format json {}"], "a.maze", 1, "broken-chain", **MANY)
    folder.write("a.hex", "0" + " " * LINE + "F0" * 2000 + "F\n")
    folder.expect("check a.hex", 1, "wall-mismatch", **MANY)


def test_a_long_line_in_other_formats(folder):
    folder.write("small.maze", SMALL)
    for line in ["?" * LINE, "," * LINE, "x " * (LINE // 2)]:
        folder.expect_all([CHECK, *RUN_FILES], folder.write("a.txt", line), 1, "syntax", **ROOMY)
    folder.expect(
        "check " + folder.write("a.txt", "WIDTH=" + "9" * LINE), 1, "WIDTH", most=3000, **ROOMY
    )
    config = "WIDTH=9\nHEIGHT=9\nENTRY=0,0\nEXIT=1,1\nPERFECT=True\nOUTPUT_FILE="
    folder.expect(
        "generate " + folder.write("a.txt", config, "a" * LINE), 1, "a file name", **ROOMY
    )


def test_endless_blank_lines(folder):
    folder.write("small.maze", SMALL)
    blank = "\n" * (LINE // 5)
    folder.expect_all([CHECK, FMT], folder.write("a.maze", SMALL, blank), 0, memory=384)
    for line in ["0,0,?", "[[9,9]]"]:
        folder.expect_all(
            [CHECK, *RUN_FILES], folder.write("a.txt", line, blank), 1, "error[", memory=128
        )


def test_deep_brackets(folder):
    folder.write("small.maze", SMALL)
    for line in [
        "[" * MILLION,
        "p1: " + "p(" * MILLION,
        "[wall-color:" + "rgb(" * MILLION + ")" * MILLION + "]",
    ]:
        folder.expect_all(
            [*COMPILERS, FMT], folder.write("a.maze", SMALL, line), 1, "error[syntax]"
        )
    for text in [
        "[" * MILLION,
        '{"path":' * MILLION,
        '{"path":' + "[" * MILLION + "]" * MILLION + "}",
    ]:
        folder.expect_all([CHECK, *RUN_FILES], folder.write("a.json", text), 1, "error[syntax]")
    forks = "".join(f"p{number + 1}: p({number},0);\n" for number in range(1, 200_000))
    folder.expect_all(
        [*COMPILERS, FMT], folder.write("a.maze", SMALL, "p1: c(0,0);\n", forks), 0, **ROOMY
    )


def test_binary_junk(folder):
    folder.write("small.maze", SMALL)
    junk = random.Random(1).randbytes(MILLION)
    everything = [*COMPILERS, FMT, "check --fix {}", "generate {}", *RUN_FILES]
    folder.expect_all(everything, folder.write("a.maze", junk), 1, "not a text file")
    folder.verify((folder.path / "a.maze").read_bytes() == junk, "junk was rewritten")
    # Without a NUL it passes for Latin-1.
    folder.write("a.bin", junk.replace(b"\0", b" "))
    folder.expect_all(READERS, "a.bin", 1, "cannot recognise the format")
    for name in FORMATS:
        said = folder.expect(f"check a.bin --from {name}", 1, "error[", most=2 * FULL_REPORT)
        folder.verify("\x1b" not in said, f"junk read as {name} reaches the terminal")
    for mark in [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF89a", b"II*\0", b"BM\0\0\0\0\0\0\0\0"]:
        folder.expect("check " + folder.write("a.bin", mark, junk), 1, "cannot read the picture")


def test_huge_options(folder):
    folder.write("a.maze", SMALL, "vc: red, c(0,0) > c(0,1);")
    huge = 10**30
    folder.expect(
        "generate --size 11001 --algorithm sidewinder -o a.csv",
        1,
        "too-large",
        "256 MiB",
        memory=2048,
    )
    for options in ["--count", "--loops"]:
        folder.expect(f"generate {options} {huge}", 2, options)
    folder.expect(f"generate --size {huge}", 1, "too-large")
    for options in ["--dpi", "--time", "--steps", "--width"]:
        folder.expect(f"build a.maze {options} {huge}", 2, options)
    folder.expect(f"build a.maze --steps {2**64 - 1}", 0, "Built")
    folder.expect(f"solve a.maze --start {2**32 - 1},{2**32 - 1}", 2, "outside")
    folder.expect(f"solve a.maze --time {2**32 - 1} --delay {2**32 - 1} -o a.gif", 0, "1 step")
    folder.write("laps.maze", head(3, 3, wrap="both"), "p1: c(0,0)r(9999999);\nv: p(1,0,9999999);")
    folder.expect("build laps.maze -o a.gif", 1, "too-large", "the limit is 10000 pictures")


def test_crowded_figures(folder):
    labels = "".join(f'vc: red "{number}", c(0,0);\n' for number in range(200_000))
    folder.expect("build " + folder.write("a.maze", SMALL, labels), 1, "too-large", **ROOMY)
    for label in ["a" * LINE, "\u0301" * MILLION]:
        folder.expect(
            "build " + folder.write("a.maze", SMALL, f'vc: red "{label}", c(0,0);'),
            0,
            "Built",
            **ROOMY,
        )
    laps = "p1: c(0,0)r(4000000);\nv: p(1,0,4000000,red dotted arrows);"
    folder.write("a.maze", head(3, 3, 10, wrap="both"), laps)
    folder.expect_all([BUILD, "build {} -o out.svg"], "a.maze", 0, "Built", **ROOMY)


def test_a_long_row_label_is_no_model_for_the_others(folder):
    name = folder.write("a.maze", head(1, 1), "r", "0" * MILLION, ": w;\n", "r0: w;\n" * 10_000)
    folder.expect("fmt a.maze", 0)
    folder.verify((folder.path / name).stat().st_size < 2 * MILLION, "formatting blew the file up")


def test_odd_things_in_a_folder(folder):
    folder.write("a.maze", SMALL)
    os.mkfifo(folder.path / "pipe.maze")
    os.symlink("loop.maze", folder.path / "loop.maze")
    os.symlink("loop.png", folder.path / "loop.png")
    os.symlink(".", folder.path / "again")
    folder.expect("check", 0, "Checked 1 file")
    folder.expect("build", 0, "Built a.png")
    folder.expect("check loop.maze", 2, "symbolic links")
    folder.expect("build a.maze -o loop.png", 2, "symbolic links")
