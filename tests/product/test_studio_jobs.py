"""The studio's forms, previews and builds, and the workers that make them."""

import contextlib
import io
import json
import os
import re
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import pytest
from PIL import Image

from press import ROOT, SANITIZED, contents, rows, run, write_layout
from studio import studio as start_studio

PATIENCE = 120
SAME_DATE = {**os.environ, "SOURCE_DATE_EPOCH": "1800000000"}
SEEDED = "[book]\ntitle = Stars\nseed = one\n"
PUZZLES = "[puzzles]\nsize = 6\ncount = 2\n"
BOOK = SEEDED + "[title]\n" + PUZZLES
DAILY = SEEDED + "[daily]\nfrom = 2027-01-04\nto = 2027-01-06\n[puzzles]\nsize = 6\n"
CLASS = SEEDED + "[class]\npupils = 3\n" + PUZZLES
SLOW = SEEDED + "[puzzles]\nsize = 10\ngrade = fiendish\ncount = 5000\n"
HEAVY = SEEDED + "[output]\nformats = png\ndpi = 1200\n[puzzles]\nsize = 6\ncount = 600\n"


class Studio:
    """One workspace of a running server."""

    def __init__(self, client, folder):
        self.client, self.folder, self.pid = client, folder, client.process.pid

    def fetch(self, path):
        return self.client.get(path, status=None)

    def ask(self, path, method="GET", body=None, status=200):
        return self.client.ask(method, path, body, status).json

    def picture(self, path):
        return Image.open(io.BytesIO(self.client.get(path).body))

    def write(self, text, name="book"):
        """Saves a layout as another editor would, and gives the project's address."""
        write_layout(self.folder, text, "saving").rename(self.folder / f"{name}.ini")
        return f"api/projects/{name}"

    def start(self, project, confirmed=False):
        body = {"revision": self.ask(f"{project}/stamp")["revision"], "confirmed": confirmed}
        return "api/jobs/" + self.ask(f"{project}/build", "POST", body)["job"]

    def outcome(self, job):
        return until(lambda: self.ask(job), lambda j: j["state"] not in ("waiting", "running"))

    def build(self, project, confirmed=False):
        return self.outcome(self.start(project, confirmed))

    def workers(self):
        return {pid for pid, parent in processes().items() if parent == self.pid}

    def new_workspace(self):
        before = set(self.folder.glob("workspaces/*"))
        client = self.client.workspace()
        (folder,) = set(self.folder.glob("workspaces/*")) - before
        return Studio(client, folder)


def processes():
    """The parent of each process that is alive."""
    parents = {}
    for name in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError):
            state, parent = Path("/proc", name, "stat").read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                parents[int(name)] = int(parent)
    return parents


def until(look, is_ready=bool):
    deadline = time.monotonic() + PATIENCE
    while not is_ready(seen := look()):
        assert time.monotonic() < deadline, seen
        time.sleep(0.02)
    return seen


@contextlib.contextmanager
def serving(folder, *flags, **variables):
    """Workers share the server's standard error, which is where a sanitizer would report."""
    with start_studio(folder, *flags, stderr=subprocess.PIPE, env=SAME_DATE | variables) as client:
        yield Studio(client, folder)
        if client.process.poll() is None:
            client.process.terminate()
            assert client.process.wait(PATIENCE) == 0
        assert client.process.stderr.read() == "The studio runs until you press Ctrl-C.\n"


@pytest.fixture
def studio(tmp_path):
    with serving(tmp_path) as served:
        yield served


@pytest.fixture
def background():
    pool = ThreadPoolExecutor()
    yield pool.submit
    pool.shutdown(wait=False)


def fields(form, kind, ordinal=1):
    (section,) = [s for s in form["sections"] if (s["kind"], s["ordinal"]) == (kind, ordinal)]
    return {field["key"]: field for field in section["fields"]}


def places(reply, severity="error"):
    found = [m for m in reply["messages"] if m["severity"] == severity]
    return [(m["section"]["kind"], m["section"]["ordinal"], m["key"]) for m in found]


