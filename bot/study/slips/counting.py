"""A slip that any question about a count invites."""

from collections.abc import Iterator

from bot.study.slips import Slip
from engine.events import Comparison, Relation
from engine.stretches import Asked, Distribution

_OTHER_END: dict[Relation, Relation] = {">=": ">", ">": ">=", "<=": "<", "<": "<="}


def lone_comparison(asked: Asked) -> Comparison | None:
    return asked.event if isinstance(asked.event, Comparison) and not asked.given else None


def boundary(asked: Asked, distribution: Distribution) -> Iterator[Slip]:
    if (event := lone_comparison(asked)) and event.relation in _OTHER_END:
        other = Asked(event._replace(relation=_OTHER_END[event.relation]))
        did, counts = ("leaves out", "counts") if "=" in event.relation else ("takes in", "is out")
        yield Slip(
            "boundary",
            other.chance(distribution, is_whole=True),
            f"It {did} the case that falls exactly on the limit. As the question is worded, that "
            f"case {counts}.",
        )
