"""Newspaper panels, read back from the finished files."""

import csv
import datetime
import re
import shutil

import pytest
from PIL import Image
from press import build, contents, is_first_panel_note, pdf_info, pdf_text, rows, run, tool
from readback import ink_box, page_inks, read_pages

PAPER = """
    [book]
    title = Evening Stars
    seed = evening
    [daily]
    from = 2028-02-25
    to = 2028-02-29
    days = mon-sat
    skip = 2028-03-01
    width = 22p9
    [puzzles Early]
    days = mon-fri
    size = 8
    grade = easy
    [puzzles Saturday]
    days = sat
    size = 8
    grade = medium
    count = 2
"""
MARCH = ("daily.from=2028-03-01", "daily.to=2028-03-03")
ONE_DAY = ("daily.from=2028-02-29",)


def paper(folder, *settings, text=PAPER, status=0):
    options = [word for setting in settings for word in ("--set", setting)]
    return build(folder, text, *options, name="paper", status=status)


def listed(folder):
    return rows(folder / "out/paper.tsv")


def panel(folder, date, ending=".pdf"):
    return folder / f"out/paper-{date}{ending}"


def grids(path):
    """The regions of the empty grids, and the regions and stars of the others."""
    (found,) = read_pages(path, dpi=200)
    return (
        [grid.regions for grid in found if grid.empty],
        [(grid.regions, grid.stars) for grid in found if not grid.empty],
    )


def puzzles_of(table, date):
    return [row["regions"] for row in table if row["date"] == date]


def answers_of(table, date):
    return [(row["regions"], row["solution"]) for row in table if row["date"] == date]


def page_size(path):
    found = re.match(r"([\d.]+) x ([\d.]+)", pdf_info(path)["Page size"])
    return float(found[1]), float(found[2])


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("february")
    assert is_first_panel_note(paper(folder).stderr)
    return folder


@pytest.fixture
def february(first_run, tmp_path):
    """A folder that holds February's run."""
    shutil.copytree(first_run / "out", tmp_path / "out")
    return tmp_path


def test_a_new_paper_is_told_once_that_its_first_panel_has_an_answer(tmp_path):
    assert paper(tmp_path, "daily.first_issue=2028-02-25").stderr == ""
    shutil.rmtree(tmp_path / "out")
    assert re.search("note: .* of 2028-02-24; .*first_issue = 2028-02-25", paper(tmp_path).stderr)
    assert paper(tmp_path).stderr == ""


def test_each_panel_answers_the_issue_before_it_across_runs(february):
    before = contents(february / "out")
    assert paper(february, *MARCH).stderr == ""
    table = listed(february)
    dates = ["2028-02-25", "2028-02-26", "2028-02-28", "2028-02-29", "2028-03-02", "2028-03-03"]
    assert [row["date"] for row in table] == sorted(dates + ["2028-02-26"])
    assert len({row["id"] for row in table}) == len(table)
    for earlier, date in zip(dates, dates[1:]):
        assert grids(panel(february, date)) == (puzzles_of(table, date), answers_of(table, earlier))
        assert {row["answer_date"] for row in table if row["date"] == earlier} == {date}
    assert "Saturday’s answers" in pdf_text(panel(february, "2028-02-28"))
    assert "Thursday, March 2, 2028" in pdf_text(panel(february, "2028-03-02"))
    after = contents(february / "out")
    assert after.pop("paper.tsv").startswith(before.pop("paper.tsv"))
    assert before.items() <= after.items()


def test_an_earlier_month_can_follow_a_later_one(tmp_path, february):
    paper(february, *MARCH)
    later = tmp_path / "later"
    later.mkdir()
    paper(later, *MARCH)
    stale = "the panel of 2028-03-02, built before, does not answer"
    assert stale in paper(later, "book.seed=another").stderr
    paper(later)
    assert contents(later / "out") == contents(february / "out")


@pytest.mark.parametrize("settings", [(), ("daily.height=4.6in",)])
def test_notes_fill_the_gap_beside_a_third_puzzle(tmp_path, settings):
    three = PAPER.replace("size = 8\n    grade = easy", "size = 10\ngrade = easy\ncount = 3")
    paper(tmp_path, *ONE_DAY, *settings, text=three)
    pdf = panel(tmp_path, "2028-02-29")
    puzzles, answers = grids(pdf)
    assert puzzles == puzzles_of(listed(tmp_path), "2028-02-29") and len(answers) == 3
    (ink,) = page_inks(pdf)
    high, wide = ink.shape
    assert ink[int(0.45 * high) : int(0.6 * high), int(0.55 * wide) :].any()
    assert page_size(pdf)[1] < 450


