"""These read the finished PDF back."""

import functools
import io
import re
import threading
from dataclasses import replace

import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageOps

from frogmill import BudgetError, InputError, LimitError, PackStyle, make_pack, print_pack
from generator.packs.manifest import puzzles_of
from generator.packs.pages.order import lay_out
from generator.printing.typeset import typeset_pdf

MM = 72 / 25.4
BARE = {"cover": False, "lessons": False, "hints": False, "answers": False}
AWKWARD = '#import "x" *Year 3* $5 <b>'


@functools.cache
def texts(pdf):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)]


def squeezed(text):
    return "".join(text.split())


def pages_with(pages, words):
    return [number for number, text in enumerate(pages, 1) if squeezed(words) in squeezed(text)]


def bookmarks(pdf):
    return [
        (mark.level, mark.get_title(), mark.get_dest().get_index() + 1) for mark in pypdfium2.PdfDocument(pdf).get_toc()
    ]


def least_margin(pdf):
    """The narrowest unprinted edge of any page, in millimetres."""
    margins = []
    for page in pypdfium2.PdfDocument(pdf):
        picture = page.render(scale=1 / MM * 2, grayscale=True).to_pil()
        left, top, right, bottom = ImageOps.invert(picture).getbbox()
        margins += [left, top, picture.width - right, picture.height - bottom]
    return min(margins) / 2


def only(pack, *indexes):
    return replace(pack, puzzles=tuple(pack.puzzles[index] for index in indexes))


@pytest.fixture(scope="module")
def english(stored):
    return print_pack(stored, PackStyle(title=AWKWARD, kit=True))


@pytest.fixture(scope="module")
def chinese(stored):
    return print_pack(stored, PackStyle(lang="zh-TW", paper="letter", per_page=4, save_ink=True))


@pytest.fixture(params=["english", "chinese"])
def either(request):
    return request.getfixturevalue(request.param)


def test_every_page_is_the_size_of_the_paper(english, chinese):
    for printed, size in ((english, (595, 842)), (chinese, (612, 792))):
        sizes = [tuple(map(round, page.get_size())) for page in pypdfium2.PdfDocument(printed.pdf)]
        turned = next(page for _, title, page in bookmarks(printed.pdf) if title in ("Marking sheet", "批改速查表"))
        assert sizes == [size[::-1] if page == turned else size for page in range(1, printed.pages + 1)]


def test_every_id_is_on_its_puzzle_and_on_its_answer(either):
    pages = texts(either.pdf)
    marks = bookmarks(either.pdf)
    puzzle_pages = [page for level, title, page in marks if level == 1 and re.search(r"\d", title)]
    key = next(page for _, title, page in marks if title in ("Answers", "解答"))
    for puzzle, page in zip(either.pack.puzzles, puzzle_pages, strict=True):
        on_puzzle, on_answer = pages_with(pages, puzzle["id"])
        assert on_puzzle == page < key <= on_answer


def test_nothing_is_printed_in_the_margins(either):
    assert least_margin(either.pdf) >= 12.5


def test_fonts_are_embedded_and_have_every_character(either):
    fonts = [
        font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
        for page in pypdf.PdfReader(io.BytesIO(either.pdf)).pages
        for font in (reference.get_object() for reference in page["/Resources"]["/Font"].values())
    ]
    assert all("/FontFile2" in font or "/FontFile3" in font for font in fonts)
    families = {font["/FontName"].partition("+")[2].partition("-")[0] for font in fonts}
    assert families == {"AtkinsonHyperlegible", "Baloo2", "NotoSansTC"}
    assert not set("".join(texts(either.pdf))) & {"\0", "\N{REPLACEMENT CHARACTER}"}


def test_each_language_speaks_for_itself(english, chinese):
    for words in ("Level 5", "Par: 9 cards", "Function", "11 other answers are just as good", "Needs help", "Pangle"):
        assert pages_with(texts(english.pdf), words)
        assert not pages_with(texts(chinese.pdf), words)
    for words in ("等級 5", "只用 9 張卡", "主程式", "另外還有 11 種", "贊助人", "雷射光"):
        assert pages_with(texts(chinese.pdf), words)


def test_parts_come_in_order_and_the_key_starts_on_the_front_of_a_sheet(english):
    parts = {title: page for level, title, page in bookmarks(english.pdf) if level == 0}
    sections = ["Turtle puzzles", "Turtles together", "Number puzzles"]
    game = ["The number game", "The game's best chains"]
    assert list(parts) == [*sections, "Hints", "Answers", "Marking sheet", "Paper kit", *game]
    assert [parts[title] % 2 for title in ("Hints", "Answers", "Paper kit", *game)] == [1] * 5
    cover = squeezed(texts(english.pdf)[0])
    assert all(squeezed(f"{title}{page}") in cover for title, page in parts.items())


