"""Features used together: nothing is dropped in silence, printed twice or broken."""

import pytest
from press import build, contents, run, tool, write_layout

SEED = "[book]\nseed = a\n"
DAILY = SEED + "[daily]\nfrom = 2027-01-07\n[rules]\n[puzzles]\n"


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
