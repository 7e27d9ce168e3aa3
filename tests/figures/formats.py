"""PNG, SVG and PDF show the same figure, and hold what print needs."""

import re
import sys
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support import OutputTest

FORMATS = ["png", "svg", "pdf"]
UNIT = 40
RED, BLUE = (255, 0, 0), (0, 0, 255)
CORRIDOR = f"[version:1.1]\n[size:5,9]\n[unit:{UNIT}]\np1: c(1,0)r(7)ddl(6);\n"
SHARED = " > ".join(
    f"c({row},{col})" for row, col in [*((1, col) for col in range(8)), (2, 7), (3, 7)]
)
RUNS = "vc: #ff0000{}, " + SHARED + " > c(3,6) > c(3,5);\nvc: #0000ff{}, " + SHARED + ";\n"
STYLED = (
    RUNS.format(' dashed arrows "A*"', ' dotted "Breadth first"')
    + "[show-endpoints:true]\n[exit:c(3,1)]\n"
)
LABELS = ["<b>&amp;]]></b>", "a) (b \\ c", "Żółć α ≤ 2", "迷路 run"]
# How much of its range a channel may differ by, on average over the worst block. A block is a fifth
# of a cell wide.
TOLERANCE = 0.2


class Figures(OutputTest):
    def build(self, source, extension, *options):
        (self.folder / "a.maze").write_text(source, encoding="utf-8")
        self.run_program(self.mdl, "build", "a.maze", "-o", f"a.{extension}", *options)
        return self.folder / f"a.{extension}"

    def test_a_sheet_has_its_words_and_reads_in_grey(self):
        self.run_program(self.mdl, "generate", "--count", "3", "--seed", "1", "--out-dir", "set")
        title = "<Żółć> (3b) \\"
        options = ["--per-page", "2", "--paper", "letter", "--title", title, "--answers"]
        self.run_program(self.mdl, "sheet", "set", "-o", "set.pdf", *options)
        self.assertIn("612 x 792", self.run_program("pdfinfo", "set.pdf"))
        pages = self.run_program("pdftotext", "set.pdf", "-").split("\f")[:-1]
        names = [re.findall(r"maze\d+", page) for page in pages]
        self.assertEqual(names, [["maze01", "maze02"], ["maze03"]] * 2)
        self.assertTrue(all(title in page for page in pages))
        self.assertEqual(["Answers" in page for page in pages], [False, False, True, True])

        # Walls are a middle grey, so only the routes add much that is dark.
        self.run_program("pdftoppm", "-gray", "set.pdf", "page")
        dark = ["-threshold", "30%", "-format", "%[fx:1-mean]", "info:"]
        question, answer = (self.run_program("convert", f"page-{n}.pgm", *dark) for n in (1, 3))
        self.assertGreater(float(answer), 3 * float(question))

    def pictures(self, source, *options):
        """The figure in each format, as a PNG of the size that mdl gave its own."""
        return self.rasters(*(self.build(source, extension, *options) for extension in FORMATS))

    def rasters(self, png, svg, pdf):
        width, height = self.run_program("identify", "-format", "%w %h", png).split()
        self.run_program("rsvg-convert", "-w", width, "-h", height, svg, "-o", "svg.png")
        # Larger at first, as Poppler widens shapes to whole pixels.
        large = ["-scale-to-x", str(4 * int(width)), "-scale-to-y", str(4 * int(height))]
        self.run_program("pdftoppm", "-singlefile", *large, pdf, "pdf")
        self.run_program("convert", "pdf.ppm", "-scale", f"{width}x{height}!", "pdf.png")
        return [png, self.folder / "svg.png", self.folder / "pdf.png"]

    def colors(self, picture, left, top, width, height):
        crop = f"{width}x{height}+{left}+{top}"
        self.run_program("convert", picture, "-crop", crop, "-depth", "8", "rgb:part")
        data = (self.folder / "part").read_bytes()
        pixels = list(zip(data[::3], data[1::3], data[2::3], strict=True))
        return [pixels[start : start + width] for start in range(0, len(pixels), width)]

    def difference(self, first, second):
        blocks = [
            "-alpha",
            "off",
            "-compose",
            "difference",
            "-composite",
            "-scale",
            "55x",
            "-depth",
            "8",
        ]
        self.run_program("convert", first, second, *blocks, "rgb:blocks")
        return max((self.folder / "blocks").read_bytes()) / 255

    def test_two_runs_show_along_all_of_a_corridor(self):
        for picture in self.pictures(CORRIDOR + RUNS.format("", "")):
            # From the middle of the first cell to the corner, and from there to the middle of
            # the last shared cell.
            along = zip(
                *self.colors(picture, UNIT * 3 // 2, 2 * UNIT, UNIT * 13 // 2, UNIT), strict=True
            )
            down = self.colors(picture, 8 * UNIT, 3 * UNIT, UNIT, UNIT * 5 // 4)
            cuts = [*along, *down]
            self.assertEqual(len(cuts), UNIT * 31 // 4)
            for place, cut in enumerate(cuts):
                self.assertTrue(
                    RED in cut and BLUE in cut, f"{picture.name} lacks a run at {place}"
                )

    def test_the_formats_agree(self):
        for options in [[], ["--width", "8.5cm", "--dpi", "300"]]:
            png, *others = self.pictures(CORRIDOR + STYLED, *options)
            for other in others:
                self.assertLess(self.difference(png, other), TOLERANCE, f"{other.name} {options}")

    def test_a_wrong_figure_does_not_agree(self):
        right = self.build(CORRIDOR + STYLED, "png").rename(self.folder / "right.png")
        for old, new in [(" > c(3,5)", ""), (" dotted", ""), ("A*", "B*")]:
            for wrong in self.pictures(CORRIDOR + STYLED.replace(old, new)):
                self.assertGreater(
                    self.difference(right, wrong), TOLERANCE, f"{wrong.name} without {old}"
                )

    def test_sprites_agree(self):
        # As large as a cell, since some versions of librsvg blur a sprite that grows.
        corner = ["-fill", "red", "-draw", "rectangle 0,0 29,9"]
        self.run_program("convert", "-size", f"{UNIT}x{UNIT}", "xc:#00800080", *corner, "s.png")
        png, *others = self.pictures(
            CORRIDOR + '[position-sprite:"s.png"]\n[current-position:c(1,2)]\n'
        )
        for picture in others:
            self.assertIn(RED, self.colors(picture, 3 * UNIT, 2 * UNIT + 3, UNIT, 1)[0])
            self.assertLess(self.difference(png, picture), TOLERANCE, picture.name)

    def test_a_heat_map_has_its_key_in_every_format(self):
        (self.folder / "a.maze").write_text(CORRIDOR + "[exit:c(3,1)]\n")
        files = [self.folder / f"a.{extension}" for extension in FORMATS]
        for file in files:
            self.run_program(self.mdl, "analyze", "a.maze", "-o", file)
        png, *others = self.rasters(*files)
        for other in others:
            self.assertLess(self.difference(png, other), TOLERANCE, other.name)
        self.assertRegex(
            self.run_program("pdftotext", "-layout", "a.pdf", "-"),
            r"Steps from a goal\s+0 +5 +10 +15\s",
        )

    def test_labels_stay_text(self):
        options = []
        for label in [*LABELS[1:], "<b>&amp;]]>", "bell\x07tab\tend"]:
            (self.folder / f"{label}.csv").write_text("1,0\n1,1\n")
            options += ["--trail", f"{label}.csv"]
        source = CORRIDOR + f'vc: red "{LABELS[0]}", c(1,0) > c(1,1);\n'
        expected = [*LABELS, "<b>&amp;]]>", "bell tab end"]
        svg = ElementTree.parse(self.build(source, "svg", *options))
        self.assertCountEqual([text.text for text in svg.iterfind(".//{*}text")], expected)
        extracted = self.run_program("pdftotext", self.build(source, "pdf", *options), "-")
        for label in expected:
            self.assertIn(label, extracted)

    def test_the_pdf_is_fit_for_print(self):
        first, second = (
            self.build(CORRIDOR + STYLED, "pdf", "--width", "8.5cm").read_bytes() for _ in range(2)
        )
        self.assertEqual(first, second)
        info = self.run_program("pdfinfo", "a.pdf")
        self.assertRegex(info, r"Pages: +1\n")
        self.assertRegex(info, r"PDF version: +1\.4\n")
        self.assertAlmostEqual(
            float(re.search(r"Page size: +([\d.]+)", info)[1]), 8.5 / 2.54 * 72, places=2
        )
        [font] = self.run_program("pdffonts", "a.pdf").splitlines()[2:]
        self.assertRegex(font, r"^[A-Z]{6}\+DejaVuSans .* yes +yes +yes ")

    def test_a_large_maze_stays_small(self):
        self.run_program(
            self.mdl, "generate", "--size", "201x201", "--seed", "1", "-o", "large.maze"
        )
        for extension, limit in [("pdf", 60_000), ("svg", 200_000)]:
            figure = self.build((self.folder / "large.maze").read_text(), extension)
            self.assertLess(figure.stat().st_size, limit)
        self.assertEqual(self.run_program("pdfimages", "-list", "a.pdf").splitlines()[2:], [])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("usage: tests/figures/run PATH_TO_MDL [unittest options]")
    OutputTest.mdl = Path(sys.argv.pop(1)).resolve()
    result = unittest.main(exit=False).result
    failed = len(result.failures) + len(result.errors)
    print(f"figures: {result.testsRun - failed} passed, {failed} failed")
    sys.exit(failed > 0)
