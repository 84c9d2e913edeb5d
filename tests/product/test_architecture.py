"""The rules that keep the source easy to carry on."""

import re

from press import ROOT

LAYERS = "base words puzzle solve generate layout text book draw output cli".split()
ENGINE = LAYERS[: LAYERS.index("layout")]
SOURCES = sorted((ROOT / "src").rglob("*.[ch]"))


def layer_of(path):
    return path.relative_to(ROOT / "src").parts[0]


def matches(pattern, path):
    return re.findall(pattern, path.read_text(encoding="utf-8"), re.MULTILINE)


def test_every_layer_is_known():
    assert {layer_of(path) for path in SOURCES} == set(LAYERS)


def test_includes_run_one_way():
    upward = [
        f"{path.relative_to(ROOT)} includes {header}"
        for path in SOURCES
        for header in matches(r'^#\s*include "(.+)"', path)
        if header.split("/")[0] not in LAYERS[: LAYERS.index(layer_of(path)) + 1]
    ]
    assert upward == []


def test_the_engine_knows_nothing_of_pages():
    page_libraries = r"^#\s*include <(?:cairo|pango|png|iniparser|qpdf|fontconfig|qrencode)"
    users = {layer_of(path) for path in SOURCES if matches(page_libraries, path)}
    assert users and not users & set(ENGINE)


def test_only_the_command_line_prints_or_exits():
    calls = r"\b(?:printf|puts|perror|_?exit|g_print|g_printerr|g_warning)\(|\bstd(?:out|err)\b"
    assert {layer_of(path) for path in SOURCES if matches(calls, path)} == {"cli"}
