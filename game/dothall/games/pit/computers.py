"""Computer snakes act only through their queues, like anyone else, and see no other's queue."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import NamedTuple

from dothall.core.chance import Chance
from dothall.core.pausable import Pausable
from dothall.core.words import phrase
from dothall.games.pit.moves import HIGH, LOW, choices, next_move
from dothall.games.pit.pit import LONGEST_QUEUE, Pit

# These limit one decision. Hermit stops trying other queues once it has played out this many ticks:
# with more it is too close to Hunter for the two to be different lessons.
_PLANNING_TICKS = 25
_HUNTING_MOVES = 9000


class Computer(NamedTuple):
    title: str
    habit: str
    queue_for: Callable[[Pit, int, Chance], Pausable[str]]


def _drift(pit: Pit, number: int, chance: Chance) -> Pausable[str]:
    yield
    return ""


def _plan(pit: Pit, number: int, chance: Chance) -> Pausable[str]:
    """Find the queue with which the snake lives longest, if nobody else gives a command.

    Queues with the fewest jumps are tried first.
    """
    unattended = tuple(snake._replace(queue="", trail="") for snake in pit.snakes)
    waiting = [(replace(pit, snakes=unattended), "")]
    best, spent = (-1.0, ""), 0
    for future, queue in waiting:
        while number not in future.dead and not future.over:
            head, facing, pending, _, _ = future.snakes[number - 1]
            if not pending and (options := choices(future.floor, pit.ways, head, facing)):
                if "J" in options:
                    waiting.append((future.command(number, "J"), queue + "J"))
                queue += "B"
            future, spent = future.tick(), spent + 1
            yield
        life = future.ticks if number in future.dead else inf
        best = max(best, (life, queue), key=lambda found: found[0])
        if spent > _PLANNING_TICKS or life == inf:
            break
    return best[1][:LONGEST_QUEUE]


def _hunt(pit: Pit, number: int, chance: Chance) -> Pausable[str]:
    """Play the whole pit out many times, and return the next command that did best."""
    record: dict[str, list[float]] = {}  # maps its commands so far to [tries, total merit]
    spent = 0

    def choose(commands: str) -> str:
        tried = [record.get(commands + command) for command in "BJ"]
        if commands and commands not in record:
            return "BJ"[chance.fraction() < 0.3]
        if not (tried[0] and tried[1]):
            return "B" if not tried[0] else "J"
        both = tried[0][0] + tried[1][0]
        bump, jump = (
            merit / tries + 0.25 * both**0.5 / (1 + tries) for tries, merit in filter(None, tried)
        )
        return "BJ"[jump > bump]

    while spent < _HUNTING_MOVES or len(record) < 2:
        commands, merit, moves = yield from _play_out(pit, number, choose, chance)
        if not commands:
            return ""  # it is shut in before it gets a choice
        spent += moves
        for length in range(1, len(commands) + 1):
            known = commands[:length] in record
            entry = record.setdefault(commands[:length], [0, 0])
            entry[:] = entry[0] + 1, entry[1] + merit
            if not known:
                break
    return max("BJ", key=lambda command: record.get(command, [0])[0])


def _play_out(
    pit: Pit, me: int, choose: Callable[[str], str], chance: Chance
) -> Pausable[tuple[str, float, int]]:
    """Play one game. Return my commands, a merit for how well I lasted, and the moves made."""
    floor, ways = bytearray(pit.floor), pit.ways
    alive = {number: pit.snakes[number - 1][:2] for number in pit.living}
    commands, moves, others = "", 0, max(len(alive) - 1, 1)
    while me in alive and len(alive) > 1:
        for number, (head, facing) in list(alive.items()):
            jump = False
            if floor[head + ways[facing]]:
                if number != me:
                    jump = chance.fraction() < 0.3
                elif len(choices(floor, ways, head, facing)) == 2:
                    commands += choose(commands)
                    jump = commands[-1] == "J"
            move, floor[head] = next_move(floor, ways, head, facing, jump), LOW
            if move:
                alive[number], floor[move[0]] = move, HIGH
            else:
                del alive[number]
            moves += 1
            if not moves % 256:
                yield
    outlived = 1 - (len(alive) - (me in alive)) / others
    # Living long counts too, since real snakes last longer than ones that jump at random.
    own_moves = moves / (others + 1)
    yield
    return commands, 0.5 * outlived + 0.5 * own_moves / (own_moves + 25), moves


COMPUTERS = {
    "drifter": Computer(phrase("Drifter"), phrase("Never gives a command."), _drift),
    "hermit": Computer(
        phrase("Hermit"), phrase("Plans its own longest life, and forgets the rest."), _plan
    ),
    "hunter": Computer(phrase("Hunter"), phrase("Fights the others for the floor."), _hunt),
}


def commanded(pit: Pit, kinds: dict[int, str], seed: int) -> Pausable[Pit]:
    """Return the pit after each computer snake that faces a choice has rewritten its queue."""
    for number in filter(kinds.__contains__, pit.living):
        snake = pit.snakes[number - 1]
        if len(choices(pit.floor, pit.ways, snake.head, snake.facing)) == 2:
            chance = Chance(f"{seed}/{pit.ticks}/{number}")
            queue = yield from COMPUTERS[kinds[number]].queue_for(pit, number, chance)
            pit = pit.command(number, queue)
    return pit
