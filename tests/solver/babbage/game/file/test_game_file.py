import re
from pathlib import Path

import pytest

from solver.babbage.game.file.notes import parse_noted_chain
from solver.babbage.game.file.reader import read_game
from solver.babbage.game.file.writer import game_text
from solver.babbage.game.rules.sheets import Stage
from solver.babbage.rules.round import Box
from solver.errors import InputError, LimitError

FINISHED = (Path(__file__).parents[5] / "docs/examples/finished-game.txt").read_text(encoding="utf-8")

# Format 1, as saved. Every later release must read this.
SAVED = """\
format: 1
lines: 4
A: +-1 +-2 +-5 swap
B: +-10 +-20 +-50 */2
influences: art, industry, nature, politics, science
seed: 7
timer: on
player Ada: 56 private, 57 near
player Mary Ann (planner): 50 double

round 1
patrons: 60 art/science, 60 art/nature, 56 art/industry, 44 industry/science, 09 nature/science
Ada picks 56
Mary Ann picks 50
Mary Ann writes A3 + 60 patron 60b art, B1 - 50
Ada writes A1 + 56 subroutine, A2 + 59
Ada debugs A3 + 61, A1 - 60 patron 60a science

round 2
column: +-7 +-25 */3 copy
patrons: 18 nature/politics, 22 art/politics, 40 art/industry, 45 industry/science, 73 nature/science
spares: 67 art/science
Mary Ann picks nothing
Mary Ann activates double
Ada picks 57
Ada activates private
Ada draws 67 art/science
Ada writes C1 + 67 art
Mary Ann writes B1 - 40 art art double
"""


def test_a_saved_game_of_format_1_reads_and_is_written_back_the_same():
    game = read_game(SAVED)
    assert (game.round, game.scores) == (3, {"Ada": 13, "Mary Ann": 11})
    assert game_text(game) == SAVED


def test_the_example_scores_as_worked_out():
    game = read_game(FINISHED)
    assert game.points_by_reason("Ada") == {"subroutine": 8, "bonus": 8, "late": 0, "debug": -3, "majority": 29}
    assert (game.scores, game.winners) == ({"Ada": 42, "Charles": 72}, ("Charles",))


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


SPELLINGS = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "indented": lambda text: text.replace("\n", " \t\n\t"),
    "capitals": lambda text: re.sub(r"(?m)^(?!player).*", lambda line: line[0].upper(), text),
    "lower case": lambda text: re.sub(r"(?m)^(?!player).*", lambda line: line[0].lower(), text),
    "full width": full_width,
    "printed signs": lambda text: (
        text.replace("+-", "±").replace(" - ", " − ").replace(" * ", " × ").replace(" / ", " ÷ ")
    ),
    "x for times": lambda text: text.replace(" * ", " x "),
    "no spaces": lambda text: re.sub(r" ([-+*/]) ", r"\1", text),
    "no commas": lambda text: text.replace(",", ""),
    "semicolons": lambda text: text.replace(",", ";"),
    "colons": lambda text: re.sub(r"(picks|writes|debugs|activates|round \d)", r"\1:", text),
    "colon after name": lambda text: re.sub(r"(?m)^(Ada|Charles) ", r"\1: ", text),
    "full stops": lambda text: re.sub(r"(?m)^((Ada|Charles) [^#\n]*)$", r"\1.", text),
    "initials": lambda text: re.sub(r"\b(art|industry|nature|politics|science)\b", lambda word: word[0][0], text),
    "brackets": lambda text: re.sub(r"(\d) ((?:art|industry|nature|politics|science)[a-z/ ]*)", r"\1 (\2)", text),
    "and": lambda text: text.replace("art politics", "art and politics").replace("both, private", "both and private"),
    "column letters": lambda text: text.replace("column: +-7", "C: +-7").replace("column: +-9", "Column D: +-9"),
    "no heading": lambda text: text[text.index("player") :],
    "picks in any order": lambda text: text.replace("Charles picks 14\nAda picks 30", "Ada picks 30\nCharles picks 14"),
    "picks with the ability": lambda text: text.replace("Ada picks 80", "Ada picks subroutine 80 near"),
    "extra lines": lambda text: text.replace("extra-lines", "extra lines"),
}


@pytest.mark.parametrize("respell", SPELLINGS.values(), ids=SPELLINGS)
def test_a_file_reads_the_same_however_it_is_typed(respell):
    assert respell(FINISHED) != FINISHED
    assert read_game(respell(FINISHED)) == read_game(FINISHED)


def test_an_owner_may_name_the_influences():
    game = read_game("influences: 藝術 industry nature politics science\n" + FINISHED.replace("art", "藝術"))
    assert game.majorities["藝術"] == (9, 4)