def apply_fix(studio, project, form):
    (fix,) = [message["fix"] for message in form["messages"] if "fix" in message]
    studio.ask(f"{project}/edits", "POST", {"base": form["revision"], "edits": fix["edits"]})


@pytest.mark.parametrize(
    "text, labels",
    [
        (
            BOOK + "[hints]\n[page]\nprinter_rules = warn\nprinter = kdp\n[cover]\n"
            "[output]\nformats = pdf, svg, html\n",
            {"Book pages", "Cover", "Puzzle list", "Web edition"},
        ),
        (DAILY + "[output]\nformats = pdf, png\n", {"2027-01-04", "Puzzle list"}),
        (CLASS, {"Worksheets", "Answer keys", "Puzzle list"}),
    ],
    ids=["book", "daily", "class"],
)
@pytest.mark.parametrize("previewed", [False, True])
def test_a_build_gives_the_bytes_of_the_command(studio, text, labels, previewed):
    for title in ("An earlier title", "Stars") if previewed else ():
        project = studio.write(text.replace("Stars", title))
        studio.picture(f"{project}/pages/0/0?stamp={studio.ask(f'{project}/plan')['stamp']}")
    job = studio.build(studio.write(text))
    assert job["state"] == "done", job
    run("build", "book.ini", "-o", "batch", cwd=studio.folder, env=SAME_DATE)
    expected = contents(studio.folder / "batch")
    assert contents(studio.folder / "out") == expected
    assert {f["name"]: f["size"] for f in job["files"]} == {n: len(b) for n, b in expected.items()}
    assert labels <= {file["label"] for file in job["files"]}


def test_every_key_has_a_field_in_some_form(studio):
    reference = (ROOT / "docs/keys.md").read_text(encoding="utf-8")
    documented = {
        (kind, key)
        for kind, table in re.findall(r"^### \[(\w+)(.*?)(?=^#|\Z)", reference, re.M | re.S)
        for key in re.findall(r"^\| `(\w+)` \|", table, re.M)
    }
    shown = {}
    for text in (BOOK, DAILY, CLASS):
        addable = studio.ask(f"{studio.write(text)}/form")["addable"]
        project = studio.write(text + "".join(f"[{part['kind']}]\n" for part in addable))
        for section in studio.ask(f"{project}/form")["sections"]:
            shown |= {(section["kind"], field["key"]): field for field in section["fields"]}
    assert len(documented) > 50 and set(shown) == documented
    assert [key for key, field in shown.items() if field["type"] == "other"] == []
    assert [
        key for key, field in shown.items() if field["type"] == "path" and not field["file"]
    ] == []


def test_a_form_tells_what_is_written_and_what_is_in_force(studio):
    form = studio.ask(studio.write(BOOK + "[cover]\n[words]\nanswers_heading = Keys\n") + "/form")
    size, stars = (fields(form, "puzzles")[key] for key in ("size", "stars"))
    assert (size["value"], size["effective"], size["placeholder"]) == ("6", "6", "10")
    assert (stars["value"], stars["effective"]) == (None, "1")
    assert fields(form, "book")["seed"]["seed"]
    assert {w["key"]: w["value"] for w in form["words"] if w["value"]} == {
        "answers_heading": "Keys"
    }
    colors = [s for field in fields(form, "cover").values() for s in field["suggestions"]]
    assert {"name": "white", "label": "White", "color": "#ffffff"} in colors
    assert {"title", "cover", "answers"}.isdisjoint(part["kind"] for part in form["addable"])


def test_only_what_the_board_allows_is_offered(studio):
    form = studio.ask(
        studio.write(SEEDED + "[puzzles]\nsize = 5\n[puzzles]\nsize = 10\n") + "/form"
    )

    def offered(ordinal, key):
        return [c["name"] for c in fields(form, "puzzles", ordinal)[key]["choices"] if c["offered"]]

    assert offered(1, "grade") == ["beginner", "easy", "medium"]
    assert offered(2, "grade") == ["easy", "medium", "hard", "expert", "fiendish"]
    assert (offered(1, "stars"), offered(2, "stars")) == (["1"], ["1", "2"])


