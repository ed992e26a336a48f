import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if "```pycon" in text(page)], ids=lambda page: page.name)
def test_examples_print_what_the_page_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", text(page), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    links = re.findall(r'\]\(([^):]+)\)|src="([^":]+)"', text(page))
    for name, _, anchor in (("".join(link)).partition("#") for link in links):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", text(ROOT / "README.md"), re.MULTILINE)
    assert sorted(ROOT / name for name in listed) == sorted((ROOT / "docs").rglob("*.md"))


def test_each_pruning_rule_names_a_test_that_exists():
    section = text(ROOT / "docs/search.md").partition("\n## The pruning rules")[2].partition("\n## ")[0]
    rules = re.findall(r"^\| (?!Rule|---).*", section, re.MULTILINE)
    tests = re.findall(r"^def (\w+)", "".join(map(text, ROOT.glob("tests/solver/turtles/search/*.py"))), re.MULTILINE)
    assert rules
    for rule in rules:
        named = re.findall(r"`(test_\w+)`", rule)
        assert named, rule
        assert set(named) <= set(tests), rule