def test_bare_grids_and_their_descriptions(first_run):
    first, second = [row for row in listed(first_run) if row["date"] == "2028-02-26"]
    for row, tail in (first, ""), (second, "-2"):
        assert row["image"] == f"paper-2028-02-26-puzzle{tail}"
        assert grids(first_run / f"out/{row['image']}.pdf") == ([row["regions"]], [])
        answer = panel(first_run, "2028-02-26", f"-answer{tail}.pdf")
        assert grids(answer) == ([], [(row["regions"], row["solution"])])
        assert page_size(answer) == (273, 273)
        told = re.findall(r"Row \d: ([A-H ]+)\.", row["description"])
        assert "".join(told).replace(" ", "") == row["regions"]
        columns = re.findall(r"Row \d: (\d)\.", row["answer_description"])
        assert [int(c) for c in columns] == [m.start() % 8 + 1 for m in stars_in(row)]


def stars_in(row):
    return re.finditer(r"\*", row["solution"])


def test_a_date_alone_has_the_bytes_of_a_long_run(tmp_path):
    formats = "output.formats=pdf,png,svg,eps", "output.dpi=100"
    paper(tmp_path, *formats)
    whole = contents(tmp_path / "out")
    shutil.rmtree(tmp_path / "out")
    paper(tmp_path, *formats, "daily.from=2028-02-28", "daily.to=2028-02-28")
    alone = contents(tmp_path / "out")
    assert alone.pop("paper.tsv").splitlines()[1] in whole["paper.tsv"].splitlines()
    assert len(alone) == 12 and alone.items() <= whole.items()


def test_other_sections_change_no_puzzle_and_twins_differ(tmp_path, first_run):
    more = PAPER.replace("[puzzles Early]", "[puzzles Small]\nsize = 6\n[puzzles Early]")
    paper(tmp_path, *ONE_DAY, text=more + "[puzzles Twin]\nsize = 8\ngrade = easy\n")
    _, same, twin = puzzles_of(listed(tmp_path), "2028-02-29")
    assert [same] == puzzles_of(listed(first_run), "2028-02-29") != [twin]


def test_grades_take_turns(tmp_path):
    paper(tmp_path, "daily.from=2028-02-28", text=PAPER.replace("= easy", "= easy, hard"))
    assert sorted(row["grade"] for row in listed(tmp_path)) == ["easy", "hard"]


def test_today(tmp_path):
    before = datetime.date.today()
    paper(tmp_path, text="[book]\nseed = a\n[daily]\nfrom = today\n[puzzles]\nsize = 6\n")
    assert [row["date"] for row in listed(tmp_path)] in ([str(before)], [str(before.today())])


def test_the_first_issue_has_no_answer(tmp_path):
    paper(tmp_path, "daily.from=2028-02-28", "daily.first_issue=2028-02-28")
    assert grids(panel(tmp_path, "2028-02-28"))[1] == []
    assert grids(panel(tmp_path, "2028-02-29"))[1] == answers_of(listed(tmp_path), "2028-02-28")


def test_a_weekly_paper_dates_its_answer(tmp_path):
    paper(tmp_path, "daily.days=tue")
    assert "Answer for February 22" in pdf_text(panel(tmp_path, "2028-02-29"))


@pytest.mark.parametrize(
    "width, height, points, pixels",
    [
        ("11p0", None, 132, 550),
        ("34p6", "3in", 414, 1725),
        ("96mm", "7in", 96 / 25.4 * 72, 1134),
        ("601px", "500px", 450.75, 601),
    ],
)
def test_exact_size(tmp_path, width, height, points, pixels):
    size = [f"daily.width={width}"] + [f"daily.height={height}"] * bool(height)
    paper(tmp_path, "daily.from=2028-02-28", "daily.to=2028-02-28", "output.formats=pdf,png", *size)
    pdf, png = panel(tmp_path, "2028-02-28"), panel(tmp_path, "2028-02-28", ".png")
    wide, high = page_size(pdf)
    assert wide == pytest.approx(points, abs=0.002)
    assert high == {"3in": 216, "7in": 504, "500px": 375, None: high}[height]
    with Image.open(png) as image:
        assert image.width == pixels
        *sides, bottom = ink_box(page_inks(png)[0])
        assert sides == [0, 0, pixels] and bottom >= image.height - 4
    puzzles, answers = grids(pdf)
    assert puzzles == puzzles_of(listed(tmp_path), "2028-02-28") and len(answers) == 2