def test_the_box_fills_in_only_what_the_file_leaves_out():
    assert read_game(FINISHED, box=Box(lines=6)).deal.box.lines == 5
    assert read_game(FINISHED.replace("lines: 5", ""), box=Box(lines=6)).deal.box.lines == 6


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("format: 1", "format: 2\nmood: new", 2, "reads format 1"),
        ("lines: 5", "line: 5", 3, "did you mean lines?"),
        ("lines: 5", "lines: 11", 3, "limit of 12"),
        ("lines: 5", "lines: 5\nlines: 6", 4, "given twice"),
        ("lines: 5", "influences: art, swap, b, c, d", 3, "'swap' must be one word"),
        ("30 both", "30 bath", 6, "'bath' is unknown"),
        ("30 both", "30", 6, "subroutine 30 needs its ability"),
        ("38 private", "38 both", 6, "Ada has two subroutines with both"),
        ("player Charles", "player ADA", 7, "same name"),
        ("player Charles", "player Charles (clever)", 7, "not a computer player"),
        ("player Charles", "player \x1b[2J", 7, "cannot be a name"),
        ("07 art/science", "107 art/science", 10, "107 is outside 0 to 99"),
        ("07 art/science", "07 art", 10, "patron 07 needs its two influences"),
        ("07 art/science", "07 art/art", 10, "two different influences"),
        ("07 art/science", "07 art/sience", 10, "'sience' does not name one influence"),
        ("07 art/science, ", "", 9, "round 1: 2 players have 5 patrons, not 4"),
        ("round 2", "round 3", 16, "must come in order"),
        ("*/3 copy", "*/3", 16, "round 2: column C needs 4 tiles, not 3"),
        ("Ada picks 80", "Ada chooses 80", 11, "is not part of a game"),
        ("Ada picks 80", "Eve picks 80", 11, "'Eve' is not playing"),
        ("Ada picks 80", "Ada picks 81", 11, "round 1, Ada: the pick must be an unfinished subroutine"),
        ("Ada picks 80", "Ada picks 80 jam", 11, "round 1, Ada: there is no unfinished subroutine 80 jam"),
        ("Ada picks 80", "Ada picks 80\nAda picks 30", 12, "round 1, Ada: picks is given twice"),
        ("Ada picks 80", "", 13, "round 1, Charles: this comes too soon: round 1 is waiting for Ada to pick"),
        ("Charles writes B1", "# B1", 19, "round 2 cannot begin: round 1 is waiting for Charles to write"),
        ("B2 - 25", "C2 - 25", 13, "round 1, Charles, line 2: there is no tile at C2"),
        ("B2 - 25", "B2 * 25", 13, "round 1, Charles, line 2: B2 is ±20, which has no *"),
        ("B2 - 25", "B2 -", 13, "round 1, Charles, line 2: 'b2 -' is not a line"),
        ("B2 - 25", "B2 - 25 15", 13, "round 1, Charles, line 2"),
        ("B2 - 25", "B2 - 25 art", 13, 'round 1, Charles, line 2: "art" is not possible'),
        ("A4 swap 80", "A4 swap 80, A1 + 81", 14, "round 1, Ada, line 6: the sheet has 5 lines"),
        ("07 art,", "07,", 14, 'round 1, Ada, line 2: say what was taken; after the line write "art" or "science"'),
        ("07 art,", "07 art art,", 14, 'round 1, Ada, line 2: "art art" is not possible'),
        ("07 art,", "07 science,", 13, 'round 1, Charles, line 4: "science" is not possible'),
        ("C2 - 47, A2 - 45", "C2 - 48", 23, "round 2, Ada: there is no wrong line to debug"),
        ("Ada debugs C3", "Ada debugs A1 + 1\nAda debugs A1 + 1\nAda debugs C3", 25, "may debug only 2 times"),
        ("Ada debugs C3", "Ada debugs D3", 23, "round 2, Ada, line 2: there is no tile at D3"),
        ("Ada activates near", "Ada activates jam", 30, "round 3, Ada: jam cannot be activated"),
        ("Ada activates near", "", 31, 'round 3, Ada, line 5: "art near" is not possible'),
        ("Charles draws 01 industry/nature", "", 40, "round 4, Charles: private needs the patron"),
    ],
)
def test_a_bad_entry_is_named_with_its_place(old, new, line, message):
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        read_game(FINISHED.replace(old, new, 1), source="game.txt")
    assert (caught.value.source, caught.value.line) == ("game.txt", line)


def test_a_game_can_be_read_at_every_line_as_it_is_typed():
    lines = FINISHED.splitlines()
    unreadable = {22, 39, 40}  # a debug still to come, or the patron still to be drawn
    stages = {
        read_game("\n".join(lines[:count])).stage for count in range(7, len(lines) + 1) if count not in unreadable
    }
    assert stages == {Stage.PICK, Stage.WRITE, Stage.OVER}


