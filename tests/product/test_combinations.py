"""Features used together: nothing is dropped in silence, printed twice or broken."""

import pytest
from PIL import Image
from press import build, contents, page_texts, pdf_info, pdf_text, rows, run, tool, write_layout
from readback import page_inks
from test_mixes import words_of

SEED = "[book]\nseed = a\n"
DAILY = SEED + "[daily]\nfrom = 2027-01-07\nfirst_issue = 2027-01-04\n[rules]\n[puzzles]\n"


@pytest.mark.parametrize(
    "layout, setting",
    [
        (SEED + "[puzzles]\n", "output.image_width=300px"),
        (SEED + "[page]\nprinter = kdp\n[puzzles]\nsize = 6\ncount = 100\n", "output.color=rgb"),
        (DAILY, "style.time_line=yes"),
    ],
)
def test_a_setting_without_effect_draws_a_warning(tmp_path, layout, setting):
    path = write_layout(tmp_path, layout)
    assert run("check", path, cwd=tmp_path).stderr == ""
    assert "warning" in run("check", path, "--set", setting, cwd=tmp_path).stderr


def test_bare_images_do_not_take_a_panels_place(tmp_path):
    build(tmp_path, DAILY + "[output]\nformats = png\nimages = puzzles\nimage_width = 200px\n")
    files = contents(tmp_path / "out")
    assert "book-2027-01-07.png" in files
    assert int.from_bytes(files["book-2027-01-07-puzzle.png"][16:20], "big") == 200


@pytest.mark.parametrize("style", ["", "[style]\nlarge_print = yes\n"])
def test_a_panels_headings_come_once_and_whole(tmp_path, style):
    build(tmp_path, DAILY + style)
    text = tool("pdftotext", "-raw", tmp_path / "out/book-2027-01-07.pdf", "-")
    assert text.count("Wednesday’s") == text.count("How to Play") == 1


def test_the_guide_on_a_sheet_shows_no_grade(tmp_path):
    build(tmp_path, SEED + "[class]\n[techniques]\n[puzzles]\nsize = 6\ngrade = easy\n")
    text = tool("pdftotext", tmp_path / "out/book.pdf", "-")
    assert "Example" in text and "Easy" not in text and "Beginner" not in text


def test_rows_above_a_lone_heading_are_not_dropped_in_silence(tmp_path):
    (tmp_path / "class.csv").write_text("Ann\nBob\nNom\nCy\n")
    done = build(tmp_path, SEED + "[class]\nroster = class.csv\n[puzzles]\nsize = 6\n")
    assert "class.csv:3: warning: this row is taken for the heading" in done.stderr


def test_a_copyright_line_needs_a_holder_or_a_year(tmp_path):
    build(tmp_path, SEED + "[copyright]\n[puzzles]\nsize = 6\n")
    text = tool("pdftotext", tmp_path / "out/book.pdf", "-")
    assert "All rights reserved" in text and "©" not in text


@pytest.mark.parametrize(
    "settings, cause",
    [
        ("[class]\npupils = 2000\n", "10000 pages"),
        ("[output]\nformats = png\ndpi = 2400\n", "pixels"),
    ],
)
def test_limits_are_met_before_any_puzzle_is_made(tmp_path, settings, cause):
    # Generating would fail first: no puzzle has such a score.
    puzzles = "[puzzles]\nsize = 6\ncount = 9\nper_page = 1\nscore = 9000-9001\n"
    assert cause in build(tmp_path, SEED + settings + puzzles, status=2).stderr


SMALL = "[puzzles]\nsize = 6\ngrade = easy\ncount = 2\n"
STEPS = SMALL + "[hints]\nstyle = steps\n"


def test_a_sheets_hints_in_steps_share_the_page_after_its_puzzles(tmp_path):
    build(tmp_path, SEED + "[class]\n" + STEPS)
    puzzles, hints = filter(None, page_texts(tmp_path / "out/book.pdf"))
    assert "Hints" not in puzzles and hints.count("Hints:") == 3 and "separate pages" not in hints


