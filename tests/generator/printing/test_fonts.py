"""The computer's fonts are made here, so that nothing depends on which ones the machine has."""

import io
import json

import pypdf
import pytest
import typst
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from frogmill import InputError, PackStyle, make_pack, print_pack, read_pack
from generator.printing import fonts

BARE = {"lessons": False, "hints": False, "answers": False, "per_page": 1}


def write_font(folder, family, characters):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((250, 700))
    pen.lineTo((500, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", *(f"u{ord(character):X}" for character in characters)], pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): f"u{ord(character):X}" for character in characters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    builder.setupOS2()
    builder.setupPost()
    builder.save(folder / f"{family}.ttf")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """`install(Family="characters")` makes those the computer's only fonts."""
    real = typst.Fonts

    def forget():
        for cached in (fonts._computer_fonts, fonts.fonts_for, fonts.typst_fonts):
            cached.cache_clear()

    def only_ours(include_system_fonts=True, include_embedded_fonts=True, font_paths=()):
        return real(False, include_embedded_fonts, [*font_paths, *[tmp_path] * include_system_fonts])

    def installing(**families):
        for old in tmp_path.glob("*.ttf"):
            old.unlink()
        for family, characters in families.items():
            write_font(tmp_path, family, characters)
        forget()

    monkeypatch.setattr(typst, "Fonts", only_ours)
    installing()
    yield installing
    forget()


def fonts_by_page(pdf):
    pages = pypdf.PdfReader(io.BytesIO(pdf)).pages
    return [{font.get_object()["/BaseFont"][8:] for font in page["/Resources"]["/Font"].values()} for page in pages]


def test_a_title_and_a_name_are_set_in_fonts_of_the_computer(install):
    install(Korean="거북이", Greek="Χελώνα")
    pdf = print_pack(make_pack([">*", "name: Χελώνα\n>.*"]), PackStyle(**BARE, title="3B 거북이")).pdf
    assert [page & {"Korean", "Greek"} for page in fonts_by_page(pdf)] == [{"Korean"}, {"Korean"}, {"Korean", "Greek"}]
    assert "거북이" in pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text()


def test_one_font_for_a_whole_word_is_preferred_to_a_mixture(install):
    install(Accents="ώ", Greek="Χελώνα", Korean="거")
    assert [font.family for font in fonts.fonts_for("Χελώνα")] == ["Greek"]
    assert [font.family for font in fonts.fonts_for("ώ거")] == ["Accents", "Korean"]
    assert [font.family for font in fonts.fonts_for("거 Χελώνα")] == ["Greek", "Korean"]


def test_other_pages_are_the_same_whatever_the_computer_has(install):
    pack = make_pack([">*"])
    plain = print_pack(pack, PackStyle(**BARE, title="三年級"))
    install(**{"Korean": "거", "Noto Sans TC": "三年級", "Baloo 2": "Level"})
    assert print_pack(pack, PackStyle(**BARE, title="三年級")).pdf == plain.pdf


@pytest.mark.parametrize(("text", "named"), [("Turtles 🐢", r"🐢 \(U\+1F422\)"), ("a\x1bb", r"character \(U\+001B\)")])
def test_a_character_that_no_font_has_is_named(install, text, named):
    install(Korean="거\x1b", LastResort="🐢")
    with pytest.raises(InputError, match=f"the title: no font has .*{named}"):
        PackStyle(title=text)


def test_a_manifest_from_a_computer_with_more_fonts_opens_and_says_what_cannot_be_printed(install):
    install(Korean="거북")
    manifest = json.dumps(print_pack(make_pack(["name: 북\n>*"]), PackStyle(**BARE, title="거")).pack.to_json())
    install()
    pack = read_pack(manifest)
    with pytest.raises(InputError, match="the title: no font has the character 거"):
        print_pack(pack)
    with pytest.raises(InputError, match=r"the name of T-\S+ \(북\): no font"):
        print_pack(pack, PackStyle())
