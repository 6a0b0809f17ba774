"""A follow-up's results, among those that were seen before."""

from grammar import writing
from grammar.follow_up.draft import Change, Draft
from grammar.follow_up.slots import clue_of, is_result, written
from grammar.kinds.diagnosis.reading import sighting
from grammar.language.bayes import Again, Asked, HowMany, Listing, Observed, Versus
from grammar.language.message import Fact, Name, same_name
from grammar.problems import Unclear
from grammar.span import Span, quoted


def observe(draft: Draft, fact: Fact | None, is_added: bool) -> None:
    """With no fact, the last result is seen once more."""
    _spell_out(draft)
    seen = [old for old in draft.facts if type(old.clause) is Observed]
    if fact and fact.section:
        seen = [old for old in seen if same_name(old.section) == same_name(fact.section)]
    elif fact and isinstance(fact.clause, Observed) and (clue := fact.clause.clue):
        seen = [old for old in seen if same_name(clue_of(old)) == same_name(clue.text)]
    if not seen:
        draft.add(fact or written(Again(), "again"))
        return
    last, position = seen[-1].clause, draft.facts.index(seen[-1])
    new = fact.clause if fact else last._replace(times=1)  # type: ignore[attr-defined]
    assert isinstance(last, Observed) and isinstance(new, Observed)
    results = [new._replace(clue=last.clue)]
    if last.clue and not is_added and (new.present, new.times) == (last.present, last.times):
        raise Unclear(
            f"I have counted {quoted(last.clue.text)} already.",
            f"If it was seen once more, say “{last.clue.text} again”. To leave a clue out, send "
            "the question without it.",
        )
    if is_added:
        results.insert(0, last)
    elif new.times == 1 < last.times and new.present != last.present:
        results.insert(0, last._replace(times=last.times - 1))
    facts = [_observed(result, seen[-1].section) for result in results]
    draft.facts[position : position + 1] = facts
    after = facts[-1:] if is_added else facts
    before = "" if is_added else seen[-1].span.text
    draft.changes.append(Change(before, ", ".join(fact.span.text for fact in after)))


def observe_at(draft: Draft, fact: Fact) -> None:
    """`what if the first was negative`, and `both negative`."""
    new = fact.clause
    assert isinstance(new, Observed)
    _spell_out(draft)
    seen = [old for old in draft.facts if is_result(old)]
    results = [
        (old.section, old.clause.present)
        for old in seen
        if isinstance(old.clause, Observed)
        for _ in range(min(old.clause.times, 3))
    ]
    if len(results) not in (1, 2):
        raise Unclear(
            f"I can't tell which of the results “{new.place}” stands for.",
            "Send the question again, with all of its results.",
        )
    results += [(results[0][0], True)] * (len(results) == 1 and new.place != "first")
    facts = [
        _observed(Observed(new.present if new.place in (place, "both") else old), section)
        for place, (section, old) in zip(("first", "second"), results, strict=False)
    ]
    draft.facts = [old for old in draft.facts if old not in seen] + facts
    before, after = (", ".join(f.span.text for f in part) for part in (seen, facts))
    draft.changes.append(Change(before, after))


def _spell_out(draft: Draft) -> None:
    """State the results that were only implied, so that one can be changed or added."""
    has_sightings = any(map(clue_of, draft.facts))
    for fact in list(draft.facts):
        match fact.clause:
            case Asked("ppv" | "npv" as asked) if not any(map(is_result, draft.facts)):
                draft.facts[draft.facts.index(fact)] = _observed(Observed(asked == "ppv"), "")
            case Asked("ppv" | "npv") | HowMany():
                draft.facts.remove(fact)
            case Listing(str(clue)) if not has_sightings:
                draft.facts.append(_sighted(clue))
            case Versus() if fact.section and not has_sightings:
                draft.facts.append(_sighted(fact.section))
    if not any(type(fact.clause) is Observed for fact in draft.facts):
        draft.facts.append(_observed(Observed(True), ""))


def _observed(result: Observed, section: str) -> Fact:
    if result.clue:
        return written(result, sighting(result.clue.text, result.present, result.times))
    text = ("positive" if result.present else "negative") + writing.times(result.times)
    return written(result, text, section)


def _sighted(clue: str) -> Fact:
    return _observed(Observed(True, clue=Name(clue, Span(clue, 0, len(clue)))), "")