@pytest.mark.parametrize("before", ["", "[owner]\n"])
def test_no_level_of_hints_faces_the_next(tmp_path, before):
    build(tmp_path, SEED + "[page]\nsize = 6x9in\nfacing = yes\n" + before + STEPS)
    texts = page_texts(tmp_path / "out/book.pdf")
    spreads = [number // 2 for number, text in enumerate(texts, 1) if text.startswith("Hints:")]
    assert len(spreads) == len(set(spreads)) == 3


@pytest.mark.parametrize("theme", ["winter", "elegant"])
def test_a_sheets_foot_stands_clear_of_the_border(tmp_path, theme):
    build(tmp_path, SEED + f"[style]\ntheme = {theme}\n[class]\n" + SMALL)
    ((_, words),) = words_of(tmp_path / "out/book.pdf")
    (ink,) = page_inks(tmp_path / "out/book.pdf", 72)
    boxes = dict(words)
    top, right = round(boxes["photocopied."][1]) - 2, round(boxes["photocopied."][2])
    assert not ink[top:, : round(boxes["This"][0]) - 1].any()
    assert not ink[top:, right + 2 : right + 40].any()


def test_a_clear_picture_shows_the_panels_background(tmp_path):
    Image.new("RGBA", (60, 40)).save(tmp_path / "logo.png")
    looks = "[output]\nformats = png\ndpi = 72\nbare_grids = no\n"
    build(tmp_path, DAILY + looks, "--set=daily.logo=logo.png", "--set=daily.background=navy")
    with Image.open(tmp_path / "out/book-2027-01-07.png") as panel:
        corner = panel.crop((panel.width * 3 // 4, 0, panel.width, 45))
        assert len(corner.getcolors()) == 1


def test_a_long_date_and_a_short_one_take_the_same_room(tmp_path):
    Image.new("RGB", (60, 40)).save(tmp_path / "logo.png")
    sizes = set()
    for date in "2027-05-01", "2027-11-27":
        settings = "book.language=pt", "daily.width=11p0", "daily.logo=logo.png", "daily.tip=none"
        options = [f"--set={setting}" for setting in (*settings, f"daily.from={date}")]
        build(tmp_path, DAILY + "size = 6\n", "--set=book.answers=no", *options)
        sizes.add(pdf_info(tmp_path / f"out/book-{date}.pdf")["Page size"])
    assert len(sizes) == 1


def test_files_under_earlier_names_are_pointed_out_once(tmp_path):
    build(tmp_path, DAILY + "size = 6\n")
    said = [build(tmp_path, DAILY + "size = 6\n", "--set=output.names=s{dd}") for _ in range(2)]
    assert "book-2027-01-07.pdf" in said[0].stderr and said[1].stderr == ""


def test_task_cards_are_counted_as_cards(tmp_path):
    done = build(tmp_path, SEED + "[class]\ncards = yes\npupils = 2\n" + SMALL)
    assert "4 puzzles for 2 cards" in done.stdout + done.stderr


def test_a_starters_section_is_named_after_the_mark_and_keeps_its_puzzles(tmp_path):
    text = SEED + "[puzzles Double Stars]\nsize = 6\n[puzzles My Stars]\nsize = 6\n"
    build(tmp_path, text, name="stars")
    build(tmp_path, text + "[style]\nstar = crown\n")
    printed = pdf_text(tmp_path / "out/book.pdf")
    assert "Double Crowns" in printed and "My Stars" in printed
    assert rows(tmp_path / "out/book.tsv") == rows(tmp_path / "out/stars.tsv")


def test_a_credit_without_room_is_reported_and_spares_its_grid(tmp_path):
    swap = (
        "[swap]\n1 = another\n1 title = " + "A Long Walk " * 5 + "\n1 author = " + "Ann Other " * 6
    )
    done = build(tmp_path, SEED + "[page]\nsize = a6\n" + SMALL + "per_page = 2x3\n" + swap)
    assert "no room under its grid" in done.stderr
    assert "Walk" not in pdf_text(tmp_path / "out/book.pdf")