def test_black_plate_alone_and_type_of_seven_points(tmp_path):
    paper(tmp_path, *ONE_DAY, "daily.width=9p6", "book.author=A. Setter")
    pdf = panel(tmp_path, "2028-02-29")
    inks = tool("gs", "-q", "-o", "-", "-sDEVICE=inkcov", pdf).split()
    assert [float(ink) > 0 for ink in inks[:4]] == [False, False, False, True]
    page = tool("pdftohtml", "-xml", "-stdout", "-zoom", "3", pdf)
    fonts = re.findall(r'<fontspec id="\d+" size="(\d+)" family="([^"]+)"', page)
    assert fonts and all(int(size) >= 21 and "Sans" in family for size, family in fonts)


def test_every_element_can_go_or_be_reworded(tmp_path):
    gone = [f"daily.{key}=none" for key in ("heading", "date", "grade", "rules", "credit")]
    paper(tmp_path, *ONE_DAY, *gone, "book.answers=no", "book.author=Ann")
    assert pdf_text(panel(tmp_path, "2028-02-29")) == ""
    assert page_size(panel(tmp_path, "2028-02-29")) == (273, 273)
    german = """
        [words]
        date_format = {weekday}, {day}. {month} {year}
        tuesday = Dienstag
        monday = Montag
        february = Februar
        easy = Leicht
        [answers]
        heading = Lösung vom {weekday}
        [text]
        text = Mit Dank an die Bäckerei.
    """
    own = "daily.heading=<b>A</b> & %s", "daily.rules=Regeln", "daily.credit=© {year}"
    paper(tmp_path, *ONE_DAY, *own, "daily.grade={section}: {grade}", text=PAPER + german)
    text = pdf_text(panel(tmp_path, "2028-02-29"))
    for phrase in "<b>A</b> & %s|Dienstag, 29. Februar 2028|Early: Leicht|Regeln|© 2028".split("|"):
        assert phrase in text
    assert "Lösung vom Montag" in text and "Mit Dank an die Bäckerei." in text


def test_no_english_tip_stands_under_translated_rules(first_run, tmp_path):
    assert "Tip:" in pdf_text(panel(first_run, "2028-02-29"))
    paper(tmp_path, *ONE_DAY, "words.daily_rules_one=Ein Stern je Zeile.")
    assert "Tip:" not in pdf_text(panel(tmp_path, "2028-02-29"))


def test_qr_code_leads_to_the_days_puzzle(tmp_path):
    paper(tmp_path, *ONE_DAY, "book.url=https://example.com/p/", "output.formats=png")
    address = tool("zbarimg", "-q", "--raw", "--nodbus", panel(tmp_path, "2028-02-29", ".png"))
    assert address.strip() == "https://example.com/p/#p=" + listed(tmp_path)[0]["id"]


@pytest.mark.parametrize(
    "change, cause",
    [
        ("book.seed=another", "would print a wrong answer"),
        ("puzzles Early.grade=hard", "would print a wrong answer"),
        ("daily.skip=2028-02-29, 2028-03-01", "an issue in between, on 2028-02-29"),
        ("daily.skip=2028-12-25", "had no issue when this list was made"),
    ],
)
def test_a_wrong_answer_is_never_printed(february, change, cause):
    before = contents(february / "out")
    done = paper(february, "daily.from=2028-03-02", "daily.to=2028-03-02", change, status=2)
    assert re.match(r"out/paper.tsv:6: error: the panel of 2028-03-02 .*" + cause, done.stderr)
    assert contents(february / "out") == before


def test_a_new_seed_can_answer_the_listed_puzzle(february):
    old = answers_of(listed(february), "2028-02-29")
    assert paper(february, *MARCH, "book.seed=new", "daily.printed=out/paper.tsv").stderr == ""
    assert (
        grids(panel(february, "2028-03-02"))[1] == old == answers_of(listed(february), "2028-02-29")
    )


def test_changing_listed_issues_draws_warnings(february):
    done = paper(february, "book.seed=new", "daily.to=2028-02-28", "daily.skip=2028-02-26")
    assert "other puzzles to 2 of the issues built before, from 2028-02-25" in done.stderr
    assert "2028-02-26 was built before but has no issue now" in done.stderr
    assert "the panel of 2028-02-29, built before, does not answer" in done.stderr
    assert len(listed(february)) == 5


