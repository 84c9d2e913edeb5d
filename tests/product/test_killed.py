"""A build is killed at each rename, link and unlink in turn. The next one always recovers."""

import itertools
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from press import PROGRAM, SANITIZED, contents, is_first_panel_note, rows, run, tool, write_layout

DAILY = """
    [book]
    seed = killed
    url = example.com
    [daily]
    from = 2027-01-04
    to = 2027-01-04
    [output]
    formats = svg, html
    [puzzles]
    size = 5
    grade = beginner
"""
BOOK = """
    [book]
    seed = killed
    [page]
    size = a6
    [output]
    formats = svg
    [puzzles]
    size = 5
    grade = beginner
    count = 3
    per_page = 1
"""
GRIDS = BOOK.replace("svg", "svg\n    images = puzzles")
NEW_SEED = ["book.seed=new"]
FEWER = [*NEW_SEED, "puzzles.count=2"]
LATER = ["daily.from=2027-02-01", "daily.to=2027-02-01"]
# A web edition has many files, and the books already try each link and unlink.
RENAMES = {"ONLY_RENAMES": "1"}
# A sanitized build is slow to start, so there only every seventh call is tried.
STRIDE = 7 if SANITIZED else 1


@pytest.fixture(scope="module")
def shim(tmp_path_factory):
    library = tmp_path_factory.mktemp("shim") / "kill_at.so"
    tool("cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("kill_at.c"))
    options = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
    return {**os.environ, "LD_PRELOAD": str(library), "ASAN_OPTIONS": options}


def words(out, settings):
    return ["build", out.with_name("book.ini"), "-o", out] + [f"--set={s}" for s in settings]


def build(out, settings=()):
    run(*words(out, settings))
    return state(out)


def state(out):
    return contents(out), sorted(str(path.relative_to(out)) for path in out.rglob("*"))


def kill(out, settings, environment, call):
    """False if the build ended before that call."""
    environment = {**environment, "KILL_AT": str(call)}
    done = subprocess.run([PROGRAM, *words(out, settings)], env=environment, capture_output=True)
    assert done.returncode in (0, -signal.SIGKILL), done.stderr
    return done.returncode != 0


def copy(source, name):
    target = source.with_name(name)
    shutil.rmtree(target, ignore_errors=True)
    return shutil.copytree(source, target)


def read_list(out):
    path = out / "book.tsv"
    return rows(path) if path.exists() else []


def assert_listed_files_exist(out):
    for row in read_list(out):
        names = [f"book-{int(row['page']):03}.svg"] if "image" not in row else []
        if "image" in row:
            names += [f"{row['image']}.svg", f"{row['image'].replace('puzzle', 'answer')}.svg"]
        if "date" in row:
            names += [f"book-{row['date']}.svg", f"web/puzzles/{row['date']}.js", "web/index.html"]
        assert [name for name in names if not (out / name).exists()] == []


@pytest.mark.parametrize(
    "layout, first, killed, changed, variables",
    [
        (DAILY, True, [], [*LATER, "output.formats=svg"], RENAMES),
        (DAILY, False, [*NEW_SEED, "daily.to=2027-01-05"], LATER, RENAMES),
        (BOOK, True, [], FEWER, {}),
        (BOOK, False, FEWER, ["puzzles.count=1"], {}),
        (GRIDS, False, FEWER, ["output.formats=eps"], {"NO_LINKS": "1"}),
    ],
    ids=["first daily", "later daily", "first book", "later book", "without links"],
)
def test_a_kill_at_every_call(tmp_path, shim, layout, first, killed, changed, variables):
    write_layout(tmp_path, layout)
    before = tmp_path / "before"
    before.mkdir()
    if not first:
        build(before)
    after = copy(before, "after")
    whole = build(after, killed)
    # The list tells whether the killed build counts.
    expected = [(read_list(out), build(copy(out, "next"), changed)) for out in (before, after)]
    lists = []
    for call in itertools.count(1, STRIDE):
        out = copy(before, "out")
        if not kill(out, killed, shim | variables, call):
            break
        assert_listed_files_exist(out)
        lists.append(read_list(out))
        assert (lists[-1], build(copy(out, "next"), changed)) in expected, call
        assert build(out, killed) == whole, call
    assert state(out) == whole
    assert lists[0] == read_list(before)
    # The list is the last file to be renamed.
    assert SANITIZED or lists[-1] == read_list(before if variables is RENAMES else after)


def test_a_kill_while_recovering(tmp_path, shim):
    write_layout(tmp_path, BOOK)
    half = tmp_path / "half"
    whole = build(half)
    assert kill(half, FEWER, shim, 7)
    assert any(contents(half)[name] != text for name, text in whole[0].items())
    for call in itertools.count(1, STRIDE):
        out = copy(half, "out")
        if not kill(out, [], shim, call):
            break
        assert_listed_files_exist(out)
        assert build(out) == whole, call
    assert call > 1


def test_check_and_the_next_build_still_tell_what_is_replaced(tmp_path, shim):
    write_layout(tmp_path, DAILY)
    out = tmp_path / "out"
    assert kill(out, [], shim, 8) and not (out / "web/edition.js").exists()
    assert list(out.glob("web/puzzles/*"))
    assert is_first_panel_note(run("check", *words(out, [])[1:]).stderr)
    build(out)
    assert kill(out, NEW_SEED, shim, 30)
    for command in "check", "build":
        assert "replaces or removes 1 of the 1" in run(command, *words(out, NEW_SEED)[1:]).stderr


@pytest.mark.parametrize("moved", [1, 4])
def test_a_folder_that_the_release_left_half_moved(tmp_path, moved):
    """It moved the list, the packs, the player by name and then the panels, with no journal."""
    write_layout(tmp_path, DAILY)
    out = tmp_path / "out"
    whole = build(out)
    waiting = sorted(out.glob("web/*.*"))[moved:] + sorted(out.glob("*.svg"))
    (out / ".starpress-unfinished").mkdir()
    for index, path in enumerate(waiting, moved + 2):
        path.rename(out / f".starpress-unfinished/new-{index}")
    other = copy(out, "other")
    assert run(*words(out, [])).stderr == "" and state(out) == whole
    assert "was stopped while it moved its files" in run(*words(other, LATER)).stderr
    assert os.listdir(other / "web/puzzles") == ["2027-02-01.js"]


def test_a_journal_never_leads_out_of_its_folder(tmp_path):
    write_layout(tmp_path, BOOK)
    scratch = tmp_path / "out/.starpress-unfinished"
    scratch.mkdir(parents=True)
    (scratch / "journal").write_bytes(b"-../book.ini\0")
    build(tmp_path / "out")
    assert (tmp_path / "book.ini").exists() and not scratch.exists()
