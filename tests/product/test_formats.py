"""Every notation gives the same puzzle, and a faulty one is named without harming the rest."""

import random
import re

import pytest
from boards import ROW_STYLES, SMALL, grid, numbers, random_board, relettered, side
from press import rows, run

GRID = "\n".join(grid(SMALL)) + "\n"
ADDRESS = "https://puzz.link/p?starbattle/5/5/1/b7e88768"
SBN = "551W5dSW9Pa"
PZPR = "pzprv3\nstarbattle\n5\n5\n1\n5\n" + "".join(
    " ".join(numbers(row)) + " \n" for row in grid(SMALL)
)
MARKS = ". # + . . \n# . . . . \n" + ". . . . . \n" * 3
TITLES = ["", "Monday", "MONDAY", "easy", "Puzzle 12", "No. 7", "3.", "2027", "25/12/26", "Hard"]
TITLES += ["# a comment", "Star Battle no. 3, by A. Setter", "=====", "Weihnachtsrätselsammlung"]
TITLES += ["12 14", "12/2", "8-2", "Grid, by Al"]


def convert(text, *arguments, to="tsv", status=0):
    return run("convert", "-", "--format", to, *arguments, input=text, status=status)


def boards_in(done):
    return [row["regions"] for row in rows(done.stdout)]


def error_lines(done):
    return [int(line) for line in re.findall(r"^<stdin>:(\d+): error", done.stderr, re.M)]


STATED = [
    ADDRESS,
    f"5x5, 1 star: {ADDRESS}",
    ADDRESS.upper() + "/",
    "See <http://pzv.jp/p.html?starbattle_edit/v:/5/5/1/b7e88768>.",
    "[link](https://pzprxs.vercel.app/p?starbattle_play/5/5/1/b7e88768)",
    "https://x.io/penpa-edit/?m=solve&u=https%3A%2F%2Fpuzz.link%2Fp%3Fstarbattle%2F5%2F5%2F1%2F"
    "b7e88768&a=1",
    PZPR,
    PZPR + MARKS,
    PZPR.replace("v3", "v3.1") + MARKS + 'info:{\n "c": "} ' + ADDRESS + '"\n}\nhistory:{\n}',
    (PZPR + MARKS).replace("\n", "/"),
    "551W5dSW9Pa",
    "Monday: 551W5dSW9Pa",
    "551e5dSW9Pa0a0b~notes",
    f"5x1.{SMALL}",
    "1*" + ",".join(numbers(SMALL, 1)),
    f'5,5,1,"{SMALL}","0000101000000101000000100" # no. 1, easy',
    f"5\t1\t{SMALL}",
    f"size\tstars\tregions\n5\t1\t{SMALL}",
    f'sep=;\nMy list;;\n;;\n"Regions"; STARS ;Size\n"{SMALL.lower()}";1,0;5.0\n;;',
    f'size,note,stars,regions\n5,"two\nlines, and a comma",1,{SMALL}',
    f"| size | stars | regions |\n|---|---|---|\n| 5 | 1 | {SMALL} |",
    f"size  stars  regions\n5     1      {SMALL}",
    "5\n1\n" + GRID,
    "7\n5\n1\n" + GRID,
    "5 5 1\n" + GRID,
    "5 1\n" + GRID,
    "5×5, 1★\n" + GRID,
    "5x5 1\nMonday\n" + GRID,
    "Stars: 1\n\n" + GRID,
    "1 star\n" + SMALL,
    GRID + "\nstars = 1 # as usual",
    "stars;1;;;\n" + "\n".join(";".join(row) for row in grid(SMALL)),
    "k=1\n" + GRID.replace("ABDDE", "\nABDDE # the middle\n# a remark"),
    "k=1\n" + GRID.replace("A", "🟥").replace("B", "🟦"),
    "k=1\n" + GRID.replace("B", "a"),
    "k=1\n" + GRID.replace("AAB", "aAb"),
    "k=1\n" + GRID.replace("\n", "    ..*..\n"),
    "k=1\n" + GRID + "\n....*\n.*...\n...*.\n*....\n..*..",
    "k=1\n" + GRID + "\n00001\n01000\n00010\n10000\n00100",
    "k=1\n,a,b,c,d,e\n" + "\n".join(f"{n},{','.join(r)}" for n, r in enumerate(grid(SMALL), 1)),
    "k=1\n,0,1,2,3,4\n" + "\n".join(f"{n},{','.join(r)}" for n, r in enumerate(grid(SMALL))),
    "k=1\n" + "\n".join(f"{n};{';'.join(numbers(r))}" for n, r in zip("ABCDE", grid(SMALL))),
    "k=1\n" + "\n".join(f"Row {n}: {row}" for n, row in enumerate(grid(SMALL), 1)),
    "> One star\n>\n" + "\n".join(f"> {row}" for row in grid(SMALL)),
    "stars = 1.0\n" + "\n".join(f"•\t“{row}”" for row in grid(SMALL)),
    (PZPR + MARKS).replace(" \n", ",,\n"),
    f"#3 {ADDRESS}",
    f"id,star count,size,grid\nx,1,5,{SMALL}",
    f"id,regions\nx,{ADDRESS}",
    "Monday: 1*" + ",".join(numbers(SMALL, 1)),
    f"k=1\ntask = '{','.join(numbers(SMALL, 1))}';",
    "k=1\n" + str([[int(number) for number in numbers(row)] for row in grid(SMALL)]),
]


