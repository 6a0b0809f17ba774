"""Doubt that two wordings name one event, if they differ in a way that can matter."""

from collections import Counter, defaultdict
from functools import reduce
from operator import and_, or_

from grammar.prose import reasons, words
from grammar.prose.doubts import contrasts, parts
from grammar.prose.matching.facts import Event, Fact, Use
from grammar.prose.matching.mentions import Mention, bits_of
from grammar.prose.meaning.problem import Problem
from grammar.prose.meaning.scene import Scene
from grammar.prose.syntax.verbs import has_verb, parted
from grammar.prose.text.tokens import REPORTING, Token, Unread, at, has, says


def check(problem: Problem) -> None:
    models = _models(problem.scene)
    for fact in problem.scene.statements:
        for use in fact.uses:
            if not use.outcome or use.outcome.event < 0:
                continue
            # One clear wording of a condition will do: "this chip", after "a chip is defective".
            echoes = [use] if use.is_target else [o for o in fact.uses if o[1:] == use[1:]]
            echoes = [echo for echo in echoes if echo.mention.telling] or echoes
            if all(_differs(echo, models[use.outcome.event], fact, problem) for echo in echoes):
                raise Unread(use.mention.tokens, reasons.REWORDED)
    _check_subjects(problem.scene)


def _models(scene: Scene) -> dict[Event, list[Use]]:
    """The wordings that others must keep to. What was observed is told too loosely for that."""
    models: dict[Event, list[Use]] = defaultdict(list)
    for fact in scene.statements:
        for use in fact.uses:
            is_own = not says(use.mention.tokens, "such")
            if use.outcome and is_own and (fact.claim.amount or use.is_target):
                models[use.outcome.event].append(use)
    return models


def _differs(use: Use, models: list[Use], fact: Fact, problem: Problem) -> bool:
    assert use.outcome
    mention, scene = use.mention, problem.scene
    others = [model for model in models if model.mention is not mention]
    if not others:
        return False
    if says(mention.tokens, "such"):
        return bool(mention.denied) and _denies_another(mention, others[0].mention)
    used = reduce(or_, (other.mention.words for other in others))
    sides = parts.beside(mention, used & scene.lexicon.owned)
    before, after = (side & mention.telling & ~used for side in sides)
    if _is_another(use, others, used, before, scene):
        return True
    if use.outcome.event in problem.listed:  # Among alternatives, one word tells which.
        if not fact.claim.amount and others[1:] and _lacks_core(mention, others, scene):
            return True
        if others[0].mention.labels and not mention.labels and not fact.claim.amount:
            links = (t.token for t in mention.terms if t.bit & used & scene.lexicon.owned)
            if all(token.stem in words.NUMBERED for token in links):
                return True  # "The oldest line" is not "line 1".
        is_new = not any(other.mention.labels for other in others)
        return is_new and scene.lexicon.is_labelled and has(mention.tokens, "LABEL")
    stated = [other.mention for other in others if other.is_target]
    if stated and contrasts.are_opposed(mention, stated, scene.lexicon.idle):
        return True
    if _shares_only_agent(mention, used):
        return True
    if not fact.claim.amount and _shares_only_subject(use, others, scene):
        return True
    if not fact.claim.amount and stated and parts.shares_only_object(mention, stated[0], used):
        return True
    names = bits_of(term for term in mention.terms if term.token.is_name)
    new = (before | after) & ~scene.lexicon.idle & ~names
    if not fact.claim.amount and not use.is_target and _has_own_pith(mention, others, new, scene):
        return True
    return _lacks_a_word(mention, others, used, fact, scene) or bool(
        new & _turning(use, before, fact, scene)
    )


def _lacks_core(mention: Mention, others: list[Use], scene: Scene) -> bool:
    """ "Has the gene" is not "has no copy of the gene", which is "no copy" everywhere else."""
    core = reduce(and_, (other.mention.telling for other in others)) & scene.lexicon.owned
    return bool(core) and not core & mention.words


def _shares_only_agent(mention: Mention, used: int) -> bool:
    """ "Gets through the filter" is not "the filter blocks"."""
    shared = [term.token for term in mention.terms if term.bit & used & mention.telling]
    has_own_verb = any(term.token.form and not term.bit & used for term in mention.terms)
    return has_own_verb and bool(shared) and all(token.stem in words.JUDGING for token in shared)


