"""Boards for the tests of the formats, and the ways in which people write them down."""

import math
import string

# One solution each: with one star, and with two.
SMALL = "AABBCABBBCABDDEABEEEAEEEE"
SMALL_SOLUTION = "....*.*......*.*......*.."
STRIPES = "".join(letter * 5 for letter in "ABCDE")


def side(regions):
    return math.isqrt(len(regions))


def relettered(cells):
    names = {}
    return "".join(
        names.setdefault(cell, string.ascii_uppercase[len(names) % 26]) for cell in cells
    )


def random_board(random, size):
    """Connected regions, with no thought for solutions."""
    owner = {cell: n for n, cell in enumerate(random.sample(range(size * size), size))}
    edge = list(owner)
    while edge:
        cell = edge.pop(random.randrange(len(edge)))
        row, column = divmod(cell, size)
        for y, x in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= y < size and 0 <= x < size and y * size + x not in owner:
                owner[y * size + x] = owner[cell]
                edge.append(y * size + x)
    return relettered(owner[cell] for cell in range(size * size))


def grid(regions):
    size = side(regions)
    return [regions[at:][:size] for at in range(0, len(regions), size)]


def numbers(row, first=0):
    return [str(ord(letter) - ord("A") + first) for letter in row]


def grouped(row):
    return " ".join((row[:3], row[3:]))


ROW_STYLES = {
    "letters": str,
    "lower case": str.lower,
    "indented": lambda row: f"  {row} \t",
    "spaced": " ".join,
    "grouped": grouped,
    "quoted": lambda row: ",".join(f'"{letter}"' for letter in row),
    "from 0": lambda row: " ".join(numbers(row)),
    "aligned": lambda row: " ".join(number.rjust(2) for number in numbers(row, 1)),
    "tabs": lambda row: "\t".join(numbers(row, 1)),
    "commas": lambda row: ", ".join(numbers(row, 1)),
    "spreadsheet": lambda row: ";" + ";".join(numbers(row, 1)) + ";;",
    "brackets": lambda row: "[" + ",".join(numbers(row)) + "],",
    "bars": lambda row: "| " + " | ".join(row) + " |",
}
