"""Each limit in the manual, just under and just over."""

import os

from harness import BUILD, CHECK, COMPILERS, FMT, FULL_REPORT, MIB, READERS, head, png

CELLS, STEPS = 1 << 27, 1 << 28
ENDS = {"entrance": "c(0,0)", "exit": "c(0,1)"}


def amazeing(width, height):
    return (
        f"WIDTH={width}\nHEIGHT={height}\nENTRY=0,0\nEXIT=1,1\nOUTPUT_FILE=out.hex\nPERFECT=True\n"
    )


def test_source_size(folder):
    start = head(1, 2, **ENDS) + "// "
    name = folder.write("a.maze", start, b"x" * (256 * MIB - len(start) - 1), "\n")
    folder.expect("check a.maze", 0, "no problems", memory=1024)
    folder.expect("build a.maze", 0, "Built", memory=1024)
    folder.expect("fmt --check a.maze", 0, "0 of 1", memory=1536)
    os.truncate(folder.path / name, 256 * MIB + 1)
    folder.expect_all([*COMPILERS, FMT, "generate {}"], name, 1, "too-large", "256 MiB")
    folder.write("small.maze", start)
    folder.expect("build small.maze --trail a.maze", 1, "too-large", "256 MiB")
    folder.expect("solve small.maze --scenarios a.maze", 1, "too-large", "256 MiB")
    with open("/dev/zero", "rb") as endless:
        folder.expect("check -", 1, "too-large", "256 MiB", stdin=endless, memory=640)


def test_cells(folder):
    folder.write("a.maze", head(8192, 16384, **ENDS))
    folder.expect("check a.maze", 0, "no problems", memory=384)
    folder.expect("build a.maze", 0, "Built", memory=384)
    folder.expect("solve a.maze --json", 0, '"steps":1', memory=1024)
    folder.expect("analyze a.maze --csv", 0, "a.maze,8192,16384", memory=1024)
    for size in [(8192, 16385), (1, CELLS + 1), (65536, 65536), (2**32 + 1, 1), (10**30, 10**30)]:
        folder.expect_all(
            COMPILERS, folder.write("a.maze", head(*size)), 1, "too-large", str(CELLS)
        )
        folder.expect(
            "generate " + folder.write("maze.config", head(*size)), 1, "too-large", str(CELLS)
        )
        folder.expect("generate --size {},{}".format(*size), 1, "too-large", str(CELLS))


def test_cells_in_other_formats(folder):
    headers = [
        "{1} {0}\n0 0\n0 0\n0 1 0\n",
        "type octile\nheight {0}\nwidth {1}\nmap\n...\n",
        "==Metadata==\n=Size=\nnlines={0}\nncol={1}\n=Types=\nG=1\n==Graph==\nGGG\n",
    ]
    for header in headers:
        folder.expect_all(
            READERS, folder.write("a.txt", header.format(8192, 16384)), 1, "missing-row"
        )
        for size in [(8192, 16385), (10**30, 10**30)]:
            folder.expect_all(
                READERS, folder.write("a.txt", header.format(*size)), 1, "too-large", str(CELLS)
            )
    # With their walls, 5792 x 5792 rooms are just under the limit.
    folder.expect("check " + folder.write("config.txt", amazeing(5792, 5792)), 0, "no problems")
    for side in [5793, 10**30]:
        folder.write("config.txt", amazeing(side, side))
        folder.expect_all([CHECK, "generate {}"], "config.txt", 1, "too-large", str(CELLS))
    folder.write("config.txt", amazeing(9, 9))
    folder.expect("generate config.txt --size 5793,5793", 1, "too-large", str(CELLS))
    folder.expect("generate --to hex --size 5793,5793", 1, "too-large", str(CELLS))
    folder.expect(
        "check " + folder.write("a.hex", ("F" * 5793 + "\n") * 5793), 1, "too-large", str(CELLS)
    )


def test_steps(folder):
    start = head(3, 3, 10, wrap="both", **ENDS)
    for under in [f"p1: c(0,0)r({STEPS});", f"p1: c(0,0)r({STEPS // 2});\nv: p(1,0,{STEPS // 2});"]:
        folder.write("a.maze", start, under)
        folder.expect_all(
            [CHECK, BUILD, "build {} -o out.svg", FMT, "solve {}", "analyze {}"], "a.maze", 0
        )
        folder.expect_all(
            COMPILERS,
            folder.write("a.maze", start, under, "\np2: c(1,1)r;"),
            1,
            "too-large",
            str(STEPS),
        )
    folder.expect("convert " + folder.write("a.maze", start, under), 1, "too-large", "256 MiB")
    for count in [2**32, 2**64, 10**100]:
        folder.expect_all(
            COMPILERS, folder.write("a.maze", start, f"p1: c(0,0)r({count});"), 1, "too-large"
        )
        folder.expect(
            "check " + folder.write("a.maze", head(3, 3), f"p1: c(0,0)r({count});"),
            1,
            "out-of-bounds",
        )
        folder.expect("fmt a.maze", 0)