def test_a_form_offers_a_printers_sizes_and_the_bundled_fonts(studio):
    def offered(page, kind, key):
        form = studio.ask(studio.write(f"{BOOK}[page]\n{page}") + "/form")
        return [option["name"] for option in fields(form, kind)[key]["suggestions"]]

    assert "6x9in" not in offered("", "page", "size")
    for page in ("printer = kdp", "printer = lulu\nbinding = hardcover"):
        assert {"6x9in", "a5"} <= set(offered(page, "page", "size"))
    hardcovers = ["5.5x8.5in", "6x9in", "6.14x9.21in", "7x10in", "8.25x11in"]
    assert offered("printer = kdp\nbinding = hardcover", "page", "size") == hardcovers
    text, headings = (set(offered("", "style", key)) for key in ("font", "heading_font"))
    assert "Source Serif 4" in text < headings and "Lobster Two" in headings - text


def test_a_panel_is_measured_in_the_unit_of_its_width(studio):
    for width, height, size in [
        ("22p9", "34p6", "22p9 × 34p6 picas"),
        ("96mm", "140.5mm", "96 × 140.5 mm"),
        ("3.75in", "5.5in", "3.75 × 5.5 in"),
        ("1080px", "1350px", "1080 × 1350 px"),
    ]:
        layout = DAILY.replace("[daily]", f"[daily]\nwidth = {width}\nheight = {height}")
        assert studio.ask(f"{studio.write(layout)}/plan")["documents"][0]["size"] == size


def test_a_theme_or_a_language_is_a_file_to_use_and_no_project(studio):
    project = studio.write(BOOK)
    studio.write("[style]\nstar = cat\n[page]\nsize = a5\n", "plain")
    studio.write((ROOT / "layouts/themes/kids.ini").read_text(), "house")
    studio.write("[language]\ncode = pl\n[words]\nanswers_heading = Klucz\n", "polski")
    assert [listed["id"] for listed in studio.ask("api/home")["projects"]] == ["book", "plain"]
    uses = {file["name"]: file["use"] for file in studio.ask(f"{project}/files")["files"]}
    assert uses == {"house.ini": "theme", "polski.ini": "language"}


def test_a_copy_can_keep_the_puzzles_if_there_is_a_seed(studio):
    twin = {"copy": "book", "puzzles": "same"}
    studio.write(BOOK)
    assert studio.ask(studio.client.create(**twin) + "/layout")["text"] == BOOK
    studio.write(PUZZLES)
    assert "no seed" in studio.ask("api/projects", "POST", twin, 422)["error"]


def test_faults_stand_at_their_fields(studio):
    project = studio.write(BOOK + "[puzzles]\ncount = ten\n[text]\nimage = lost.png\n")
    form, plan = studio.ask(f"{project}/form"), studio.ask(f"{project}/plan")
    assert places(form) == places(plan) == [("puzzles", 2, "count"), ("text", 1, "image")]
    assert (form["ok"], plan["ok"], plan["documents"]) == (False, False, [])
    assert fields(form, "puzzles", 2)["count"]["value"] == "ten"
    assert {message["file"] for message in form["messages"]} == {"book.ini"}
    assert str(studio.folder) not in json.dumps(form)


def test_a_key_without_a_field_can_be_removed_from_its_message(studio):
    project = studio.write(BOOK + "flavour = mint\n")
    apply_fix(studio, project, studio.ask(f"{project}/form"))
    assert (studio.folder / "book.ini").read_text() == BOOK


def test_a_fault_in_a_named_file_stands_at_the_key_that_names_it(studio):
    (studio.folder / "mine.txt").write_text("AAB\nno puzzle\n")
    plan = studio.ask(studio.write(BOOK + "[puzzles]\nsource = mine.txt\n") + "/plan")
    assert set(places(plan)) == {("puzzles", 2, "source")}
    assert {message["file"] for message in plan["messages"]} == {"mine.txt"}


