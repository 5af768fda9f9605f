"""Checks random differential equations, limits and formulas against closed forms, mpmath, SciPy and SymPy.

    python3 test/oracles/algebra.py [count] [seed]       after a build; it fails if a digit or a formula is wrong
    python3 test/oracles/algebra.py --sample > test/calculus/algebra.json

A case has a sheet and one of: `digits`, which every printed digit must match; `near`, from SciPy and good to 1e-9;
`formula`, with its `value` at a point and perhaps its number of `factors`; or `refused`.
"""
import json
import random
import subprocess
import sys
from collections import Counter, defaultdict
from decimal import Decimal
from pathlib import Path

import mpmath as M
import numpy as np
import sympy as S
from scipy.integrate import solve_ivp

M.mp.dps = 50
x, y = S.symbols("x y", real=True)
POINT = {x: S.Rational(137, 100), y: S.Rational(211, 100)}


def draw(*ranges):
    """Decimals of three places, which print as they are."""
    return [M.mpf(f"{random.uniform(*one):.3f}") for one in ranges]


def n(value):
    return f"({M.nstr(value, 12)})"


def digits(sheet, value):
    return {"sheet": sheet, "digits": M.nstr(value, 30)}


def linear():
    size = random.randint(1, 4)
    rows, start = [draw(*[(-2, 2)] * size) for _ in range(size)], draw(*[(-3, 3)] * size)
    (t,), names = draw((-4, 8)), ["p", "q", "u", "v"][:size]
    rates = ", ".join(f"{a}' = " + " + ".join(f"{n(c)}*{b}" for c, b in zip(row, names)) for a, row in zip(names, rows))
    starts = ", ".join(f"{a}(0) = {n(c)}" for a, c in zip(names, start))
    return digits(f"{', '.join(names)} = ode([{rates}], [{starts}], t)\np({n(t)})", (M.expm(M.matrix(rows) * t) * M.matrix(start))[0])


def stiff():
    fast, slow, t = draw((50, 2000), (0.1, 2), (0.5, 6))
    rates = f"a' = -{n(fast)}*a + 100*b, b' = {n(fast)}*a - (100 + {n(slow)})*b"
    exact = M.expm(M.matrix([[-fast, 100], [fast, -100 - slow]]) * t)[1, 0]
    return digits(f"a, b = ode([{rates}], [a(0) = 1, b(0) = 0], t)\nb({n(t)})", exact)


def unstable():
    """The solution is sin t, and every neighbour leaves it. Fewer digits are right as t grows."""
    k, t = draw((2, 10), (0.5, 2.4))
    return digits(f"y = ode(y' = {n(k)}*(y - sin(t)) + cos(t), y(0) = 0, t)\ny({n(t)})", M.sin(t))


def lorenz():
    x0, t = draw((1, 9), (2, 22))
    state, h = [x0, M.mpf(1), M.mpf(20)], t / int(t * 50)
    for _ in range(int(t * 50)):
        a, b, c = ([value] for value in state)
        for k in range(24):
            ac, ab = M.fdot(a, c[::-1]), M.fdot(a, b[::-1])
            for series, rate in zip((a, b, c), (10 * (b[k] - a[k]), 28 * a[k] - ac - b[k], ab - 8 * c[k] / 3)):
                series.append(rate / (k + 1))
        state = [M.polyval(series[::-1], h) for series in (a, b, c)]
    rates = "x' = 10*(y - x), y' = x*(28 - z) - y, z' = x*y - 8z/3"
    return digits(f"x, y, z = ode([{rates}], [x(0) = {n(x0)}, y(0) = 1, z(0) = 20], t)\nz({n(t)})", state[2])


def logistic():
    r, cap, start, t = draw((0.1, 3), (100, 9000), (1, 40), (0.1, 9))
    head = f"P = ode(P' = {n(r)}*P*(1 - P/{n(cap)}), P(0) = {n(start)}, t)\n"
    ratio = cap / start - 1
    return random.choice([
        digits(head + f"P({n(t)})", cap / (1 + ratio * M.exp(-r * t))),
        digits(head + f"solve(P(t) = {n(cap)}/2, t, 0, 200)", M.log(ratio) / r),
        digits(head + f"integrate(P(t), t, 0, {n(t)})", cap / r * M.log((M.exp(r * t) + ratio) / (1 + ratio))),
    ])


def spring():
    """In units, and with the highest derivative not alone."""
    mass, damping, stiffness, t = draw((0.5, 3), (0.05, 1), (2, 40), (0.1, 12))
    head = f"x = ode({mass} kg * x'' + {damping} kg/s * x' + {stiffness} N/m * x = 0 N, [x(0) = 0 cm, x'(0) = 1 m/s], t)\n"
    decay = damping / mass / 2
    turn = M.sqrt(stiffness / mass - decay**2)
    at = lambda t: 100 * M.exp(-decay * t) * M.sin(turn * t) / turn
    return random.choice([
        digits(head + f"x({t} s)", at(t)),
        digits(head + "maximize(x(t), t, 0 s, 20 s)", at(M.atan(turn / decay) / turn)),
    ])