def test_an_idea_is_introduced_once_where_it_first_appears(stored):
    pages = texts(print_pack(only(stored, 0, 1, 2), PackStyle(**BARE | {"lessons": True}, per_page=1)).pdf)
    found = [pages_with(pages, f"New: {idea}") for idea in ("ice", "stone", "the frog", "crates")]
    assert found == [[2], [3], [3], [4]]


def test_a_title_is_text(english):
    assert AWKWARD in " ".join(texts(english.pdf)[0].split())
    assert pypdf.PdfReader(io.BytesIO(english.pdf)).metadata.title == AWKWARD


@pytest.mark.parametrize("title", ["W" * 500, "W" * 20, "a long title " * 38, "謎題，" * 160], ids=len)
def test_a_long_title_wraps(stored, title):
    pdf = print_pack(only(stored, 0), PackStyle(**BARE | {"cover": True}, title=title)).pdf
    assert squeezed(title) in squeezed(texts(pdf)[0])
    assert least_margin(pdf) >= 12.5


def test_the_largest_puzzles_stay_on_their_pages(tmp_path):
    columns = "\n".join(f'{name} = "+-{61 + i} */{31 + i} +{41 + i} -{51 + i}"' for i, name in enumerate("ABCDE"))
    (tmp_path / "a.toml").write_text(f"start = 1\nlines = 12\npatrons = {[*range(3, 99, 12)]}\n[grid]\n{columns}")
    (tmp_path / "b.txt").write_text(f"name: {'W' * 90}\n>......./#######./......../.#######/*.......")
    printed = print_pack(make_pack([tmp_path / "a.toml", tmp_path / "b.txt"]), PackStyle(per_page=6, cover=False))
    assert len(texts(printed.pdf)) == printed.pages
    assert least_margin(printed.pdf) >= 12.5


@pytest.mark.parametrize(("per_page", "pages"), [(1, 7), (2, 4), (3, 3), (4, 2), (6, 2), (8, 1)])
def test_puzzles_a_page(per_page, pages):
    pdf = print_pack(make_pack([">.*"] * 7), PackStyle(**BARE, per_page=per_page)).pdf
    assert len(texts(pdf)) == pages
    assert least_margin(pdf) >= 12.5


def test_a_long_puzzle_makes_its_page_less_crowded(stored):
    assert print_pack(only(stored, 0, 0, 0, 2, 0), PackStyle(**BARE, per_page=6)).pages == 2


def test_the_teachers_file_takes_the_key_and_par_can_be_hidden(stored):
    printed = print_pack(only(stored, 0, 5), PackStyle(teacher_file=True, par=False))
    pupil, teacher = texts(printed.pdf), texts(printed.teacher_pdf)
    assert [pages_with(pupil, words) for words in ("Par", "Hints", "Answers", "7 cards")] == [[]] * 4
    assert all(pages_with(teacher, words) for words in ("Teacher's copy", "A nudge", "7 cards", "FRZF ZFF"))


def test_class_sets_and_weeks_are_labelled():
    pack = make_pack(game="turtles", grades=[1], count=2, weeks=2, sets=2, seed=1)
    pages = texts(print_pack(pack, PackStyle(lessons=False, hints=False, answers=False)).pdf)
    assert pages_with(pages, "Set B") == [5, 6, 7, 8]
    assert pages_with(pages, "Colour in a circle") == [2, 6]
    assert pages_with(pages, "Week 2") == [2, 4, 6, 8]


def test_sheets_with_no_cover_have_a_name_line(stored):
    pack = only(stored, 0, 5)
    assert pages_with(texts(print_pack(pack, PackStyle(**BARE)).pdf), "Name") == [1, 2]
    assert pages_with(texts(print_pack(pack, PackStyle(**BARE | {"cover": True})).pdf), "Name") == [1]


def test_the_number_lesson_keeps_to_the_limits_of_its_pack():
    pack = make_pack(game="babbage", grades=[1], count=1, largest=20, exact_division=True, seed=1)
    lesson = " ".join(texts(print_pack(pack, PackStyle(**BARE | {"lessons": True})).pdf)[0].split())
    assert "from 0 to 20" in lesson
    assert "Divide only if nothing is left over" in lesson
    assert "remainder" not in lesson
    assert max(map(int, re.findall(r"\b\d+\b", lesson))) == 20


@pytest.mark.parametrize("largest", [10, 26, 27, 49])
def test_the_number_lesson_only_adds_in_a_pack_that_only_adds(largest):
    pack = make_pack(game="babbage", grades=[1], count=1, largest=largest, add_only=True, seed=1)
    lesson = texts(print_pack(pack, PackStyle(**BARE | {"lessons": True})).pdf)[0]
    assert not re.search("×|÷|[Ss]wap", lesson)
    assert max(map(int, re.findall(r"\b\d+\b", lesson))) == largest


