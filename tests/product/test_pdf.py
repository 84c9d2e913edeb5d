"""PDF files, measured as a reader or a printer would."""

import json
import os
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from press import build, pdf_info, rows, run, tool, write_layout
from readback import answer_pages, page_inks, puzzle_pages, read_pages

BOOK = """
[book]
title = Official Difficult Stars
author = Zoë Ångström
language = en-GB
seed = paper
[page]
size = 6x9in
[title]
[puzzles Small]
size = 6
count = 4
per_page = 2
[puzzles Large]
size = 10
grade = easy
count = 2
per_page = 1
"""


def objects(path):
    """The pages' dictionaries, the trailer, and a function that follows a reference."""
    data = json.loads(tool("qpdf", "--json=2", "--json-key=pages", "--json-key=qpdf", path))
    table = data["qpdf"][1]

    def follow(item):
        return table[f"obj:{item}"]["value"] if isinstance(item, str) else item

    pages = [{"id": page["object"], **follow(page["object"])} for page in data["pages"]]
    return pages, table["trailer"]["value"], follow


def coverage(path):
    """Cyan, magenta, yellow and black on each page."""
    lines = tool("gs", "-q", "-o", "-", "-r40", "-sDEVICE=inkcov", path).splitlines()
    return np.array([[float(word) for word in line.split()[:4]] for line in lines])


def assert_sound(path):
    tool("qpdf", "--check", path)
    fonts = tool("pdffonts", path).splitlines()[2:]
    assert fonts and all(re.search(r" yes +yes +yes ", f) and "Type 3" not in f for f in fonts)


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    build(folder, BOOK + "[output]\nbooklet = yes\n", "--contact-sheet")
    return folder / "out"


def test_grids_and_stars_equal_the_list(out):
    pages = read_pages(out / "book.pdf")
    for row in rows(out / "book.tsv"):
        assert puzzle_pages(pages, row) == [int(row["page"])]
        assert answer_pages(pages, row) == [int(row["answer_page"])]
    assert sum(map(len, pages)) >= 12


def test_it_is_vector_and_black_with_embedded_fonts(out):
    assert_sound(out / "book.pdf")
    assert len(tool("pdfimages", "-list", out / "book.pdf").splitlines()) == 2
    inks = coverage(out / "book.pdf")
    assert not inks[:, :3].any() and inks[:, 3].any()


def test_it_is_described_and_searchable(out):
    described = pdf_info(out / "book.pdf")
    assert described["Title"] == "Official Difficult Stars"
    assert described["Author"] == "Zoë Ångström"
    assert described["Page size"] == "432 x 648 pts" and "CreationDate" not in described
    _, trailer, follow = objects(out / "book.pdf")
    assert follow(trailer["/Root"])["/Lang"] == "u:en-GB"
    words = tool("pdftotext", "-l", 1, out / "book.pdf", "-").lower().split()
    assert {"official", "difficult"} <= set(words)


def test_links_join_puzzles_and_answers(out):
    pages, _, follow = objects(out / "book.pdf")
    number = {page["id"]: index for index, page in enumerate(pages, 1)}
    links = {
        (number[page["id"]], number[follow(link)["/Dest"][0]])
        for page in pages
        for link in page.get("/Annots", [])
    }
    pairs = {(int(row["page"]), int(row["answer_page"])) for row in rows(out / "book.tsv")}
    assert links == pairs | {(answer, puzzle) for puzzle, answer in pairs}


def test_a_link_lies_over_the_page_number_that_it_leads_to(out):
    row = rows(out / "book.tsv")[-1]
    pages, _, follow = objects(out / "book.pdf")
    left, low, right, high = follow(pages[int(row["page"]) - 1]["/Annots"][0])["/Rect"]
    area = zip(("-x", "-y", "-W", "-H"), (left, 648 - high, right - left + 1, high - low + 1))
    flags = [word for flag, value in area for word in (flag, int(value))]
    text = tool("pdftotext", "-f", row["page"], "-l", row["page"], *flags, out / "book.pdf", "-")
    assert row["answer_page"] in text.split()


def test_bookmarks_lead_to_their_sections(out):
    outline = json.loads(tool("qpdf", "--json=2", "--json-key=outlines", out / "book.pdf"))
    marks = {mark["title"]: mark["destpageposfrom1"] for mark in outline["outlines"]}
    listed = rows(out / "book.tsv")
    assert marks["Small"] == int(listed[0]["page"]) and marks["Large"] == int(listed[4]["page"])
    assert marks["Answers"] == int(listed[0]["answer_page"])