def _shares_only_subject(use: Use, others: list[Use], scene: Scene) -> bool:
    """ "A flight" and "a car is kept" are not "a flight leaves" and "a car needs brakes"."""
    mention = use.mention
    model = next((other for other in others if other.is_target), others[0]).mention
    subject = parted(model.tokens)[0]
    said = bits_of(term for term in model.terms if term.token not in subject)
    said &= model.telling & scene.lexicon.owned
    is_anyone = says(subject[:1], "a", "an") and says(mention.tokens[:1], "a", "an")
    faults = model.opposite | scene.mentions.glossary.bits(words.CHARGED | words.UNWANTED)
    if (
        mention.denied & model.telling
        and not model.denied
        and said & faults
        and not said & mention.words
    ):
        return True  # "Has no heat" may be just what "the heating is out of order" says.
    is_clue = not use.is_target and has_verb(mention.tokens)
    return is_anyone and bool(said) and not (said & mention.words or is_clue)


def _has_own_pith(mention: Mention, others: list[Use], new: int, scene: Scene) -> bool:
    """ "Answered the appeal" is not "ignored the appeal"; "arrives bent" not "arrives intact"."""
    stated = [other.mention for other in others if other.is_target]
    heads = [t for t in stated[0].terms if t.bit & parts.heads(stated[0])] if stated else []
    telling = [term for term in heads if term.token.is_telling and term.bit & scene.lexicon.owned]
    telling = [term for term in telling if term.token.word not in words.BOUNDS]
    verbs = [term for term in telling if term.token.form and not term.token.may_be_noun]
    lacking = [term for term in verbs[:1] + telling[-1:] if not term.bit & mention.words]
    own = [t for t in mention.terms if t.bit & new and t.token.stem not in words.FRAMING]
    has_verb_of_its_own = any(term.token.form and not term.token.may_be_noun for term in own)
    is_polar = any(t.root in words.POLAR or t.token.kind != "WORD" for t in lacking + own)
    is_polar |= any(term.token.stem in words.WHOLESOME for term in own)
    return bool(new and lacking) and (has_verb_of_its_own or is_polar)


def _is_another(use: Use, others: list[Use], used: int, before: int, scene: Scene) -> bool:
    mention, model, lexicon = use.mention, others[0].mention, scene.lexicon
    bits = scene.mentions.glossary.bits
    narrowing = bits(words.NARROWING) & ~lexicon.idle * (not _is_taken_up(mention, others))
    if any(term.root.startswith(">") and term.bit & used for term in mention.terms):
        # "More than 5" is no narrower than "over 5".
        narrowing &= ~bits_of(t for t in mention.terms if t.token.word in words.ABOVE | words.BELOW)
    if before & (narrowing | bits(words.ATTITUDES)):
        return True  # "Heavy smokers", "wants to smoke".
    misses = (t for t in mention.terms if t.root in ("miss", "absent") or t.token.kind == "MISSES")
    is_missed = any(not term.bit & used and term.token.form != "ing" for term in misses)
    is_missed |= any(t.span.text == "zero" and t.kind != "LABEL" for t in mention.tokens)
    if is_missed or parts.turned(mention, used) or parts.turned(model, mention.words):
        return True
    if _denies_another(mention, model) or _is_half_of(mention, model, lexicon.owned):
        return True
    if _is_compared(mention, used & lexicon.owned) and not says(model.tokens, "than"):
        return True
    if _undergoes(mention, model) or _undergoes(model, mention):
        return True
    stated = [other.mention.words for other in others if other.is_target]
    denied = mention.denied & mention.telling & lexicon.owned
    is_denied = bool(denied and use.outcome and use.outcome.is_denied)
    if is_denied and stated and not denied & reduce(or_, stated):
        return True  # "Homes with no dog", after a prior that only names the homes.
    has_gist = use.is_target or _has_gist(mention, others, lexicon.owned)
    return _says_it_twice(mention, lexicon.owned) or not has_gist


def _denies_another(mention: Mention, model: Mention) -> bool:
    """ "The fan is out" lacks the word that "the fan is not working" denies."""
    is_denied = bool(model.denied & model.telling) and not model.ends_in_not
    return is_denied and not model.denied & mention.words


def _is_compared(mention: Mention, keys: int) -> bool:
    """ "Do better than smokers" does not say that they smoke."""
    shared = [term.token for term in mention.terms if term.bit & keys & mention.telling]
    is_after = all(token.follows("than") and token.word.isalpha() for token in shared)
    return bool(shared) and is_after and says(mention.tokens, "than")


