"""Runs the program as a user would."""

import csv
import io
import os
import re
import subprocess
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("STARPRESS", str(ROOT / "build" / "starpress"))
SANITIZED = bool(os.environ.get("STARPRESS_SANITIZE"))


def run(*arguments, status=0, **options):
    """Run starpress; insist on its exit status, or one of several. Options go to subprocess.run."""
    command = [PROGRAM, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode in (status if isinstance(status, tuple) else [status]), done.stderr
    return done


def write_layout(folder, text, name="book"):
    path = Path(folder) / f"{name}.ini"
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def build(folder, text, *arguments, name="book", status=0):
    """Write folder/NAME.ini and build it into folder/out."""
    write_layout(folder, text, name)
    return run("build", f"{name}.ini", *arguments, status=status, cwd=folder)


def is_first_panel_note(stderr):
    """Whether that is all that was said, with its line of the layout."""
    return bool(
        re.fullmatch(r".*: note: the first panel prints the answer .*\n(.*\|.*\n){2}", stderr)
    )


def rows(source):
    """The rows of a puzzle list, given as a Path or as text."""
    text = source.read_text(encoding="utf-8") if isinstance(source, Path) else source
    return list(csv.DictReader(io.StringIO(text), delimiter="\t", quoting=csv.QUOTE_NONE))


def tool(*command):
    """The standard output of another program, which must succeed."""
    words = list(map(str, command))
    return subprocess.run(words, capture_output=True, encoding="utf-8", check=True).stdout


def contents(folder):
    """Every file under a folder, hidden ones too, by relative name."""
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def pdf_info(path):
    return dict(re.findall(r"^([\w ]+): +(.*)$", tool("pdfinfo", "-isodates", path), re.MULTILINE))


def pdf_text(path, *options):
    """All of a PDF's words, parted by single spaces. Options go to pdftotext."""
    return " ".join(tool("pdftotext", *options, path, "-").split())


def page_texts(path, *options):
    """As pdf_text, for each page."""
    return [" ".join(page.split()) for page in tool("pdftotext", *options, path, "-").split("\f")]
