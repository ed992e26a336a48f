"""The QR codes, read back from the printed page."""

import io
import json

import pypdf
import pypdfium2
import pytest
import zxingcpp

from frogmill import InputError, PackStyle, make_pack, print_pack
from generator.printing.links import MAX_ADDRESS

SITE = "https://school.example/frogmill/"
BARE = {"cover": False, "lessons": False, "hints": False, "answers": False}
SCREENS = {"T": "play", "M": "design", "N": "numbers", "Q": "numbers"}


def scanned(pdf):
    pictures = (page.render(scale=200 / 72, grayscale=True).to_pil() for page in pypdfium2.PdfDocument(pdf))
    return sorted(code.text for picture in pictures for code in zxingcpp.read_barcodes(picture, zxingcpp.QRCode))


def test_every_kind_of_puzzle_has_a_code_and_a_link_that_open_it(stored):
    pdf = print_pack(stored, PackStyle(site=SITE, **BARE)).pdf
    links = sorted(f"{SITE}#{SCREENS[puzzle['id'][0]]}?id={puzzle['id']}" for puzzle in stored.puzzles)
    assert scanned(pdf) == links
    pages = pypdf.PdfReader(io.BytesIO(pdf)).pages
    assert sorted(note.get_object()["/A"]["/URI"] for page in pages for note in page["/Annots"]) == links


def test_the_longest_address_is_read_from_the_most_crowded_page():
    site = SITE.ljust(MAX_ADDRESS, "x")
    pack = make_pack(game="turtles", grades=[1], tasks=["write"], size=5, count=8, seed=1, jobs=1)
    pdf = print_pack(pack, PackStyle(site=site, per_page=8, **BARE)).pdf
    assert len(pypdfium2.PdfDocument(pdf)) == 1
    assert scanned(pdf) == sorted(f"{site}#play?id={puzzle['id']}" for puzzle in pack.puzzles)


def test_a_question_is_linked_by_its_own_id():
    pack = make_pack(game="turtles", grades=[1], tasks=["debug"], count=1, seed=1, jobs=1)
    assert scanned(print_pack(pack, PackStyle(site=SITE, **BARE)).pdf) == [
        f"{SITE}#play?id={pack.puzzles[0]['question_id']}"
    ]


@pytest.mark.parametrize(
    ("typed", "linked"),
    [
        (f" {SITE}#design?board=>.* ", SITE),
        ("http://localhost:8000", "http://localhost:8000"),
        ("https://school.example/~3b/maths&(games)/", "https://school.example/~3b/maths&(games)/"),
        ("https://school.example/龜/index.html", "https://school.example/%E9%BE%9C/index.html"),
    ],
)
def test_an_address_as_it_is_copied_from_a_browser(typed, linked):
    assert PackStyle(site=typed).site == linked


@pytest.mark.parametrize(
    ("address", "why"),
    [
        *((bad, "whole web address") for bad in ("school.example", "https://", "#play", "javascript:go()")),
        *((bad, "whole web address") for bad in ("https://me:secret@school.example/", f"{SITE}a b", f'{SITE}"')),
        ("http://127.0.0.2:8055/?key=secret#play", "must not be printed"),
        (SITE.ljust(MAX_ADDRESS + 1, "x"), "101 characters"),
    ],
)
def test_bad_addresses(address, why):
    with pytest.raises(InputError, match=why) as refusal:
        PackStyle(site=address)
    assert "secret" not in str(refusal.value)


def test_a_manifest_keeps_its_site_until_it_is_given_another_or_none(cli, tmp_path):
    def printed(name, *arguments):
        result = cli("pack", *arguments, "-o", tmp_path / name)
        site = json.loads((tmp_path / f"{name}.json").read_bytes())["style"].get("site", "")
        assert (f"lead to {site}" in result.stderr) == bool(site)
        return scanned(tmp_path / f"{name}.pdf")

    first, moved = tmp_path / "first.json", "https://moved.example/"
    assert printed("first", "T-DG93", "--site", SITE, *(f"--no-{part}" for part in BARE)) == [f"{SITE}#play?id=T-DG93"]
    assert printed("again", first) == [f"{SITE}#play?id=T-DG93"]
    assert printed("moved", first, "--site", moved) == [f"{moved}#play?id=T-DG93"]
    assert printed("none", first, "--no-site") == []