@pytest.mark.parametrize(
    "heading, key", [("Level", ""), ("Niveau", ""), ("Group", "level_column = Group")]
)
def test_a_rosters_levels_are_offered_before_any_is_named(studio, heading, key):
    roster = f"Name,{heading}\nAda,Top  Set\nBo,2\nCy,top set\nDi,\n"
    (studio.folder / "names.csv").write_text(roster)
    project = studio.write(CLASS.replace("pupils = 3", f"roster = names.csv\n{key}"))
    levels = fields(studio.ask(f"{project}/form"), "puzzles")["levels"]
    assert [(level["name"], level["label"]) for level in levels["suggestions"]] == [
        ("top set", "Top Set"),
        ("2", "2"),
    ]


def test_a_sections_levels_are_spelled_out(studio):
    form = studio.ask(studio.write(f"{CLASS}levels = 1-3; Core\n{PUZZLES}levels = 4\n") + "/form")
    assert [fields(form, "puzzles", n)["levels"]["effective"] for n in (1, 2)] == [
        "1, 2, 3, core",
        "4",
    ]


def test_advice_about_levels_names_the_field(studio):
    (studio.folder / "names.csv").write_text("Name,Level\nAda,1\nBo,2\n")
    project = studio.write(CLASS.replace("pupils = 3", "roster = names.csv") + "levels = 1\n")
    said = [message["text"] for message in studio.ask(f"{project}/plan")["messages"]]
    assert any("add it to 'For these levels'" in text for text in said), said


def test_file_names_are_offered_by_example_and_paper_by_its_shares(studio):
    names = fields(studio.ask(f"{studio.write(DAILY)}/form"), "output")["names"]
    assert {"name": "sb{yy}{mm}{dd}", "label": "sb270104"} in names["suggestions"]
    shares = fields(studio.ask(f"{studio.write(CLASS)}/form"), "class")["per_sheet"]
    assert [choice["name"] for choice in shares["choices"]] == ["1", "2", "4"]


def test_each_sets_zip_has_its_name(studio):
    project = studio.write(CLASS.replace("pupils = 3", "set = Week 2"))
    assert studio.build(project)["state"] == "done"
    assert "book-week-2.zip" in studio.fetch(f"{project}/out.zip").headers["Content-Disposition"]


def test_a_roster_is_shown_and_read_again_when_it_changes(studio):
    roster = studio.folder / "names.csv"
    roster.write_text("Name,Level\nAda,easy\nBo,\n")
    project = studio.write(CLASS.replace("pupils = 3", "roster = names.csv"))
    read = studio.ask(f"{project}/form")["roster"]
    assert read["pupils"] == [{"name": "Ada", "grade": "easy"}, {"name": "Bo", "grade": None}]
    assert "under 'Name'" in read["note"]
    assert {puzzle["copy"] for puzzle in studio.ask(f"{project}/plan")["puzzles"]} == {"Ada", "Bo"}
    roster.write_text("Name\n")
    form = studio.ask(f"{project}/form")
    assert (form["roster"], places(form)) == (None, [("class", 1, "roster")])


def test_a_file_outside_the_workspace_is_not_read(tmp_path):
    (tmp_path / "inside").mkdir()
    (tmp_path / "private.txt").write_text("Ada\nBo\n")
    with serving(tmp_path / "inside") as studio:
        project = studio.write(CLASS.replace("pupils = 3", "roster = ../private.txt"))
        form = studio.ask(f"{project}/form")
        assert (form["roster"], places(form)) == (None, [("class", 1, "roster")])
        assert studio.build(project)["state"] == "failed"


