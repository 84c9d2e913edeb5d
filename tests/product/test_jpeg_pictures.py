"""JPEG files as pictures."""

import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps
from press import build, tool

PUZZLE = "[page]\nsize = 4x6in\n[puzzles]\nsize = 5\ncount = 1\n[output]\ncolor = rgb\n"
PROFILES = Path("/usr/share/color/icc/ghostscript")


def patches(size=(192, 96)):
    colors = [
        [(200, 60, 60), (60, 160, 90), (70, 90, 200)],
        [(230, 200, 80), (40, 40, 40), (250,) * 3],
    ]
    return Image.fromarray(np.uint8(colors)).resize(size, Image.NEAREST)


def printed(folder, count):
    """What the book holds of 0.jpg, 1.jpg and so on."""
    build(folder, PUZZLE + "".join(f"[text]\nimage = {n}.jpg\n" for n in range(count)))
    tool("pdfimages", "-png", folder / "out" / "book.pdf", folder / "got")
    return [Image.open(path) for path in sorted(folder.glob("got-*"))]


def difference(got, wanted):
    assert got.size == wanted.size
    return np.abs(np.int32(got.convert("RGB")) - np.int32(wanted.convert("RGB"))).mean()


def save_turned(picture, path, orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    picture.save(path, exif=exif, progressive=orientation % 2)
    return ImageOps.exif_transpose(Image.open(path))


def test_a_photo_is_turned_as_its_camera_recorded(tmp_path):
    wanted = [save_turned(patches(), tmp_path / f"{n}.jpg", n + 1) for n in range(8)]
    assert max(map(difference, printed(tmp_path, 8), wanted)) < 1


def test_a_turned_photo_is_cut_to_the_cover_upright(tmp_path):
    save_turned(patches(), tmp_path / "p.jpg", 6).save(tmp_path / "p.png")
    covers = []
    for name in "p.jpg", "p.png":
        build(tmp_path, f"{PUZZLE}[cover]\nimage = {name}\nimage_use = alone\n")
        tool("pdfimages", "-png", tmp_path / "out" / "book-cover.pdf", tmp_path / name)
        covers.append(Image.open(tmp_path / f"{name}-000.png"))
    assert covers[0].height < 192 and difference(*covers) < 1


def test_color_profiles_are_honored(tmp_path):
    kinds = [("RGB", "a98.icc"), ("CMYK", "default_cmyk.icc"), ("L", "sgray.icc")]
    wanted = []
    for n, (mode, name) in enumerate(kinds):
        profile = (PROFILES / name).read_bytes()
        patches().convert(mode).save(tmp_path / f"{n}.jpg", icc_profile=profile)
        stored = Image.open(tmp_path / f"{n}.jpg")
        screen = ImageCms.createProfile("sRGB")
        flags = ImageCms.FLAGS["BLACKPOINTCOMPENSATION"]
        wanted.append(
            ImageCms.profileToProfile(stored, io.BytesIO(profile), screen, 1, "RGB", flags=flags)
        )
        assert difference(wanted[-1], stored) > 3
    assert max(map(difference, printed(tmp_path, len(kinds)), wanted)) < 1


def test_gray_and_cmyk_need_no_profile(tmp_path):
    patches().convert("L").save(tmp_path / "0.jpg")
    Image.new("CMYK", (64, 64), (255, 0, 0, 0)).save(tmp_path / "1.jpg")
    Image.new("CMYK", (64, 64), (0, 0, 0, 128)).save(tmp_path / "2.jpg")
    gray, cyan, half_black = printed(tmp_path, 3)
    assert gray.mode == "L" and difference(gray, patches().convert("L")) < 1
    assert cyan.getpixel((9, 9)) == pytest.approx((0, 174, 239), abs=2)
    assert half_black.getpixel((9, 9)) == pytest.approx(127, abs=2)


@pytest.mark.parametrize("progressive", [False, True])
def test_a_photo_that_is_cut_short_is_refused(tmp_path, progressive):
    path = tmp_path / "p.jpg"
    patches().save(path, progressive=progressive)
    path.write_bytes(path.read_bytes()[:-200])
    message = build(tmp_path, f"[text]\nimage = p.jpg\n{PUZZLE}", status=2).stderr
    assert "book.ini:2: error" in message and "cut short" in message


def test_a_profile_that_cannot_be_used_is_told(tmp_path):
    patches().save(tmp_path / "p.jpg", icc_profile=b"no profile")
    assert "colors may be off" in build(tmp_path, f"[text]\nimage = p.jpg\n{PUZZLE}").stderr


def test_the_title_page_takes_a_logo(tmp_path):
    patches().save(tmp_path / "p.jpg")
    build(tmp_path, f"[title]\nlogo = p.jpg\nlogo_width = 1in\n{PUZZLE}")
    listed = tool("pdfimages", "-list", tmp_path / "out" / "book.pdf").splitlines()[2].split()
    assert (listed[0], listed[-4]) == ("1", "192")  # its page, and its pixels to an inch
    message = build(tmp_path, f"[title]\nlogo = p.jpg\nlogo_width = 9in\n{PUZZLE}", status=2).stderr
    assert "book.ini:3: error: the logo would not fit" in message
