"""Both searches against a brute force that states the rules afresh."""

import itertools
import threading
from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies as st

from solver.babbage.notation.conditions import Conditions, weights_for
from solver.babbage.rules.chain import Chain
from solver.babbage.rules.grid import PRINTED_GRID, SLOTS, Grid
from solver.babbage.rules.referee import next_lines
from solver.babbage.rules.round import Card, CardKind, Round
from solver.babbage.search import conditioned
from solver.babbage.search.outcomes import Outcomes, best_chain
from solver.babbage.search.solution import solve
from solver.limits import NEVER, Budget, Deadline, Halted, Status

BONUS = dict(zip("ABCDE", (0, 0, 1, 2, 4), strict=True))
FACES = ["+-1", "+-2", "+-3", "+-9", "*/2", "*/3", "=4", "=11", "swap", "copy", "+1", "-2", "*2", "/3", "+-0"]
FULL_GRID = PRINTED_GRID.with_columns({"C": "+-17 */4 =22 copy", "D": "+-7 +-25 */3 =64", "E": "+-9 +-13 +-33 */5"})


@st.composite
def rounds(draw):
    """Short rounds on small numbers, so that cards often collide and neighbour each other."""
    number = st.integers(0, 12)
    grid = Grid()
    for slot in draw(st.lists(st.sampled_from(SLOTS), min_size=2, max_size=4, unique=True)):
        grid = grid.with_tile(slot, draw(st.sampled_from(FACES)))
    abilities = draw(st.sets(st.sampled_from(["near", "sigma", "extra-lines"])))
    jammed = draw(st.integers(0, 1))
    return Round(
        start=draw(number),
        lines=max(1, draw(st.sampled_from([3, 4, 2, 1])) + jammed - 2 * ("extra-lines" in abilities)),
        patrons=draw(st.lists(number, min_size=1, max_size=4)),
        subroutine=draw(st.none() | number),
        private_patron=draw(st.none() | number),
        abilities=abilities,
        jammed=jammed,
        grid=grid,
        largest=draw(st.sampled_from([99, 12])),
        exact_division=draw(st.booleans()),
    )


def some_weights(round):
    return st.none() | st.fixed_dictionaries(dict.fromkeys(round.cards, st.integers(0, 3)))


def offers(round, tile, number, sigma):
    """Each result that the tile gives, and whether that takes sigma."""
    found = {}
    for move in tile.moves:
        once = move.apply(number, round.largest, round.exact_division)
        if once is not None:
            found[once] = False
            twice = move.apply(once, round.largest, round.exact_division)
            if sigma and twice is not None:
                found.setdefault(twice, True)
    return found.items()


def every_chain(round, weights=None, chain=(), near=True, sigma=True):
    """All chains as (slot, result, card) lines, trailing lines included."""
    yield chain
    if len(chain) == round.allowed_lines:
        return
    waiting = {}
    for card in round.cards:
        if all(card != done for _, _, done in chain):
            waiting.setdefault((card.kind, card.number, weights and weights[card]), card)
    for slot, tile in round.grid.items():
        number = chain[-1][1] if chain else round.start
        for result, twice in offers(round, tile, number, sigma and "sigma" in round.abilities):
            picks = [(card, near) for card in waiting.values() if card.number == result] or [(None, near)]
            if near and "near" in round.abilities:
                picks += [
                    (c, False) for c in waiting.values() if abs(c.number - result) == 1 and c.kind != "subroutine"
                ]
            for card, still_near in picks:
                yield from every_chain(round, weights, (*chain, (slot, result, card)), still_near, sigma and not twice)


def rank(chain, weights=None):
    cards = [card for _, _, card in chain if card]
    bonus = sum(BONUS[slot[0]] for slot, _, card in chain if card)
    if weights is None:
        return len(cards), bonus, -len(chain)
    return bonus + sum(weights[card] for card in cards), len(cards), -len(chain)


def plain(chain):
    return tuple((line.tile, line.result, line.completes) for line in chain.lines)


def stops_at_card(chain):
    return not chain or chain[-1][2] is not None


def meets(chain, round, conditions):
    slots = [slot for slot, _, _ in chain]
    order = conditions.demands(round).order
    return (
        (not conditions.each_once or len(set(slots)) == len(slots))
        and set(conditions.use) <= set(slots)
        and not set(conditions.avoid) & set(slots)
        and [card for _, _, card in chain if card in order] == list(order)
        and conditions.end in (None, chain[-1][1] if chain else round.start)
        and (stops_at_card(chain) or bool(conditions.use) or conditions.end is not None)
    )


@st.composite
def some_conditions(draw, round):
    slots = st.lists(st.sampled_from([slot for slot, _ in round.grid.items()]), max_size=1)
    order = draw(st.permutations([card.number for card in round.cards]))[: draw(st.integers(0, 2))]
    end = draw(st.none() | st.integers(0, 13))
    return Conditions(each_once=draw(st.booleans()), use=draw(slots), avoid=draw(slots), order=order, end=end)