def _undergoes(one: Mention, other: Mention) -> bool:
    """One who "is employed" is no "employer"."""
    done, doer = one.tokens[-1].word, one.tokens[-1].word.removesuffix("d") + "r"
    is_passive = done.endswith("ed") and has(one.tokens[-2:-1], "IS")
    return is_passive and says(other.tokens, doer, doer + "s")


def _is_half_of(mention: Mention, model: Mention, owned: int) -> bool:
    """ "Women under 30" are not all the women, nor are "men" or "women over 30" all the rest."""
    bounds = bits_of(term for term in model.terms if term.root.startswith(">")) & owned
    sexes = bits_of(term for term in model.terms if term.root in words.BYSTANDERS) & owned
    both = bounds | sexes
    is_same = both & mention.words == both and not (mention.opposite ^ model.opposite) & both
    return bool(bounds and sexes) and not is_same


def _is_taken_up(mention: Mention, others: list[Use]) -> bool:
    """As "a serious rash" is by "the rash"."""
    later = [t for use in others if use.mention.start > mention.start for t in use.mention.terms]
    definite = bits_of(term for term in later if term.token.follows("the", "this"))
    return bool(definite & mention.telling) and says(mention.tokens, "a", "an")


def _lacks_a_word(mention: Mention, others: list[Use], used: int, fact: Fact, scene: Scene) -> bool:
    model, lexicon, owned = others[0].mention, scene.lexicon, scene.lexicon.owned
    missing = reduce(and_, (parts.essential(other.mention) for other in others)) & ~mention.words
    if parts.pairs(mention, ~used & ~lexicon.idle, owned) & parts.pairs(
        model, missing & owned, owned
    ):
        return True  # "Skin cancer", after "lung cancer".
    needed = scene.mentions.glossary.bits(words.CHARGED | words.ATTITUDES)
    # "Maths" is not "failed maths", but in a list of failures the verb may be left out.
    is_clipped = fact.claim.amount and not has_verb(mention.tokens)
    is_elided = bool(fact.target[1:]) or has(mention.tokens[-1:], "AUX")  # "Given that B does."
    needed &= owned if is_elided or is_clipped else -1
    needed |= model.labels * lexicon.is_labelled
    return bool(missing & parts.heads(model) & (needed | parts.deed(model) * (not is_elided)))


def _turning(use: Use, before: int, fact: Fact, scene: Scene) -> int:
    """The words that would make it another event: "a female smoker", "lives with a smoker"."""
    bits = scene.mentions.glossary.bits
    turning = use.mention.opposite & ~bits(words.TWO_SIDED) | bits(words.CHARGED - words.AFFLICTED)
    if use.is_target:
        turning |= bits(words.BYSTANDERS) | before & parts.verbs_in(use.mention) * (
            not fact.claim.amount
        )
    return turning


def _has_gist(mention: Mention, others: list[Use], owned: int) -> bool:
    """A condition must share a word with the event where that was given a probability."""
    keys = [other.mention.words & owned for other in others if other.is_target]
    return not keys or not keys[0] or bool(keys[0] & mention.words)


def _says_it_twice(mention: Mention, owned: int) -> bool:
    """ "Spam as spam" holds a verdict."""
    roots = [term.root for term in mention.terms if term.bit & owned & mention.telling]
    is_verdict = has(mention.tokens, "AS", *REPORTING) and not mention.is_reported
    return is_verdict and len(set(roots)) < len(roots)


def _check_subjects(scene: Scene) -> None:
    """ "The train is late", after "the bus is late"."""
    tokens = scene.story.tokens
    verbs = (index for index, token in enumerate(tokens) if token.kind == "IS")
    nouns = {tokens[i].span.start: tokens[i - 1] for i in verbs if at(tokens, i - 2).word == "the"}
    counts = Counter(token.stem for token in tokens)
    subjects: dict[Event, Token] = {}
    for mention, outcome, _ in scene.uses:
        starts = (token.span.start for token in mention.tokens[:3])
        noun = next((nouns[start] for start in starts if start in nouns), None)
        is_key = any(t.token == noun and t.bit & scene.lexicon.weighty for t in mention.terms)
        if outcome and noun and noun.is_telling and not is_key and not noun.is_plural:
            first = subjects.setdefault(outcome.event, noun)
            if first.stem != noun.stem and counts[noun.stem] == 1:
                raise Unread([noun], "I found {} here, but nowhere else in the facts.")
