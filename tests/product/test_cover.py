"""The cover, measured on its finished file."""

import io
import re
import subprocess

import numpy as np
import pytest
from PIL import Image
from press import build, pdf_info, run, tool, write_layout

BLEED = 0.125
DPI = 60


def book(pages, printer="kdp", cover="", title="Quiet Stars", size="6x9in"):
    """A layout of exactly so many pages, with one small puzzle on each."""
    return (
        f"[book]\ntitle = {title}\nauthor = Ada Byrne\nseed = cover\nanswers = no\n"
        f"[page]\nsize = {size}\nprinter = {printer}\n[cover]\n{cover}\n"
        f"[puzzles]\nsize = 6\ncount = {pages}\nper_page = 1\n"
    )


class Cover:
    def __init__(self, folder, layout):
        self.messages = build(folder, layout).stderr
        self.path = folder / "out" / "book-cover.pdf"
        listing = tool("pdftotext", "-bbox", self.path, "-")
        page = re.search(r'<page width="(.*?)" height="(.*?)"', listing)
        self.width, self.height = (float(side) / 72 for side in page.groups())
        found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', listing)
        self.words = [(word[4], *(float(at) / 72 for at in word[:4])) for word in found]

    def text_between(self, left, right):
        return " ".join(word for word, x0, _, x1, _ in self.words if left < (x0 + x1) / 2 < right)

    def spine_text(self, trim=6):
        return self.text_between(BLEED + trim, self.width - BLEED - trim)

    def pixels(self, left, top, right, bottom, dpi=DPI):
        """The colours of the whole pixels within a box, given in inches."""
        x, y = int(left * dpi) + 1, int(top * dpi) + 1
        crop = ["-x", x, "-y", y, "-W", int(right * dpi) - x, "-H", int(bottom * dpi) - y]
        command = list(map(str, ["pdftoppm", "-r", dpi, *crop, self.path]))
        picture = subprocess.run(command, capture_output=True, check=True).stdout
        return np.asarray(Image.open(io.BytesIO(picture))).astype(int)


@pytest.fixture(scope="module")
def kdp(tmp_path_factory):
    return Cover(tmp_path_factory.mktemp("kdp"), book(200))


def test_200_pages_on_white_kdp_paper(kdp):
    assert pdf_info(kdp.path.with_name("book.pdf"))["Pages"] == "200"
    assert (kdp.width, kdp.height) == pytest.approx((12.7004, 9.25), abs=0.00005)
    assert re.search(r"TrimBox: +9.00 +9.00 +905.43 +657.00", tool("pdfinfo", "-box", kdp.path))


def test_each_side_has_its_text(kdp):
    front, back = kdp.text_between(6.6, 13), kdp.text_between(0, 6.1)
    assert all(piece in front for piece in ["Quiet Stars", "Ada Byrne", "200"])
    assert all(piece in back for piece in ["a pencil", "200 puzzles", "6×6"])
    assert "answers included" not in back
    assert sorted(kdp.spine_text().split()) == ["Ada", "Byrne", "Quiet", "Stars"]


def test_colour_reaches_the_edges_without_transparency(kdp):
    whole = kdp.pixels(-0.01, -0.01, kdp.width, kdp.height)
    for edge in whole[0], whole[-1], whole[:, 0], whole[:, -1]:
        assert (edge[:, 2] - edge[:, 0] > 40).all()
    source = tool("qpdf", "--json", kdp.path)
    assert "/Group" not in source and "/SMask" not in source
    assert not re.search(r'"/(ca|CA)": 0', source)
    assert all(line.split()[-5] == "yes" for line in tool("pdffonts", kdp.path).splitlines()[2:])


def test_the_barcode_area_is_clear(kdp):
    right, bottom = BLEED + 6 - 0.25, BLEED + 9 - 0.25
    assert (kdp.pixels(right - 2, bottom - 1.2, right, bottom) == 255).all()


