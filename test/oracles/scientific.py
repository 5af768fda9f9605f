"""Compares scientific_calculator with mpmath on random nested expressions.

Usage, after a build: /usr/bin/python3 test/oracles/scientific.py [COUNT [SEED]] [--fixture FILE]

mpmath evaluates each expression twice, with 700 and 1,400 spare digits. Where the two agree, Reckoner must print that
value correctly rounded, or refuse when there is no real value. Where they differ the oracle has no answer (the value
is a cancellation to zero, or sits on a jump), and the expression is counted apart.
"""
import json
import random
import subprocess
import sys
from collections import Counter
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from pathlib import Path

import mpmath as mp

PROGRAM = Path(__file__).resolve().parents[2] / "dist/bin/reckoner.js"


class NotReal(Exception):
    pass


class Unfit(Exception):
    """mpmath would take too long, or cannot tell a boundary from its rounding noise."""


def real(value):
    if isinstance(value, mp.mpc) or not mp.isfinite(value):
        raise NotReal
    return value


def small(x, limit=10**6):
    if abs(x) > limit:
        raise Unfit
    return x


def clear_of(boundary, x):
    if abs(x - boundary) < mp.mpf(10) ** (100 - mp.mp.dps):
        raise Unfit
    return x


def off_integers(x):
    return clear_of(mp.nint(small(x, 10**150)), x)


def angle(x):
    off_integers(small(x, 10**120) * 2 / mp.pi)
    return x


def unit(x):
    return clear_of(-1, clear_of(1, x))


def positive(x):
    if clear_of(0, x) < 0:
        raise NotReal
    return x


def off_poles(x):
    return off_integers(x) if x < 0.5 else x


def power(x, y):
    small(y * mp.log(abs(clear_of(0, x))), 10**12)
    if x < 0 and y != mp.nint(y):
        raise Unfit  # An odd root is real, and mpmath does not know that y is a fraction.
    return x**y


UNARY = {
    "sqrt": lambda x: mp.sqrt(positive(x)),
    "cbrt": lambda x: mp.sign(clear_of(0, x)) * mp.cbrt(abs(x)),
    "exp": lambda x: mp.exp(small(x, 10**12)),
    "expm1": lambda x: mp.expm1(small(x, 10**12)),
    "ln": lambda x: mp.log(positive(x)),
    "log2": lambda x: mp.log(positive(x), 2),
    "log10": lambda x: mp.log10(positive(x)),
    "log1p": lambda x: positive(1 + x) and mp.log1p(x),
    **{name: (lambda f: lambda x: f(angle(x)))(getattr(mp, name)) for name in "sin cos tan sec csc cot".split()},
    **{name: (lambda f: lambda x: f(unit(x)))(getattr(mp, name)) for name in "asin acos atanh acosh".split()},
    **{name: (lambda f: lambda x: f(small(x)))(getattr(mp, name)) for name in "sinh cosh tanh".split()},
    "atan": mp.atan,
    "asinh": mp.asinh,
    "abs": abs,
    "floor": lambda x: mp.floor(off_integers(x)),
    "gamma": lambda x: mp.gamma(off_poles(small(x))),
    "lgamma": lambda x: mp.re(mp.loggamma(off_poles(small(x, 10**40)))),
    "erf": lambda x: mp.erf(small(x, 10**4)),
    "erfc": lambda x: mp.erfc(small(x, 10**4)),
}
BINARY = {
    "({} + {})": lambda x, y: x + y,
    "({} - {})": lambda x, y: x - y,
    "({} * {})": lambda x, y: x * y,
    "({} / {})": lambda x, y: x / clear_of(0, y),
    "({})^({})": power,
    "atan2({}, {})": lambda y, x: mp.atan2(clear_of(0, y), x),
    "hypot({}, {})": lambda x, y: clear_of(0, mp.hypot(x, y)),
    "log({}, {})": lambda x, base: mp.log(positive(x)) / clear_of(0, mp.log(positive(base))),
    "max({}, {})": max,
}
# Zeros, poles and domain edges of the functions above.
EDGES = {
    "0": lambda: 0, "1": lambda: 1, "-1": lambda: -1, "2": lambda: 2, "-3": lambda: -3, "e": lambda: +mp.e,
    "pi": lambda: +mp.pi, "pi/2": lambda: mp.pi / 2, "-7*pi/2": lambda: -7 * mp.pi / 2, "pi/4": lambda: mp.pi / 4,
    "1000*pi": lambda: 1000 * mp.pi,
}


