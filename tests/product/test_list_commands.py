"""generate, solve, rate, explain and convert, as a script or a setter uses them."""

import os
import pty
import re
import subprocess

import pytest
from boards import SMALL, SMALL_SOLUTION, STRIPES, grid
from press import PROGRAM, build, rows, run

ADDRESS = "https://puzz.link/p?starbattle/5/5/1/b7e88768"
IMPOSSIBLE = "ABCCC" + "C" * 5 + "D" * 5 + "E" * 10  # two regions of one cell touch
GRADES = ["beginner", "easy", "medium", "hard", "expert", "fiendish"]


def generate(*arguments, size=8, **options):
    return run("generate", "--size", size, "--seed", "test", *arguments, **options)


def header(done):
    return done.stdout.splitlines()[0].split("\t")


def listed(*boards):
    return "size\tstars\tregions\n" + "".join(f"5\t1\t{board}\n" for board in boards)


@pytest.fixture(scope="module")
def tens():
    return generate("--count", 6, size=10).stdout


def test_each_command_has_its_columns():
    common = ["id", "size", "stars", "regions"]
    rating = ["grade", "score", "steps"]
    assert header(generate()) == common + ["solution"] + rating
    assert header(run("convert", ADDRESS, "--format", "tsv")) == common
    assert header(run("solve", ADDRESS)) == common + ["solution", "solutions"]
    rated = header(run("rate", ADDRESS))
    assert rated[:10] == common + ["solution", "solutions"] + rating + ["search_steps"]


def test_rate_agrees_with_generate_and_counts_every_step(tens):
    done = run("rate", "-", input=tens)
    for made, rated in zip(rows(tens), rows(done.stdout), strict=True):
        assert made.items() <= rated.items()
        assert sum(int(rated[name]) for name in header(done)[10:]) == int(rated["steps"])


def test_rows_keep_their_order_on_any_number_of_threads(tens):
    text = tens + generate("--count", 700, size=7).stdout + tens
    ids = [row["id"] for row in rows(text) if row["id"] != "id"]
    for jobs in (1, 5):
        done = run("solve", "-", "--jobs", jobs, input=text)
        assert [row["id"] for row in rows(done.stdout)] == ids


def test_a_drawn_seed_repeats_the_run():
    first = run("generate", "--size", 8, "--count", 3)
    seed = re.search(r"--seed (\S+)", first.stderr)[1]
    again = run("generate", "--size", 8, "--count", 3, "--seed", seed)
    assert (again.stdout, again.stderr) == (first.stdout, "")


def test_grades_share_the_count_easiest_first():
    made = rows(generate("--grade", "Hard, easy,medium", "--count", 7).stdout)
    assert [row["grade"] for row in made] == ["easy"] * 3 + ["medium"] * 2 + ["hard"] * 2


def test_a_score_range_picks_from_the_same_stream():
    scores = sorted(int(row["score"]) for row in rows(generate("--count", 20).stdout))
    low, high = scores[5], scores[14]
    made = rows(generate("--count", 8, "--score", f"{low}-{high}").stdout)
    assert len(made) == 8 and all(low <= int(row["score"]) <= high for row in made)


def test_exclude_knows_mirrored_puzzles_without_a_star_count(tens, tmp_path):
    made = rows(tens)
    (tmp_path / "a.txt").write_text("\n".join(row[::-1] for row in grid(made[0]["regions"])))
    (tmp_path / "b.txt").write_text(made[2]["regions"])
    flags = ["--exclude", tmp_path / "a.txt", "--exclude", tmp_path / "b.txt"]
    assert rows(generate("--count", 4, *flags, size=10).stdout) == made[1:2] + made[3:]


@pytest.mark.parametrize(
    "words, cause",
    [
        ("generate", "--size"),
        ("generate --size 8x", "'8x'"),
        ("generate --size 26", "4 to 25"),
        ("generate --size 6 --stars 2", "do not fit"),
        ("generate --size 8 --count 0", "--count"),
        ("generate --size 8 --count 1e3", "--count"),
        ("generate --size 8 --grade eazy", "did you mean 'easy'"),
        ("generate --size 8 --score 60-40", "--score"),
        ("generate --size 8 --seed=", "--seed"),
        ("generate --size 8 --exclude absent.tsv", "absent.tsv"),
        ("generate --size 8 --format csv", "tsv"),
        (f"solve {ADDRESS} --count-to 1", "--count-to"),
        (f"solve {ADDRESS} --stars 0", "--stars"),
        (f"convert {ADDRESS}", "--format"),
        ("rate .", "folder"),
        ("explain https://puzz.link/p?starbattle/5/5", "cut off"),
    ],
)
def test_bad_usage_is_refused_before_any_output(words, cause):
    done = run(*words.split(), status=2)
    assert cause in done.stderr and done.stdout == ""