@settings(max_examples=150)
@given(rounds(), st.data())
def test_best_count_and_listing_equal_brute_force(round, data):
    weights = data.draw(some_weights(round))
    chains = [chain for chain in every_chain(round, weights) if stops_at_card(chain)]
    ranks = sorted((rank(chain, weights) for chain in chains), reverse=True)
    outcomes = Outcomes(round)
    listed = list(itertools.islice(outcomes.chains(weights), 100))
    assert [chain.rank(weights) for chain in listed] == ranks[:100]
    assert len(set(map(plain, listed)) & set(chains)) == len(listed)
    assert outcomes.count(weights) == ranks.count(ranks[0])


@settings(max_examples=50)
@given(rounds())
def test_table_has_the_most_bonus_for_every_length_ending_and_set_of_cards(round):
    expected = {}
    for chain in every_chain(round, {card: i for i, card in enumerate(round.cards)}):
        cards = sum(1 << round.cards.index(card) for _, _, card in chain if card)
        key = len(chain), chain[-1][1] if chain else round.start, cards
        expected[key] = max(expected.get(key, 0), rank(chain)[1])
    outcomes = Outcomes(round)
    table = outcomes.table()
    assert {key: table[key] for key in zip(*(table >= 0).nonzero(), strict=True)} == expected
    _, end, mask = max(expected, key=lambda key: key[::-1])
    cards = {card for i, card in enumerate(round.cards) if mask >> i & 1}
    chain = outcomes.best(end=end, cards=cards)
    assert (chain.end, set(chain.completed)) == (end, cards)
    assert chain.bonus == max(bonus for key, bonus in expected.items() if key[1:] == (end, mask))


@settings(max_examples=40)
@given(rounds(), st.data())
def test_search_from_an_opening_equals_the_referees_best_continuation(round, data):
    def continuations(chain):
        yield chain
        for line in next_lines(round, chain):
            yield from continuations(chain.then(line))

    opening = Chain(round.start)
    while len(opening.lines) < round.allowed_lines - 2 and (lines := list(next_lines(round, opening))):
        opening = opening.then(data.draw(st.sampled_from(lines)))
    best = Outcomes(round, opening).best()
    assert best.lines[: len(opening.lines)] == opening.lines
    assert best.rank() == max(chain.rank() for chain in continuations(opening))


