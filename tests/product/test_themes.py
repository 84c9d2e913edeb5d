"""Themes, marks and typography, on the finished pages."""

import io
import re
import subprocess

import numpy as np
import pytest
from PIL import Image
from press import ROOT, build, pdf_text, rows, run, tool, write_layout
from readback import answer_pages, puzzle_pages, read_pages

BOOK = """
    [book]
    title = Don't Touch
    author = Ann Author
    seed = themes
    [page]
    size = 6x9in
    [title]
    [text Hello]
    text = She said "go" -- it's *'fine'* at http://a.example/x--y with {marks}...
    [rules]
    [puzzles First]
    size = 8
    count = 2
    per_page = 1
    opening = page
    [hints]
    [answers]
    per_page = 2
"""
THEMES = "default", "elegant", "modern", "kids", "winter", "queens"
FOX = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0H8L4 8z" %s/></svg>'


def styled(folder, *settings, status=0):
    arguments = [word for setting in settings for word in ("--set", setting)]
    done = build(folder, BOOK, *arguments, status=status)
    return done if status else folder / "out/book.pdf"


def colors_of(pdf, page, dpi=100):
    command = ["pdftoppm", "-r", str(dpi), "-f", str(page), "-l", str(page), pdf]
    return np.asarray(Image.open(io.BytesIO(subprocess.check_output(command)))).astype(int)


def fonts_by_text(pdf):
    page = tool("pdftohtml", "-xml", "-stdout", "-i", pdf)
    names = dict(re.findall(r'<fontspec id="(\d+)"[^>]*family="(?:\w+\+)?([^"]+)"', page))
    return {
        re.sub("<.*?>", "", text): names[font]
        for font, text in re.findall(r'font="(\d+)">(.*)</text>', page)
    }


@pytest.mark.parametrize("size", ["6x9in", "8.5x11in"])
@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_meets_kdps_rules(tmp_path, theme, size):
    write_layout(tmp_path, BOOK + "    [notes]\n    pages = 16\n    [cover]\n")
    settings = f"style.theme={theme}", f"page.size={size}", "page.printer=kdp"
    done = run("check", "book.ini", *(f"--set={setting}" for setting in settings), cwd=tmp_path)
    assert "warning" not in done.stderr


@pytest.mark.parametrize("theme", THEMES)
def test_each_themes_grids_read_back(tmp_path, theme):
    """The reader needs square corners and unbroken lines, so those are asked for."""
    plain = "style.rounded=no", "style.cells=solid", "output.color=gray"
    pdf = styled(tmp_path, f"style.theme={theme}", *plain)
    listed = rows(pdf.with_suffix(".tsv"))
    first = int(listed[0]["page"])
    pages = read_pages(pdf, first=first)
    for row in listed:
        assert puzzle_pages(pages, row) == [int(row["page"]) - first + 1]
        assert answer_pages(pages, row) == [int(row["answer_page"]) - first + 1]


def test_queens_regions_differ_in_color_and_neighbors_in_gray(tmp_path):
    pdf = styled(tmp_path, "style.theme=queens", "puzzles.size=10", "style.rounded=no")
    for row in rows(pdf.with_suffix(".tsv")):
        page = colors_of(pdf, int(row["page"]))
        black = page.max(axis=2) < 40
        ys, xs = (np.flatnonzero(black.sum(axis=axis) > 300) for axis in (1, 0))
        middles = [np.linspace(at[0], at[-1], 21).astype(int)[1::2] for at in (ys, xs)]
        cells = page[np.ix_(*middles)]
        regions = np.array(list(row["regions"])).reshape(10, 10)
        pairs = {
            (region, tuple(color)) for region, color in zip(regions.flat, cells.reshape(-1, 3))
        }
        assert len(pairs) == len({color for _, color in pairs}) == 10
        grays = cells @ [0.3, 0.59, 0.11]
        assert grays.min() > 155
        for axis in 0, 1:
            borders = np.diff(regions.view(np.uint32), axis=axis) != 0
            assert np.abs(np.diff(grays, axis=axis))[borders].min() > 8


def test_gray_tints_are_light_enough_for_pencil(tmp_path):
    pdf = styled(tmp_path, "style.tints=yes", "puzzles.size=12")
    levels, counts = np.unique(
        colors_of(pdf, rows(pdf.with_suffix(".tsv"))[0]["page"]), return_counts=True
    )
    tints = [level for level, count in zip(levels, counts) if count > 6000 and 0 < level < 255]
    assert len(tints) >= 2 and min(tints) > 180


@pytest.mark.parametrize(
    "settings, one, many",
    [
        (["style.star=cat"], "a cat", "Cats never"),
        (["style.star=circle"], "a circle", "Circles never"),
        (["style.theme=queens", "style.star_name=queen"], "a queen", "Queens never"),
        (
            ["style.star=fox.svg", "style.star_name=Arctic fox, Arctic foxes"],
            "an Arctic fox",
            "Arctic foxes never",
        ),
    ],
)
def test_naming_the_mark_rewords_the_book(tmp_path, settings, one, many):
    (tmp_path / "fox.svg").write_text(FOX % "")
    text = pdf_text(styled(tmp_path, *settings, "techniques.heading=Star Battle"))
    assert one in text and many in text
    assert re.findall(r"\b[Ss]tars?\b(?! Battle)", text) == [] and "Star Battle" in text


