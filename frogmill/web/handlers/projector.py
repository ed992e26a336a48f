"""Rounds for a whole class: those in what a teacher brings, and each as the projector shows it."""

from dataclasses import replace
from typing import Annotated

import msgspec

from frogmill import InputError, babbage
from frogmill.reading import GAME, Kind, kind_of, read_pack
from frogmill.web.handlers import paths
from frogmill.web.handlers.exchange import Reading
from frogmill.web.handlers.requests import Record, Report, Request
from frogmill.web.handlers.rounds import SEARCH_SECONDS, RoundSource, chain_record, round_in, table_record
from generator.babbage.proof import Evidence
from generator.packs.game import best_chains
from solver.babbage.coaching.wording import round_rules
from solver.babbage.rules.round import MAX_LINES, Ability, require_cards
from solver.batches import all_good
from solver.limits import Deadline
from solver.messages import Message


class Showing(Request, frozen=True):
    """`lines` is how many may be written, instead of the round's own number."""

    round: RoundSource
    lines: Annotated[int, msgspec.Meta(ge=1, le=MAX_LINES)] | None = None


def show(showing: Showing, deadline: Deadline, report: Report) -> Record:
    """The best chain is the one that a pack's key prints."""
    round = own = round_in(showing.round)
    require_cards(round)
    if showing.lines:
        round = replace(own, lines=showing.lines, jammed=0, abilities=own.abilities - {Ability.EXTRA_LINES})
    evidence = Evidence(round, deadline.lasting(SEARCH_SECONDS))
    return {
        "id": babbage.round_id(own),
        "round": round.to_json(),
        "own_lines": own.allowed_lines,
        "allowed_lines": round.allowed_lines,
        **table_record(round),
        "rules": [rule.to_json() for rule in round_rules(round)],
        "best": chain_record(round, evidence.answer),
        "count": evidence.best_chains,
    }


def sets(reading: Reading, deadline: Deadline, report: Report) -> Record:
    """The number puzzles of each set in a text, and the rounds of any whole game as its printed key has them."""
    kind = kind_of(reading.text)
    if kind is Kind.GAME:
        found: Record = {"sets": [], "title": "", "notes": []}
        deal: babbage.Deal | None = next(all_good(GAME.read(reading.text, None, babbage.load_box()))).deal
    else:
        found = paths.sets(reading, deadline, report)
        deal = read_pack(reading.text).deal if kind is Kind.MANIFEST else None
    groups = []
    if deal:
        rounds = best_chains(deal, deadline.lasting(SEARCH_SECONDS))
        groups.append({"game": True, "ids": [babbage.round_id(round) for round, _ in rounds]})
    for group in found["sets"]:
        ids = [stop["id"] for stop in group.pop("puzzles") if stop["screen"] == "numbers"]
        groups.append(group | {"ids": ids})
    if not (groups := [group for group in groups if group["ids"]]):
        raise InputError(Message("page.projector.no_rounds"))
    return {"sets": groups, "title": found["title"], "notes": found["notes"]}
