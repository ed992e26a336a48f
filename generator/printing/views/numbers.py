"""A number puzzle on paper."""

from generator.printing.content import NumberEntry
from generator.printing.style import Words
from generator.printing.views.base import Data, View
from solver.babbage.rules.chain import Line
from solver.babbage.rules.grid import BONUS, SLOTS
from solver.babbage.rules.numbers import LARGEST
from solver.babbage.rules.round import Ability, CardKind
from solver.babbage.rules.tiles import Operation, Tile, TileKind

BLANK: Data = {"blank": True, "signs": [], "number": "?"}
_WORDED = {TileKind.SWAP: ("swap", "37 → 73"), TileKind.COPY: ("copy", "37 → 33 / 77")}
_MOVE_WORDS = {Operation.SWAP: "swap", Operation.COPY_TENS: "copy", Operation.COPY_ONES: "copy"}


def face(tile: Tile, words: Words) -> Data:
    """A tile as a word with an example, or as its signs and number."""
    if tile.kind in _WORDED:
        word, example = _WORDED[tile.kind]
        return {"word": words(f"tile.{word}"), "example": example}
    return {"signs": [move.label[0] for move in tile.moves], "number": tile.moves[0].label[1:]}


class NumberView(View[NumberEntry]):
    def name(self) -> str:
        return self.entry.round.name or ""

    def ideas(self) -> list[str]:
        round, gap = self.entry.round, self.entry.gap
        kinds = {tile.kind for _, tile in round.grid.items()} | {tile.kind for tile in (gap.choices if gap else ())}
        present = {
            "cards": len(round.cards) > 1,
            "subroutine": round.subroutine is not None,
            "private": len({card.number for card in round.cards}) < len(round.cards),
            "bonus": not gap and any(BONUS[name] for name in round.grid.columns),
            "become": TileKind.BECOME in kinds,
            "copy": TileKind.COPY in kinds,
            "near": Ability.NEAR in round.abilities,
            "sigma": Ability.SIGMA in round.abilities,
            "missing": gap is not None,
        }
        return [idea for idea, is_present in present.items() if is_present]

    def has_par(self) -> bool:
        return super().has_par() and not self.entry.gap

    def most_per_page(self) -> int:
        round = self.entry.round
        if len(round.grid.columns) <= 2 and round.allowed_lines <= 4 and not self.entry.gap:
            return 8 if round.allowed_lines <= 3 else 6
        size = max(round.allowed_lines, len(round.cards))
        return 4 if size <= 7 else 2 if size <= 9 else 1

    def _columns(self) -> list[Data]:
        gap = self.entry.gap
        faces = {slot: face(tile, self.words) for slot, tile in self.entry.round.grid.items()}
        if gap:
            faces[gap.slot] = BLANK
        rows = range(1, max(int(slot[1]) for slot in faces) + 1)
        return [
            {
                "name": name,
                "bonus": self.words("paper.numbers.bonus", n=BONUS[name]) if BONUS[name] and not gap else None,
                "tiles": [faces.get(f"{name}{row}") for row in rows],
            }
            for name in dict.fromkeys(slot[0] for slot in SLOTS if slot in faces)
        ]

    def _rules(self) -> list[str]:
        round = self.entry.round
        present = {
            "largest": round.largest < LARGEST,
            "exact_division": round.exact_division,
            "near": Ability.NEAR in round.abilities,
            "sigma": Ability.SIGMA in round.abilities,
        }
        return [
            self.words(f"paper.numbers.{rule}", n=round.largest) for rule, is_present in present.items() if is_present
        ]

    def _score(self) -> str:
        chain, words = self.entry.chain, self.words
        parts = [words("paper.numbers.cards", n=chain.cards)] * (not self._completes_all())
        parts.append(words("paper.numbers.lines", n=len(chain.lines)))
        parts += [words("paper.numbers.bonus", n=chain.bonus)] * (chain.bonus > 0)
        return self.joined(parts)

    def _completes_all(self) -> bool:
        return self.entry.chain.cards == len(self.entry.round.cards)

    def _move(self, line: Line) -> str:
        word = _MOVE_WORDS.get(line.move.operation)
        return "Σ " * line.sigma + (self.words(f"tile.{word}") if word else line.move.label)

    def _completion(self, line: Line) -> str | None:
        if line.completes is None:
            return None
        kind = "subroutine" if line.completes.kind is CardKind.SUBROUTINE else "patron"
        parts = [self.words(f"card.{kind}", number=f"{line.completes.number:02}")]
        parts += [self.words("paper.numbers.with_near")] * line.near
        parts += [self.words("paper.numbers.bonus", n=line.bonus)] * (line.bonus > 0 and not self.entry.gap)
        return self.joined(parts)

    def lines(self) -> list[Data]:
        return [
            {"tile": line.tile, "move": self._move(line), "result": f"{line.result:02}"}
            | {"completes": self._completion(line)}
            for line in self.entry.chain.lines
        ]

    def puzzle(self) -> Data:
        round, gap, words = self.entry.round, self.entry.gap, self.words
        extent = "all" if self._completes_all() else "some"
        return self.head() | {
            "task": words(f"paper.numbers.task_{extent}", n=len(round.cards)),
            "cards": [{"kind": card.kind.value, "number": f"{card.number:02}"} for card in round.cards],
            "columns": self._columns(),
            "choices": [face(tile, words) for tile in gap.choices] if gap else [],
            "start": f"{round.start:02}",
            "lines": round.allowed_lines,
            "rules": self.joined(self._rules(), "sentences"),
            "goal": words(f"paper.numbers.goal_{'missing' if gap else extent}", n=len(round.cards)),
            "par": words("paper.numbers.par", score=self._score()) if self.has_par() else None,
        }

    def _gap_hints(self, slot: str) -> tuple[str, str]:
        chain = self.entry.chain
        index = [line.tile for line in chain.lines].index(slot)
        before, after = chain.lines[index - 1].result if index else chain.start, chain.lines[index].result
        return (
            self.words("paper.hints.missing_line", n=index + 1),
            self.words("paper.hints.missing_move", before=f"{before:02}", after=f"{after:02}"),
        )

    def _chain_hints(self) -> tuple[str, str]:
        chain, words = self.entry.chain, self.words
        first, targets = chain.lines[0], [f"{card.number:02}" for card in chain.completed]
        numbers = {"start": f"{chain.start:02}", "result": f"{first.result:02}"}
        stronger = [words("paper.hints.first_line", slot=first.tile, move=self._move(first), **numbers)]
        if len(targets) > 2:
            stronger.append(words("paper.hints.order", numbers=self.joined(targets)))
        elif first.completes and len(chain.lines) > 2:  # the nudge has all but given the first line away
            stronger.append(words("paper.hints.next_line", slot=chain.lines[1].tile))
        for index, line in enumerate(chain.lines, 1):
            used = ["Σ"] * line.sigma + [words("paper.numbers.with_near")] * line.near
            stronger += [words("paper.hints.ability", ability=ability, n=index) for ability in used]
        nudge = "paper.hints.first_target" if len(targets) > 1 else "paper.hints.use_tile"
        return words(nudge, number=targets[0], slot=chain.lines[-1].tile), self.joined(stronger, "sentences")

    def hint(self) -> Data:
        nudge, stronger = self._gap_hints(self.entry.gap.slot) if self.entry.gap else self._chain_hints()
        return self.head() | {"nudge": nudge, "stronger": stronger, "program": None}

    def answer(self) -> Data:
        gap = self.entry.gap
        return self.head() | {
            "tile": face(gap.tile, self.words) if gap else None,
            "tile_label": self.words("paper.numbers.missing_tile", slot=gap.slot) if gap else None,
            "start": f"{self.entry.chain.start:02}",
            "chain": self.lines(),
            "score": None if gap else self._score(),
            "notes": [self.words("paper.answers.only_tile") if gap else self.rivals_note(self.entry.rivals)],
        }

    def summary(self) -> list[Data]:
        entry, gap = self.entry, self.entry.gap
        steps = ",  ".join(f"{line.tile}{'Σ' * line.sigma}→{line.result:02}" for line in entry.chain.lines)
        if gap:
            tile = self.words(f"tile.{_WORDED[gap.tile.kind][0]}") if gap.tile.kind in _WORDED else gap.tile.label
            return [
                self.summary_row(entry.grade, f"{self.words('paper.numbers.missing_tile', slot=gap.slot)} {tile}", "")
            ]
        return [self.summary_row(entry.grade, steps, self._score())]