@pytest.mark.parametrize(
    "separator, encoding, spell",
    [
        (",", "utf-8-sig", lambda day: f"{day.month}/{day.day}/{day.year}"),
        (";", "cp1252", lambda day: day.strftime("%d.%m.%y")),
        ("\t", "utf-16", lambda day: day.strftime("%d/%m/%Y")),
        ("\t", "utf-8", lambda day: str((day - datetime.date(1899, 12, 30)).days)),
    ],
)
def test_the_list_survives_a_spreadsheet(february, separator, encoding, spell):
    paper(february, *MARCH)
    expected = [dict(row, note=f"Zoë, {row['id']}") for row in listed(february)]
    with open(february / "out/paper.tsv", "w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, sorted(expected[0]), delimiter=separator)
        writer.writeheader()
        for row in sorted(expected, key=lambda row: row["date"], reverse=True):
            days = {key: datetime.date.fromisoformat(row[key]) for key in ("date", "answer_date")}
            writer.writerow(row | {key: spell(day) for key, day in days.items()})
    paper(february, "daily.from=2028-03-03", "daily.to=2028-03-03")
    assert listed(february) == expected


def test_a_list_that_cannot_be_understood_is_kept(february):
    row = listed(february)[0]
    for text, cause in [
        (f"date,stars,regions\n03/04/2027,1,{row['regions']}\n", "which day '03/04/2027' is"),
        ("my notes\n", "no row of headings"),
    ]:
        (february / "out/paper.tsv").write_text(text)
        assert cause in paper(february, *MARCH, status=2).stderr
        assert (february / "out/paper.tsv").read_text() == text


def test_a_source_is_dealt_from_the_first_issue(tmp_path):
    supply = run("generate", "--size", 7, "--count", 4, "--seed", "setter").stdout
    (tmp_path / "setter.tsv").write_text(supply)
    regions = [row["regions"] for row in rows(supply)]
    text = PAPER.split("[puzzles")[0].replace("seed = evening", "") + "[puzzles]\nsource=setter.tsv"
    assert "set first_issue" in paper(tmp_path, text=text, status=2).stderr
    start = "daily.first_issue=2028-02-25"
    paper(tmp_path, start, *ONE_DAY, text=text)
    puzzles, answers = grids(panel(tmp_path, "2028-02-29"))
    assert (puzzles, answers[0][0]) == (regions[3:], regions[2])
    done = paper(tmp_path, start, *MARCH, text=text, status=2)
    assert "no puzzle left for the issue of 2028-03-02" in done.stderr


def test_repeats_only_warn(tmp_path, first_run):
    done = paper(tmp_path, *ONE_DAY, f"book.exclude={first_run}/out/paper.tsv")
    assert "warning: the puzzle of 2028-02-29 repeats one of an excluded list" in done.stderr
    assert listed(tmp_path) == listed(first_run)[-1:]
    tiny = "[book]\nseed = a\n[daily]\nfrom = 2027-01-01\nto = 2027-03-01\n[puzzles]\nsize = 4\n"
    (tmp_path / "tiny.ini").write_text(tiny)
    assert re.search(r"repeats one of 2027-", run("check", "tiny.ini", cwd=tmp_path).stderr)


@pytest.mark.parametrize(
    "old, new, line, cause",
    [
        ("2028-02-25", "2027-02-29", 5, "does not exist"),
        ("2028-02-25", "03/04/2027", 5, "is ambiguous"),
        ("2028-02-29", "2028-02-01", 6, "runs backwards"),
        ("2028-02-29", "2048-02-29", 6, "at most 3700"),
        ("25\n    to = 2028-02-29", "27\n", 5, "leave no issue"),
        ("22p9", "5p0", 9, "too small for 8x8 grids"),
        ("22p9", "22p9\nheight = 1in", 10, "height is too small"),
        ("22p9", "22p9\ndate = {dai}", 10, "{day}"),
        ("mon-fri", "mon-thu", 7, "Friday has an issue but no puzzle"),
        ("seed = evening", "", 4, "needs a seed"),
        ("count = 2", "[contents]", 18, "belongs to a book"),
        ("count = 2", "[class]", 18, "not both"),
    ],
)
def test_bad_input(tmp_path, old, new, line, cause):
    errors = re.findall(".*error.*", paper(tmp_path, text=PAPER.replace(old, new), status=2).stderr)
    assert len(errors) == 1 and errors[0].startswith(f"paper.ini:{line}: ") and cause in errors[0]
    assert not (tmp_path / "out").exists()


def test_bare_images_for_a_book(tmp_path):
    output = "[output]\nformats = pdf, png\nimages = puzzles\nimage_width = 300px\n"
    build(tmp_path, "[book]\nseed = a\n" + output + "[puzzles]\nsize = 6\ncount = 2\n")
    images = [f"book-00{n}-{kind}.png" for n in (1, 2) for kind in ("answer", "puzzle")]
    assert sorted(contents(tmp_path / "out")) == images + ["book.pdf", "book.tsv"]
    row = rows(tmp_path / "out/book.tsv")[1]
    assert grids(tmp_path / f"out/{row['image']}.png") == ([row["regions"]], [])
    assert grids(tmp_path / "out/book-002-answer.png") == ([], [(row["regions"], row["solution"])])
    assert page_inks(tmp_path / "out/book-002-answer.png")[0].shape == (300, 300)
