"""Spearman's correlation of the score with a puzzle list's numeric `label` column.

usage: agreement.py STARPRESS LIST
"""

import csv
import subprocess
import sys

import numpy


def column(lines, name):
    return numpy.array([float(row[name]) for row in csv.DictReader(lines, delimiter="\t")])


def ranks(values):
    """Equal values share the mean of their ranks."""
    ordered = numpy.sort(values)
    return ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right")


def main(program, path):
    with open(path, encoding="utf-8") as file:
        labels = column(file, "label")
    rated = subprocess.check_output([program, "rate", path], encoding="utf-8")
    scores = column(rated.splitlines(), "score")
    for name, rows in ("odd", slice(0, None, 2)), ("even", slice(1, None, 2)), ("all", slice(None)):
        agreement = numpy.corrcoef(ranks(scores[rows]), ranks(labels[rows]))[0, 1]
        print(f"{name} rows: {len(scores[rows])} puzzles, Spearman {agreement:.3f}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
