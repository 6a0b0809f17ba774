"""Whether a follow-up's evidence comes on top of the earlier evidence, or in its place."""

from itertools import pairwise

from grammar.follow_up.slots import clue_of, is_result, measure_of
from grammar.language.bayes import Again, Observed, Then, Versus, is_evidence
from grammar.language.everyday.nearby import words_before
from grammar.language.message import Fact, same_name
from grammar.language.tallies import Count, Several
from grammar.problems import Unclear


def is_further(fact: Fact, earlier: list[Fact], follow_up: list[Fact]) -> bool:
    """Whether its cues say that it is added. Raises `Unclear` if they could mean either."""
    if type(fact.clause) in (Count, Several):
        return fact.says("LATER")
    if not is_evidence(fact) or getattr(fact.clause, "again", False):
        return False
    rivals = _rivals(fact, earlier)
    if fact.says("LATER"):
        # In `prior 5%, and also negative`, "also" may only bring a second change.
        is_second_change = (
            is_result(fact) and measure_of(follow_up[0]) and not is_evidence(follow_up[0])
        )
        if fact.says("INSTEAD") or is_second_change or (clue_of(fact) and rivals):
            raise _which(fact)
        return not (type(fact.clause) is Versus and rivals and fact.section)
    if getattr(fact.clause, "place", ""):
        return False
    if any(type(other.clause) in (Then, Again) for other in follow_up[: follow_up.index(fact)]):
        if fact.says("SUPPOSE", "INSTEAD"):
            raise _which(fact)  # `then what if…` may only mean "in that case".
        return True
    if fact is follow_up[0] and _may_go_on(fact) and (rivals or is_result(fact)):
        raise _which(fact)
    if _is_one_of_several(fact, rivals, follow_up):
        raise Unclear(
            f"There are several like {fact.span.quoted} already. Which of them stay?",
            "Send the question again, with all of its evidence.",
        )
    return False


def check_additions(earlier: list[Fact], follow_up: list[Fact]) -> None:
    """`another` and `add` must bring evidence: `add 5% to the prior` gives no new prior."""
    for word, fact in pairwise([*follow_up, None]):
        if not word or type(word.clause) is not Then or word.span.text.lower() == "then":
            continue
        if fact is None:
            if not any(map(is_evidence, follow_up)):
                raise Unclear(
                    f"What does {word.span.quoted} bring?",
                    "Say it as in “then positive”, “then negative” or “then LR 3”.",
                )
        elif measure_of(fact) == "prior":
            raise Unclear(
                f"I can't tell what {word.span.quoted} does to {fact.span.quoted}.",
                "Give the new value itself, as in “prior 10%”.",
            )
        elif word.span.text.lower() == "second" and measure_of(fact) and _rivals(fact, earlier)[1:]:
            raise Unclear(
                f"Does {fact.span.quoted} change the second of them, or add one?",
                "To change one, send the whole question again. To add one, start with “then”.",
            )


def _may_go_on(fact: Fact) -> bool:
    """`now a negative` and `and a negative` may tell what came next. `and negative?` does not."""
    joins_on = words_before(fact.span)[:1] == ["and"] and not fact.span.source.endswith("?")
    return (joins_on or fact.says("NOW")) and not fact.says("SUPPOSE", "IF", "INSTEAD")


def _rivals(fact: Fact, facts: list[Fact]) -> list[Fact]:
    """Those that it could replace."""
    return [
        old
        for old in facts
        if (type(old.clause), measure_of(old)) == (type(fact.clause), measure_of(fact))
        and same_name(clue_of(old)) == same_name(clue_of(fact))
        and same_name(fact.section) in ("", same_name(old.section))
    ]


def _is_one_of_several(fact: Fact, rivals: list[Fact], follow_up: list[Fact]) -> bool:
    """A bare result replaces the last one, but nothing says which ratio a bare ratio replaces."""
    if type(fact.clause) is Observed:
        seen = sum(getattr(old.clause, "times", 1) for old in rivals)
        is_recount = len(rivals) > 1 and fact.clause.times > 1
        is_first = fact is follow_up[0]
        return (
            seen > 1
            and is_first
            and (fact.says("ONLY", "THEY") or is_recount or _is_list(follow_up))
        )
    is_unnamed = len(rivals) > 1 and not any(old.section for old in rivals)
    return is_unnamed and not fact.says("ONLY") and sum(map(is_evidence, follow_up)) == 1


def _is_list(follow_up: list[Fact]) -> bool:
    """`negative, negative` may be all of the results, or stand for the last one."""
    return any(
        is_result(a) and is_result(b) and a.section == b.section for a, b in pairwise(follow_up)
    )


def _which(fact: Fact) -> Unclear:
    return Unclear(
        f"Does {fact.span.quoted} come on top of what went before, or in its place?",
        f"Say “then {fact.span.text}” to add it, or “{fact.span.text} instead” to replace.",
    )
