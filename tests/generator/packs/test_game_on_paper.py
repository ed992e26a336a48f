import io
import json
from dataclasses import replace
from pathlib import Path

import pypdf
import pypdfium2
import pytest

from frogmill import InputError, PackStyle, babbage, make_pack, mark_pack, print_pack, read_pack
from generator.packs.game import restyled
from generator.packs.manifest import manifest_text, puzzles_of
from generator.packs.pages.order import lay_out
from generator.printing.fonts import fonts_for
from solver.assumptions import listening
from solver.babbage.rules.referee import next_lines

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"
TYPED = "influences: gold, wood, 米, 水, clay\nlines: 1\nplayer 小明: 30 private\nplayer Bo: 25 jam, 14 sigma\n"
ROUND, BOARD = babbage.Round(patrons=(60,)), "^.*"


def laid_out(pack, **style):
    pack = restyled(pack, replace(pack.style, **style))
    return [document and document.pages for document in lay_out(puzzles_of(pack, or_game=True), pack.style, pack.deal)]


def layouts(pages):
    return {page["layout"] for page in pages or ()}


def kit_alone(**options):
    return make_pack(game="babbage", kit=True, count=0, seed=5, **options)


def test_the_pages_alone_give_back_the_deal():
    deal = (pack := kit_alone(lines="5-7")).deal
    assert deal == babbage.deal(4, seed=5, box=babbage.Box().with_lines("5-7"))
    pages = laid_out(pack)[0]

    def on(part, field):
        return [item for page in pages if page["layout"] == f"game-{part}" for item in page[field]]

    dealt = {}
    for card in on("patrons", "cards"):
        influences = "/".join(pages[0]["influences"][index] for index in card["influences"])
        dealt.setdefault(card["label"], []).append(f"{card['number']} {influences}")
    for number, round in enumerate(deal.rounds, 1):
        assert dealt.pop(f"Round {number}") == list(map(str, round.patrons))
        for place, spare in enumerate(round.spares if number > 1 else (), 1):
            assert dealt.pop(f"Round {number}, spare {place}") == [str(spare)]
    assert not dealt
    hands = [[f"{card['number']} {card['name']}" for card in hand] for hand in on("subroutines", "hands")]
    assert hands == [list(map(str, player.subroutines)) for player in deal.players]
    faces = [tile for column in on("board", "columns") for tile in column["tiles"]]
    tiles = [babbage.Tile.parse(face.get("word") or "".join(face["signs"]) + face["number"]) for face in faces]
    assert tiles == list(deal.grid(4).tiles)
    assert [(sheet["lines"], sheet["extra"]) for sheet in on("sheet", "rounds")] == [(5, 0), (6, 2), (7, 2), (7, 2)] * 4


def test_the_teachers_chains_are_the_best_by_brute_force_and_carry_on():
    pack = kit_alone(lines="2,2,3,2")
    key, start = laid_out(pack)[0][-1], 55
    for number, printed in enumerate(key["rounds"], 1):
        patrons = tuple(patron.number for patron in pack.deal.rounds[number - 1].patrons)
        round = babbage.Round(start=start, lines=(2, 2, 3, 2)[number - 1], patrons=patrons, grid=pack.deal.grid(number))
        assert babbage.read_round(printed["id"]) == round
        chains = [babbage.Chain(start)]
        for chain in chains:
            chains += map(chain.then, next_lines(round, chain))
        rank, written = (
            max(chain.rank() for chain in chains),
            [(line["tile"], int(line["result"])) for line in printed["chain"]],
        )
        assert written in ([(line.tile, line.result) for line in c.lines] for c in chains if c.rank() == rank)
        start = written[-1][1]


def test_the_teachers_example_stops_short_of_twin_patrons():
    pack = make_pack([babbage.read_game("player Bo: 25 jam\nround 1\npatrons: 60 a/n, 70 a/n, 70 i/p")], seed=1)
    assert laid_out(pack)[0][-1]["entries"][1] == "Bo writes A3 + 60 art"


def test_the_teachers_example_of_typing_a_round_is_scored():
    pack = kit_alone(players=2)
    key = laid_out(pack)[0][-1]
    empty_seat = [f"Charles picks {pack.deal.players[1].subroutines[0].number}", "Charles writes nothing"]
    typed = babbage.game_text(pack.deal).replace("round 2", "\n".join([*key["entries"], *empty_seat, "round 2"]))
    game = babbage.read_game(typed)
    assert (game.round, len(game.sheets[0].marks)) == (2, int(key["rounds"][0]["score"][0]))