def test_the_plan_tells_where_things_are_as_the_list_does(studio):
    project = studio.write(BOOK + "[hints]\n[output]\nimages = puzzles\n")
    plan = studio.ask(f"{project}/plan")
    studio.build(project)
    listed = [
        (r["grade"], int(r["score"]), int(r["page"])) for r in rows(studio.folder / "out/book.tsv")
    ]
    assert [(p["grade"], p["score"], p["page"] + 1) for p in plan["puzzles"]] == listed
    assert [document["label"] for document in plan["documents"]] == ["Pages"]
    assert [part["section"]["kind"] for part in plan["parts"]] == [
        "title",
        "puzzles",
        "hints",
        "answers",
    ]
    plan = studio.ask(f"{studio.write(DAILY)}/plan")
    labels = [plan["documents"][puzzle["document"]]["label"] for puzzle in plan["puzzles"]]
    assert labels == ["2027-01-04", "2027-01-05", "2027-01-06"]


def test_a_page_is_the_real_one(studio):
    project = studio.write(BOOK + "[page]\nsize = 6x9in\n[output]\nformats = png\ndpi = 100\n")
    stamp = studio.ask(f"{project}/plan")["stamp"]
    studio.build(project)
    page = studio.picture(f"{project}/pages/0/0?stamp={stamp}&width=600")
    assert page.tobytes() == Image.open(studio.folder / "out/book-001.png").tobytes()
    assert 4090 < studio.picture(f"{project}/pages/0/0?stamp={stamp}&width=99999").height <= 4096
    studio.ask(f"{project}/pages/0/99?stamp={stamp}", status=404)
    studio.ask(f"{project}/pages/0/first?stamp={stamp}", status=400)


def test_the_last_good_pages_outlast_a_fault_but_not_a_change(studio):
    project = studio.write(BOOK)
    page = f"{project}/pages/0/0?stamp={studio.ask(f'{project}/plan')['stamp']}"
    assert not studio.ask(studio.write(BOOK + "stars = many\n") + "/plan")["ok"]
    assert studio.picture(page).width == 800
    assert studio.ask(studio.write(BOOK + "[hints]\n") + "/plan")["ok"]
    assert studio.ask(page, status=409)["superseded"]


def test_without_a_seed_the_download_has_the_puzzles_of_the_preview(studio):
    project = studio.write(PUZZLES.replace("count = 2", "count = 12"))
    scores = [puzzle["score"] for puzzle in studio.ask(f"{project}/plan")["puzzles"]]
    os.kill(studio.workers().pop(), signal.SIGKILL)
    until(lambda: not studio.workers())
    studio.build(project)
    assert [int(row["score"]) for row in rows(studio.folder / "out/book.tsv")] == scores
    form = studio.ask(f"{project}/form")
    assert places(form, "note") == [("book", 1, "seed")]
    apply_fix(studio, project, form)
    run("build", "book.ini", "-o", "batch", cwd=studio.folder, env=SAME_DATE)
    assert contents(studio.folder / "out") == contents(studio.folder / "batch")


def generated(studio, project, least=1):
    return until(lambda: studio.ask(f"{project}/progress").get("done", 0), lambda n: n >= least)


def test_newer_typing_supersedes_a_slow_plan(studio, background):
    project = studio.write(SLOW)
    slow = background(studio.ask, f"{project}/plan", status=409)
    generated(studio, project)
    assert studio.ask(f"{project}/form")["ok"] and not slow.done()
    assert len(studio.ask(f"{studio.write(BOOK)}/plan")["puzzles"]) == 2
    assert slow.result()["superseded"]


def test_a_change_of_wording_keeps_the_puzzles_made_so_far(studio):
    project = studio.write(SLOW)
    studio.ask(f"{project}/form")
    generated(studio, project, 8)
    assert studio.ask(f"{studio.write(SLOW.replace('Stars', 'Moons'))}/form")["title"] == "Moons"
    before = generated(studio, project)
    assert until(lambda: generated(studio, project), lambda done: done != before) > before >= 8


def drawing(studio, job):
    until(lambda: studio.ask(job), lambda state: state.get("activity") == "Drawing")


