"""What equations alone cannot tell: whether any weights fit, and how far a share can range."""

from time import monotonic
from typing import Any

import z3  # type: ignore[import-untyped]
from flint import fmpq, fmpz

from engine.facts.linear import Constraint
from engine.facts.model import Model
from engine.facts.outcomes import Share, pieces


class Solver:
    """The weights are scaled so that the asked condition weighs 1, which makes its share linear.

    Every method raises `TimeoutError` after the deadline, a time on the monotonic clock.
    """

    def __init__(self, model: Model, asked: Share, deadline: float) -> None:
        self._deadline = deadline
        self._context = z3.Context()  # Its own, as z3's default one is not safe between threads.
        self._model, self._asked = model, asked
        shares = [asked, *[constraint.share for constraint in model.constraints]]
        shares += [share for equal in model.equal_shares() for share in equal]
        # Outcomes that no fact tells apart need only one variable.
        self._pieces = pieces(model.possible, sorted({event for s in shares for event in s}))

    def is_satisfiable(self) -> bool:
        """Leaving aside any independence that is not linear."""
        return self._check(z3.SolverFor("QF_LRA", ctx=self._context), self._script(is_strict=True))

    def allows_products(self) -> bool:
        """z3 can often decide non-linear equations, though it cannot be trusted to optimise."""
        products = [
            f"(declare-const p{number} Real)"
            + "".join(
                f"(assert (= {self._weight(part)} (* p{number} {self._weight(whole)})))"
                for part, whole in shares
            )
            for number, shares in enumerate(self._model.equal_shares())
        ]
        solver = z3.SolverFor("QF_NRA", ctx=self._context)
        return self._check(solver, self._script(is_strict=True) + "".join(products))

    def extreme(self, is_highest: bool) -> fmpq:
        """If any weights fit, strict bounds have the same extremes as their closure."""
        # z3 is up to 30 times faster on whichever form has fewer free variables.
        is_dual = 2 * len(self._model.constraints) < len(self._pieces)
        script = self._dual(is_highest) if is_dual else self._script(is_strict=False)
        goal = "maximize" if is_highest != is_dual else "minimize"
        optimiser = z3.Optimize(ctx=self._context)
        self._check(optimiser, f"{script}({goal} asked)")
        return self._read(optimiser.model(), "asked")

    def example(self, value: fmpq) -> dict[int, fmpq] | None:
        """A chance for each piece of the outcomes that gives the asked share this value, if any."""
        is_there = f"(assert (= (* {value.q} asked) {value.p}))"
        solver = z3.SolverFor("QF_LRA", ctx=self._context)
        if not self._check(solver, self._script(is_strict=True) + is_there):
            return None
        model = solver.model()
        weights = {piece: self._read(model, f"w{n}") for n, piece in enumerate(self._pieces)}
        total = sum(weights.values())
        return {piece: weight / total for piece, weight in weights.items()}

    def _read(self, model: Any, variable: str) -> fmpq:
        value = model.eval(z3.Real(variable, self._context), model_completion=True)
        return fmpq(*map(fmpz, value.as_string().split("/")))

    def _check(self, solver: Any, script: str) -> bool:
        solver.from_string(script)
        if (seconds := self._deadline - monotonic()) <= 0:
            raise TimeoutError
        solver.set("timeout", int(1000 * seconds) + 1)
        if (verdict := solver.check()) == z3.unknown:
            raise TimeoutError
        return bool(verdict == z3.sat)

    def _script(self, is_strict: bool) -> str:
        claims = [f"(>= w{number} 0)" for number in range(len(self._pieces))]
        claims += [self._claim(constraint, is_strict) for constraint in self._model.constraints]
        if is_strict:
            claims += [f"(> {self._weight(condition)} 0)" for condition in self._model.conditions]
        claims.append(f"(= {self._weight(self._asked.whole)} 1)")
        claims.append(f"(= {self._weight(self._asked.part)} asked)")
        return _smt([f"w{number}" for number in range(len(self._pieces))], claims)

    def _dual(self, is_highest: bool) -> str:
        """Any multiples of the constraints that prove a bound. The best bound is the extreme."""
        constraints, (part, whole) = self._model.constraints, self._asked
        outcomes = [piece.bit_length() - 1 for piece in self._pieces]
        rows = [constraint.row(outcomes) for constraint in constraints]
        claims = [
            f"({'>=' if ('<' in constraint.relation) == is_highest else '<='} y{number} 0)"
            for number, constraint in enumerate(constraints)
            if constraint.relation != "="
        ]
        for place, piece in enumerate(self._pieces):
            terms = [f"(* {fmpz(row[place])} y{n})" for n, row in enumerate(rows) if row[place]]
            total = f"(+ 0.0 {'asked' * bool(piece & whole)} {' '.join(terms)})"
            claims.append(f"({'>=' if is_highest else '<='} {total} {int(bool(piece & part))})")
        return _smt([f"y{number}" for number in range(len(constraints))], claims)

    def _claim(self, constraint: Constraint, is_strict: bool) -> str:
        (part, whole), value, relation = constraint
        sign = f"{relation}=" if relation in ("<", ">") and not is_strict else relation
        return f"({sign} (* {value.q} {self._weight(part)}) (* {value.p} {self._weight(whole)}))"

    def _weight(self, event: int) -> str:
        terms = [f"w{number}" for number, piece in enumerate(self._pieces) if piece & event]
        return f"(+ 0.0 {' '.join(terms)})"


def _smt(variables: list[str], claims: list[str]) -> str:
    """SMT-LIB text, which z3 reads far faster than it builds terms through Python."""
    declarations = "".join(f"(declare-const {name} Real)" for name in ("asked", *variables))
    return declarations + "".join(f"(assert {claim})" for claim in claims)
