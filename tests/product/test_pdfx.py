"""Each requirement of PDF/X-1a:2001 that we know of, on pages, covers and panels."""

import json
import re
import subprocess

import pytest
from PIL import Image
from press import build, contents, pdf_info, tool

BOOK = """
    [book]
    title = {title}
    seed  = press
    [page]
    printer_rules = warn
    size = 3x4in
    {page}
    [style]
    tints = yes
    [output]
    pdfx = yes
    {output}
    [cover]
    spine = 0.3in
    image = photo.png
    [title]
    logo = photo.jpg
    [contents]
    {insert}
    [puzzles]
    size  = 5
    count = 2
"""

DAILY = """
    [book]
    seed = press
    [daily]
    from = 2027-01-04
    to   = 2027-01-04
    [style]
    tints = yes
    [output]
    pdfx  = yes
    color = {color}
    [puzzles]
    size = 5
"""

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">{}</svg>'
SHAPES = '<circle cx="5" cy="5" r="4" fill="#c20" stroke="#05a"/>'
GLOW = """<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>
    </linearGradient><rect width="20" height="10" fill="url(#g)" opacity=".5"/>"""

# A page for each thing that the standard forbids and a user's PDF may hold.
OWN_PAGES = """
    /Times-Roman 30 selectfont /picture { 200 200 scale 2 1 8 [2 0 0 1 0 0] } def
    1 0 0 setrgbcolor 50 50 moveto (Red) show 1 1 1 1 setcmykcolor 50 90 99 99 rectfill
    [/Rect [0 0 99 99] /Action << /Subtype /URI /URI (a.html) >> /Subtype /Link /ANN pdfmark
    showpage
    picture <ff00000000ff> false 3 colorimage showpage
    picture <ffffffff00ff0000> false 4 colorimage showpage
    << /ShadingType 2 /ColorSpace /DeviceRGB /Coords [0 0 400 0]
       /Function << /FunctionType 2 /Domain [0 1] /N 1 /C0 [1 0 0] /C1 [0 0 1] >> >> shfill showpage
    0.5 .setfillconstantalpha 0 0.6 0 setrgbcolor 9 9 99 99 rectfill showpage
"""

INSERT = """[insert]
    file = own.pdf
    fit  = bleed
    [text Photo]
    image = photo.png
    [text Shapes]
    image = shapes.svg
    [text Glow]
    image       = glow.svg
    image_width = 0.5in"""

LAYOUTS = {
    "ingram": BOOK.format(title="Étoiles", page="printer = ingram", output="", insert=INSERT),
    "kdp": BOOK.format(
        title="Stars", page="printer = kdp\n    ink = premium", output="", insert=INSERT
    ),
    "lulu": BOOK.format(title="Stars", page="printer = lulu", output="", insert=""),
    "untitled": BOOK.format(title="", page="", output="color = rgb", insert=""),
    "gray panel": DAILY.format(color="gray"),
    "color panel": DAILY.format(color="rgb"),
}


class Pdf:
    def __init__(self, path):
        self.path = path
        self.objects = json.loads(tool("qpdf", "--json=1", "--json-key=objects", path))["objects"]
        self.trailer = self.objects["trailer"]
        self.root, self.info = (self.objects[self.trailer[key]] for key in ("/Root", "/Info"))
        self.dictionaries = list(dictionaries_in(self.objects))
        self.pages = [found for found in self.dictionaries if found.get("/Type") == "/Page"]
        self.images = [found for found in self.dictionaries if found.get("/Subtype") == "/Image"]
        command = ["qpdf", "--qdf", "--no-original-object-ids", str(path), "-"]
        plain = subprocess.run(command, capture_output=True, check=True).stdout.decode("latin-1")
        streams = re.findall(r"%% Contents for page.*?stream\n(.*?)endstream", plain, re.DOTALL)
        assert len(streams) == len(self.pages) > 0
        streams += re.findall(r"/Subtype /Form.*?stream\n(.*?)endstream", plain, re.DOTALL)
        self.content = re.sub(r"\((?:\\.|[^\\)])*\)", " ", "\n".join(streams), flags=re.DOTALL)

    def keys(self):
        return {key for found in self.dictionaries for key in found}

    def values(self, *keys):
        return {str(found[key]) for found in self.dictionaries for key in keys if key in found}


def dictionaries_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else []:
        yield from dictionaries_in(item)


def build_with_pictures(folder, layout):
    photo = Image.linear_gradient("L").resize((96, 64))
    Image.merge("RGBA", (photo, photo.rotate(180), photo, photo)).save(folder / "photo.png")
    Image.merge("RGB", (photo, photo.rotate(180), photo)).save(folder / "photo.jpg")
    if INSERT in layout:
        writer = ["gs", "-q", "-dALLOWPSTRANSPARENCY", "-sDEVICE=pdfwrite", "-sPAPERSIZE=a6"]
        embedding = "<< /NeverEmbed [] >> setdistillerparams"
        tool(*writer, "-o", folder / "own.pdf", "-c", embedding, OWN_PAGES)
    (folder / "shapes.svg").write_text(SVG.format(SHAPES))
    (folder / "glow.svg").write_text(SVG.format(GLOW))
    build(folder, layout)
    return folder / "out"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folders = {
        name: build_with_pictures(tmp_path_factory.mktemp("pdfx"), layout)
        for name, layout in LAYOUTS.items()
    }
    return {name: list(map(Pdf, sorted(out.glob("*.pdf")))) for name, out in folders.items()}