@pytest.mark.parametrize(
    ("own", "turtles", "numbers"), [([BOARD], True, False), ([ROUND], False, True), ([BOARD, ROUND], True, True)]
)
def test_each_game_of_a_pack_gets_its_kit(own, turtles, numbers):
    for pack in (make_pack(own, kit=True, seed=1), make_pack(own, seed=1)):
        found = layouts(laid_out(pack, kit=True)[0])
        assert ("kit-board" in found, "game-board" in found) == (turtles, numbers)
        assert not {"kit-board", "game-board", "game-key"} & layouts(laid_out(pack, kit=False)[0])


@pytest.mark.parametrize("kit", [False, True])
def test_a_game_of_ones_own_is_printed_without_bringing_the_turtle_kit(kit):
    pack = read_pack(manifest_text(make_pack([BOARD, EXAMPLES / "solo-deal.txt"], kit=kit)))
    found = layouts(laid_out(pack)[0])
    assert ("kit-board" in found, "game-board" in found) == (kit, True)


@pytest.mark.parametrize(
    ("options", "seats"), [({}, 4), ({"players": 1}, 1), ({"players": 3}, 3), ({"players": 1, "game": "both"}, 4)]
)
def test_the_kit_seats_as_many_as_are_asked_for(options, seats):
    assert len(make_pack(kit=True, count=0, seed=1, **options).deal.players) == seats


@pytest.mark.parametrize("limits", [{}, {"largest": 60}])
def test_a_kit_added_later_keeps_to_adding_and_its_rules_say_where_they_go_past_the_puzzles(limits):
    adding = babbage.round_from_json(
        {"patrons": [60], "grid": {"A": "+-1 +-2 +-5 +-7", "B": "+-10 +-20 +-3 +-4"}} | limits
    )
    pages = laid_out(make_pack([adding], seed=1), kit=True)[0]
    rules, board = (next(page for page in pages if page["layout"] == f"game-{part}") for part in ("rules", "board"))
    tiles = [tile for column in board["columns"] for tile in column["tiles"] if tile]
    assert {sign for tile in tiles for sign in tile["signs"]} == {"+", "−"}
    assert rules["unlike_puzzles"] == bool(limits)


def test_a_game_alone_is_for_one_side_and_its_key_says_which_pages():
    printed = print_pack(kit_alone(players=1))
    pdf = pypdf.PdfReader(io.BytesIO(printed.pdf))
    assert (len(pdf.pages), pdf.viewer_preferences.duplex) == (8, "/Simplex")
    assert "pages 1 to 7 on one side" in pdf.pages[-1].extract_text()
    assert "Playing alone" in pdf.pages[0].extract_text()


@pytest.mark.parametrize("own", [[], [ROUND]])
def test_the_best_chains_go_with_the_key(own):
    pack = make_pack([*own, EXAMPLES / "solo-deal.txt"])
    assert "game-key" in layouts(laid_out(pack)[0])
    assert ["game-key" in layouts(pages) for pages in laid_out(pack, teacher_file=True)] == [False, True]
    for teacher_file in (False, True):
        assert not any(
            "game-key" in layouts(pages) for pages in laid_out(pack, answers=False, teacher_file=teacher_file)
        )


def test_the_kit_keeps_to_adding_and_says_what_it_cannot_keep_to():
    tiles = [tile for _, tile in kit_alone(add_only=True).deal.grid(4).items()]
    assert len(tiles) == 18
    assert {move.label[0] for tile in tiles for move in tile.moves} == {"+", "−"}
    notes = []
    with listening(lambda what, *_: notes.append(what.code)):
        kit_alone(largest=20)
        make_pack(EXAMPLES / "solo-deal.txt")
        make_pack(EXAMPLES / "solo-deal.txt", add_only=True)
        make_pack(EXAMPLES / "finished-game.txt")
    assert notes[:3] == ["pack.game.whole_range", "pack.game.as_it_is", "pack.game.from_the_start"]


