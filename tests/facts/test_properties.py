"""Random facts against the distribution that they came from, SciPy and pyAgrum."""

import os
import re
from fractions import Fraction
from itertools import combinations, product
from math import prod
from random import Random

import pyagrum
import pytest

from tests.asking import ask, exact
from tests.facts.worlds import Event, Fact, World, written

SEEDS = range(int(os.environ.get("SEEDS", "15")))
STEP = re.compile(r"(?m)^(?:\d+\. )?[A-Z][\w' ]+: P\((.*?)\) = .*[=≈] ([\d./]+)(%?)$")


def message(facts, question):
    return ", ".join([*map(str, facts), f"{question}?"])


def event_in(world, text):
    """The notation's "and", "or" and "not" are Python's."""
    places = [dict(zip(world.names, outcome, strict=True)) for outcome in world.outcomes]
    holds = [tuple(place.values()) for place in places if eval(text or "True", place.copy())]
    return Event(text, frozenset(holds))


def check_working(world, text):
    for probability, number, sign in STEP.findall(text):
        event, _, given = probability.partition(" | ")
        truth = world.chance(event_in(world, event), event_in(world, given))
        shown = Fraction(number) / (100 if sign else 1)
        assert truth is None or abs(shown - truth) <= Fraction(1, 2000), probability


@pytest.mark.parametrize("size", [2, 3, 4, 5])
@pytest.mark.parametrize("seed", SEEDS)
def test_true_facts_give_the_truth_or_a_tight_range_around_it(seed, size):
    world = World(random := Random(seed * 10 + size), size)
    facts = [world.fact() for _ in range(random.randint(1, 2**size + 2))]
    event, given = world.probability()
    reply = ask(message(facts, written(event, given)))

    assert reply["status"] in ("answered", "bounded"), reply["text"]
    low, high = map(Fraction, reply["bounds"] or [reply["exact"]] * 2)
    assert low <= world.chance(event, given) <= high
    assert (low, high) == pytest.approx(world.extremes(facts, event, given), abs=1e-7)
    assert (low < high) == (reply["status"] == "bounded")

    working = ask(reply["reading"], "why?")
    assert [working[key] for key in ("exact", "bounds")] == [reply["exact"], reply["bounds"]]
    if not reply["reading"].startswith("hypothesis"):
        check_working(world, working["text"])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_facts_said_to_settle_a_range_do(seed):
    world = World(random := Random(seed), random.choice((2, 3)))
    world.weights = {outcome: random.randint(1, 1000) for outcome in world.outcomes}
    while True:
        facts, question = [world.fact() for _ in range(3)], written(*world.probability())
        text = ask(message(facts, question))["text"]
        if advice := re.search(r"One more would settle it: (.*)\.|Together, (.*) would", text):
            break
    for probability in re.findall(r"P\((.*?)\)(?=,| and P|$)", advice[1] or advice[2]):
        event, _, given = probability.partition(" | ")
        event, given = event_in(world, event), event_in(world, given)
        facts.append(Fact(event, given, "=", world.chance(event, given)))
    assert ask(message(facts, question))["status"] == "answered"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_conflict_names_a_smallest_set(seed):
    world = World(random := Random(seed), 3)
    facts = {}
    while world.allows(facts.values()):
        fact = world.fact()._replace(value=Fraction(random.randint(1, 9), 10))
        facts[written(fact.event, fact.given)] = fact
    facts = list(facts.values())
    random.shuffle(facts)
    reply = ask(message(facts, "P(A)"))

    assert reply["status"] == "impossible", reply["text"]
    named = re.findall("“(.*?)”", reply["text"].splitlines()[0])
    assert ask(message(named, "P(A)"))["status"] == "impossible"
    assert all(world.allows(fewer) for fewer in combinations(facts, len(named) - 1))


@pytest.mark.parametrize("seed", SEEDS)
def test_independent_events(seed):
    world = World(random := Random(seed), random.randint(2, 4))
    chances = [Fraction(random.randint(0, 10), 10) for _ in world.names]
    world.weights = {
        outcome: prod(p if holds else 1 - p for p, holds in zip(chances, outcome, strict=True))
        for outcome in world.outcomes
    }
    facts = [f"P({name}) = {p}" for name, p in zip(world.names, chances, strict=True)]
    event, given = world.probability()
    reply = ask(message([*facts, "independent"], written(event, given)), "why?")
    assert Fraction(reply["exact"]) == world.chance(event, given)
    check_working(world, reply["text"])


@pytest.mark.parametrize("seed", SEEDS)
def test_independence_beside_any_true_facts_never_misleads(seed):
    world = World(random := Random(seed), 3)
    a, *rates = (Fraction(random.randint(0, 5), 5) for _ in range(5))
    is_conditional = random.random() < 0.5
    for outcome in world.outcomes:
        chances = a, *rates[2 * (is_conditional and outcome[0]) :][:2]
        sides = zip(chances, outcome, strict=True)
        world.weights[outcome] = prod(p if holds else 1 - p for p, holds in sides)
    link = "B and C are independent given A" if is_conditional else "A, B and C are independent"
    facts = [world.fact() for _ in range(random.randint(2, 6))]
    event, given = world.probability()
    reply = ask(message([*facts, link], written(event, given)), "why?")

    if reply["status"] == "unclear":
        assert reply["text"].startswith("I need")
    else:
        low, high = map(Fraction, reply["bounds"] or [reply["exact"]] * 2)
        assert low <= world.chance(event, given) <= high
        check_working(world, reply["text"])


@pytest.mark.parametrize("shape", ["chain rule", "common cause", "common effect"])
@pytest.mark.parametrize("seed", SEEDS[::3])
def test_bayesian_networks_agree_with_pyagrum(seed, shape):
    random = Random(seed)
    names = "ABCDE"[: random.randint(3, 5)]
    parents = {
        "chain rule": {n: random.sample(names[:i], min(i, 2)) for i, n in enumerate(names)},
        "common cause": {name: ["A"] * (name != "A") for name in names},
        "common effect": {name: names[:-1] * (name == names[-1]) for name in names},
    }[shape]
    facts = {
        "chain rule": [],
        "common cause": [f"{', '.join(names[1:])} are independent given A"],
        "common effect": [f"{', '.join(names[:-1])} are independent"],
    }[shape]
    network = pyagrum.BayesNet()
    for place, name in enumerate(names):
        network.add(name, 2)
        for parent in parents[name]:
            network.addArc(parent, name)
        table = {
            row: random.randint(1, 99) / 100 for row in product((0, 1), repeat=len(parents[name]))
        }
        for row, chance in table.items():
            network.cpt(name)[dict(zip(parents[name], row, strict=True))] = [1 - chance, chance]
        conditions = names[:place] if shape == "chain rule" else parents[name]
        for row in product((0, 1), repeat=len(conditions)):
            state = dict(zip(conditions, row, strict=True))
            chance = table[tuple(state[parent] for parent in parents[name])]
            facts.append(f"P({name}{given_text(state)}) = {chance}")

    target, *seen = random.sample(names, random.randint(1, 3))
    evidence = {name: random.randint(0, 1) for name in seen}
    expected = pyagrum.getPosterior(network, evs=evidence, target=target)[1]
    assert exact(message(facts, f"P({target}{given_text(evidence)})")) == pytest.approx(expected)


def given_text(state):
    conditions = ", ".join("~" * (not holds) + name for name, holds in state.items())
    return f" | {conditions}" if state else ""