def test_spine_text_keeps_clear_of_the_folds(tmp_path):
    cover = Cover(tmp_path, book(110, title="Jiggy Ångström"))
    assert "ngström" in cover.spine_text().lower()
    back_fold, front_fold = BLEED + 6, cover.width - BLEED - 6
    for left in back_fold, front_fold - 0.0625:
        assert np.ptp(cover.pixels(left, 0, left + 0.0625, 9.25, dpi=300), axis=(0, 1)).max() == 0


@pytest.mark.parametrize(
    "pages, printer, keys, spine, lettered",
    [
        (78, "kdp", "paper = cream", 78 * 0.0025, False),
        (80, "lulu", "", 80 / 444 + 0.06, False),
        (60, "ingram", "spine = 5mm", 5 / 25.4, True),
        (3, "none", "spine = 0.5in\nspine_text = no", 0.5, False),
    ],
)
def test_the_spine_follows_the_printer(tmp_path, pages, printer, keys, spine, lettered):
    cover = Cover(tmp_path, book(pages, printer, keys))
    assert cover.width == pytest.approx(12.25 + spine, abs=0.0001)
    assert bool(cover.spine_text()) == lettered


@pytest.mark.parametrize("width, height", [(4, 6), (8.25, 6), (8.5, 8.5)])
def test_a_long_title_stays_whole_and_inside(tmp_path, width, height):
    title = "The Utterly Enormous Bumper Book of Puzzles for Rainy Afternoons Volume Twelve"
    cover = Cover(tmp_path, book(24, title=title, size=f"{width}x{height}in"))
    assert title in cover.text_between(cover.width / 2, cover.width)
    for _, left, top, right, bottom in cover.words:
        start = BLEED if right < cover.width / 2 else cover.width - BLEED - width
        assert start + 0.125 <= left and right <= start + width - 0.125
        assert BLEED + 0.125 <= top and bottom <= BLEED + height - 0.125


def test_a_picture_fills_the_front(tmp_path):
    picture = Image.new("RGB", (1400, 1875), "red")
    picture.paste("blue", (0, 0, 60, 1875))
    picture.save(tmp_path / "art.png")
    cover = Cover(tmp_path, book(24, cover="image = art.png\nimage_use = alone", size="4x6in"))
    assert "warning" not in cover.messages
    front = cover.pixels(cover.width - BLEED - 4, 0, cover.width, cover.height)
    assert abs(front - (255, 0, 0)).max() <= 2
    assert (cover.pixels(4.125, 0, cover.width - 4.125, cover.height)[..., 0] < 100).all()


@pytest.mark.parametrize(
    "printer, keys, message",
    [
        ("kdp", "spine_text = yes", "book.ini:10: error: KDP asks for at least 80 pages"),
        ("kdp", "image = small.png", "at least 1838 x 2775 pixels"),
        ("none", "puzzle = 25", "book.ini:10: error: the book has no puzzle 25"),
        ("none", "blurb = " + "Stars. " * 4000, "book.ini:10: error: the blurb does not fit"),
    ],
    ids=["spine text", "picture", "puzzle", "blurb"],
)
def test_refusals(tmp_path, printer, keys, message):
    Image.new("RGB", (600, 900), "red").save(tmp_path / "small.png")
    assert message in build(tmp_path, book(24, printer, keys), status=2).stderr
    assert not (tmp_path / "out").exists()


def test_a_spine_is_never_guessed(tmp_path):
    messages = build(tmp_path, book(24, "ingram")).stderr
    assert "book.ini:9: warning: the cover is left out, as IngramSpark publishes no" in messages
    assert "template for 30 pages" in messages
    assert [path.name for path in (tmp_path / "out").glob("*.pdf")] == ["book.pdf"]


def test_check_lists_the_rules_of_the_cover(tmp_path):
    report = run("check", write_layout(tmp_path, book(100))).stdout
    assert all(rule in report for rule in ["cover text", "spine text", "barcode"])
