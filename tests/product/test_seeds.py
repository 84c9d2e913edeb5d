"""A seed keeps its puzzles in a book, for a date and for a pupil.

If this fails, the change is wrong: the values are never remade.
"""

import pytest
from press import build, rows

CASES = {
    "book": "[puzzles]\nsize = 6\ngrade = easy, medium\ncount = 5\n",
    "mixed": "[puzzles]\nsize = 8\ngrade = easy, hard\ncount = 4\norder = mixed\n",
    "narrowed": "[puzzles]\ngrade = medium\nscore = 70-90\ncount = 2\n",
    "dates": "[daily]\nfrom = 2028-02-28\nto = 2028-03-01\n[puzzles]\ngrade = easy, hard\n",
    "two a day": "[daily]\nfrom = 2027-01-04\n[puzzles A]\nsize = 8\n[puzzles B]\nsize = 8\n",
    "pupils": "[class]\npupils = 3\n[puzzles]\nsize = 6\ngrade = beginner, easy\ncount = 2\n",
}
PINNED = {
    "book": [
        "hfnq9z354jf easy 18 AABBBBCCBBBB",
        "bp4nx3m2qg7 easy 24 AAAAAAABBACC",
        "vnvtxs3zpj9 easy 28 ABACCCABACDC",
        "nph2wxstnx3 medium 70 AAAABBACCBBB",
        "rzhmrwj32vg medium 72 AAAABBACCCBD",
    ],
    "mixed": [
        "cgtjmx8rbtp easy 25 AABBBBBBCAAA",
        "cqtxdmt4fqq hard 133 AAABCCCCABBB",
        "wrgbq5wd4db easy 36 AAAABBCCADAA",
        "jcwbngg9q6h hard 100 ABBBBBBBABBB",
    ],
    "narrowed": ["kh3m73z8vwz medium 78 AAABCCCDDDAA", "vg5kq9498ps medium 81 AAAAABBBBBCC"],
    "dates": [
        "vfqwqw3q5dm hard 212 AAAAAAAAAABB",
        "hwmxvpt3f3z easy 47 AAAAAABCCCDD",
        "mgxft7pxv5k hard 106 AABBCCCDDDAB",
    ],
    "two a day": ["rt5f72mwh84 easy 23 AAAAABBBAAAA", "fm74rdcjxsc easy 18 AAABBBBBAAAB"],
    "pupils": [
        "szc49hp5sw6 beginner 9 AABBBCAABBBC",
        "jb2t3428djq easy 21 AABBBBAAAAAC",
        "vs4xf5q63xm beginner 10 AAABBCAAAABC",
        "cm8ttwp2tpp easy 21 AAAABBAABBBB",
        "cwj5478jq5z beginner 9 AAABBBAAABBB",
        "vpgdnjjvpzw easy 22 AAABBBACABCC",
    ],
}


@pytest.mark.parametrize("case", CASES)
def test_a_seed_keeps_its_puzzles(case, tmp_path):
    build(tmp_path, "[book]\nseed = pinned\n" + CASES[case])
    listed = rows(tmp_path / "out/book.tsv")
    facts = ["{id} {grade} {score} {regions:.12}".format(**row) for row in listed]
    assert facts == PINNED[case]
