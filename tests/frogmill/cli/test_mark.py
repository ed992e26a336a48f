import json
from pathlib import Path

import pytest

import frogmill
from generator.packs.manifest import manifest_text

SHEET = "Name,Q1,Q2\nAnn,FF,FRFF\n[bold]王\x1b[2J,LRFF,FLFF\nAnn,,F?\n"


@pytest.fixture(autouse=True)
def in_folder_with_a_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("club.json").write_text(manifest_text(frogmill.make_pack([">.*", "..*/^.."])), encoding="utf-8")
    Path("in.csv").write_text(SHEET, encoding="utf-8")


def test_the_report_has_the_grid_the_slips_the_unread_cells_and_what_was_hard(cli):
    result = cli("mark", "club.json", "in.csv")
    report = " ".join(result.stdout.split())
    assert result.exit_code == 2 and "\x1b" not in report
    for part in (
        "Ann (Row 2) * * 2 0 0",
        "+ x 0 1 1",
        "[FLFF] Card 2, a left",
        "Ann (Row 4) Q2, cell C4 [F?]",
        "1 of 2 Q2",
    ):
        assert part in report
    assert "[bold]王" in report and report.endswith("Commonest slips 1 Left and right mixed up.")
    assert "左右搞反了" in cli("mark", "club.json", "in.csv", "--lang", "zh-TW").stdout


@pytest.mark.parametrize(("answer", "code"), [("FF", 0), ("", 0), ("F", 0), ("?", 2)])
def test_the_exit_code(cli, answer, code):
    assert cli("mark", "club.json", "-", stdin=f"Name,1\nAnn,{answer}").exit_code == code


def test_json_is_what_python_gives(cli):
    Path("in.csv").write_text(SHEET.replace(",", "\t"), encoding="utf-8-sig")
    marks = frogmill.mark_pack(frogmill.load_pack("club.json"), SHEET)
    assert json.loads(cli("mark", "club.json", "in.csv", "--json").stdout) == marks.to_json()


def test_a_class_with_hardly_a_right_answer_may_have_had_another_pack(cli):
    sheets = ("Name,1,2\n" + "Ann,L,R\n" * 4 + more for more in ("", "Ben,FF,FRFF"))
    assert ["Hardly any" in cli("mark", "club.json", "-", stdin=sheet).stdout for sheet in sheets] == [True, False]


def test_a_guess_is_shown_though_the_answer_is_right(cli):
    report = " ".join(cli("mark", "club.json", "-", stdin="Name,1\nAnn,F → F\nBen,FF\nCy,F→F").stdout.split())
    assert "check these → was read as a mark" in report and "Ann Q1 · Cy Q1" in report


def test_no_file_is_replaced_unasked_and_no_input_at_all(cli):
    Path("out.csv").write_text("mine")
    assert "--force" in cli("mark", "club.json", "in.csv", "-o", "out.csv").stderr
    assert "made from" in cli("mark", "club.json", "in.csv", "-o", "./in.csv", "--force").stderr
    assert (Path("out.csv").read_text(), Path("in.csv").read_text(encoding="utf-8")) == ("mine", SHEET)
    cli("mark", "club.json", "in.csv", "-o", "out.csv", "--force")
    assert Path("out.csv").read_bytes().startswith(b'\xef\xbb\xbf"Name","par"')


def test_the_empty_sheet_is_taken_back_as_it_is(cli):
    assert cli("mark", "club.json", "--blank", "--names", "in.csv").exit_code == 0
    result = cli("mark", "club.json", "club-answers.csv")
    assert result.exit_code == 0 and result.stdout.split()[:4] == ["*", "+", "x", "Ann"]
    assert ". blank 6" in result.stdout and "no answers to mark" in result.stdout
    assert cli("mark", "club.json", "--blank").exit_code == 2


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["club.json"], "Give ANSWERS.csv"),
        (["in.csv", "club.json"], "manifest first"),
        (["in.xlsx", "club.json"], "manifest first"),
        (["club.json", "in.xlsx"], "CSV UTF-8"),
        (["club.json", "club.json"], "club.json: this is not a CSV file"),
        (["club.json", "in.csv", "--week", "1"], "not a course"),
        (["club.json", "in.csv", "-o", "marks.xlsx"], "must end in .csv"),
    ],
)
def test_a_slip_in_the_command_is_explained(cli, args, cause):
    result = cli("mark", *args)
    assert result.exit_code == 2 and cause in result.stderr
