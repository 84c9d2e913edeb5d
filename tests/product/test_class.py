"""Worksheets and class sets, read back from the finished files."""

import re

import pytest
from press import build, contents, pdf_text, rows, run, tool
from readback import answer_pages, ink_box, page_inks, puzzle_pages, read_pages

CLASS = """
    [book]
    seed = fourth
    [page]
    size = a5
    [class]
    roster = class.csv
    [puzzles]
    size = 6
    grade = easy
    count = 2
"""
UNNAMED = CLASS.replace("roster = class.csv", "pupils = 3")
GRADES = re.compile("beginner|easy|medium", re.IGNORECASE)


def class_set(folder, roster, *settings, text=CLASS, status=0):
    (folder / "class.csv").write_text(roster, encoding="utf-8")
    options = [word for setting in settings for word in ("--set", setting)]
    return build(folder, text, *options, name="set", status=status)


def listed(folder):
    return rows(folder / "out/set.tsv")


def page_texts(path):
    return [" ".join(page.split()) for page in tool("pdftotext", path, "-").split("\f")[:-1]]


def test_the_bundled_worksheet_suits_letter_and_a4(tmp_path):
    assert run("build", "worksheet", cwd=tmp_path).stderr == ""
    sheet, table = tmp_path / "out/worksheet.pdf", rows(tmp_path / "out/worksheet.tsv")
    (grids,) = read_pages(sheet)
    assert [grid.regions for grid in grids if grid.empty] == [row["regions"] for row in table]
    assert [(row["size"], row["grade"]) for row in table] == [(n, "beginner") for n in "5566"]
    examples = {grid.regions for grid in grids if not grid.empty}
    assert len(examples) == 1 and not examples & {row["regions"] for row in table}
    (text,) = page_texts(sheet)
    assert all(word in text for word in ("Name", "Date", "every row", table[0]["code"]))
    keys = read_pages(tmp_path / "out/worksheet-answers.pdf")
    assert all(answer_pages(keys, row) == [1] for row in table)
    left, _, right, _ = ink_box(page_inks(sheet)[0])
    assert left >= 50 and right <= 827 - 25
    run("build", "worksheet", "--set", "page.size=a4", cwd=tmp_path)
    assert len(page_texts(sheet)) == 1