def doses():
    period, length, k, t = draw((4, 12), (0.001, 3), (0.05, 0.6), (1, 60))
    ends = [(j * period, min(t, j * period + length)) for j in range(int(t / period) + 1)]
    exact = sum(10 / k * (M.exp(-k * (t - b)) - M.exp(-k * (t - a))) for a, b in ends)
    return digits(f"c = ode(c' = if(mod(t, {n(period)}) < {n(length)}, 10, 0) - {n(k)}*c, c(0) = 0, t)\nc({n(t)})", exact)


def thrown():
    """Drag changes its sign at the top."""
    k, speed, after = draw((0.01, 0.5), (1, 60), (0.1, 5))
    limit, rate = M.sqrt(10 / k), M.sqrt(10 * k)
    top = M.atan(speed / limit) / rate
    t = M.mpf(M.nstr(top + after, 6))
    return digits(f"v = ode(v' = -10 - {n(k)}*v*abs(v), v(0) = {n(speed)}, t)\nv({n(t)})", -limit * M.tanh(rate * (t - top)))


def pulse():
    centre, width = draw((5, 90), (0.002, 0.5))
    sheet = f"y = ode(y' = exp(-((t - {n(centre)})/{n(width)})^2), y(0) = 1, t)\ny(100)"
    return digits(sheet, 1 + width * M.sqrt(M.pi))


def blow_up():
    p, start, share = draw((1.2, 4), (0.5, 3), (0.05, 2))
    end = start ** (1 - p) / (p - 1)
    t = M.mpf(M.nstr(end * share, 6))
    sheet = f"y = ode(y' = y^{n(p)}, y(0) = {n(start)}, t)\ny({n(t)})"
    return digits(sheet, ((p - 1) * (end - t)) ** (1 / (1 - p))) if t < end else {"sheet": sheet, "refused": True}


def nonlinear():
    shapes = "sin(#) cos(#) tanh(#) exp(-(#)**2) sqrt(1+(#)**2)/3 1/(1+(#)**2) log(2+sin(#)) abs(sin(#))".split()
    part = lambda: random.choice(shapes).replace("#", random.choice(["u", "v", "t", "u*v", "u-t", "v+u"]))
    rates = [f"{random.uniform(-2, 2):.2f}*{part()} + {part()}*{part()} - 0.3*{name}" for name in "uv"]
    t = round(random.uniform(0.5, 5), 2)
    f = eval(f"lambda t, u, v: [{', '.join(rates)}]", vars(np))
    ends = [
        solve_ivp(lambda t, s: f(t, *s), (0, t), [0.5, -1], "DOP853", rtol=3e-14, atol=1e-15, max_step=step).y[0, -1]
        for step in (0.01, 0.023)
    ]
    if abs(ends[0] / ends[1] - 1) > 1e-10:
        return nonlinear()
    return {"sheet": f"u, v = ode([u' = {rates[0]}, v' = {rates[1]}], [u(0) = 0.5, v(0) = -1], t)\nu({t})".replace("log", "ln"), "near": ends[0]}


def written(expression):
    return str(expression).replace("**", "^").replace("log", "ln").replace("Abs", "abs").replace("E", "e").replace("oo", "inf")


def limit():
    a, b = (S.Rational(random.randint(1, 9), random.randint(1, 3)) for _ in range(2))
    small = lambda u: random.choice([S.sin(u), S.tan(u), S.exp(u) - 1, S.log(1 + u), S.atan(u), S.sqrt(1 + u) - 1, 1 - S.cos(u), S.sinh(u)])
    body, point = random.choice([
        (small(a * x) / small(b * x), 0),
        ((small(small(a * x)) - small(a * x)) / x ** random.randint(1, 3), 0),
        (1 / small(a * x) - 1 / (a * x), 0),
        ((1 + small(a * x)) ** (b / x), 0),
        (small(a * (x - 2)) / abs(x - 2), 2),
        ((1 + a / x) ** (b * x), S.oo),
        (S.sqrt(x**2 + a * x) - S.sqrt(x**2 + b), random.choice([S.oo, -S.oo])),
        (x**a * S.log(x) / (S.exp(x / b) + x), S.oo),
    ])
    sides = {S.limit(body, x, point, side) for side in ("+-" if S.sympify(point).is_finite else "+")}
    sheet, value = f"limit({written(body)}, x, {written(point)})", sides.pop()
    if sides:
        return {"sheet": sheet, "refused": True}
    return {"sheet": sheet, "digits": written(value) if value.is_infinite else str(value.evalf(30))}


def polynomial(degree, names=(x,)):
    terms = [random.randint(-9, 9) * S.prod(random.choice(names) for _ in range(k)) for k in range(degree)]
    return sum(terms) + random.randint(1, 6) * S.prod(random.choice(names) for _ in range(degree))


