"""The cover, measured on its finished file."""

import io
import re
import subprocess

import numpy as np
import pytest
from PIL import Image
from press import build, pdf_info, pdf_text, run, tool, write_layout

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


def test_color_reaches_the_edges_without_transparency(kdp):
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


def test_a_hardcover_has_kdps_size_and_clear_hinges(tmp_path):
    layout = book(200, "kdp\nbinding = hardcover").replace("seed", "volume = 3\nseed")
    cover = Cover(tmp_path, layout)
    assert (cover.width, cover.height) == pytest.approx((14.214, 10.417), abs=0.0005)
    wrap, hinge, half_spine, middle = 15 / 25.4, 10 / 25.4, 0.639 / 2, cover.width / 2
    for left in middle - half_spine - hinge, middle + half_spine:
        assert np.ptp(cover.pixels(left, 0, left + hinge, cover.height), axis=(0, 1)).max() == 0
    for _, left, top, right, bottom in cover.words:
        assert min(left, top, cover.width - right, cover.height - bottom) >= wrap + 0.125
    right, foot = middle - half_spine - hinge - 0.25, cover.height - wrap
    assert (cover.pixels(right - 2, foot - 0.76 - 1.2, right, foot - 0.375) == 255).all()
    assert "Volume 3" in cover.text_between(middle + half_spine, cover.width)
    assert "3" in cover.text_between(middle - half_spine, middle + half_spine).split()


@pytest.mark.parametrize("volume, printed", [("IV", "Volume IV"), ("Winter", "Stars Winter")])
def test_the_title_page_names_the_volume(tmp_path, volume, printed):
    build(tmp_path, f"[book]\ntitle = Stars\nvolume = {volume}\n[title]\n[puzzles]\nsize = 5")
    assert printed in pdf_text(tmp_path / "out" / "book.pdf", "-l", 1)


@pytest.mark.parametrize(
    "printer, keys, isbn",
    [
        ("lulu", "", "978-0-306-40615-7"),
        ("ingram", "spine = 5mm\nbarcode = yes", "0-306-40615-2"),
    ],
)
def test_a_scanner_reads_the_barcode(tmp_path, printer, keys, isbn):
    cover = Cover(tmp_path, book(32, printer, keys) + f"[copyright]\nisbn = {isbn}")
    corner = cover.pixels(3, 7, 6.2, 9.2, dpi=200)
    Image.fromarray(corner.astype("uint8")).save(tmp_path / "corner.png")
    assert tool("zbarimg", "-q", "--nodbus", tmp_path / "corner.png") == "EAN-13:9780306406157\n"


def test_without_an_isbn_lulus_cover_has_no_empty_box(tmp_path):
    cover = Cover(tmp_path, book(32, "lulu"))
    assert "note: the cover has no barcode" in cover.messages
    assert cover.pixels(3.7, 7.5, 5.6, 8.6).max() < 255


def test_a_barcode_that_is_asked_for_needs_a_true_isbn(tmp_path):
    layout = book(24, cover="barcode = yes") + "[copyright]\nisbn = 978-0-306-40615-8"
    assert "book.ini:16: error: no barcode can be drawn" in build(tmp_path, layout, status=2).stderr


def small_cover_over(folder, picture, use):
    picture.save(folder / "art.png")
    keys = f"image = art.png\nimage_use = {use}\nspine = 0.75in"
    return Cover(folder, book(2, "none", keys, size="4x6in"))


def test_a_wrap_is_the_whole_cover(tmp_path):
    picture = Image.new("RGB", (360, 250), "red")
    picture.paste("blue", (165, 0, 195, 250))
    cover = small_cover_over(tmp_path, picture, "wrap")
    assert not cover.words and "cut off" not in cover.messages
    for left, right, color in (0, 4.1, (255, 0, 0)), (4.2, 4.8, (0, 0, 255)), (4.9, 9, (255, 0, 0)):
        assert abs(cover.pixels(left, 0, right, 6.25) - color).max() <= 2
    cover = small_cover_over(tmp_path, picture.resize((370, 250)), "wrap")
    assert "may miss the folds; for these 2 pages make it 9 in" in cover.messages


@pytest.mark.parametrize("width, wraps", [(165, False), (360, True)])
def test_a_backdrop_keeps_the_grid_and_badge(tmp_path, width, wraps):
    cover = small_cover_over(tmp_path, Image.new("RGB", (width, 250), "red"), "backdrop")
    assert "2 PUZZLES" in cover.text_between(4.9, 9) and "pencil" in cover.text_between(0, 4.1)
    assert (cover.pixels(8.9, 0, 9, 6.25) == (255, 0, 0)).all()
    assert (cover.pixels(0, 0, 0.1, 6.25) == (255, 0, 0)).all() == wraps
    is_bare = (cover.pixels(-0.01, -0.01, 9, 6.25) == (255, 0, 0)).all(axis=2)
    for _, left, top, right, bottom in cover.words:
        assert not is_bare[int((top + bottom) / 2 * DPI), int(left * DPI) : int(right * DPI)].any()