@pytest.fixture
def files(built):
    assert all(len(pdfs) >= 2 for pdfs in built.values())
    return [pdf for pdfs in built.values() for pdf in pdfs]


def test_version_1_3_with_an_id_and_no_encryption(files):
    for pdf in files:
        assert pdf.path.read_bytes().startswith(b"%PDF-1.3") and "/Version" not in pdf.root
        assert len(pdf.trailer["/ID"]) == 2 and "/Encrypt" not in pdf.trailer


def test_fonts_are_embedded(files):
    fonts = [line for pdf in files for line in tool("pdffonts", pdf.path).splitlines()[2:]]
    assert fonts and all(line.split()[-5] == "yes" for line in fonts)


def test_the_information_is_complete(files):
    for pdf in files:
        assert pdf.info["/Title"] and pdf.info["/Trapped"] == "/False"
        assert all(
            re.fullmatch(r"D:\d{14}Z", pdf.info[key]) for key in ("/CreationDate", "/ModDate")
        )
        assert pdf.info["/GTS_PDFXVersion"] == "PDF/X-1:2001"
        assert pdf.info["/GTS_PDFXConformance"] == "PDF/X-1a:2001"
    assert pdf_info(files[0].path)["PDF subtype"].startswith("PDF/X-1")


def test_one_output_intent_names_a_registered_condition(files):
    for pdf in files:
        (intent,) = pdf.root["/OutputIntents"]
        assert intent["/S"] == "/GTS_PDFX" and intent["/Info"]
        assert intent["/OutputConditionIdentifier"] == "CGATS TR 001"
        assert intent["/RegistryName"] == "http://www.color.org"


def test_each_page_has_a_trim_box_within_its_bleed_and_no_art_box(files):
    for page in (page for pdf in files for page in pdf.pages):
        assert "/ArtBox" not in page
        boxes = [page[key] for key in ("/MediaBox", "/BleedBox", "/TrimBox")]
        for outer, inner in zip(boxes, boxes[1:]):
            assert all(outer[i] <= inner[i] < inner[i + 2] <= outer[i + 2] for i in (0, 1))


def test_color_is_only_gray_or_cmyk(files):
    for pdf in files:
        assert not {"rg", "RG", "cs", "CS", "sh", "BI", "ri"} & set(pdf.content.split())
        assert pdf.values("/ColorSpace", "/CS") <= {"/DeviceGray", "/DeviceCMYK"}
        assert not {"/Pattern", "/Shading"} & pdf.keys()


def test_color_pages_keep_their_color_within_240_percent(built):
    for name, pdfs in built.items():
        pages = pdfs[-1]
        colors = re.findall(r"(\S+) (\S+) (\S+) (\S+) [kK]\s", pages.content)
        assert bool(colors) == (name in ("kdp", "untitled", "color panel")), name
        assert all(sum(map(float, inks)) <= 2.4 for inks in colors)
        if pages.images:
            assert ("/DeviceCMYK" in pages.values("/ColorSpace")) == bool(colors)


def test_nothing_is_transparent(files):
    for pdf in files:
        assert not {"/SMask", "/Group", "/BM"} & pdf.keys()
        assert pdf.values("/CA", "/ca") <= {"1"}


def test_no_forbidden_compression(files):
    for pdf in files:
        assert pdf.values("/Filter") <= {"/FlateDecode", "/DCTDecode"}


def test_no_transfer_functions_halftones_postscript_or_opi(files):
    for pdf in files:
        assert not {"/TR", "/TR2", "/HT", "/HTP", "/OPI", "/PS", "/Subtype2"} & pdf.keys()
        assert "/PS" not in pdf.values("/Subtype") and "PS" not in pdf.content.split()


def test_no_actions_scripts_or_annotations(files):
    for pdf in files:
        assert not {"/A", "/AA", "/OpenAction", "/JS", "/JavaScript", "/Annots"} & pdf.keys()


def test_the_bytes_are_the_same_each_time(built, tmp_path):
    again = build_with_pictures(tmp_path, LAYOUTS["color panel"])
    assert contents(again) == contents(built["color panel"][0].path.parent)
    assert built["color panel"][0].info["/CreationDate"] == "D:20000101000000Z"


def test_ingrams_wish_for_it_is_passed_on(tmp_path):
    messages = build(tmp_path, "[page]\nprinter = ingram\n[puzzles]\nsize = 5\ncount = 80").stderr
    assert "book.ini:2: note: IngramSpark asks for PDF/X" in messages


def test_pictures_and_inserted_pages_are_there(built):
    pages = built["kdp"][-1]
    assert "Red" in tool("pdftotext", pages.path, "-")
    assert "/Form" in pages.values("/Subtype")
    assert len(pages.images) == 7  # a logo, four inserted pages, a photo and a glow
