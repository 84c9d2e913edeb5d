"""Which puzzles a book gets, and in what order."""

import pytest
from press import build, rows, run

HEAD = "[book]\nseed = choice\n"
EASY = "[puzzles Easy]\nsize = 8\ngrade = easy\ncount = 12\n"


def listed(folder, text, *arguments, name="book"):
    build(folder, HEAD + text, *arguments, name=name)
    return rows(folder / "out" / f"{name}.tsv")


def column(puzzles, name):
    return [puzzle[name] for puzzle in puzzles]


def test_a_book_takes_the_start_of_the_seeds_stream(tmp_path):
    stream = run("generate", "--size=8", "--grade=easy", "--count=24", "--seed=choice").stdout
    book = listed(tmp_path, EASY + EASY.replace("Easy", "More") + "order = mixed\n")
    assert set(column(book[:12], "id")) == set(column(rows(stream)[:12], "id"))
    assert column(book[12:], "regions") == column(rows(stream)[12:], "regions")


def test_design_and_other_recipes_change_no_puzzle(tmp_path):
    alone = listed(tmp_path, EASY)
    other = "[title]\n[puzzles First]\nsize = 8\ngrade = medium\ncount = 5\n"
    among = listed(tmp_path, other + EASY, "--set=page.size=a5", "--set=book.title=New", "-j1")
    assert column(among[5:], "regions") == column(alone, "regions")


def test_grades_share_the_count_and_rise(tmp_path):
    book = listed(tmp_path, "[puzzles]\nsize = 10\ngrade = hard, easy, medium\ncount = 11\n")
    assert column(book, "grade") == ["easy"] * 4 + ["medium"] * 4 + ["hard"] * 3
    for first, second in zip(book, book[1:]):
        assert first["grade"] != second["grade"] or int(first["score"]) <= int(second["score"])


def test_neighbors_on_a_small_board_do_not_share_an_answer(tmp_path):
    book = listed(tmp_path, "[puzzles]\nsize = 5\ngrade = easy\ncount = 120\nper_page = 12\n")
    answers = column(book, "solution")
    assert all(first != second for first, second in zip(answers, answers[1:]))


def test_a_score_range_narrows_a_grade(tmp_path):
    scores = sorted(map(int, column(listed(tmp_path, EASY), "score")))
    low, high = scores[3], scores[7]
    narrowed = listed(tmp_path, EASY + f"score = {low}-{high}\n")
    assert len(narrowed) == 12 and all(low <= int(s) <= high for s in column(narrowed, "score"))
    refusal = build(tmp_path, HEAD + EASY + "score = 90000-99999\n", status=1).stderr
    assert "book.ini:7: error" in refusal and "widen the range" in refusal


def test_a_second_volume_from_the_same_seed_repeats_nothing(tmp_path):
    first = listed(tmp_path, EASY, name="one")
    second = listed(tmp_path, "exclude = out/one.tsv\n" + EASY, name="two")
    assert len(set(column(first + second, "id"))) == 24


def test_a_small_board_that_runs_out_says_so(tmp_path):
    done = build(tmp_path, HEAD + "[puzzles]\nsize = 4\ncount = 5000\nper_page = 12\n", status=1)
    assert "book.ini:5: error: this board has run out" in done.stderr
    assert not (tmp_path / "out").exists()


def test_sections_pick_from_one_source_in_turn(tmp_path):
    made = run("generate", "--size=6", "--grade=easy,medium", "--count=6", "--seed=s").stdout
    (tmp_path / "mine.tsv").write_text(made + made.splitlines()[1] + "\n")
    text = "[puzzles A]\nsource = mine.tsv\ngrade = medium\n[puzzles B]\nsource = mine.tsv\n"
    done = build(tmp_path, text)
    assert "book.ini:5: warning: left out 1" in done.stderr
    ids = column(rows(made), "id")
    assert column(rows(tmp_path / "out/book.tsv"), "id") == ids[3:] + ids[:3]
    assert "only 3 of the 7" in build(tmp_path, text + "count = 4\n", status=2).stderr


def test_a_drawn_seed_repeats_the_run(tmp_path):
    seed = build(tmp_path, "[puzzles]\n").stderr.split("seed = ")[1].strip()
    build(tmp_path, "[puzzles]\n", "--set", f"book.seed={seed}", "-o", "again")
    assert (tmp_path / "again/book.pdf").read_bytes() == (tmp_path / "out/book.pdf").read_bytes()


@pytest.mark.parametrize(
    "parts, limit",
    [
        ("count = 15000\n[puzzles Two]\nsize = 4\ncount = 15000", "20000 puzzles"),
        ("count = 10001\nper_page = 1", "10000 pages"),
        ("count = 6000\nper_page = 1\n[answers]\nper_page = 1", "10000 pages"),
    ],
)
def test_a_book_past_a_limit_is_refused_before_its_puzzles_are_made(tmp_path, parts, limit):
    """Making them would end in another message, since this board runs out."""
    assert limit in build(tmp_path, f"{HEAD}[puzzles]\nsize = 4\n{parts}\n", status=2).stderr