def test_sheets_and_keys_match_by_name_and_code(tmp_path):
    names = ["Zoë Müller", "Al Li", "Al Li", "=1+1 <b>&{page}|%s", "../x"]
    said = class_set(tmp_path, "Name\n" + "\n".join(names)).stderr
    assert said == "class.csv: note: read 5 names under 'Name', from 'Zoë Müller' to '../x'\n"
    table = listed(tmp_path)
    assert [row["pupil"].lstrip("'") for row in table[::2]] == names
    assert table[6]["pupil"].startswith("'=")
    assert len({row["code"] for row in table}) == 5
    sheets, texts = read_pages(tmp_path / "out/set.pdf"), page_texts(tmp_path / "out/set.pdf")
    assert all(grid.empty for page in sheets for grid in page)
    keys = read_pages(tmp_path / "out/set-answers.pdf", dpi=200)
    assert [grid.regions for grid in keys[0]] == [row["regions"] for row in table]
    key_text = pdf_text(tmp_path / "out/set-answers.pdf", "-raw")
    for index, row in enumerate(table):
        name, text = names[index // 2], texts[index // 2]
        assert puzzle_pages(sheets, row) == [int(row["page"])] == [index // 2 + 1]
        assert answer_pages(keys, row) == [int(row["answer_page"])]
        assert name in text and row["code"] in text and f"{name} {row['code']}" in key_text


def test_puzzles_differ_and_are_equally_hard(tmp_path):
    class_set(tmp_path, "", "class.pupils=40", text=UNNAMED.replace("grade = easy", ""))
    table = listed(tmp_path)
    assert len({row["id"] for row in table}) == len(table) == 80
    assert all(a["solution"] != b["solution"] for a, b in zip(table, table[1:]))
    for place in table[::2], table[1::2]:
        scores = [int(row["score"]) for row in place]
        assert len({row["grade"] for row in place}) == 1
        assert max(scores) <= max(min(scores) + 2, min(scores) * 1.08 / 0.92)


def test_one_more_pupil_changes_no_other_sheet(tmp_path):
    images = "output.formats=png", "output.dpi=50"
    class_set(tmp_path, "Ada\nBo\n", *images)
    before = contents(tmp_path / "out")
    class_set(tmp_path, "Ada\nBo\nCy, medium\n", *images)
    after = contents(tmp_path / "out")
    assert all(before[name] == after[name] for name in ("set-001.png", "set-002.png"))
    assert after["set.tsv"].startswith(before["set.tsv"])


def test_puzzles_depend_on_no_design_section_or_neighbor(tmp_path):
    def ids(*settings, own="", text=CLASS.replace("count = 2", "")):
        class_set(tmp_path, "Name,Grade\n" + f"Ada,\nBo,{own}\n" * 6, *settings, text=text)
        return [r["id"] for r in listed(tmp_path) if (r["pupil"], r["grade"]) == ("Ada", "easy")]

    plain = ids()
    assert len(plain) == 24
    assert ids("page.size=a4", "style.large_print=yes", own="medium") == plain
    other = "[rules]\n[puzzles Other]\nsize = 6\ngrade = beginner\n[puzzles]"
    assert ids(text=CLASS.replace("[puzzles]", other).replace("= 2", "= 4")) == plain


def test_the_example_gives_way_to_a_pupils_puzzle(tmp_path):
    class_set(tmp_path, "Ada", "page.size=letter", text="[rules]" + CLASS)
    (example,) = {g.regions for g in read_pages(tmp_path / "out/set.pdf")[0] if not g.empty}
    (tmp_path / "own.tsv").write_text(f"size\tstars\tregions\n5\t1\t{example}\n")
    class_set(tmp_path, "", text="[class]\n[rules]\n[puzzles]\nsource = own.tsv\n")
    (grids,) = read_pages(tmp_path / "out/set.pdf")
    assert {(grid.regions == example, grid.empty) for grid in grids} == {
        (False, False),
        (True, True),
    }


def test_a_sheet_without_rules_still_states_them_all(tmp_path):
    class_set(tmp_path, "Ada")
    (text,) = page_texts(tmp_path / "out/set.pdf")
    assert "must not touch" in text and "per row, column and region" in text


def test_a_pupils_own_grade_shows_only_in_the_key(tmp_path):
    class_set(tmp_path, "Name,Grade\nAda,\nBo,medium\n", text=CLASS + "[rules]")
    assert [row["grade"] for row in listed(tmp_path)] == ["easy"] * 2 + ["medium"] * 2
    assert not GRADES.search(" ".join(page_texts(tmp_path / "out/set.pdf")))
    assert "Medium" in page_texts(tmp_path / "out/set-answers.pdf")[0]


def test_the_same_puzzles_need_one_key(tmp_path):
    class_set(tmp_path, "Ada\nBo, medium\nCy\n", "class.same_puzzles=yes", "class.spares=1")
    table = listed(tmp_path)
    ada, bo, cy, spare = ([row["id"] for row in table[i : i + 2]] for i in range(0, 8, 2))
    assert ada == cy == spare and not set(ada) & set(bo)
    keys = read_pages(tmp_path / "out/set-answers.pdf")
    assert len(keys[0]) == 4
    assert all(answer_pages(keys, row) == [int(row["answer_page"])] for row in table)


@pytest.mark.parametrize(
    "count, settings, fronts, pages",
    [
        (1, [], [1, 2, 3], 3),
        (1, ["class.two_sided=yes"], [1, 3, 5], 6),
        (2, [], [1, 3, 5], 6),
        (3, [], [1, 5, 9], 12),
        (3, ["class.two_sided=no"], [1, 4, 7], 9),
    ],
)
def test_each_pupil_starts_on_a_front(tmp_path, count, settings, fronts, pages):
    class_set(tmp_path, "Ada\nBo\nCy\n", f"puzzles.count={count}", "puzzles.per_page=1", *settings)
    table, texts = listed(tmp_path), page_texts(tmp_path / "out/set.pdf")
    assert [int(row["page"]) for row in table[::count]] == fronts and len(texts) == pages
    owners = {int(row["page"]): row["pupil"] for row in table}
    for number, text in enumerate(texts, 1):
        assert owners[number] in text if number in owners else text == ""


def test_earlier_sets_can_be_excluded(tmp_path):
    class_set(tmp_path, "", text=UNNAMED)
    (tmp_path / "out/set.tsv").rename(tmp_path / "last.tsv")
    class_set(tmp_path, "", "book.exclude=last.tsv", text=UNNAMED)
    assert not {row["id"] for row in listed(tmp_path)} & {
        r["id"] for r in rows(tmp_path / "last.tsv")
    }


def test_keys_can_be_left_out(tmp_path):
    class_set(tmp_path, "Ada", "book.answers=no")
    assert sorted(contents(tmp_path / "out")) == ["set.pdf", "set.tsv"]


def test_a_source_is_dealt_out_or_shared(tmp_path):
    supply = run("generate", "--size", 6, "--grade", "easy", "--count", 3, "--seed", "own").stdout
    (tmp_path / "own.tsv").write_text(supply)
    regions = [row["regions"] for row in rows(supply)]
    text = "[class]\npupils = 3\n[puzzles]\nsource = own.tsv\n"
    assert "too few puzzles left for pupil 2" in class_set(tmp_path, "", text=text, status=2).stderr
    class_set(tmp_path, "", "puzzles.count=1", text=text)
    assert [row["regions"] for row in listed(tmp_path)] == regions
    class_set(tmp_path, "", "class.same_puzzles=yes", text=text)
    assert [row["regions"] for row in listed(tmp_path)] == regions * 3


def test_columns_are_chosen_by_their_headings(tmp_path):
    roster = "Name,Badge,Judo\nAdaeze Obi,Ada,Beginner\n"
    assert "warning: the column 'Judo'" in class_set(tmp_path, roster).stderr
    assert {(row["pupil"], row["grade"]) for row in listed(tmp_path)} == {
        ("Adaeze Obi", "beginner")
    }
    done = class_set(tmp_path, roster, "class.name_column=Badge", "class.level_column=none")
    assert "under 'Badge'" in done.stderr and "Judo" not in done.stderr
    assert {(row["pupil"], row["grade"]) for row in listed(tmp_path)} == {("Ada", "easy")}
    assert "no effect" in class_set(tmp_path, "", "class.level_column=Judo", text=UNNAMED).stderr


def test_rows_that_get_no_sheet_move_nobodys_puzzles(tmp_path):
    def sheets(date, account, total):
        roster = f"Name,Quiz\n{date},4 May\nAda,9\n{total}Bo,8\n{account},\n"
        class_set(tmp_path, roster, "class.spares=1")
        return [(row["pupil"], row["code"], row["regions"]) for row in listed(tmp_path)]

    kept = [sheet for sheet in sheets("Cy", "Di", "") if sheet[0] not in ("Cy", "Di")]
    assert sheets("Date", "Test Student", "Total,9\n") == kept
    assert len(page_texts(tmp_path / "out/set.pdf")) == 3


@pytest.mark.parametrize(
    "roster, place, cause",
    [
        ("", "class.csv:1", "the roster is empty"),
        ("First name;Last name\n;\n", "class.csv:1", "the roster is empty"),
        ("Name,Grade\nAda,\nBo,medum\n", "class.csv:3", "did you mean 'medium'"),
        ("Ada\nBo,fiendish\n", "class.csv:2", "fiendish"),
        ("Ada\nB\U0010fffdo\n", "class.csv:2", "U+10FFFD"),
    ],
)
def test_bad_rosters(tmp_path, roster, place, cause):
    message = class_set(tmp_path, roster, status=2).stderr
    (error,) = re.findall(".*: error: .*", message)
    assert error.startswith(f"{place}: error: ") and cause in error
    assert not (tmp_path / "out").exists()


def test_a_board_that_runs_out_says_so(tmp_path):
    text = UNNAMED.replace("size = 6\n    grade = easy", "size = 4")
    assert "has run out" in class_set(tmp_path, "", "class.pupils=300", text=text, status=1).stderr