@pytest.mark.parametrize("killed", [False, True])
def test_a_cancelled_or_killed_build_leaves_the_earlier_output(studio, killed):
    studio.build(studio.write(BOOK))
    until(lambda: not studio.workers())
    before = contents(studio.folder / "out")
    project = studio.write(HEAVY)
    job = studio.start(project, confirmed=True)
    drawing(studio, job)
    (builder,) = studio.workers()
    assert studio.ask(f"{studio.write(BOOK)}/plan")["ok"]
    if killed:
        os.kill(builder, signal.SIGKILL)
    else:
        studio.ask(job, "DELETE")
    outcome = studio.outcome(job)
    assert outcome["state"] == ("failed" if killed else "cancelled")
    assert killed == ("ended unexpectedly" in json.dumps(outcome["messages"]))
    assert contents(studio.folder / "out") == before
    assert studio.build(project)["state"] == "done"


def test_a_killed_preview_costs_that_request_alone(studio, background):
    other = studio.write(BOOK, "other")
    studio.ask(f"{other}/plan")
    bystanders = studio.workers()
    project = studio.write(SLOW)
    slow = background(studio.ask, f"{project}/plan", status=500)
    generated(studio, project)
    os.kill((studio.workers() - bystanders).pop(), signal.SIGKILL)
    assert "ended unexpectedly" in slow.result()["error"]
    assert studio.ask(f"{project}/form")["ok"] and bystanders < studio.workers()


def test_a_build_uses_the_worker_that_has_the_puzzles(studio):
    project = studio.write(BOOK)
    studio.ask(f"{project}/plan")
    workers = studio.workers()
    assert studio.build(project)["state"] == "done"
    assert studio.ask(f"{project}/plan")["ok"] and studio.workers() == workers


def test_a_build_asks_before_it_replaces_puzzles(studio):
    project = studio.write(DAILY)
    assert [studio.build(project)["state"] for _ in range(2)] == ["done", "done"]
    before = contents(studio.folder / "out")
    question = studio.build(studio.write(DAILY.replace("seed = one", "seed = two")))
    assert (question["state"], question["files"]) == ("asking", [])
    assert question["messages"] and " -o" not in json.dumps(question)
    assert contents(studio.folder / "out") == before
    assert studio.build(project, confirmed=True)["state"] == "done"
    assert contents(studio.folder / "out") != before


def test_advice_needs_no_terminal(studio):
    studio.build(studio.write(DAILY))
    later = DAILY.replace("one", "two").replace("01-06", "01-08").replace("01-04", "01-07")
    job = studio.build(studio.write(later))
    (text,) = [m["text"] for m in job["messages"] if m["severity"] == "error"]
    assert "set printed = out/book.tsv under [daily]" in text and "start afresh" in text


def test_a_build_of_an_old_revision_is_refused(studio):
    old = studio.ask(f"{studio.write(BOOK)}/stamp")
    assert studio.ask(f"{studio.write(CLASS)}/build", "POST", old, status=409)["superseded"]


def test_work_is_stopped_at_its_time_and_idle_workers_end(tmp_path):
    with serving(tmp_path, STARPRESS_WORKER_SECONDS="1") as studio:
        project = studio.write(SLOW)
        job = studio.start(project)
        assert "stopped at its limit" in studio.ask(f"{project}/plan", status=500)["error"]
        assert "stopped at its limit" in studio.outcome(job)["messages"][0]["text"]
        studio.fetch(studio.write("[puzzles]\nsize = none\n") + "/plan")
        until(lambda: not studio.workers())


def test_a_worker_has_bounded_memory_and_none_of_the_servers_descriptors(studio):
    studio.ask(f"{studio.write(BOOK)}/plan")
    (worker,) = studio.workers()
    assert SANITIZED or resource.prlimit(worker, resource.RLIMIT_AS) == (2048 << 20,) * 2
    assert [path.name for path in Path(f"/proc/{worker}/fd").iterdir() if path.is_socket()] == ["0"]


def test_workers_die_with_the_server(tmp_path):
    with serving(tmp_path) as studio:
        studio.ask(f"{studio.write(SLOW)}/form")
        (worker,) = studio.workers()
        studio.client.process.kill()
        studio.client.process.wait()
    until(lambda: worker not in processes())


