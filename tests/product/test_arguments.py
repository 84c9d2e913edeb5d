"""The sentences of `explain`, read alone, are true and solve the puzzle."""

import re

import pytest

import press
from sceptic import Sceptic


def told_steps(explanation):
    """The words that stand to the right of each step's board."""
    for step in re.split(r"^Step \d+: .*$", explanation, flags=re.MULTILINE)[1:]:
        lines = step.strip("\n").split("\n\n")[0].splitlines()
        edge = lines[1].index("┓") + 1
        yield " ".join(" ".join(line[edge:] for line in lines).split())


def follow(row):
    """Returns the forms of sentence that the puzzle's explanation used."""
    size, stars = int(row["size"]), int(row["stars"])
    listing = f"size\tstars\tregions\n{size}\t{stars}\t{row['regions']}\n"
    reader, forms = Sceptic(size, stars, row["regions"]), set()
    for text in told_steps(press.run("explain", "-", input=listing).stdout):
        try:
            forms |= reader.follow(text)
        except AssertionError as error:
            raise AssertionError(f"{row['regions']}: {text}") from error
    assert reader.stars == {divmod(i, size) for i, c in enumerate(row["solution"]) if c == "*"}
    return forms


@pytest.mark.parametrize(
    "size, grade",
    [(6, "beginner"), (8, "medium"), (8, "expert"), (10, "hard"), (10, "fiendish"), (14, "hard")],
)
def test_every_sentence_holds(size, grade):
    count = 2 if size > 10 else 8
    listing = press.run("generate", "--size", size, "--grade", grade, "--count", count, "--seed", 1)
    for row in press.rows(listing.stdout):
        follow(row)


@pytest.mark.parametrize(
    "text",
    [
        "Region A must put its missing star in row 2, which will then be full.",
        "Region A must put its 2 missing stars in row 1, which will then be full.",
        "Every way for region B to fit its missing star uses c1. So put a star there.",
        "Suppose there were a star at b1. Then row 4 would get too many stars.",
    ],
)
def test_the_reader_refuses_a_false_argument(text):
    with pytest.raises(AssertionError):
        Sceptic(4, 1, "AABBCCBBCCDDCDDD").follow(text)