def formula(call, expected, **more):
    value = expected.subs(POINT).evalf(30)
    return {"sheet": call, "formula": written(expected), "value": str(value), **more}


def expand():
    text = " - ".join(f"({written(polynomial(2, (x, y)) / random.randint(1, 4))})^{random.randint(1, 4)}" for _ in range(3))
    return formula(f"expand({text})", S.expand(S.sympify(text, {"x": x, "y": y})))


def factor():
    whole = S.expand(S.prod(polynomial(random.randint(1, 6)) ** random.choice([1, 1, 2]) for _ in range(random.randint(1, 4))))
    return formula(f"factor({written(whole)})", S.factor(whole), factors=len(S.factor_list(whole)[1]))


def simplify():
    shared, a, b, c = (polynomial(random.randint(1, 2), (x, y)) for _ in range(4))
    text = f"({written(S.expand(a * shared))})/({written(S.expand(b * shared))}) - 1/({written(c)})"
    return formula(f"simplify({text})", S.cancel(a / b - 1 / c))


def derivative():
    shapes = [S.sin, S.cos, S.tan, S.atan, S.tanh, S.erf, S.asinh, S.cosh, lambda u: S.exp(-u / 9), lambda u: S.log(1 + u**2),
              lambda u: S.sqrt(2 + u**2), lambda u: 1 / (3 + u**2), lambda u: u**3, lambda u: (2 + S.sin(u)) ** x, lambda u: 2 ** S.cos(u)]
    part = lambda depth: random.choice(shapes)(part(depth - 1)) if depth else polynomial(random.randint(1, 2), (x, x, y)) / 8
    body = part(random.randint(1, 2)) * part(1) - part(random.randint(0, 2))
    return formula(f"derivative({written(body)}, x)", S.diff(body, x))


FAMILIES = [linear, stiff, unstable, lorenz, logistic, spring, doses, thrown, pulse, blow_up, nonlinear, limit, expand, factor, simplify, derivative]


def cases(count):
    for place in range(count):
        family = FAMILIES[place % len(FAMILIES)]
        yield {"family": family.__name__, **family()}


def verdict(case, calculate):
    reply = calculate(case["sheet"])
    if not reply["success"]:
        return "rightly refused" if "refused" in case else "refused"
    text = reply["result"]
    if "refused" in case:
        return "WRONG"
    if "near" in case:
        return "right" if abs(float(text) / case["near"] - 1) < 1e-9 else "WRONG"
    if "digits" in case:
        got, want = Decimal(text), Decimal(case["digits"])
        if not (got.is_finite() and want.is_finite()):
            return "right" if got == want else "WRONG"
        allowed = Decimal(reply["details"].get("within", 0)) if got == 0 else Decimal(5).scaleb(got.as_tuple().exponent - 1)
        if abs(got - want) > allowed:
            return "WRONG"
        return "right" if abs(got - want) <= abs(want) / 10**9 else "right, to under 9 digits"
    ours = S.sympify(text, {"x": x, "y": y, "e": S.E}, rational=True)
    again = calculate(f"x = 1.37\ny = 2.11\n{text}").get("result", "nan")
    is_right = all(abs(float(value) - float(case["value"])) <= 1e-13 * abs(float(case["value"])) for value in (again, ours.subs(POINT).evalf(30)))
    if case["family"] == "expand":
        is_right &= "(" not in text and S.expand(ours - S.sympify(case["formula"], {"x": x, "y": y})) == 0
    if case["family"] == "factor":
        parts = [part.as_base_exp()[0] for part in S.Mul.make_args(S.sympify(text, evaluate=False)) if part.free_symbols]
        is_right &= len(parts) == case["factors"]
    if case["family"] == "simplify":
        is_right &= S.gcd(*S.fraction(S.together(ours))).is_number
    return "right" if is_right else "WRONG"


def check(count):
    command = ["node", str(Path(__file__).parents[2] / "dist/bin/reckoner.js")]
    server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def request(method, params):
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), file=server.stdin, flush=True)
        return json.loads(server.stdout.readline())["result"]

    request("initialize", {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "oracle", "version": "1"}})
    calculate = lambda sheet: request("tools/call", {"name": "calculate", "arguments": {"sheet": sheet}})["structuredContent"]
    tally = defaultdict(Counter)
    for case in cases(count):
        outcome = verdict(case, calculate)
        for row in (case["family"], "all"):
            tally[row][outcome] += 1
        if not outcome.startswith("right"):
            reply = calculate(case["sheet"])
            print(outcome, case, reply.get("result") or reply["error"]["message"], flush=True)
    server.stdin.close()
    for row, counts in sorted(tally.items()):
        print(f"{row:12}", ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()))
    return tally["all"]["WRONG"] > 0


if sys.argv[1:] == ["--sample"]:
    random.seed(0)
    print(json.dumps(list(cases(5 * len(FAMILIES)))))
else:
    random.seed(int(sys.argv[2]) if len(sys.argv) > 2 else 1)
    sys.exit(check(int(sys.argv[1]) if len(sys.argv) > 1 else 800))
