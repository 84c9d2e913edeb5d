"""Puzzles whose regions outline a picture or letters."""

import hashlib
import string

import pytest
from boards import grid
from press import ROOT, SANITIZED, build, pdf_text, rows, run
from readback import find_grids, page_inks

FILES = sorted((ROOT / "layouts/pictures").glob("*/*.txt"))
PICTURES = "--picture", [file.stem for file in FILES]
ALPHABET = "--letters", list(string.ascii_uppercase + string.digits)
NUMBERS = "--letters", [str(number) for number in range(10, 100)]
HOUSE = "...##...\n..####..\n.######.\n..#..#..\n..####..\n"
BOOK = "[book]\nseed = s\n[style]\npicture_names = yes\n[puzzles]\ngrade = easy\n"


def digest(texts):
    return hashlib.sha256(" ".join(texts).encode()).hexdigest()[:12]


def open_ground(row):
    """The ground that reaches a corner, and so is no hole."""
    size, cells = int(row["size"]), row["picture_cells"]
    found, edge = set(), [(y, x) for y in (0, size - 1) for x in (0, size - 1)]
    while edge:
        y, x = edge.pop()
        if 0 <= y < size and 0 <= x < size and cells[y * size + x] == "." and (y, x) not in found:
            found.add((y, x))
            edge += [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
    return {y * size + x for y, x in found}


def has_outline(row):
    inside = {region for region, cell in zip(row["regions"], row["picture_cells"]) if cell == "#"}
    return inside and not inside & {row["regions"][cell] for cell in open_ground(row)}


# If a digest fails, the change is wrong: a seed keeps its puzzles, so these are never remade.
@pytest.mark.parametrize(
    ("size", "motifs", "grades", "pinned"),
    [
        (6, ALPHABET, "easy,medium", "e10f81723b62"),
        (8, ALPHABET, "easy,medium", "9832608a9e92"),
        (8, NUMBERS, "easy,medium", "5d70fceb1137"),
        (8, PICTURES, "easy,medium", "36af7a9b71d3"),
        (10, ALPHABET, "easy,medium", "e5b0aa3f02fc"),
        (10, NUMBERS, "easy,medium", "ece1cb53fd10"),
        (10, PICTURES, "easy,medium,hard", "c634aaa97ca4"),
        (14, ("--picture", ["heart", "cake", "tree"]), "easy,medium,hard", "1c9632477144"),
        (14, ("--letters", ["40", "R"]), "easy", "f59555de7925"),
    ],
)
def test_each_gives_its_grades_within_its_outline(size, motifs, grades, pinned):
    if SANITIZED and size > 8:
        pytest.skip("the small boards take the same paths")
    flag, names = motifs
    made = run("generate", "--size", size, flag, ",".join(names), "--grade", grades, "--seed", "s")
    listed = rows(made.stdout)
    wanted = [(name, grade) for grade in grades.split(",") for name in names]
    rated = rows(run("rate", "-", input=made.stdout).stdout)
    assert [(row["picture_name"], row["grade"]) for row in rated] == wanted
    assert {row["solutions"] for row in rated} == {"1"}
    assert len({row["id"] for row in listed}) == len(listed) and all(map(has_outline, listed))
    assert digest(row["regions"] + row["score"] + row["picture_cells"] for row in listed) == pinned


def test_the_bundled_drawings_never_change():
    """Seeds rest on them. A new picture needs a set of its own, and is left out here."""
    assert len(FILES) >= 40 and digest(file.read_text() for file in FILES) == "bd8f8260fb15"


def tinted(ink, found):
    left, top, right, _ = found.box
    step = (right - left) / found.size
    spots = [int((at + 0.5) * step) for at in range(found.size)]
    return "".join("#" if ink[top + y, left + x] > 15 else "." for y in spots for x in spots)


def test_a_picture_is_tinted_and_named_also_from_its_list(tmp_path):
    (tmp_path / "my-hut.2.txt").write_text(HOUSE)
    build(tmp_path, BOOK + "size = 10\npicture = my-hut.2.txt\ncount = 1\n[answers]\n")
    (row,) = rows(tmp_path / "out/book.tsv")
    assert grid(row["picture_cells"])[2:7] == [f".{line}." for line in HOUSE.split()]
    build(tmp_path, BOOK + "source = out/book.tsv\n[answers]\n", name="again")
    assert rows(tmp_path / "out/again.tsv") == [row]
    for book in tmp_path / "out/book.pdf", tmp_path / "out/again.pdf":
        puzzle, answer = (tinted(ink, *find_grids(ink)) for ink in page_inks(book, dpi=200))
        starred = zip(row["picture_cells"], row["solution"])
        assert puzzle == row["picture_cells"] and "My hut" in pdf_text(book)
        assert answer == "".join("#" if mark == "*" else cell for cell, mark in starred)


def test_each_pupil_gets_their_initial(tmp_path):
    (tmp_path / "names.txt").write_text("Xavier\nÉmile\nEve\nЮля\n", encoding="utf-8")
    text = BOOK + "size = 6\ncount = 1\nletters = {initial}\n[class]\nroster = names.txt\n"
    said = build(tmp_path, text).stderr
    listed = rows(tmp_path / "out/book.tsv")
    assert [row["picture_name"] for row in listed] == ["X", "E", "E", ""]
    assert len({row["id"] for row in listed}) == 4 and "Юля gets plain puzzles" in said


def test_one_date_gets_a_picture(tmp_path):
    text = BOOK + "size = 8\n[daily]\nfrom = 2027-02-13\nto = 2027-02-15\n[output]\nformats = pdf\n"
    build(tmp_path, text, name="plain")
    build(tmp_path, text + "[swap]\n2027-02-14 picture = heart\n")
    plain, listed = (rows(tmp_path / f"out/{name}.tsv") for name in ("plain", "book"))
    assert [a["id"] == b["id"] for a, b in zip(plain, listed)] == [True, False, True]
    assert listed[1]["grade"] == "easy" and has_outline(listed[1])
    assert "Heart" in pdf_text(tmp_path / "out/book-2027-02-14.pdf")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("picture = hart", "did you mean 'heart'"),
        ("picture = speck.txt", "piece of 1 cell at row 8, column 2 is too small for a region"),
        ("picture = ragged.txt", "ragged.txt:6:"),
        ("picture = heart\nsize = 6", "use a size of 8 or more"),
        ("letters = ABC", "use a size of 13 or more"),
        ("letters = ß", "'ß' cannot be drawn"),
        ("letters = {initial}", "give a 'roster'"),
        ("[swap]\n1 picture = animals", "a puzzle holds one picture"),
        ("[swap]\n1 = speck.txt\n1 picture = cat", "takes no picture"),
    ],
)
def test_what_cannot_be_drawn_is_refused(tmp_path, lines, message):
    (tmp_path / "speck.txt").write_text(HOUSE + "#.......\n")
    (tmp_path / "ragged.txt").write_text(HOUSE + "..#\n")
    assert message in build(tmp_path, f"{BOOK}{lines}\n", status=2).stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.skipif(SANITIZED, reason="a search that fails is slow under sanitizers")
def test_a_grade_out_of_reach_names_the_others():
    said = run("generate", "--size", 6, "--letters", "X", "--grade", "hard", status=2).stderr
    assert "at row 1, column 2; use easy or medium" in said