def test_a_game_may_wait_for_its_patrons_or_for_a_choice():
    opening = FINISHED.partition("round 2")[0]
    assert read_game(opening + "round 2\nCharles picks 14\nAda picks 30").stage is Stage.DEAL
    game = read_game(opening.replace("09 nature\n", "09\n").replace("09 politics", "09"))
    assert game.status == "round 1 is waiting for Ada to choose what to take on line 3"


@pytest.mark.parametrize("text", ["#" * 200_000, FINISHED + "Ada writes " + "A1 + 1 " * 1000])
def test_a_huge_file_is_refused(text):
    with pytest.raises(LimitError):
        read_game(text)


def test_an_empty_file_says_how_to_begin():
    with pytest.raises(InputError, match="there are no players"):
        read_game("\n")


# Every ability, a debug, a recomputed chain, a skipped line, a number on two cards and a tied majority.
EVERY_RULE = """\
player Ada: 60 both, 50 double, 40 echo, 11 near
player Bob: 56 jam, 61 echo, 30 private, 12 sigma
player Cy: 57 near, 62 sigma, 20 extra-lines, 13 double
round 1
patrons: 65 art/science, 70 nature/politics, 45 art/industry, 10 i/s, 99 n/s, 60 p/s
Ada picks 60
Bob picks 56
Cy picks 57
Cy writes A2 + 57, A2 - 55, B1 + 65, A3 + 70 politics
Ada writes A3 + 60 subroutine, A3 + 65 science, B3 - 15, A3 + 70, B1 - 60 industry
Bob writes A1 + 56, A4 swap 65, A3 + 70 nature
round 2
column: +-7 =50 */3 copy
patrons: 51 art/science, 77 nature/politics, 62 art/industry, 10 i/s, 99 n/s, 03 p/s
Cy picks 62
Cy activates near
Ada picks 50
Ada activates both
Bob picks 61
Bob activates jam
Ada writes C2 = 50, A1 + 51 art science, B1 + 61, A1 + 62 art
Cy writes C1 + 77 nature, C2 = 50 near, B1 + 60, A2 + 62 subroutine
Bob writes C4 copy 77, C1 - 71, B1 - 61, A1 + 62, A1 - 61
Bob debugs C1 - 70, B1 - 60, A1 + 61, A1 + 62
round 3
column: +-11 =40 +-30 */9
patrons: 40 a/s, 84 n/p, 29 a/i, 10 i/s, 99 n/s, 03 p/s
Ada picks 40
Ada activates double
Cy picks 20
Cy activates sigma
Bob picks 30
Bob activates echo
Cy writes D1 + 84 sigma nature, B3 + 134, D2 = 40, B2 - 20
Bob writes D2 = 40 art, B1 - 30, B3 + 80, A2 + 82, A2 + 84 nature
Ada writes D2 = 40 subroutine, D2 = 40 science science, D1 - 29 industry
round 4
column: =13 =12 =11 +-3
patrons: 90 a/s, 91 n/p, 92 a/i, 93 i/s, 94 n/s, 95 p/s
Cy picks 13
Cy activates extra-lines
Bob picks 12
Bob activates private
Bob draws 15 p/a
Ada picks 11
Cy writes E1 = 13, A1 + 14, A1 + 15, A1 + 16, A1 + 17, A1 + 18, A1 + 19
Bob writes E2 = 12, E4 + 15 politics, E4 + 18, E4 - 15
Ada writes E3 = 11
"""


def test_a_game_with_every_rule_adds_up():
    game = read_game(EVERY_RULE)
    parts = {name: list(game.points_by_reason(name).values()) for name in game.scores}
    # Subroutines, bonus, late, debugs and majorities.
    assert parts == {"Ada": [16, 11, 0, 0, 22], "Bob": [16, 15, 0, -3, 28], "Cy": [16, 10, 3, 0, 10]}
    assert (game.scores, game.winners) == ({"Ada": 49, "Bob": 56, "Cy": 39}, ("Bob",))
    assert "Ada writes C2 = 50, A1 + 51 art science both," in game_text(game)
    assert read_game(game_text(game)) == game


def test_a_typed_line_of_only_a_comment_is_refused():
    with pytest.raises(InputError, match="line 2: '#' is not a line"):
        parse_noted_chain("#", (), first=2)


def test_a_file_with_its_own_lines_opens_whatever_the_box():
    assert read_game("A: +-3\nlines: 4\nplayer Ada: 26 near", box=Box(lines=12)).deal.box.lines == 4
    with pytest.raises(InputError, match="12, with extra-lines"):
        read_game("player Ada: 26 near", box=Box(lines=12))
