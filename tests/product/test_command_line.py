"""Help, init, check and bad usage."""

import csv
import os
import re

import pytest
from press import ROOT, build, contents, run, tool, write_layout

COMMANDS = "build check init generate solve rate explain convert".split()


def test_the_bare_program_leads_with_examples():
    text = run().stdout
    assert text.index("starpress build book") < text.index("Commands:")
    assert all(f"\n  {command} " in text for command in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_help_leads_with_examples(command):
    text = run(command, "--help").stdout
    assert text.startswith(f"Examples:\n  starpress {command}")
    assert text == run("help", command).stdout


@pytest.mark.parametrize(
    "words, message",
    [
        ("biuld book", "did you mean 'build'?"),
        ("my.ini", "starpress build my.ini"),
        ("build", "build needs LAYOUT"),
        ("build bok", "did you mean 'book'?"),
        ("build my book.ini", "does not expect 'book.ini'"),
        ("build book --page 3", "did you mean --pages?"),
        ("build book --pages 8-5", "--pages takes"),
        ("build book --jobs 0", "--jobs takes a whole number from 1"),
        ("build book -o a -o b", "--output is given twice"),
        ("build book --set", "--set needs a value"),
        ("init news", "newspaper"),
    ],
)
def test_bad_usage_is_named_and_writes_nothing(tmp_path, words, message):
    done = run(*words.split(), status=2, cwd=tmp_path)
    assert done.stderr.startswith("starpress: error: ") and message in done.stderr
    assert done.stdout == "" and os.listdir(tmp_path) == []


def test_init_lists_each_layout_with_a_line():
    names = re.findall(r"^([a-z-]+) +\w.{20,}$", run("init").stdout, re.MULTILINE)
    assert names == [
        "book",
        "booklet",
        "christmas",
        "class-set",
        "large-print",
        "make-your-own",
        "newspaper",
        "slides",
        "social",
        "task-cards",
        "worksheet",
    ]


def test_init_lines_up_the_descriptions():
    assert len(set(map(len, re.findall(r"^[a-z-]+ +", run("init").stdout, re.MULTILINE)))) == 1


def test_init_changes_only_the_seed_and_overwrites_nothing(tmp_path):
    run("init", "book", cwd=tmp_path)
    run("init", "book", "two.ini", cwd=tmp_path)
    paths = (ROOT / "layouts/book.ini", tmp_path / "book.ini", tmp_path / "two.ini")
    texts = [path.read_text() for path in paths]
    differing = [lines for lines in zip(*map(str.splitlines, texts)) if len(set(lines)) > 1]
    assert len(differing) == 1 and len(set(differing[0])) == 3
    assert differing[0][1].startswith("seed")

    assert "overwrites nothing" in run("init", "book", status=2, cwd=tmp_path).stderr
    assert paths[1].read_text() == texts[1]


def test_check_shows_the_plan_and_the_rules_and_writes_nothing(tmp_path):
    write_layout(tmp_path, "[page]\nprinter = kdp\n[title]\n[puzzles]\nsize = 6\ncount = 100\n")
    text = run("check", "book.ini", cwd=tmp_path).stdout
    assert re.search(r"^ +1  title", text, re.MULTILINE | re.IGNORECASE)
    assert re.search(r"^  ok .*inside margin.*: .*\d", text, re.MULTILINE | re.IGNORECASE)
    assert os.listdir(tmp_path) == ["book.ini"]


def test_faults_come_in_line_order_with_a_mark(tmp_path):
    write_layout(tmp_path, "[page]\nmargin = 9in\n[puzzles]\ncount = zwölf\ngrde = easy\n")
    text = run("check", "book.ini", status=2, cwd=tmp_path).stderr
    assert re.findall(r"^book.ini:(\d): error", text, re.MULTILINE) == ["2", "4", "5"]
    assert "    4 | count = zwölf\n      |         ^^^^^\n" in text


def test_a_layout_that_a_spreadsheet_saved_gives_the_same_book(tmp_path):
    lines = ["; mine, all mine", "[book]", 'title = A, "B"', "seed = 1", "[title]", "[text Hi]"]
    lines += ['text = """', '"Hello, you"', '"""', "[puzzles]", "size = 5"]
    with open(tmp_path / "saved.ini", "w", newline="") as saved:
        csv.writer(saved).writerows([line] for line in lines)
    books = []
    for text in ((tmp_path / "saved.ini").read_text(), "\n".join(lines)):
        build(tmp_path, text)
        books.append(contents(tmp_path / "out"))
    assert books[0] == books[1]
    assert '"Hello, you"' in re.sub("[“”]", '"', tool("pdftotext", tmp_path / "out/book.pdf", "-"))


def test_an_ending_that_the_desktop_hides_is_pointed_out(tmp_path):
    (tmp_path / "mine.ini.txt").write_text("[puzzles]\nsource = list\n")
    (tmp_path / "list.csv").touch()
    for layout, meant in (("mine.ini", "mine.ini.txt"), ("mine.ini.txt", "list.csv")):
        assert f"did you mean '{meant}'?" in run("check", layout, status=2, cwd=tmp_path).stderr


def test_options_as_a_word_processor_or_a_layout_spells_them():
    assert "two hyphens" in run("generate", "–size", 6, status=2).stderr
    assert run("generate", "--size", "6x6", "--seed", 1).stdout.count("\t6\t1\t") == 1


@pytest.mark.parametrize(
    "width, height, size",
    [
        ("22p9", "34p6", "22p9 x 34p6 picas"),
        ("96mm", "150mm", "96 x 150 mm"),
        ("3.75in", "6in", "3.75 x 6 in"),
        ("1200px", "630px", "1200 x 630 px"),
    ],
)
def test_a_panel_is_measured_in_the_editors_unit(tmp_path, width, height, size):
    slot = f"--set=daily.width={width}", f"--set=daily.height={height}"
    assert f"-01-04: 1 page, {size}\n" in run("check", "newspaper", *slot, cwd=tmp_path).stdout