@pytest.mark.parametrize("text", STATED)
def test_a_stated_puzzle_is_read_without_a_word(text):
    done = convert(text)
    assert [(row["stars"], row["regions"]) for row in rows(done.stdout)] == [("1", SMALL)]
    assert done.stderr == ""


def test_notations_can_be_mixed_in_any_order():
    texts = STATED * 6
    random.Random(1).shuffle(texts)
    done = convert("\n\n".join(texts))
    assert (boards_in(done), done.stderr) == ([SMALL] * len(texts), "")


@pytest.mark.parametrize("to", ["tsv", "grid", "url", "pzprv3", "sbn"])
def test_what_is_written_is_read_back(to):
    dice = random.Random(2)
    listed = "size\tstars\tregions\n" + "".join(
        f"{size}\t{stars}\t{random_board(dice, size)}\n"
        for size in range(4, 26)
        for stars in range(1, size // 4 + 1)
    )
    back = convert(convert(listed, to=to).stdout)
    assert (back.stdout, back.stderr) == (convert(listed).stdout, "")


def test_the_codes_are_the_known_ones():
    assert convert(GRID, to="url").stdout == ADDRESS + "\n"
    assert convert(GRID, to="sbn").stdout == "551W5dSW9Pa\n"
    assert convert(GRID, to="pzprv3").stdout == PZPR + ". . . . . \n" * 5


def write_grid(dice, lines):
    style = ROW_STYLES[dice.choice(list(ROW_STYLES))]
    return [dice.choice(TITLES)] + [style(row) for row in lines] + [""]


def test_grids_in_any_style_among_titles():
    dice = random.Random(3)
    boards = [random_board(dice, dice.randint(4, 25)) for _ in range(300)]
    lines = [line for board in boards for line in write_grid(dice, grid(board))]
    done = convert("\n".join(lines), "--stars", 1)
    assert (boards_in(done), done.stderr) == (boards, "")


@pytest.mark.parametrize("size", [4, 5, 6, 10, 16, 25])
def test_boards_that_follow_without_a_gap(size):
    dice = random.Random(size)
    boards = [random_board(dice, size) for _ in range(40)]
    for lines in (
        boards,
        [",".join(numbers(board, 1)) for board in boards],
        [row for board in boards for row in grid(board)],
    ):
        assert boards_in(convert("\n".join(lines), "--stars", 1)) == boards


DAMAGE = {
    "short row": lambda row: [row[:-1]],
    "long row": lambda row: [row + row[-1]],
    "lost row": lambda row: [],
    "doubled row": lambda row: [row, row],
    "stray letter": lambda row: [row[:-1] + "Z"],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_grid_is_reported_and_its_neighbors_are_read(damage):
    dice = random.Random(damage)
    lines, sound, spans = [], [], []
    for _ in range(100):
        sound.append(random_board(dice, dice.randint(5, 25)))
        lines += write_grid(dice, grid(sound[-1]))
        board = grid(random_board(dice, side(sound[-1])))
        at = dice.randrange(len(board))
        if damage == "stray letter" and "".join(board).count(board[at][-1]) == 1:
            continue  # that would only rename a region
        damaged = write_grid(dice, board[:at] + DAMAGE[damage](board[at]) + board[at:][1:])
        spans.append(range(len(lines) + 1, len(lines) + len(damaged)))
        lines += damaged
    done = convert("\n".join(lines), "--stars", 1, status=2)
    assert boards_in(done) == sound
    found = error_lines(done)
    assert len(found) == len(spans) and all(line in span for line, span in zip(found, spans))


FAULTY = [
    (ADDRESS[:-1], 1, "cut off"),
    (ADDRESS[:-12], 1, "cut off"),
    (ADDRESS + "0", 1, "too long"),
    (ADDRESS + "g0000", 1, "blocked cells"),
    (ADDRESS[:-8] + "00000000", 1, "no regions"),
    (ADDRESS.replace("b7e8", "b7z8"), 1, "'z'"),
    (ADDRESS.replace("5/5", "6/5"), 1, "not square"),
    (ADDRESS.replace("/1/", "/2/"), 1, "do not fit"),
    (ADDRESS.replace("5/5", "26/26"), 1, "to 25×25"),
    (ADDRESS.replace("starbattle", "nurikabe"), 1, "not that of a Star Battle"),
    ("551W5dSW9P", 1, "cut off"),
    ("551W5dSW9PaX", 1, "too long"),
    (PZPR.replace("0 1 3 3 4", "0 1 3 3"), 9, "row 3"),
    (PZPR.replace("5\n5", "5\n6"), 1, "not square"),
    (PZPR.replace("starbattle", "lits"), 1, "not a Star Battle"),
    (SMALL[:-1], 1, "24 cells"),
    (SMALL.replace("D", "B"), 1, "4 regions"),
    (f"6x1.{SMALL}", 1, "36 cells"),
    (f'6,5,1,"{SMALL}EEEEE"', 1, "not square"),
    (f"size,stars,regions\n6,1,{SMALL}", 2, "36 cells"),
    (f"size,stars,regions\n5,one,{SMALL}", 2, "'one'"),
    (f"size,stars,regions\n#REF!,1,{SMALL}", 2, "'#REF!'"),
    ("size,stars,regions\n5,1,", 2, "no regions"),
    ("size,stars,regions\n5,1,1.12331E+24", 2, "spreadsheet"),
    (GRID.replace("ABDDE", "ABDD"), 3, "has 4 cells"),
    (GRID.replace("ABDDE", "AB#DE"), 1, "blocked cells"),
    (GRID.replace("ABDDE", "#BDDE"), 1, "blocked cells"),
    (GRID.replace("AABBC", "#ABBC"), 1, "blocked cells"),
    ("\n".join(map(" ".join, grid(SMALL))).replace("B D D", "B # D"), 1, "blocked cells"),
    (GRID.replace("ABDDE", "AB?DE"), 1, "row 3, column 3"),
    (GRID.replace("ABDDE", "ABDDX"), 1, "row 3, column 5"),
    (GRID + "EEEEE", 1, "not square"),
    (GRID.replace("\n", "F\n"), 1, "not square"),
    ("1 1 2 2 3\n" * 3 + "1 1 45 3\n1 4 4 5 5", 4, "has 4 cells"),
    ("A B C D\nC D A B\nB A D\nD C B A", 3, "has 3 cells"),
    (".....\n" * 5, 1, "no regions"),
    ("AAB\nACB\nCCB", 1, "from 4×4"),
    ("\n".join(letter * 26 for letter in relettered(range(26))), 1, "to 25×25"),
    ("6x6 1\n" + GRID, 2, "heading says 6×6"),
    ("stars = 3\n" + GRID, 2, "do not fit"),
    (f"{SBN} {SBN}", 1, "several puzzles"),
    (f"{SMALL}\t{SMALL}", 1, "several puzzles"),
    ("\n".join(f"{row}    {row}" for row in grid(SMALL)), 1, "side by side"),
    ("112\n1112\n21334\n21444\n24444", 1, "zeros"),
]


@pytest.mark.parametrize("text, line, cause", FAULTY)
def test_a_fault_is_named_with_its_line(text, line, cause):
    done = convert(f"{ADDRESS}\n{text}\n\n{ADDRESS}", status=2)
    assert error_lines(done) == [line + 1]
    assert cause in done.stderr
    assert boards_in(done) == [SMALL, SMALL]


def test_each_star_count_goes_to_its_own_board():
    board = "\n".join(grid(random_board(random.Random(4), 12)))
    for text in (
        f"stars = 1\n{board}\nstars = 2\n{board}\n\nstars = 3\n\n{board}",
        f"{board}\nstars = 1\n{board}\n\nstars = 2\n\n{board}\nstars = 3",
        f"{board}\n\n2 stars\n{board}\n\n12\n3\n{board}",
    ):
        assert [row["stars"] for row in rows(convert(text, "--stars", 1).stdout)] == list("123")


def test_numbers_above_a_board_of_another_size_are_a_title():
    board = "\n".join(grid(random_board(random.Random(5), 10)))
    text = "".join(f"{title}\n{board}\n\n" for title in ("12 1", "9 9", "10/1", "10-1"))
    done = convert(text, "--stars", 2)
    assert ([row["stars"] for row in rows(done.stdout)], done.stderr) == (["2"] * 4, "")


def test_a_last_row_cut_to_two_numbers_is_one_fault():
    lines = [" ".join(numbers(row)) for row in grid(SMALL)[:-1]]
    done = convert("\n".join(lines + ["4 4", "", GRID]), status=2)
    assert (error_lines(done), boards_in(done)) == ([1], [SMALL])


def test_ditto_marks_swallow_no_row():
    listed = "size\tstars\tregions\tby\n" + f'5\t1\t{SMALL}\t"\n' * 4
    assert boards_in(convert(listed)) == [SMALL] * 4


def test_several_addresses_on_a_line():
    assert boards_in(convert(f"{ADDRESS} or {ADDRESS},{ADDRESS}")) == [SMALL] * 3


@pytest.mark.parametrize("to", ["tsv", "grid"])
def test_ids_stay_text(to):
    ids = ["=1+1", "@x", "#12", "%s <b>", "007", "Zoë", ADDRESS, "stars = 2", "a, b", SMALL]
    ids += ["5x5 1 star", "id: 3"]
    listed = "id\tsize\tstars\tregions\n" + "".join(f"{id}\t5\t1\t{SMALL}\n" for id in ids)
    back = rows(convert(convert(listed, to=to).stdout).stdout)
    assert [row["id"] for row in back] == ["'=1+1", "'@x"] + ids[2:]


def test_split_regions_go_only_where_they_can_be_carried():
    split = SMALL[:-1] + "A"
    for to in ("url", "sbn"):
        done = convert(f"{split}\n{SMALL}", to=to, status=2)
        assert "split region" in done.stderr and len(done.stdout.splitlines()) == 1
    for to in ("grid", "pzprv3"):
        assert boards_in(convert(convert(split, to=to).stdout)) == [split]
