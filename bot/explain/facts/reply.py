"""The reply to a question about facts."""

from bot.document import Headline, Node, Reply
from bot.explain.wording import figure, headline, listed
from engine.facts import Bounds, Contradiction, Facts, NotLinear
from engine.numbers import Chance
from grammar.kinds.facts.reading import clause, notation
from grammar.problems import Incomplete, Invalid, Refused
from grammar.span import quoted


def explain(question: Facts) -> Reply:
    try:
        answer = question.answer()
    except Contradiction as error:
        raise Invalid(
            f"{listed([quoted(clause(p)) for p in error.premises] or ['That'])} can't be."
        ) from None
    except NotLinear:
        raise Incomplete("I need the chance of each independent event.") from None
    except TimeoutError:
        raise Refused("Those facts take too long to solve.") from None
    asked = notation(question.asked)
    if isinstance(answer, Bounds):
        text = f"{asked} is between {figure(answer.low)} and {figure(answer.high)}"
        return Reply("bounded", [Headline(text)], bounds=answer[:2])
    return Reply("answered", [headline(Chance.of(answer), f"for {asked}")], Chance.of(answer))


def working(question: Facts) -> list[Node]:
    return []