def test_a_puddle_is_not_counted_as_ice_in_the_set_up():
    (page,) = texts(print_pack(make_pack([">~~I*"]), PackStyle(**BARE)).pdf)
    assert "×1×2" in squeezed(page)


def test_the_chart_has_no_star_for_a_puzzle_with_no_par(stored):
    course = replace(stored, puzzles=tuple(stored.puzzles[index] | {"week": 1} for index in (5, 7)))
    document, _ = lay_out(puzzles_of(course), PackStyle(**BARE))
    assert [puzzle["par"] for puzzle in document.pages[0]["weeks"][0]["puzzles"]] == [True, False]


def test_players_with_the_same_hint_share_it(english):
    assert pages_with(texts(english.pdf), "Dot, Pi: Begin with L F L F R F.")


def test_an_unproved_answer_is_never_called_par(stored):
    longer = stored.puzzles[0] | {"par": 9, "plain": {"cards": 9, "main": "LRFRZFZFF", "lower_bound": 5}}
    printed = print_pack(replace(stored, puzzles=(longer,)), PackStyle(**BARE | {"answers": True}))
    pages = texts(printed.pdf)
    assert printed.unproved == (longer["id"],)
    assert not pages_with(pages, "Par: 9")
    assert all(pages_with(pages, words) for words in ("Best known: 9 cards", "A shorter one may exist", "≤9"))


def test_saving_ink_prints_no_colour_on_any_page(stored, english):
    def is_grey(page):
        red, green, blue = page.render(scale=0.5).to_pil().convert("RGB").split()
        return red.tobytes() == green.tobytes() == blue.tobytes()

    course = replace(stored, puzzles=tuple(puzzle | {"week": 1} for puzzle in stored.puzzles))
    assert all(map(is_grey, pypdfium2.PdfDocument(print_pack(course, PackStyle(save_ink=True, kit=True)).pdf)))
    assert not is_grey(pypdfium2.PdfDocument(english.pdf)[0])


@pytest.mark.parametrize(("largest", "option"), [(20, "add_only"), (50, "exact_division")])
def test_every_page_keeps_to_the_sums_of_its_pack(largest, option):
    pack = make_pack(game="babbage", grades=[2, 3], count=2, largest=largest, seed=1, **{option: True})
    text = "\n".join(texts(print_pack(pack).pdf))
    assert max(map(int, re.findall(r"\d+", re.sub(r"[NS]-[-\w]+", "", text)))) == largest
    assert not re.search("×|÷|[Ss]wap|[Dd]ivide" if option == "add_only" else "remainder", text)
    assert not re.search("(?i)turtle|frog(?!mill)|laser|board", text)


def test_every_idea_can_be_shown_with_numbers_up_to_ten(stored):
    document, _ = lay_out(puzzles_of(only(stored, 5)), PackStyle(**BARE | {"cover": True}))
    ideas = [(name, "chain", None) for name in ("cards", "subroutine", "bonus", "become", "near", "sigma", "private")]
    pages = [document.pages[0], document.add("ideas", ideas=ideas, section="babbage")]
    text = " ".join(texts(typeset_pdf([page | {"largest": 10} for page in pages], document.style)))
    assert max(map(int, re.findall(r"\d\d?", text))) == 10


def test_a_turtle_pack_says_nothing_of_numbers(stored):
    assert not re.search("Babbage|[Nn]umber|A1→", " ".join(texts(print_pack(only(stored, 0)).pdf)))


def test_the_pdf_says_its_language(english, chinese):
    tags = [pypdf.PdfReader(io.BytesIO(printed.pdf)).root_object["/Lang"] for printed in (english, chinese)]
    assert tags == ["en-GB", "zh-TW"]


def test_previews_are_of_the_pages_that_exist(english):
    assert Image.open(io.BytesIO(english.preview(english.pages, dpi=72))).size == (595, 842)
    with pytest.raises(InputError):
        english.preview(english.pages + 1)
    with pytest.raises(LimitError):
        english.preview(dpi=10_000)


def test_printing_reports_progress_and_can_be_stopped(stored):
    seen, stop = [], threading.Event()
    print_pack(only(stored, 0), PackStyle(**BARE), on_progress=lambda now: seen.append((now.stage, now.done)))
    assert seen == [("checking", 0), ("checking", 1), ("printing", 0), ("printing", 1)]
    with pytest.raises(BudgetError, match="stopped"):
        print_pack(stored, on_progress=lambda _: stop.set(), stop=stop)