def test_picture_side(folder):
    # The margin is a cell wide, so these are 65,535 and 65,536 pixels.
    under, over = (
        folder.write("under.maze", head(1, 65533, **ENDS)),
        folder.write("over.maze", head(1, 65534, **ENDS)),
    )
    for extension in ["png", "svg", "pdf", "tif", "bmp", "gif"]:
        folder.expect(f"build {under} -o out.{extension}", 0, "Built")
        folder.expect(f"build {over} -o out.{extension}", 1, "too-large", "65535")
    folder.expect(f"check {over}", 0, "no problems")
    folder.expect(f"build {over} --format text", 0, "Built")
    for command in [
        "convert {} -o out.png",
        "solve {} -o out.png",
        "solve {} -o out.gif",
        "analyze {} -o out.png",
    ]:
        folder.expect(
            command.format(folder.write("a.maze", head(1, 70000, **ENDS))), 1, "too-large", "65535"
        )
    folder.expect("generate --size 3,3000 -o out.png", 1, "too-large", "65535")

    folder.expect("build " + folder.write("a.maze", head(1, 1, 21845)), 0, "Built")
    for unit in [21846, 2**31, 2**32 - 1]:
        folder.expect("build " + folder.write("a.maze", head(1, 1, unit)), 1, "too-large", "65535")
        folder.expect(f"solve {under} --unit {unit} -o out.png", 1, "too-large", "65535")
    folder.expect("build " + folder.write("a.maze", head(1, 1, 10**30)), 1, "unit")
    folder.expect(f"build {under} --unit {10**30}", 2, "unit")
    folder.expect(f"build {under} --width 200in --dpi 65535", 1, "too-large", "65535")


def test_jpeg_side(folder):
    for name in ["out.jpg", "out.jpeg"]:
        folder.expect(f"build {folder.write('a.maze', head(1, 65498))} -o {name}", 0, "Built")
        folder.expect(
            f"build {folder.write('a.maze', head(1, 65499))} -o {name}", 1, "too-large", "65500"
        )
        folder.expect(
            f"build {folder.write('a.maze', head(65499, 1))} -o {name}", 1, "too-large", "65500"
        )


def test_bitmap_pixels(folder):
    # 16,384 pixels a side make 2^28.
    under, over = (
        folder.write("under.maze", head(2, 2, 4096)),
        folder.write("over.maze", head(2, 2, 4097)),
    )
    # The four share one check, and the others take long to encode so much.
    folder.expect(f"build {under} --format bmp -o /dev/null", 0, "Built", memory=1024)
    for extension in ["jpg", "tif", "bmp", "gif"]:
        folder.expect(f"build {over} -o out.{extension}", 1, "too-large", str(1 << 28))
    folder.expect(f"build {over}", 0, "Built")


def test_sprites_and_input_pictures(folder):
    name = folder.write(
        "a.maze", head(1, 2, 20, current_position="0,0", position_sprite='"a.png"', **ENDS)
    )
    folder.write("a.png", png(8192, 8192))
    folder.expect("build a.maze -o out.png", 0, "Built", memory=1024)
    folder.expect("check a.png", 0, "no problems", memory=512)
    for size in [(8192, 8193), (1, 2**26 + 1), (2**31 - 1, 1), (2**31 - 1, 2**31 - 1)]:
        folder.write("a.png", png(*size, is_whole=False))
        folder.expect_all([CHECK, BUILD], name, 1, "too-large", str(1 << 26))
        folder.expect_all(READERS, "a.png", 1, "too-large", str(1 << 26))
    folder.write("a.png", png(100, 100, is_whole=False))
    folder.expect("check a.maze", 1, "missing-sprite")
    folder.expect("check a.png", 1, "cannot read the picture")

    os.remove(folder.path / "a.png")
    os.mkfifo(folder.path / "a.png")
    folder.expect_all(COMPILERS, name, 1, "missing-sprite", "not a regular file")
    for sprite in ['"/dev/zero"', '"."']:
        folder.write(name, head(1, 2, visited_sprite=sprite))
        folder.expect_all([CHECK, BUILD], name, 1, "missing-sprite", "not a regular file")


def test_diagnostics_shown(folder):
    for count, rest in [(1000, ""), (1001, "a.maze: 1 more diagnostic not shown")]:
        folder.write("a.maze", head(1, 1), "?\n" * count)
        said = folder.expect("check a.maze", 1, rest, f"{count} errors", most=FULL_REPORT)
        folder.verify(
            said.count("error[syntax]") == 1000, f"not 1000 of {count} diagnostics are shown"
        )
        folder.verify(("not shown" in said) == bool(rest), f"{count} diagnostics are miscounted")