@pytest.mark.parametrize("glance", [1, 1000], ids=["cp-sat", "listing"])
@settings(max_examples=60)
@given(round=rounds(), data=st.data())
def test_conditions_equal_brute_force(glance, round, data):
    weights, conditions = data.draw(some_weights(round)), data.draw(some_conditions(round))
    chains = [chain for chain in every_chain(round, weights) if meets(chain, round, conditions)]
    ranks = sorted((rank(chain, weights) for chain in chains), reverse=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(conditioned, "GLANCE", glance)
        solution = solve(round, weights=weights, conditions=conditions, top=3, count=True)
    assert solution.status is (Status.OPTIMAL if chains else Status.UNSOLVABLE)
    assert [chain.rank(weights) for chain in solution.chains] == ranks[:3]
    assert len(set(map(plain, solution.chains)) & set(chains)) == len(solution.chains)
    assert solution.count == (ranks.count(ranks[0]) if ranks else 0)


@settings(max_examples=40)
@given(rounds(), st.data())
def test_cp_sat_alone_agrees_with_the_dynamic_program(round, data):
    from solver.babbage.search.chain_model import ChainModel

    weights = data.draw(some_weights(round))
    conditions = replace(data.draw(some_conditions(round)), each_once=False, use=(), order=())
    expected = solve(round, weights=weights, conditions=conditions, count=True)
    model = ChainModel(round, conditions.demands(round), weights)
    status, chain = model.best(NEVER)
    assert status is expected.status
    if chain:
        assert (chain.rank(weights), model.count(chain, NEVER)) == (expected.chain.rank(weights), expected.count)


def only(**columns):
    return Grid().with_columns(columns)


@pytest.mark.parametrize(
    ("round", "chain"),
    [
        pytest.param(Round(patrons=[55], grid=only(A="+1")), "", id="the start completes nothing"),
        pytest.param(Round(patrons=[55], lines=1), "A4 swap 55", id="an unchanged number completes"),
        pytest.param(Round(patrons=[56], grid=only(A="+1", E="*1")), "A1 + 56", id="no declining for a later bonus"),
        pytest.param(Round(patrons=[56], subroutine=56, grid=only(A="+-1"), lines=2), "A1 + 56", id="one card a line"),
        pytest.param(Round(private_patron=7, grid=only(A="=7")), "A1 = 07, A1 = 07", id="private twice, no more"),
        pytest.param(Round(subroutine=57, abilities={"near"}, grid=only(A="=56")), "", id="near spares subroutines"),
        pytest.param(Round(patrons=[7, 9], abilities={"near"}, grid=only(A="=8")), "A1 = 08", id="near once"),
        pytest.param(Round(patrons=[65], abilities={"sigma"}, lines=1, grid=only(A="+5")), "A1 + 65 sigma", id="sigma"),
        pytest.param(
            Round(patrons=[60], subroutine=65, abilities={"sigma"}, lines=1, grid=only(E="+5", A="=0")),
            "E1 + 60",
            id="sigma's first result is idle",
        ),
        pytest.param(Round(patrons=[60], lines=2, jammed=3), "", id="jammed to nothing"),
        pytest.param(Round(patrons=[27], lines=1, exact_division=True), "", id="exact division"),
        pytest.param(Round(start=9, patrons=[2], largest=10, grid=only(A="+3 -10")), "", id="largest"),
        pytest.param(Round(patrons=[60], grid=Grid()), "", id="no tiles"),
    ],
)
def test_rules(round, chain):
    assert str(best_chain(round)) == chain


def test_near_may_take_a_neighbour_in_place_of_an_exact_match():
    round = Round(patrons=[60, 61], lines=1, abilities={"near"}, grid=only(A="+5"))
    assert best_chain(round, weights_for(round, {61: 2})).completed == (Card(CardKind.PATRON, 61),)


def test_cards_come_before_bonus_unless_points_are_asked_for():
    round = Round(patrons=[56, 57, 11], lines=2, grid=only(A="+1", E="=22 /2").with_tile("A2", "=22").without("E1"))
    assert best_chain(round).rank() == (2, 0, -2)
    assert str(best_chain(round, {})) == "A2 = 22, E2 / 11"


def test_twelve_cards_in_twelve_lines_with_every_ability():
    patrons = [64, 73, 86, 53, 44, 31, 22, 13, 4, 20, 29]
    round = Round(lines=12, patrons=patrons, subroutine=42, abilities={"near", "sigma"}, grid=FULL_GRID)
    assert best_chain(round).rank() == (12, 48, -12)


HARD = Round(lines=5, patrons=[3, 18, 41, 77, 90], grid=FULL_GRID)
AWKWARD = Conditions(use="A1 A2 B3")


def test_cp_sat_gives_the_same_chain_every_time(monkeypatch):
    monkeypatch.setattr(conditioned, "GLANCE", 1)
    first, second = (solve(replace(HARD, lines=4), conditions=AWKWARD) for _ in range(2))
    assert first == second
    assert first.status is Status.OPTIMAL


def test_a_search_that_is_cut_short_claims_no_proof(monkeypatch):
    monkeypatch.setattr(conditioned, "GLANCE", 1)
    for budget in (stopped(), Budget(steps=1)):
        solution = solve(HARD, conditions=AWKWARD, count=True, deadline=Deadline(budget))
        assert not solution.status.proved
        assert (solution.count, solution.complete) == (None, False)


def stopped():
    stop = threading.Event()
    stop.set()
    return Budget(stop=stop)


def test_a_stopped_dynamic_program_gives_an_unproved_chain():
    solution = solve(Round(patrons=(60, 13)), count=True, top=3, deadline=Deadline(stopped()))
    assert (solution.status, solution.complete, solution.count) == (Status.UNPROVED, False, None)
    assert [chain.cards for chain in solution.chains] == [1]


def test_a_stopped_dynamic_program_never_says_that_nothing_can_be_done():
    for conditions in (Conditions(), Conditions(end=13), Conditions(order="13")):
        solution = solve(Round(lines=2, patrons=(13,)), conditions=conditions, deadline=Deadline(stopped()))
        assert (solution.status, solution.chain) == (Status.UNKNOWN, None)


@pytest.mark.parametrize("budget", [stopped(), Budget(steps=1)])
@pytest.mark.parametrize("asked", [{}, {"use": "A1 B3", "avoid": "E"}, {"order": "90,3"}, {"end": 50}])
def test_a_greedy_chain_stands_in_for_a_search_that_is_cut_short(monkeypatch, budget, asked):
    monkeypatch.setattr(conditioned, "GLANCE", 0)
    round, conditions = replace(HARD, lines=9), Conditions(each_once=True, **asked)
    solution = solve(round, conditions=conditions, deadline=Deadline(budget))
    assert solution.status is Status.UNPROVED or not budget.stopped
    assert conditions.demands(round).met_by(solution.chain) and solution.chain.cards >= 3


def test_building_a_model_can_be_stopped():
    from solver.babbage.search.chain_model import ChainModel

    with pytest.raises(Halted):
        ChainModel(HARD, AWKWARD.demands(HARD), deadline=Deadline(stopped()))


def test_a_stop_during_the_last_line_loses_no_proof():
    assert solve(Round(lines=1, patrons=(60,)), deadline=Deadline(stopped())).status is Status.OPTIMAL