def test_the_server_ends_in_the_middle_of_work(tmp_path, background):
    with serving(tmp_path) as studio:
        project = studio.write(SLOW, "slow")
        background(studio.fetch, f"{project}/plan")
        generated(studio, project)
        drawing(studio, studio.start(studio.write(HEAVY)))
    assert not (tmp_path / "out").exists()


def test_idle_workers_give_way_to_new_ones(studio):
    projects = [studio.write(BOOK, f"book{number}") for number in range(6)]
    stamps = [studio.ask(f"{project}/plan")["stamp"] for project in projects]
    assert len(studio.workers()) == 4
    assert studio.picture(f"{projects[0]}/pages/0/0?stamp={stamps[0]}").width == 800


def test_a_full_queue_refuses_its_own_workspace_and_delays_no_other(tmp_path):
    with serving(tmp_path, "--shared") as door:
        greedy, modest = door.new_workspace(), door.new_workspace()
        project = greedy.write(SLOW)
        jobs = [greedy.start(project) for _ in range(17)]
        assert [greedy.ask(job)["state"] for job in jobs] == ["running"] + ["waiting"] * 16
        refusal = greedy.ask(f"{project}/build", "POST", greedy.ask(f"{project}/stamp"), status=429)
        assert "waiting its turn" in refusal["error"]
        assert modest.build(modest.write(BOOK))["state"] == "done"
        modest.ask(jobs[0], "DELETE", status=404)
        greedy.ask(jobs[1], "DELETE")
        assert greedy.outcome(jobs[1])["state"] == "cancelled"
        greedy.ask(jobs[0], "DELETE")
        until(lambda: greedy.ask(jobs[2])["state"] == "running")


def test_a_build_may_not_pass_the_disk_limit(tmp_path):
    with serving(tmp_path, "--shared") as door:
        studio = door.new_workspace()
        studio.build(studio.write(BOOK))
        before = contents(studio.folder / "out")
        with open(studio.folder / "large.png", "wb") as large:
            large.truncate(studio.ask("api/home")["limits"]["diskBytes"] - 100_000)
        job = studio.build(studio.write(BOOK + "[output]\nformats = png\ndpi = 600\n"))
        assert job["state"] == "failed" and "do not fit" in job["messages"][-1]["text"]
        assert contents(studio.folder / "out") == before


def test_every_starter_has_a_thumbnail(studio):
    starters = studio.ask("api/home")["starters"]
    pictures = [studio.picture(f"api/starters/{quote(s['id'])}/thumbnail") for s in starters]
    assert len({picture.tobytes() for picture in pictures}) == len(starters) > 2
    studio.ask("api/starters/nothing/thumbnail", status=404)


def test_a_thumbnail_is_the_front_cover_and_follows_the_project(studio):
    text = BOOK + "[page]\nsize = 6x9in\nprinter = kdp\nprinter_rules = warn\n[cover]\n"
    project = studio.write(text)
    front = studio.picture(f"{project}/thumbnail")
    assert front.size == (480, 720)
    studio.write(text.replace("Stars", "Moons"))
    assert studio.picture(f"{project}/thumbnail").tobytes() != front.tobytes()
    studio.ask(studio.write("[puzzles]\nsize = none\n") + "/thumbnail", status=422)


def test_samples_are_only_of_what_is_bundled(studio):
    for path in (
        "specimens/book/..%2Fbook",
        "specimens/..%2Fbook/winter",
        "specimens/book/nothing",
        "drawings/theme/winter",
        "drawings/font/crown",
        "drawings/star/..%2Fmarks%2Fcrown",
    ):
        assert studio.fetch(f"api/{path}").status == 404, path
    for product in "book", "cover", "daily", "class":
        looks = {
            studio.fetch(f"api/specimens/{product}/{name}").body for name in ("kids", "queens")
        }
        assert len(looks) == 2 and all(look.startswith(b"\x89PNG") for look in looks)