def test_a_booklet_folds_into_the_book(out):
    pages = page_inks(out / "book.pdf", 36)
    sides = page_inks(out / "book-booklet.pdf", 36)
    assert len(sides) == 2 * -(-len(pages) // 4)
    halves = [np.hsplit(side, 2) for side in sides]
    folded = [side[1 - i % 2] for i, side in enumerate(halves)]
    folded += reversed([side[i % 2] for i, side in enumerate(halves)])
    for half, page in zip(folded, pages):
        assert np.abs(half.astype(int) - page).mean() < 0.2
    assert not any(half.any() for half in folded[len(pages) :])
    assert_sound(out / "book-booklet.pdf")


def test_the_contact_sheet_shows_every_page_and_grade(out):
    assert_sound(out / "book-contact.pdf")
    text = tool("pdftotext", out / "book-contact.pdf", "-")
    assert "Difficulty" in text and "Answers" in text
    assert all(row["grade"].title() in text for row in rows(out / "book.tsv"))
    (shown,) = read_pages(out / "book-contact.pdf", dpi=300)
    assert sum(grid.empty for grid in shown) == len(rows(out / "book.tsv"))


@pytest.mark.parametrize("printer, bleed", [("kdp", 0), ("lulu", 9)])
def test_a_printers_file_is_flat_black_and_boxed(tmp_path, printer, bleed):
    Image.new("RGBA", (900, 600), (200, 30, 30, 160)).save(tmp_path / "red.png")
    extras = "[text]\nimage = red.png\nimage_width = 2in\n[style]\ntints = yes\n"
    settings = [f"--set=page.printer={printer}", "--set=page.printer_rules=warn"]
    build(tmp_path, BOOK + extras, *settings)
    path = tmp_path / "out" / "book.pdf"
    assert_sound(path)
    assert not coverage(path)[:, :3].any()
    assert [line.split()[5] for line in tool("pdfimages", "-list", path).splitlines()[2:]] == [
        "gray"
    ]
    pages, trailer, follow = objects(path)
    for page in pages:
        assert page["/TrimBox"] == [bleed, bleed, 432 + bleed, 648 + bleed]
        assert page["/MediaBox"] == page["/BleedBox"] == [0, 0, 432 + 2 * bleed, 648 + 2 * bleed]
        assert "/Group" not in page and "/Annots" not in page
    assert "/Outlines" not in follow(trailer["/Root"])
    assert ("/Info" in trailer) == (printer != "kdp")
    data = path.read_bytes()
    assert data.startswith(b"%PDF-1.3") and not re.search(rb"/SMask|PDFX|/Interpolate true", data)


def test_color_keeps_its_text_and_lines_in_black_ink(tmp_path):
    build(tmp_path, BOOK + "[output]\ncolor = rgb\n[style]\ntints = yes\n")
    path = tmp_path / "out" / "book.pdf"
    assert coverage(path)[int(rows(tmp_path / "out" / "book.tsv")[0]["page"]) - 1, :3].all()
    tool("qpdf", "--qdf", path, tmp_path / "open.pdf")
    content = (tmp_path / "open.pdf").read_bytes()
    assert b"0 g" in content and not re.search(rb"\b0 0 0 (rg|RG)", content)


def plates(path):
    """The first page as a press would separate it, in percent of each ink."""
    tiff = path.with_suffix(".tif")
    tool("gs", "-q", "-o", tiff, "-r50", "-sDEVICE=tiff32nc", path)
    return np.asarray(Image.open(tiff)) / 2.55


@pytest.mark.parametrize("front", ["color = #000040", "image = dark.png"])
def test_a_cover_for_ingram_is_cmyk_within_its_ink_limit(tmp_path, front):
    Image.new("RGB", (600, 900), (0, 0, 64)).save(tmp_path / "dark.png")
    settings = ["--set=page.printer=ingram", "--set=page.printer_rules=warn"]
    build(tmp_path, f"{BOOK}[cover]\nspine = 0.3in\n{front}\n", *settings)
    path = tmp_path / "out" / "book-cover.pdf"
    assert_sound(path)
    tool("qpdf", "--qdf", path, tmp_path / "open.pdf")
    assert not re.search(rb"[\d.] (rg|RG)\s|RGB", (tmp_path / "open.pdf").read_bytes())
    inks = plates(path)
    assert 230 < inks.sum(axis=2).max() <= 240
    cyan, magenta, yellow, _ = np.median(inks[:, -200:], axis=(0, 1))
    assert min(cyan, magenta) > yellow + 20, "the front is still blue"


def test_dark_text_on_a_cmyk_cover_takes_black_ink_alone(tmp_path):
    settings = ["--set=page.printer=ingram", "--set=page.printer_rules=warn"]
    build(tmp_path, BOOK + "[cover]\nspine = 0.3in\ncolor = white\nblurb = Stars.\n", *settings)
    inks = plates(tmp_path / "out" / "book-cover.pdf")
    black = inks[inks[:, :, 3] > 75]
    assert len(black) and not black[:, :3].any()


def test_a_hostile_title_stays_text(tmp_path):
    title = "<b>&amp;'%s%n) 0 0 0 rg (\\ ]]> -->"
    layout = f"[book]\ntitle = {title}\nseed = 1\n[title]\n[puzzles a') page=9 <i>]\nsize = 5\n"
    build(tmp_path, layout + "[output]\nformats = pdf, svg\n")
    path = tmp_path / "out" / "book.pdf"
    assert_sound(path)
    assert pdf_info(path)["Title"] == title
    assert title.replace(" ", "") in "".join(tool("pdftotext", "-l", 1, path, "-").split())
    assert "a') page=9 <i>" in tool("qpdf", "--json=2", "--json-key=outlines", path)
    svg = ElementTree.parse(tmp_path / "out" / "book-001.svg")
    assert svg.findtext("{http://www.w3.org/2000/svg}title") == title


def test_the_date_comes_from_source_date_epoch(tmp_path):
    layout = write_layout(tmp_path, "[puzzles]\nsize = 5\n")
    run("build", layout, cwd=tmp_path, env={**os.environ, "SOURCE_DATE_EPOCH": "1798761600"})
    assert pdf_info(tmp_path / "out" / "book.pdf")["CreationDate"] == "2027-01-01T00:00:00Z"
    wrong = {**os.environ, "SOURCE_DATE_EPOCH": "soon"}
    assert "SOURCE_DATE_EPOCH" in run("build", layout, cwd=tmp_path, env=wrong, status=2).stderr
