"""What a puzzle asks, and the verdicts that answer it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from equipoise.coins.model.checks import is_whole
from equipoise.coins.model.worlds import DIRECTIONS, Direction, World
from equipoise.words import Message

_FROM_THE_REST: Any = object()


@dataclass(frozen=True, slots=True, init=False)
class Verdict:
    """An answer: the coins named (none, if there is no fake) and their direction, if it is known.

    `.answer` is all that it says, as one value. Some questions have no other part: the number of
    fakes, the light and the heavy coin as a pair, or whatever `coins.define` was told to ask.
    """

    coins: frozenset[int]
    direction: Direction | None
    answer: Hashable

    def __init__(
        self,
        coins: Iterable[int] = (),
        direction: Direction | None = None,
        answer: Hashable = _FROM_THE_REST,
    ) -> None:
        named = frozenset(coins)
        if answer is _FROM_THE_REST:
            answer = _plain_answer(named, direction)
        object.__setattr__(self, "coins", named)
        object.__setattr__(self, "direction", direction)
        object.__setattr__(self, "answer", answer)

    @property
    def is_plain(self) -> bool:
        """Whether `.coins` and `.direction` say it all."""
        return self.answer == _plain_answer(self.coins, self.direction)

    def message(self, item: str = "coin") -> Message:
        """`Puzzle.say` knows the question, and so words some answers better."""
        if not self.is_plain:
            return Message("coins.verdict.value", value=str(self.answer))
        if not self.coins:
            return Message(f"coins.verdict.only.{self.direction or 'none'}")
        named = [str(coin) for coin in sorted(self.coins)]
        key = f"coins.verdict.{item}.{self.direction or 'fake'}"
        return Message(key, coins=named, count=len(named))

    def __str__(self) -> str:
        return self.message().text()

    def __repr__(self) -> str:
        coins = f"{{{', '.join(map(str, sorted(self.coins)))}}}" if self.coins else "set()"
        if self.is_plain:
            return f"Verdict(coins={coins}, direction={self.direction!r})"
        return f"Verdict({f'coins={coins}, ' * bool(self.coins)}answer={self.answer!r})"


def _plain_answer(coins: frozenset[int], direction: Direction | None) -> Hashable:
    return coins if direction is None else (coins, direction) if coins else direction


@dataclass(frozen=True)
class Ask(ABC):
    """A question, as the answer that each world demands."""

    name: ClassVar[str]
    names_coins: ClassVar[bool] = False
    subject: ClassVar[int | None] = None
    """The one coin that is asked about, if there is one."""

    @abstractmethod
    def truth(self, world: World) -> Verdict:
        """The whole truth about what is asked."""

    def key(self, world: World) -> Hashable:
        """Equal for two worlds just when one answer serves both."""
        return self.truth(world).answer

    def is_right(self, verdict: Verdict, world: World) -> bool:
        return verdict == self.truth(world)

    def demanded(self, world: World) -> Verdict:
        """The least that a right answer says."""
        return self.truth(world)

    def settled(self, worlds: Sequence[World]) -> Verdict | None:
        """The answer that is right in all of these worlds, if there is one."""
        if not worlds:
            return None
        for verdict in self.truth(worlds[0]), self.demanded(worlds[0]):
            if all(self.is_right(verdict, world) for world in worlds):
                return verdict
        return None

    def say(self, verdict: Verdict, item: str) -> Message:
        return verdict.message(item)


class WhichAndHow(Ask):
    """Name the fakes, and which way they differ."""

    name = "both"
    names_coins = True

    def truth(self, world: World) -> Verdict:
        return Verdict(world.coins, world.direction)

    def key(self, world: World) -> Hashable:
        return world.direction, *sorted(world.coins)

    def is_right(self, verdict: Verdict, world: World) -> bool:
        return verdict.answer == _plain_answer(world.coins, world.direction)


class Which(WhichAndHow):
    """Name the fakes. Their direction may be given too, and must then be right."""

    name = "fakes"

    def key(self, world: World) -> Hashable:
        return tuple(sorted(world.coins))

    def is_right(self, verdict: Verdict, world: World) -> bool:
        named = verdict.coins == world.coins and verdict.direction in (None, world.direction)
        return named and verdict.is_plain

    def demanded(self, world: World) -> Verdict:
        return Verdict(world.coins)


class WhichPair(Ask):
    """Name the light fake and the heavy one."""

    name = "pair"
    names_coins = True

    def truth(self, world: World) -> Verdict:
        return Verdict(world.coins, answer=(*world.light, *world.heavy))

    def say(self, verdict: Verdict, item: str) -> Message:
        match verdict.answer:
            case int(light), int(heavy):
                return Message(f"coins.verdict.{item}.pair", light=str(light), heavy=str(heavy))
        return verdict.message(item)


class WhichWay(Ask):
    name = "direction"

    def truth(self, world: World) -> Verdict:
        return Verdict((), world.direction)


class HowMany(Ask):
    name = "count"

    def truth(self, world: World) -> Verdict:
        return Verdict(answer=len(world.coins))

    def say(self, verdict: Verdict, item: str) -> Message:
        if verdict.answer and is_whole(verdict.answer):
            return Message("coins.verdict.count", count=verdict.answer)
        return (Verdict() if verdict.answer == 0 else verdict).message(item)


class FirstCoin(Ask):
    """Every coin is heavy or light: which is coin 1?"""

    name = "subject"
    subject = 1

    def truth(self, world: World) -> Verdict:
        is_heavy = (1 in world.coins) == (world.direction == "heavy")
        return Verdict({1}, DIRECTIONS[is_heavy])


@dataclass(frozen=True)
class Lookup(Ask):
    """Any question, by a table of its answers."""

    name = "value"
    answers: Mapping[World, Hashable] = field(hash=False)

    def truth(self, world: World) -> Verdict:
        return Verdict(answer=self.answers[world])

    def say(self, verdict: Verdict, item: str) -> Message:
        return Message("coins.verdict.value", value=str(verdict.answer))


ASKS: dict[str, Ask] = {ask.name: ask for ask in (Which(), WhichAndHow(), WhichWay(), HowMany())}
