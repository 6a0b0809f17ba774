"""Facts that fall short: the range that they allow, and what would settle it."""

from bot.document import Actions, Button, Headline, Node, Note, Paragraph, Reply, Table
from bot.explain.facts.exact import in_words, of
from bot.explain.facts.notes import assumptions
from bot.explain.wording import aside, figure, listed
from engine.events import Event, opposite
from engine.facts import Bounds, Conditional, Exclusion, Facts, Statement
from engine.facts.naming import Naming
from engine.facts.outcomes import Share
from engine.facts.premises import names_in
from engine.facts.settling import unspoken, wanted
from engine.numbers import Chance
from grammar import figures
from grammar.kinds.facts.notation import clause, for_parser, notation, phrase
from grammar.spelling import nearest

_MOST_EVENTS_IN_TABLE = 3


def explain(question: Facts, bounds: Bounds) -> Reply:
    low, high = (figures.percent(Chance.of(end)) for end in (bounds.low, bounds.high))
    is_anything = bounds.high - bounds.low == 1
    lead = "Anything from 0% to 100%" if is_anything else f"Between {low} and {high}"
    lead = f"Not fixed, but very near {low}" if low == high else lead
    ends = [str(end) for end in bounds[:2] if end.height_bits() < 27]
    exactly = f"exactly {ends[0]} to {ends[1]}" if ends[1:] and not is_anything else ""
    nodes: list[Node] = [
        Headline(f"{lead} chance {of(question.asked)}{aside(exactly)}"),
        *map(Paragraph, [*_strangers(question), *_fallacy(question), _what_is_missing(question)]),
        *_supposition(question),
        *_unreached(bounds),
        *assumptions(question),
    ]
    return Reply("bounded", nodes, bounds=(bounds.low, bounds.high))


def working(question: Facts, bounds: Bounds) -> list[Node]:
    outcomes = question.model.outcomes
    text = (
        f"The events can turn out in {outcomes.all.bit_count():,} ways. Of all the chances for "
        f"those that fit the facts, none takes {notation(question.asked)} below "
        f"{figure(bounds.low)} or above {figure(bounds.high)}, and every value in between is "
        "possible."
    )
    if len(question.events) > _MOST_EVENTS_IN_TABLE or not (examples := bounds.examples):
        return [Paragraph(text), *_unreached(bounds), *assumptions(question)]
    naming = Naming(question)
    rows = [["", *["lowest" if end == bounds.low else "highest" for end in examples]]]
    for piece in sorted(next(iter(examples.values())), key=lambda piece: piece & -piece):
        name = phrase(naming.of(Share(piece, outcomes.all)).event)
        rows.append([name, *[figure(chances[piece]) for chances in examples.values()]])
    rows.append([notation(question.asked), *map(figure, examples)])
    text += " Each column here fits every fact:"
    return [Paragraph(text), Table(rows), *_unreached(bounds), *assumptions(question)]


def _what_is_missing(question: Facts) -> str:
    opening = "The facts do not fix one answer."
    if not (more := [notation(probability) for probability in wanted(question)]):
        return f"{opening} An exact {notation(question.asked)} is the simplest fact that would."
    if more[1:]:
        return f"{opening} Together, {listed(more)} would settle it."
    return f"{opening} One more would settle it: {more[0]}."


def _supposition(question: Facts) -> list[Node]:
    if not (found := unspoken(question)):
        return []
    premise, value = found
    is_partition = isinstance(premise, Exclusion)
    text = (
        f"If {clause(premise)}, it is {figures.percent(Chance.of(value))}. "
        f"I don't assume {'that' if is_partition else 'independence'} unless you say so."
    )
    label = "Exactly one is true" if is_partition else "They are independent"
    return [Paragraph(text), Actions([Button(label, clause(premise, for_parser), "follow up")])]


def _fallacy(question: Facts) -> list[str]:
    """The inverse conditional was given, and no base rate to turn it round with."""
    event, given = question.asked
    model = question.model
    if given is None or model.solutions.value(model.outcomes.share(Conditional(event))) is not None:
        return []
    inverses = [Conditional(given, condition) for condition in (event, opposite(event))]
    for premise in question.premises:
        if isinstance(premise, Statement) and premise.probability in inverses:
            if any(isinstance(p, Statement) and _is_prior(p, event) for p in question.premises):
                break
            stated = premise.probability
            turned = notation(Conditional(stated.given or event, stated.event))
            return [
                f"{notation(stated)} is not {turned}. Taking one for the other is the inverse "
                "fallacy, known in court as the prosecutor's fallacy. The answer also depends on "
                f"how likely {in_words(event)} was to begin with."
            ]
    return []


def _is_prior(statement: Statement, event: Event) -> bool:
    return statement.probability in (Conditional(event), Conditional(opposite(event)))


def _strangers(question: Facts) -> list[str]:
    """An event that is only in the question is often a slip of the keyboard."""
    known = names_in(question.premises)
    remarks = []
    for name in names_in([question.asked]):
        if name not in known:
            near = nearest(name, known)
            guess = f" Did you mean {in_words(near)}?" if near else ""
            remarks.append(f"None of the facts mentions {in_words(name)}.{guess}")
    return [" ".join(remarks)] if remarks else []


def _unreached(bounds: Bounds) -> list[Note]:
    ends = [figure(end) for end in bounds.unreached]
    return (
        [Note(f"It can come as close as you like to {listed(ends, 'or')}, but not reach it.")]
        if ends
        else []
    )
