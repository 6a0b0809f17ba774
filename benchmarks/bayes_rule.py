"""The engine alone, from numbers to a posterior, beside other libraries."""

from collections.abc import Iterator
from fractions import Fraction
from random import randint

import icepool
import lea
import pyagrum
from flint import fmpq

from benchmarks.measure import Row, race
from engine import Belief, Clue


def rows() -> Iterator[Row]:
    peers = {"lea": with_lea, "icepool": with_icepool, "pyAgrum": with_pyagrum}
    for what, size, count in (
        ("one test", (2, 1), 2000),
        ("50 hypotheses × 20 clues", (50, 20), 60),
    ):
        models = [model(*size) for _ in range(count)]
        for peer in peers.values():
            assert abs(float(peer(models[0])) / float(with_engine(models[0])) - 1) < 1e-9
        ours, *theirs = race(models, with_engine, *peers.values())
        time, name = min(zip(theirs, peers, strict=True))
        yield Row(f"Engine: {what}", ours, peer=name, theirs=time, goal=2)

    # pyAgrum's floats give 0 here, so it is out of the race.
    coins = [(randint(1, 99), 10**6 + randint(0, 999)) for _ in range(20)]
    ours, *theirs = race(coins, repeats_with_engine, repeats_with_lea, repeats_with_icepool)
    time, name = min(zip(theirs, ("lea", "icepool"), strict=True))
    yield Row("Engine: a million repeats", ours, peer=name, theirs=time, goal=10)


def model(hypotheses, clues):
    """Lists of priors and of likelihoods: the same thousandths, in each library's number type."""
    drawn = [[randint(1, 999) for _ in range(hypotheses)] for _ in range(clues + 1)]
    types = {fmpq: fmpq, Fraction: Fraction, float: int.__truediv__, int: lambda n, _: n}
    return {kind: [[make(n, 1000) for n in row] for row in drawn] for kind, make in types.items()}


def with_engine(numbers):
    names = [str(n) for n in range(len(numbers[fmpq][0]))]
    priors, *likelihoods = (dict(zip(names, row, strict=True)) for row in numbers[fmpq])
    return Belief(priors).given(*map(Clue, likelihoods)).chance("0").value


def with_lea(numbers):
    priors, *likelihoods = numbers[Fraction]
    truth = lea.pmf(dict(enumerate(priors)))
    for row in likelihoods:
        truth = truth.given(truth.switch({h: lea.event(p) for h, p in enumerate(row)})).new()
    return truth.p(0)


def with_icepool(numbers):
    priors, *likelihoods = numbers[int]
    truth = icepool.Die(dict(enumerate(priors)))
    for row in likelihoods:
        truth = icepool.Die({h: weight * row[h] for h, weight in truth.items()})
    return truth.probability(0)


def with_pyagrum(numbers):
    priors, *likelihoods = numbers[float]
    network = pyagrum.BayesNet()
    truth = network.add("truth", len(priors))
    network.cpt(truth).fillWith(priors).normalize()
    clues = [network.add(f"clue {n}", 2) for n in range(len(likelihoods))]
    for clue, row in zip(clues, likelihoods, strict=True):
        network.addArc(truth, clue)
        network.cpt(clue).fillWith([side for p in row for side in (p, 1 - p)])
    inference = pyagrum.LazyPropagation(network)
    inference.setEvidence(dict.fromkeys(clues, 0))
    return inference.posterior(truth)[0]


def repeats_with_engine(coins):
    fair, heads = coins
    clue = Clue({"fair": fmpq(1, 2), "trick": fmpq(1)}, heads)
    return Belief({"fair": fmpq(fair), "trick": fmpq(1)}).given(clue).chance("fair").value


def repeats_with_lea(coins):
    fair, heads = coins
    truth = lea.pmf({"fair": Fraction(fair), "trick": Fraction(1)})
    seen = truth.switch({"fair": lea.event(Fraction(1, 2) ** heads), "trick": True})
    return truth.given(seen).p("fair")


def repeats_with_icepool(coins):
    fair, heads = coins
    return icepool.Die({"fair": fair, "trick": 2**heads}).probability("fair")
