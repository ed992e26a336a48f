import json

IMPROVE = ("turtles", "improve", "--steps", 1_000_000, "--jobs", 1)


def test_the_record_and_the_file_hold_the_better_board(cli, tmp_path):
    asked = (*IMPROVE, "rulebook", "--for", "plain", "--fix", "turtle", "--fix", "jewel", "--changes", 2, "--json")
    made = cli(*asked, "-o", tmp_path / "new.txt")
    record, solved = json.loads(made.stdout), json.loads(cli("turtles", "solve", tmp_path / "new.txt", "--json").stdout)
    assert made.exit_code == 0 and record["before"] == 14 < record["after"] == solved["plain"]["cards"]
    assert record["id"] == solved["id"] and len(record["changes"]) <= 2
    assert cli(*asked, "--seed", made.stderr.split()[1]).stdout == made.stdout
    assert cli(*asked, "-o", tmp_path / "new.txt").exit_code == 2


def test_the_display_and_the_exit_codes(cli):
    tidied, stuck = cli(*IMPROVE, ">.*/#..", "--for", "tidy"), cli(*IMPROVE, ">*", "--for", "frog", "--fix", "A1-B1")
    assert tidied.exit_code == 0 and "It has 0 tiles, down from 1" in tidied.stdout and "changed" in tidied.stdout
    assert stuck.exit_code == 3 and "No board that takes more cards" in stuck.stdout
    assert cli(*IMPROVE, ">#*", "--for", "plain").exit_code == 1
    assert cli(*IMPROVE, "--for", "plain", "--fix", "Z9").exit_code == 2