def test_solutions_are_counted_and_every_puzzle_gets_its_row():
    text = listed(STRIPES, IMPOSSIBLE, SMALL)
    for limit, count in ((2, "2+"), (14, "14+"), (15, "14")):
        done = run("solve", "-", "--count-to", limit, input=text, status=1)
        found = [(row["solutions"], row["solution"]) for row in rows(done.stdout)]
        assert found == [(count, ""), ("0", ""), ("1", SMALL_SOLUTION)]
    assert "<stdin>:3: error: this puzzle has no solution" in done.stderr
    rated = rows(run("rate", "-", input=text, status=1).stdout)
    assert [row["grade"] in GRADES for row in rated] == [False, False, True]
    assert run("solve", "-", "--format", "url", input=text, status=1).stdout == ADDRESS + "\n"


def test_two_solutions_are_shown_with_the_cells_that_differ():
    message, *drawing = run("solve", "-", input=listed(STRIPES), status=1).stderr.splitlines()
    answers = [[], []]
    for line in drawing[2::2]:
        for stars, cells in zip(answers, line.split("┃")[1::2], strict=True):
            stars.append(cells.index("★") // 4)
    for stars in answers:
        assert sorted(stars) == list(range(5))
        assert all(abs(above - below) > 1 for above, below in zip(stars, stars[1:]))
    cells = [{f"{'abcde'[x]}{y}" for y, x in enumerate(stars, 1)} for stars in answers]
    assert set(re.findall(r"\b[a-e][1-5]\b", message)) == cells[0] ^ cells[1] != set()


def test_a_missing_star_count_is_worked_out_and_said(tens):
    made = rows(tens)[0]
    done = run("solve", "-", input=made["regions"])
    assert rows(done.stdout)[0]["solution"] == made["solution"]
    assert "<stdin>:1: note: no star count is given; using 2 stars" in done.stderr
    assert run("solve", "-", "--stars", 2, input=made["regions"]).stderr == ""


def test_a_star_count_that_cannot_be_worked_out_is_asked_for():
    done = run("solve", "-", input="".join(letter * 10 for letter in "ABCDEFGHIJ"), status=2)
    assert "--stars" in done.stderr and done.stdout == ""


def test_a_stated_star_count_outranks_the_flag_with_a_warning(tens):
    done = run("convert", "-", "--stars", 1, "--format", "tsv", input=tens)
    assert {row["stars"] for row in rows(done.stdout)} == {"2"}
    assert done.stderr.count("warning") == 1


def test_a_missing_file_does_not_stop_the_others():
    assert len(rows(run("solve", ADDRESS, "absent.txt", ADDRESS, status=2).stdout)) == 2


def test_explain_marks_each_star_once_and_reads_back(tens):
    made = rows(tens)[0]
    text = run("explain", "-", "--stars", 2, input=made["regions"]).stdout
    assert len(re.findall(r"^Step \d+", text, re.M)) == int(made["steps"])
    starred = [
        (int(number) - 1) * 10 + mark.start() // 4
        for number, cells in re.findall(r"^ ?(\d+) ┃(.*)┃", text, re.M)
        for mark in re.finditer(r"\[★\]", cells)
    ]
    assert sorted(starred) == [at for at, mark in enumerate(made["solution"]) if mark == "*"]
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("command", ["explain", "rate --format grid", "solve --format pzprv3"])
def test_every_command_reads_what_another_writes(command, tens):
    text = run(*command.split(), "-", input=tens).stdout
    back = run("solve", "-", input=text)
    assert (back.stdout, back.stderr) == (run("solve", "-", input=tens).stdout, "")


def test_a_terminal_gets_a_grid():
    ours, theirs = pty.openpty()
    subprocess.run([PROGRAM, "solve", ADDRESS], stdout=theirs, check=True)
    os.close(theirs)
    assert os.read(ours, 4).startswith(b"id: ")
    os.close(ours)


def test_a_closed_pipe_or_a_full_disk_ends_the_work():
    command = [PROGRAM, "generate", "--size", "10", "--count", "1000000", "--seed", "test"]
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe, open("/dev/full", "w") as disk:
        for target, said in ((pipe, ""), (disk, "No space left")):
            done = subprocess.run(command, stdout=target, stderr=subprocess.PIPE, text=True)
            assert done.returncode == 1 and said in done.stderr and bool(said) == bool(done.stderr)


def test_a_book_prints_only_a_sound_source(tmp_path):
    layout = "[book]\nseed = 1\n[puzzles]\nsource = own.txt\n"
    (tmp_path / "own.txt").write_text(f"id: mine\n{ADDRESS}\n1*{STRIPES}")
    assert "own.txt:3: error: this puzzle has more" in build(tmp_path, layout, status=1).stderr
    assert not (tmp_path / "out").exists()
    (tmp_path / "own.txt").write_text(f"id: mine\n{ADDRESS}")
    build(tmp_path, layout)
    printed = rows(tmp_path / "out" / "book.tsv")
    assert [(row["id"], row["solution"]) for row in printed] == [("mine", SMALL_SOLUTION)]


def test_generate_shows_the_answers_on_request():
    order = "generate --size 6 --count 3 --seed 1".split()
    solved = run("solve", "-", "--format", "pzprv3", input=run(*order).stdout).stdout
    assert run(*order, "--format", "pzprv3", "--answers").stdout == solved
    assert run(*order, "--format", "grid", "--answers").stdout.count("★") == 18
    assert "★" not in run(*order, "--format", "grid").stdout
    assert "cannot hold answers" in run(*order, "--format", "url", "--answers", status=2).stderr