@pytest.mark.parametrize(
    "text", [TYPED, *((EXAMPLES / f"{n}.txt").read_text() for n in ("game-in-progress", "finished-game"))]
)
def test_a_game_that_lacks_cards_keeps_those_it_has_and_can_be_played_out(text):
    given = babbage.read_game(text).deal
    deal = make_pack([babbage.read_game(text)], seed=1).deal
    for before, after in zip(given.players, deal.players, strict=True):
        assert (after.subroutines[: len(before.subroutines)], len(after.subroutines)) == (before.subroutines, 6)
    assert [(r.patrons, r.column) for r in deal.rounds[: len(given.rounds)]] == [
        (r.patrons, r.column) for r in given.rounds
    ]
    drawers = sum(card.ability == "private" for player in deal.players for card in player.subroutines)
    assert all(len(round.spares) >= drawers for round in deal.rounds[1:])
    assert babbage.play_computers(babbage.Game.start(deal.against(*["gentle"] * len(deal.players)))).over


def test_the_manifest_holds_the_game_itself():
    pack = kit_alone(players=2, lines=6)
    fields = json.loads(manifest_text(pack)) | {"seed": 99}
    assert restyled(read_pack(json.dumps(fields)), pack.style).deal == pack.deal
    for damage in (None, 7, fields["game_file"].replace("round 3", "round 9")):
        with pytest.raises(InputError, match=r"manifest|1,000 puzzles"):
            read_pack(json.dumps(fields | {"game_file": damage}))


@pytest.mark.parametrize(
    ("own", "options", "words"),
    [
        (2, {}, "one game"),
        (1, {"players": 3}, "its own players"),
        (1, {"lines": 6}, "in your game file"),
        (0, {"game": "turtles", "kit": True, "lines": 6}, "number game"),
        (0, {"kit": True, "count": 0, "sets": 6}, "once for each table"),
        (0, {"game": "turtles", "kit": True, "count": 0}, "from 1"),
        (0, {"game": "babbage", "kit": True, "lines": "5,6"}, "each of the 4 rounds"),
    ],
)
def test_refusals(own, options, words):
    with pytest.raises(InputError, match=words):
        make_pack([EXAMPLES / "solo-deal.txt"] * own, **options)


def test_a_name_in_another_script_is_printed_on_cards_sheets_and_the_key():
    try:
        fonts_for("Σοφία")
    except InputError:
        pytest.skip("this computer has no Greek font")
    game = babbage.read_game("player Σοφία: 30 both\n")
    pdf = pypdfium2.PdfDocument(print_pack(make_pack([game], seed=1)).pdf)
    assert sum("Σοφία" in page.get_textpage().get_text_range() for page in pdf) == 3


def test_dealt_seats_are_named_in_the_pages_language_and_a_users_players_as_typed():
    pages = laid_out(kit_alone(players=2, lines="1"), lang="zh-TW")[0]
    assert [page["player"] for page in pages if "player" in page] == pages[0]["players"] == ["愛達", "查爾斯"]
    assert "愛達 = Ada" in pages[-1]["names"]
    own = make_pack([babbage.read_game(TYPED.replace("小明", "Ada"))])
    assert laid_out(own, lang="zh-TW")[0][0]["players"] == ["Ada", "Bo"]


def test_a_game_alone_has_nothing_to_mark():
    with pytest.raises(InputError, match="no puzzles"):
        mark_pack(make_pack(kit=True, count=0, players=2, seed=1), "Name,1\nAda,60")


def test_saving_writes_the_game_file_and_never_loses_play_typed_into_it(tmp_path):
    pack = make_pack([babbage.read_game(TYPED)], seed=1)
    printed = print_pack(pack, PackStyle(lang="zh-TW", teacher_file=True))
    assert [path.name for path in printed.save(tmp_path / "a")] == ["a.pdf", "a-teacher.pdf", "a.json", "a-game.txt"]
    file = tmp_path / "a-game.txt"
    assert babbage.load_game(file).deal == pack.deal
    played = file.read_text("utf-8").replace("round 2", "小明 picks 30\nround 2")
    file.write_text(played, "utf-8")
    printed.save(tmp_path / "a", force=True)
    assert file.read_text("utf-8") == played
    assert not (tmp_path / "a-game-2.txt").exists()
    for theirs in (played.replace("picks 30", "picks 31"), TYPED, ""):
        file.write_text(theirs, "utf-8")
        printed.save(tmp_path / "a", force=True)
        assert file.read_text("utf-8") == theirs
        assert babbage.load_game(tmp_path / "a-game-2.txt").deal == pack.deal
    assert len(list(tmp_path.glob("*.txt"))) == 2
