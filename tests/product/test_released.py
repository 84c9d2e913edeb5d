"""A layout keeps the puzzles, numbers, columns and file names that the release gave it.

If this fails, the change is wrong: tests/released is never remade. Columns and files may be added.
"""

import contextlib
import re
import shutil
import sqlite3
from urllib.parse import quote

import pytest
from press import PROGRAM, ROOT, contents, rows, run
from studio import project, started, studio

RELEASED = ROOT / "tests/released"
DELIVERED = RELEASED / "delivered"
MAY_CHANGE = {"page", "answer_page", "description", "answer_description"}
LAYOUTS = "book book-source book-grids daily daily-source class class-same class-source".split()
FEBRUARY = ["daily.from=2027-02-01", "daily.to=2027-02-02"]
AFRESH = ["book.seed=afresh", "puzzles.grade=beginner"]
CONTINUATIONS = {
    "continued": FEBRUARY,
    "continued-afresh": [*FEBRUARY, *AFRESH, "daily.printed=out/continued.tsv"],
}


def build_released(folder, layout, settings=(), status=0):
    flags = [word for setting in settings for word in ("--set", setting)]
    return run("build", RELEASED / f"{layout}.ini", *flags, cwd=folder, status=status)


def lasting(row, columns):
    return {column: row[column] for column in columns if column not in MAY_CHANGE}


def assert_as_released(out, layout, case, release=RELEASED):
    listed, expected = rows(out / f"{layout}.tsv"), rows(release / f"expected/{case}.tsv")
    columns = list(expected[0])
    assert [column for column in listed[0] if column in columns] == columns
    assert [lasting(row, columns) for row in listed] == [lasting(row, columns) for row in expected]
    names = (release / f"expected/{case}.files").read_text(encoding="utf-8").split()
    assert [name for name in names if not (out / name).is_file()] == []


@pytest.fixture
def delivered(tmp_path):
    return shutil.copytree(DELIVERED, tmp_path / "out")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_gives_what_it_gave(layout, tmp_path):
    build_released(tmp_path, layout)
    assert_as_released(tmp_path / "out", layout, layout)


@pytest.mark.parametrize("case", CONTINUATIONS)
def test_a_delivered_daily_is_continued(case, delivered):
    build_released(delivered.parent, "continued", CONTINUATIONS[case])
    assert_as_released(delivered, "continued", case)
    listed, earlier = rows(delivered / "continued.tsv"), rows(DELIVERED / "continued.tsv")
    for row, before in zip(listed, earlier):
        assert lasting(row, before) == lasting(before, before)
        assert row["description"] and row["answer_description"]


@pytest.mark.parametrize("case", CONTINUATIONS)
def test_a_delivered_web_edition_keeps_its_dates_and_lessons(case, delivered):
    build_released(delivered.parent, "continued", CONTINUATIONS[case])
    packs = contents(delivered / "web/puzzles")
    assert contents(DELIVERED / "web/puzzles").items() <= packs.items()

    edition = (delivered / "web/edition.js").read_text(encoding="utf-8")
    for row in rows(RELEASED / f"expected/{case}.tsv"):
        assert edition.count(f'"puzzles/{row["date"]}.js"') == 1
        assert f'"{row["id"]}"' in edition
        assert row["regions"].encode() in packs[f"{row['date']}.js"]

    lesson = re.compile(r'"technique"\s*:\s*(\d+)')
    earlier = lesson.findall((DELIVERED / "web/edition.js").read_text(encoding="utf-8"))
    assert earlier and set(earlier) <= set(lesson.findall(edition))


def test_a_delivered_daily_is_not_continued_with_the_wrong_answer(delivered):
    done = build_released(delivered.parent, "continued", FEBRUARY + AFRESH, status=2)
    assert "2027-01-30" in done.stderr
    assert contents(delivered) == contents(DELIVERED)


@pytest.mark.parametrize("layout", ["book-swapped", "daily-serial"])
def test_a_layout_of_1_1_gives_what_it_gave(layout, tmp_path):
    build_released(tmp_path, f"1.1/{layout}")
    assert_as_released(tmp_path / "out", layout, layout, RELEASED / "1.1")


def test_a_class_gets_the_sets_that_it_got(tmp_path):
    for week in 1, 2:
        build_released(tmp_path, "1.1/class-levels", [f"class.set=week {week}"])
        name = f"class-levels-week-{week}"
        assert_as_released(tmp_path / "out", name, name, RELEASED / "1.1")


def test_a_stored_workspace_opens_whole_by_its_old_link(tmp_path):
    folder = shutil.copytree(RELEASED / "1.1/studio", tmp_path / "studio")
    (stored,) = RELEASED.glob("1.1/studio/workspaces/*/class-set")
    with studio(folder, "--shared") as door:
        assert door.base.endswith(f"/{'0' * 32}/")
        workspace = door.below(f"/w/{'1' * 32}/")
        (listed,) = workspace.get("api/home").json["projects"]
        path = project(listed["id"])
        text = (stored / "class-set.ini").read_text(encoding="utf-8")
        assert workspace.get(f"{path}/layout").json["text"] == text
        assert [file["name"] for file in workspace.get(f"{path}/files").json["files"]] == [
            "levels.csv"
        ]
        built = contents(stored / "out")
        assert len(built) == 3
        assert {name: workspace.get(f"{path}/out/{quote(name)}").body for name in built} == built


def test_stored_players_sign_in_and_keep_their_scores(tmp_path, delivered):
    data = tmp_path / "scores.sqlite"
    with contextlib.closing(sqlite3.connect(data)) as database:
        database.executescript((RELEASED / "1.1/scores.sql").read_text(encoding="utf-8"))
    flags = "--listen", "127.0.0.1:0", "--data", data
    with started(PROGRAM, "serve", delivered / "web", *flags) as guest:
        token = guest.post("api/sessions", {"name": "zoë", "password": "correct horse"}).json
        board = guest.get("api/boards/6x6-1", headers={"Starpress-Token": token["token"]}).json
    standings = [(row["name"], row["score"], row["own"]) for row in board["standings"]]
    assert standings == [("Zoë", 10000, True), ("Bo", 9600, False)]
