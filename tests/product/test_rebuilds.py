"""A build says what it takes away from the folder, and is silent when nothing is lost."""

import pytest
from press import build, pdf_text, rows, run, write_layout

BOOK = "[book]\nseed = a\n[puzzles]\nsize = 6\ngrade = easy\ncount = 4\n"
CLASS = BOOK + "[class]\nroster = pupils.txt\n"
DAILY = """
    [book]
    seed = a
    [daily]
    from = 2027-01-04
    to = 2027-01-06
    [output]
    formats = pdf, eps
    [puzzles]
    size = 6
    grade = easy
"""
FIFTH = "daily.from=2027-01-05", "daily.to=2027-01-05"
PDF = "output.formats=pdf"


def warnings(done):
    return [line for line in done.stderr.splitlines() if "warning:" in line]


def rebuild(folder, text, *settings):
    """The warnings of a build, which `check` must foretell."""
    options = [word for setting in settings for word in ("--set", setting)]
    write_layout(folder, text)
    foretold = warnings(run("check", "book.ini", *options, cwd=folder))
    assert warnings(build(folder, text, *options)) == foretold
    return "\n".join(foretold)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "pupils.txt").write_text("Ann\nBen\nCy\n")
    return tmp_path


@pytest.mark.parametrize(
    "text, more",
    [
        (BOOK, BOOK + "[puzzles More]\nsize = 7\ncount = 2\n"),
        (CLASS, CLASS + "[puzzles More]\nsize = 7\ncount = 1\n"),
        (CLASS, CLASS.replace("pupils.txt", "more.txt")),
        (DAILY, DAILY.replace("01-06", "01-07")),
    ],
)
def test_nothing_lost_nothing_said(folder, text, more):
    (folder / "more.txt").write_text("Ann\nBen\nCy\nDi\n")
    for settings in (), (), ("book.title=New", "style.tints=yes"):
        assert rebuild(folder, text, *settings) == ""
    assert rebuild(folder, more) == ""


@pytest.mark.parametrize(
    "text, change, count, effect",
    [
        (BOOK, "book.seed=b", "replaces or removes 4 of the 4", "already in print"),
        (BOOK, "puzzles.count=3", "removes 1 and moves 1 of the 4", "already in print"),
        (BOOK, "book.first_number=2", "moves 4 of the 4", "already in print"),
        (CLASS, "book.seed=b", "replaces or removes 12 of the 12", "not fit 3 of the earlier"),
        (DAILY, "book.seed=b", "replaces or removes 3 of the 3", "3 of the issues"),
    ],
)
def test_replaced_puzzles_are_counted(folder, text, change, count, effect):
    build(folder, text)
    (said,) = rebuild(folder, text, change).splitlines()
    assert said.startswith("out/book.tsv:") and count in said and effect in said
    assert rebuild(folder, text, change) == ""


def test_a_pupil_who_leaves_takes_a_key_away(folder):
    build(folder, CLASS)
    (folder / "pupils.txt").write_text("Ann\nBen\n")
    assert "4 of the 12" in rebuild(folder, CLASS)


def test_a_books_list_is_compared_after_a_spreadsheet_and_never_blocks(folder):
    build(folder, BOOK)
    path = folder / "out/book.tsv"
    whole, table = path.read_text(), rows(path)
    edited = "Regions;Number;Date\r\n" + "".join(
        f"{row['regions']};{row['number']};03/04/2027\r\n" for row in reversed(table)
    )
    path.write_text(edited, encoding="utf-16")
    assert rebuild(folder, BOOK) == ""
    path.write_text(edited, encoding="utf-16")
    assert "4 of the 4" in rebuild(folder, BOOK, "book.seed=b")
    for damage in b"my notes\n", b"PK\x03\x04\x00\x00\xff":
        path.write_bytes(damage)
        assert "cannot be read" in rebuild(folder, BOOK)
        assert path.read_text() == whole


def test_proofs_of_replaced_puzzles_are_named(folder):
    build(folder, BOOK, "--contact-sheet")
    build(folder, BOOK, "--pages", "1")
    assert rebuild(folder, BOOK) == ""
    said = rebuild(folder, BOOK, "book.seed=b", "output.formats=svg")
    assert all(f"'out/book{tail}.pdf'" in said for tail in ("", "-contact", "-pages-1"))


def test_a_date_with_fewer_puzzles_names_the_grids_that_it_leaves(folder):
    build(folder, DAILY + "    count = 2\n")
    said = rebuild(folder, DAILY)
    grids = [f"{grid}-2.{ending}" for grid in ("answer", "puzzle") for ending in ("eps", "pdf")]
    assert f"({', '.join(f'book-2027-01-05-{grid}' for grid in grids)}) are not made again" in said


def test_a_skipped_date_leaves_a_wrong_answer_in_a_format_not_made_again(folder):
    build(folder, DAILY)
    skipped = PDF, "daily.skip=2027-01-05"
    said = rebuild(folder, DAILY, *skipped)
    assert "(book-2027-01-06.eps) are not made again, and print a wrong answer" in said
    assert "2027-01-05 was built before" in said and "book-2027-01-05-answer.eps" in said
    assert "2027-01-04" not in said
    assert rebuild(folder, DAILY, *skipped) == ""


def test_a_date_skipped_outside_the_range_spoils_the_panel_after_it(folder):
    build(folder, DAILY)
    said = rebuild(
        folder, DAILY, "daily.from=2027-01-07", "daily.to=2027-01-07", "daily.skip=2027-01-05"
    )
    assert "(book-2027-01-06.eps, book-2027-01-06.pdf)" in said


def test_grids_past_a_dates_last_are_named(folder):
    build(folder, DAILY, "--set", "puzzles.count=2")
    said = rebuild(folder, DAILY)
    assert "replaces or removes 3 of the 6" in said
    left = [path.name for path in (folder / "out").glob("*-2.*")]
    assert len(left) == 12 and all(name in said for name in left)
    assert "-puzzle.pdf" not in said


@pytest.mark.parametrize("printed", [False, True])
def test_the_issue_before_a_guests_gets_its_answer_or_a_warning(folder, printed):
    (folder / "guest.tsv").write_text(run("generate", "--size", 7, "--seed", "guest").stdout)
    build(folder, DAILY)
    guest = DAILY.split("[puzzles]")[0] + "[puzzles]\nsource = guest.tsv\n"
    settings = [*FIFTH, "daily.first_issue=2027-01-05"] + ["daily.printed=out/book.tsv"] * printed
    said = rebuild(folder, guest, *settings)
    fourth, fifth, _ = rows(folder / "out/book.tsv")
    assert fifth["previous_ids"] == fourth["id"] * printed
    assert ("Monday’s answer" in pdf_text(folder / "out/book-2027-01-05.pdf")) == printed
    assert ("no panel answers the puzzle of 2027-01-04" in said) != printed
    assert "(book-2027-01-06.eps, book-2027-01-06.pdf)" in said


def test_an_issue_before_the_former_first_one_is_unanswered(folder):
    rebuild(folder, DAILY, *FIFTH, "daily.first_issue=2027-01-05")
    said = rebuild(folder, DAILY, "daily.to=2027-01-04")
    assert "the panel of 2027-01-05, built before, does not answer" in said


def test_codes_need_a_seed(folder):
    unseeded = BOOK.replace("seed = a", "url = example.com")
    assert "book.ini:2: warning: without a seed" in build(folder, unseeded).stderr
    assert warnings(build(folder, unseeded, "--set", "book.seed=a", "-o", "seeded")) == []
