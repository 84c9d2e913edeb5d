"""A desk's week: serial numbers, when answers run, fixed slots, logos, social pictures, proofs."""

import csv
import re
import shutil

import numpy
import pytest
from PIL import Image
from press import ROOT, build, contents, is_first_panel_note, pdf_text, run, tool
from readback import page_inks, read_pages
from test_daily import answers_of, grids, listed, page_size, panel, paper, puzzles_of

POST = """
    [book]
    title = Evening Stars
    seed = post
    first_number = 1201
    [daily]
    from = 2027-01-09
    to = 2027-01-12
    first_issue = 2027-01-01
    skip = 2027-01-06
    heading = Stars No. {serial}
    [output]
    bare_grids = no
    [puzzles Weekdays]
    days = mon-sat
    size = 8
    grade = easy
    [puzzles Sunday]
    days = sun
    size = 7
    grade = medium
    answer = own day
    [puzzles Quick]
    days = sat
    size = 6
    grade = beginner
    answer = same day
"""
PLAIN = "[book]\ntitle = Stars\nseed = a\n[daily]\nfrom = 2027-01-05\n[puzzles]\ngrade = easy\n"
NEXT_SUNDAY = "daily.from=2027-01-17", "daily.to=2027-01-17"
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
<path d="M0 0h2v1h-2z" fill="red"/></svg>"""


def post(folder, *settings, status=0):
    return paper(folder, *settings, text=POST, status=status)


@pytest.fixture(scope="module")
def first_week(tmp_path_factory):
    folder = tmp_path_factory.mktemp("post")
    assert post(folder, "output.proof=yes").stderr == ""
    return folder


@pytest.fixture
def delivered(first_week, tmp_path):
    shutil.copytree(first_week / "out", tmp_path / "out", ignore=shutil.ignore_patterns("*proof*"))
    return tmp_path


def word_box(pdf, word):
    found = re.search(rf'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">{word}<', boxes(pdf))
    return [float(number) for number in found.groups()]


def boxes(pdf):
    return tool("pdftotext", "-bbox", pdf, "-")


def longest_blank(lines):
    inked = numpy.flatnonzero(lines)
    return numpy.diff(inked).max() / len(lines)


def test_serials_count_issues_and_a_date_alone_has_the_same(first_week, tmp_path):
    table = listed(first_week)
    assert [row["serial"] for row in table] == ["1208", "1208", "1209", "1210", "1211"]
    assert [row["number"] for row in table] == ["1", "2", "1", "1", "1"]
    assert "Stars No. 1211" in pdf_text(panel(first_week, "2027-01-12"))
    post(tmp_path, "daily.from=2027-01-10", "daily.to=2027-01-10")
    assert (
        panel(tmp_path, "2027-01-10").read_bytes() == panel(first_week, "2027-01-10").read_bytes()
    )


def test_numbers_that_would_mislead_are_reported(delivered):
    assert "the numbers jump" in post(delivered, *NEXT_SUNDAY, "daily.skip=2027-12-25").stderr
    shutil.rmtree(delivered / "out")
    assert "every issue prints 1;" in paper(delivered, "daily.grade={number}", text=PLAIN).stderr
    assert "set first_issue" in paper(delivered, "daily.date={serial}", text=PLAIN, status=2).stderr


def test_each_answer_runs_when_its_section_says(delivered):
    assert post(delivered, *NEXT_SUNDAY).stderr == ""
    table = listed(delivered)
    assert [(row["answer_runs"], row["answer_date"]) for row in table[:3]] == [
        ("next issue", "2027-01-10"),
        ("same day", "2027-01-09"),
        ("own day", "2027-01-17"),
    ]
    daily, quick = answers_of(table, "2027-01-09")
    piece = panel(delivered, "2027-01-09", "-solution.pdf")
    assert grids(piece) == ([], [quick]) and page_size(piece)[0] == 132
    assert re.search("No. 1208 .*Today’s answer 2. Beginner", pdf_text(piece))
    assert "2. Beginner: The answer is on another page." in pdf_text(
        panel(delivered, "2027-01-09"), "-raw"
    )
    sunday = panel(delivered, "2027-01-10")
    assert grids(sunday)[1][1:] == [daily] and "appears on January 17" in pdf_text(sunday, "-raw")
    assert grids(panel(delivered, "2027-01-11"))[1] == []
    assert grids(panel(delivered, "2027-01-17"))[1][:1] == answers_of(table, "2027-01-10")
    assert "January 10 Saturday: 1. Easy" in pdf_text(panel(delivered, "2027-01-17"), "-raw")


def test_an_answer_a_week_later_is_never_wrong(delivered):
    owed = answers_of(listed(delivered), "2027-01-10")
    rest = "daily.from=2027-01-13", "daily.to=2027-01-17"
    change = "puzzles Sunday.grade=easy"
    assert "would print a wrong answer" in post(delivered, *rest, change, status=2).stderr
    assert post(delivered, *rest, change, "daily.printed=out/paper.tsv").stderr == ""
    assert grids(panel(delivered, "2027-01-17"))[1][:1] == owed


def test_a_promised_answer_is_not_dropped_in_silence(delivered):
    said = post(delivered, *NEXT_SUNDAY, "puzzles Sunday.answer=next issue").stderr
    assert "puzzle of 2027-01-10 was to run on 2027-01-17" in said


def test_a_holiday_puts_a_promised_answer_off_by_a_week(delivered):
    holiday = "daily.skip=2027-01-06, 2027-01-17"
    said = post(delivered, holiday, "daily.from=2027-01-17", "daily.to=2027-01-18").stderr
    assert "the panel of 2027-01-10 says that its answer appears on 2027-01-17" in said
    assert post(delivered, holiday, "daily.from=2027-01-24", "daily.to=2027-01-24").stderr == ""
    table = listed(delivered)
    assert table[-1]["previous_ids"].split()[0] == table[2]["id"]


def test_a_name_that_is_taken_is_not_replaced_in_silence(tmp_path):
    named = "output.names={weekday}", "output.bare_grids=no"
    assert is_first_panel_note(paper(tmp_path, *named, text=PLAIN).stderr)
    assert paper(tmp_path, *named, text=PLAIN).stderr == ""
    said = paper(tmp_path, *named, "daily.from=2027-01-12", text=PLAIN).stderr
    assert "take the name 'Tuesday' from those of 2027-01-05" in said
    other = build(tmp_path, PLAIN + "[output]\nnames = {weekday}\n", name="other").stderr
    assert "replaces 'Tuesday', which is not in this layout's list" in other


def test_files_take_the_clients_names_and_the_list_still_survives_a_spreadsheet(tmp_path):
    own = "output.names=SB{yy}{mm}{dd}_{serial}.pdf", "output.bare_grids=yes"
    post(tmp_path, *own, "daily.to=2027-01-09")
    tails = "-answer-2", "-answer", "-puzzle-2", "-puzzle", "-solution", ""
    assert sorted(contents(tmp_path / "out"))[:-1] == [f"SB270109_1208{t}.pdf" for t in tails]
    table = listed(tmp_path)
    assert (table[0]["file"], table[0]["image"]) == ("SB270109_1208", "SB270109_1208-puzzle")
    with open(tmp_path / "out/paper.tsv", "w", newline="") as file:
        writer = csv.DictWriter(file, table[0])
        writer.writeheader()
        writer.writerows(row | {"date": "1/9/2027"} for row in table)
    assert post(tmp_path, *own, "daily.from=2027-01-10", "daily.to=2027-01-10").stderr == ""
    assert listed(tmp_path)[:2] == table


@pytest.mark.parametrize(
    "setting, cause",
    [
        ("output.names=sb{mm}", "would both be called 'sb01'"),
        ("output.names=../{date}", "cannot be a file's name"),
        ("output.names={yymmdd}", "{yy}"),
        ("daily.margin=2in", "this margin leaves too little"),
        ("daily.logo=lost.png", "lost.png"),
    ],
)
def test_bad_settings(tmp_path, setting, cause):
    errors = re.findall(".*error.*", post(tmp_path, setting, status=2).stderr)
    assert len(errors) == 1 and cause in errors[0]


@pytest.mark.parametrize(
    "width, height",
    [("22p9", "5in"), ("22p9", "4.2in"), ("22p9", "7in"), ("11p0", "5.5in"), ("34p6", "4.5in")],
)
def test_a_slot_is_filled_and_the_grid_lines_up_with_the_heading(tmp_path, width, height):
    paper(tmp_path, f"daily.width={width}", f"daily.height={height}", text=PLAIN)
    pdf = panel(tmp_path, "2027-01-05")
    (ink,) = page_inks(pdf)
    assert longest_blank(ink.any(axis=1)) < 0.07
    frame = (
        numpy.flatnonzero((ink > 0).sum(axis=0) > 0.2 * len(ink))[0]
        * page_size(pdf)[0]
        / ink.shape[1]
    )
    assert frame == pytest.approx(word_box(pdf, "Stars")[0], abs=1)


def test_a_slot_is_arranged_alike_all_week(tmp_path):
    post(tmp_path, "daily.height=4.4in", "daily.from=2027-01-10", "daily.to=2027-01-15")
    places = {tuple(word_box(panel(tmp_path, f"2027-01-{day}"), "1×")) for day in range(10, 16)}
    assert len(places) == 1


def test_a_slot_too_low_for_labels_is_still_filled_and_says_so(tmp_path):
    four = PLAIN + "size = 6\ncount = 4\n"
    said = paper(tmp_path, "book.url=ex.org", "daily.height=198pt", text=four).stderr
    assert "no room to say which" in said and len(grids(panel(tmp_path, "2027-01-05"))[0]) == 4


def test_several_codes_and_answers_are_labelled(tmp_path):
    three = PLAIN.replace("= easy", "= easy, medium, hard\nsize = 8\ncount = 3")
    paper(tmp_path, "book.url=example.com", "daily.width=34p6", text=three)
    text = pdf_text(panel(tmp_path, "2027-01-05"))
    assert [text.count(label) for label in ("1. Easy", "2. Medium", "3. Hard")] == [3, 3, 3]


@pytest.mark.parametrize("place, beside", [("title", "Stars"), ("credit", "Ann")])
def test_a_logo_stands_by_the_title_or_the_credit(tmp_path, place, beside):
    (tmp_path / "logo.svg").write_text(LOGO)
    files = "output.formats=pdf,png", "output.color=rgb", "output.dpi=72", "output.bare_grids=no"
    logo = "daily.logo=logo.svg", f"daily.logo_by={place}", "book.author=Ann"
    paper(tmp_path, *files, *logo, text=PLAIN)
    pixels = numpy.asarray(Image.open(panel(tmp_path, "2027-01-05", ".png")).convert("RGB"))
    down, across = numpy.nonzero((pixels == (255, 0, 0)).all(axis=2))
    _, top, right, bottom = word_box(panel(tmp_path, "2027-01-05"), beside)
    assert down.min() < (top + bottom) / 2 < down.max() and across.min() > right


@pytest.mark.parametrize("heading", ["Stars", "Constellations", ""])
def test_a_masthead_goes_under_a_logo_rather_than_break_a_word(tmp_path, heading):
    (tmp_path / "logo.svg").write_text(LOGO)
    day = "daily.from=2027-09-22", f"daily.heading={heading or 'none'}", "output.bare_grids=no"
    narrow = "daily.width=11p0", "daily.logo=logo.svg", "style.large_print=yes", "puzzles.size=6"
    paper(tmp_path, *day, *narrow, text=PLAIN)
    text = pdf_text(panel(tmp_path, "2027-09-22"), "-layout")
    assert text.startswith(f"{heading} Wednesday, September 22, 2027".strip())


@pytest.mark.parametrize("size", [(1080, 1080), (1200, 630)])
def test_a_social_picture_has_its_size_and_a_margin(tmp_path, size):
    settings = f"width={size[0]}px", f"height={size[1]}px", "margin=40px", "to=2027-01-04"
    options = [f"--set=daily.{setting}" for setting in settings]
    run("build", ROOT / "layouts/social.ini", *options, cwd=tmp_path)
    image = Image.open(tmp_path / "out/social-2027-01-04.png").convert("RGB")
    ink = (numpy.asarray(image) != (0x14, 0x30, 0x4F)).any(axis=2)
    assert image.size == size and ink.sum() == ink[39:-39, 39:-39].sum()
    assert longest_blank(ink.any(axis=1)) < 0.07 and 0.3 < ink.mean() < 0.7


def test_the_proof_shows_each_panel_at_actual_size_beside_its_own_answers(first_week):
    proof, table = first_week / "out/paper-proof.pdf", listed(first_week)
    pages = read_pages(proof, dpi=200)
    for row in table:
        (page,) = [p for p in pages if any(g.empty and g.regions == row["regions"] for g in p)]
        assert (row["regions"], row["solution"]) in [(g.regions, g.stars) for g in page]
    shown = [grid.regions for page in pages for grid in page if grid.empty]
    assert shown[-1:] == puzzles_of(table, "2027-01-12")
    (a, _, b, _), (c, _, d, _) = (
        word_box(f, "1211") for f in (proof, panel(first_week, "2027-01-12"))
    )
    assert b - a == pytest.approx(d - c, abs=0.01)