def literal(text):
    return f"({text})" if text.startswith("-") else text, lambda: mp.mpf(text)


def leaf(rng):
    kind = rng.random()
    if kind < 0.35:
        edge = rng.choice(list(EDGES))
        sign, gap = rng.choice("+-"), f"{rng.randint(1, 999)}e-{rng.randint(3, 90)}"
        return f"({edge} {sign} {gap})", lambda: EDGES[edge]() + mp.mpf(sign + gap)
    if kind < 0.42:
        with mp.workdps(120):
            return literal(mp.nstr(mp.pi * rng.randint(1, 40) / 2, rng.randint(8, 70)))
    if kind < 0.52:
        return literal(f"{rng.randint(1, 9999)}e{rng.randint(-60, 30)}")
    if kind < 0.62:
        return literal(str(rng.randint(-5, 60)))
    return literal(f"{rng.uniform(-0.5, 1) * rng.choice([1, 1, 1, 4, 30]):.{rng.randint(1, 8)}f}")


def tree(rng, depth):
    """An expression's text, and a function that evaluates it at mpmath's current precision."""
    if depth == 0:
        return leaf(rng)
    text, value = tree(rng, depth - 1)
    if rng.random() < 0.68:
        name = rng.choice(list(UNARY))
        return f"{name}({text})", lambda: real(UNARY[name](value()))
    form = rng.choice(list(BINARY))
    other_text, other = tree(rng, rng.randint(0, depth - 1))
    return form.format(text, other_text), lambda: real(BINARY[form](value(), other()))


def oracle(value, digits):
    """The correctly rounded value, "DomainError", or None where mpmath has no answer."""
    answers = []
    for spare in (700, 1400):
        with mp.workdps(digits + spare):
            try:
                answers.append(Decimal(mp.nstr(value(), digits + 300)))
            except NotReal:
                answers.append("DomainError")
            except Unfit:
                return None
    if answers[0] != answers[1] or answers[0] == 0:
        return None
    context = Context(prec=digits, rounding=ROUND_HALF_UP, Emax=MAX_EMAX, Emin=MIN_EMIN)
    return answers[0] if answers[0] == "DomainError" else context.normalize(answers[0])


def reckoner(cases):
    calls = ({"jsonrpc": "2.0", "id": index, "method": "tools/call",
              "params": {"name": "scientific_calculator", "arguments": {"expression": text, "precision": digits}}}
             for index, (text, digits, _) in enumerate(cases))
    output = subprocess.run(["node", PROGRAM], input="".join(json.dumps(call) + "\n" for call in calls),
                            capture_output=True, text=True, check=True).stdout
    replies = sorted(map(json.loads, output.splitlines()), key=lambda reply: reply["id"])
    assert len(replies) == len(cases)
    return [reply["result"]["structuredContent"] for reply in replies]


def verdict(expected, envelope):
    if not envelope["success"]:
        return "rightly refused" if envelope["error"]["type"] == expected else "NEEDLESS REFUSAL"
    return "right" if Decimal(envelope["result"]) == expected else "WRONG"


def main(count=6000, seed=1, fixture=None):
    rng, cases, tally = random.Random(seed), [], Counter()
    while len(cases) < count:
        text, value = tree(rng, rng.randint(1, 4))
        digits = rng.choice([10, 15, 20, 34, 34, 50, 100, 200, rng.randint(10, 200)])
        expected = oracle(value, digits)
        if expected is None:
            tally["no answer from mpmath"] += 1
        elif expected != "DomainError" or rng.random() < 0.2:
            cases.append((text, digits, expected))
    for (text, digits, expected), envelope in zip(cases, reckoner(cases)):
        tally[outcome := verdict(expected, envelope)] += 1
        if outcome.isupper():
            print(f"{outcome}: {text} at {digits}: mpmath {str(expected)[:60]}, got {json.dumps(envelope)[:200]}")
    if fixture:
        Path(fixture).write_text("".join(json.dumps([text, digits, str(want)]) + "\n" for text, digits, want in cases))
    print(f"mpmath {mp.__version__}: {dict(tally)}")
    return any(outcome.isupper() for outcome in tally)


if __name__ == "__main__":
    args = sys.argv[1:]
    path = args[args.index("--fixture") + 1] if "--fixture" in args else None
    sys.exit(main(*map(int, args[:args.index("--fixture")] if path else args), fixture=path))