def test_the_circle_is_a_ring_and_so_no_dot(tmp_path):
    pdf = styled(tmp_path, "style.star=circle")
    row = rows(pdf.with_suffix(".tsv"))[0]
    number = int(row["answer_page"])
    left, top, right, _ = read_pages(pdf, first=number, last=number)[0][0].box
    side = (right - left) / 8
    y, x = ((place + 0.5) * side for place in divmod(row["solution"].index("*"), 8))
    line = colors_of(pdf, number)[round(top + y), :, 0]
    assert line[round(left + x)] == 255 and line[round(left + x + 0.27 * side)] < 60


def test_a_mark_with_a_gradient_is_refused(tmp_path):
    fade = '/><linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient><g'
    (tmp_path / "fox.svg").write_text(FOX % f'fill="url(#g)"{fade}')
    assert "solid colors" in styled(tmp_path, "style.star=fox.svg", status=2).stderr


def test_typed_quotes_and_dashes_are_set_in_the_books_language(tmp_path):
    assert 'said "go" -- it\'s' in pdf_text(styled(tmp_path))
    text = pdf_text(styled(tmp_path, "style.typographic=yes"))
    assert "Don’t Touch" in text
    assert "said “go” – it’s ‘fine’ at http://a.example/x--y with stars…" in text
    text = pdf_text(styled(tmp_path, "style.typographic=yes", "book.language=de-AT"))
    assert "said „go“ – it’s ‚fine‘ at" in text


def test_the_font_for_headings_sets_nothing_else(tmp_path):
    fonts = fonts_by_text(styled(tmp_path, "style.heading_font=Lobster Two"))
    headed = {text for text, font in fonts.items() if "Lobster" in font}
    assert {"Hints", "Puzzle 1", "Ann Author"} <= headed
    assert max(map(len, headed)) < 20 and not headed & {"Easy", "Medium", "a", "1×"}


def test_a_theme_may_be_saved_by_a_spreadsheet(tmp_path):
    (tmp_path / "look.ini").write_text('[page]\r\n"footer = House, page {page}"\r\n')
    assert "House, page 2" in fonts_by_text(styled(tmp_path, "style.theme=look.ini"))


def test_a_theme_of_ones_own_lies_beneath_the_layout(tmp_path):
    (tmp_path / "house").mkdir()
    (tmp_path / "house/fox.svg").write_text(FOX % 'fill="currentColor"')
    (tmp_path / "house/look.ini").write_text(
        "[style]\ntheme = modern\nvignette = fox.svg\naccent = #008000\ncaption = plain\n"
        "[page]\nfooter = House {page}\n"
    )
    pdf = styled(tmp_path, "style.theme=house/look.ini", "style.heading_font=Quicksand")
    assert (colors_of(pdf, 1) == (0, 128, 0)).all(axis=2).sum() > 5000
    fonts = fonts_by_text(pdf)
    assert "Quicksand" in fonts["Puzzle 1"] and "Karla" in fonts["House 2"]


@pytest.mark.parametrize(
    "text, message",
    [
        ("[style]\n\ncells = dotty\n", "look.ini:3: error: cells: 'dotty' is not one of"),
        ("[book]\nseed = other\n", "look.ini:2: error: a theme sets only the look"),
        ("[puzzles]\n", "look.ini:1: error: a theme sets only the look"),
        ("[style]\nfont = Nonesuch\n", "look.ini:2: error: no font called 'Nonesuch'"),
        ("[style]\ntheme = look.ini\n", "look.ini:2: error: more than 5 themes"),
    ],
)
def test_a_fault_in_a_theme_is_named_at_its_line(tmp_path, text, message):
    (tmp_path / "look.ini").write_text(text)
    assert message in styled(tmp_path, "style.theme=look.ini", status=2).stderr


def test_large_print_holds_in_a_theme(tmp_path):
    pdf = styled(tmp_path, "style.theme=elegant", "style.large_print=yes", "page.size=letter")
    page = tool("pdftohtml", "-xml", "-stdout", "-i", "-zoom", 1, pdf)
    assert min(map(int, re.findall(r'<fontspec id="\d+" size="(\d+)"', page))) >= 18


def test_every_bundled_drawing_stays_vectors(tmp_path):
    for path in [*ROOT.glob("layouts/marks/*.svg"), *ROOT.glob("layouts/ornaments/*/*.svg")]:
        write_layout(tmp_path, f"[book]\nseed = s\n[text]\nimage = {path}\n[puzzles]\nsize = 5\n")
        assert run("check", "book.ini", cwd=tmp_path).stderr == ""
