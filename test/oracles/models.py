"""Checks random uncertainties, fits, linear programs and draws against SymPy, mpmath and SciPy.

    python3 test/oracles/models.py [count] [seed]       after a build; it fails on any wrong answer
    python3 test/oracles/models.py --sample > test/models/oracle.json

Each family makes a sheet and what it must give: a list of numbers, an error's type, or bounds on each item of a list.
"""
import json
import random
import re
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path

import numpy as np
import sympy
from mpmath import matrix, mp, mpf, nstr, sqrt
from scipy import stats
from scipy.optimize import Bounds, LinearConstraint, least_squares, milp

mp.dps = 50
pick, uniform = random.choice, random.uniform


def decimal(low, high, places=2):
    return f"{uniform(low, high):.{places}f}"


def parsed(text):
    return sympy.sympify(text.replace("^", "**").replace("ln(", "log("), rational=True)


def digits(values):
    return {"digits": [nstr(mpf(value), 25) for value in values]}


def formula(depth):
    if depth == 0:
        return pick("xyz")
    a, b = formula(depth - 1), formula(depth - 1)
    return pick([f"({a} + {b})", f"({a} - 2*{b})", f"{a} * {b}", f"{a} / (1 + ({b})^2)", f"sin({a})", f"atan({a})", f"erf({a}/9)",
                 f"exp({a}/9)", f"sqrt(1 + ({a})^2)", f"ln(2 + ({a})^2)", f"(2 + cos({a}))^({b}/9)", f"gamma(2 + tanh({a}/9))"])


def uncertainty():
    """The formula is worked out on two lines, which share their errors."""
    given = {name: (decimal(0.5, 2), decimal(0.001, 0.02, 3)) for name in "xyz"}
    first, second = formula(2), formula(2)
    whole = parsed(f"({first}) * x + ({second})")
    at = {sympy.Symbol(name): parsed(value) for name, (value, _) in given.items()}
    variance = sum((whole.diff(name).subs(at) * parsed(u)) ** 2 for name, (_, u) in given.items())
    lines = [f"{name} = {value} ± {u}" for name, (value, u) in given.items()]
    sheet = "\n".join([*lines, f"p = {first}", f"[p * x + {second}]"])
    return sheet, digits([whole.subs(at).evalf(40), sympy.sqrt(variance).evalf(40)])


CURVED = [
    ("a * exp(-b * xs)", [5, 0.4]),
    ("a * xs / (b + xs)", [20, 2]),
    ("a * xs^b", [2, 1.4]),
    ("a * (1 - exp(-b * xs))", [10, 0.5]),
    ("a + b * exp(-xs / c)", [2, 8, 2.5]),
    ("a / (1 + exp(-b * (xs - c)))", [10, 1.2, 4]),
    ("a * exp(-(xs - b)^2 / (2 * c^2))", [6, 4, 1.5]),
    ("a * erf(xs / b) + c", [6, 3, 1]),
]
STRAIGHT = [("a * xs + b", [2, 1]), ("a * sin(xs) + b * ln(xs) + c", [2, 3, 1]), ("a / xs + b * xs^2", [4, 0.2])]


def fitting(models, is_weighted):
    """SciPy finds the minimum, and Gauss and Newton's steps in mpmath give its digits. The last item is a prediction."""
    model, usual = pick(models)
    names = "abc"[: len(usual)]
    symbols, expression = sympy.symbols(["xs", *names]), parsed(model)
    f = sympy.lambdify(symbols, expression, "mpmath")
    slopes = sympy.lambdify(symbols, [expression.diff(name) for name in names], "mpmath")
    truth = [value * uniform(0.8, 1.25) for value in usual]
    count = random.randint(8, 30)
    xs = [f"{8 * (i + uniform(0.3, 1)) / count:.2f}" for i in range(count)]
    us = [decimal(0.05, 0.2) if is_weighted else "1" for _ in xs]
    ys = [f"{float(f(mpf(x), *truth)) + random.gauss(0, 0.1):.3f}" for x in xs]
    guesses = [f"{value * uniform(0.6, 1.6):.2f}" for value in truth]
    residuals = lambda p: [(f(mpf(x), *p) - mpf(y)) / mpf(u) for x, y, u in zip(xs, ys, us)]
    p = matrix(least_squares(lambda p: [float(r) for r in residuals(p)], truth).x.tolist())
    for _ in range(40):
        jacobian = matrix([[slope / mpf(u) for slope in slopes(mpf(x), *p)] for x, u in zip(xs, us)])
        covariance, r = (jacobian.T * jacobian) ** -1, matrix(residuals(p))
        p -= covariance * jacobian.T * r
    if not is_weighted:
        covariance *= (r.T * r)[0] / (count - len(names))
    gradient = matrix(slopes(mpf(9), *p))
    answers = [part for i in range(len(names)) for part in (p[i], sqrt(covariance[i, i]))]
    listed = lambda items: f"[{', '.join(items)}]"
    sheet = [
        f"xs = {listed(xs)}",
        f"ys = {listed(ys)}" + (f" ± {listed(us)}" if is_weighted else ""),
        f"{', '.join(names)} = fit(ys = {model}, {listed(names)}, {listed(guesses)})",
        listed([*names, model.replace("xs", "9")]),
    ]
    return "\n".join(sheet), digits([*answers, f(mpf(9), *p), sqrt((gradient.T * covariance * gradient)[0])])


def polynomial():
    degree = random.randint(0, 4)
    xs = random.sample(range(-20, 40), degree + random.randint(3, 12))
    ys = [decimal(-50, 50) for _ in xs]
    design, observed = sympy.Matrix([[x**k for k in range(degree, -1, -1)] for x in xs]), sympy.Matrix([parsed(y) for y in ys])
    p = design.solve_least_squares(observed)
    covariance = (design.T * design).inv() * (design * p - observed).norm() ** 2 / (len(xs) - degree - 1)
    answers = [part.evalf(40) for i in range(degree + 1) for part in (p[i], sympy.sqrt(covariance[i, i]))]
    return f"polyfit({xs}, [{', '.join(ys)}], {degree})", digits(answers)


def program(has_integers):
    """Small whole coefficients make degenerate corners common. Unknowns that are integers have bounds."""
    n, m = random.randint(1, 7), random.randint(1, 8)
    gains, rows = np.array([random.randint(-9, 9) for _ in range(n)]), np.array([[pick([0, *range(-4, 8)]) for _ in range(n)] for _ in range(m)])
    signs, edges = random.choices(["<=", ">=", "="], [6, 2, 1], k=m), np.array([pick([0, random.randint(-10, 80) / 2]) for _ in range(m)])
    whole = [has_integers and random.random() < 0.7 for _ in range(n)]
    lows = [pick([0, 0, -2.5, -20 if is_whole else -np.inf]) for is_whole in whole]
    highs = [pick([1, 7.5, 30] if is_whole else [7.5, np.inf, np.inf]) for is_whole in whole]
    names = [f"x{j}" for j in range(n)]
    total = lambda row: " + ".join(f"{a}*{x}" for a, x in zip(row, names))
    parts = [f"{total(row)} {sign} {edge}" for row, sign, edge in zip(rows, signs, edges)]
    parts += [f"{x} >= {low}" for x, low in zip(names, lows) if low > -np.inf]
    parts += [f"{x} <= {high}" for x, high in zip(names, highs) if high < np.inf]
    parts += [f"integer({x})" for x, is_whole in zip(names, whole) if is_whole]
    name, direction = pick([("minimize", 1), ("maximize", -1)])
    sheet = f"{name}({total(gains)}, [{', '.join(names)}], [{', '.join(parts)}])"
    limits = LinearConstraint(rows, np.where(np.array(signs) == "<=", -np.inf, edges), np.where(np.array(signs) == ">=", np.inf, edges))
    bounds = Bounds(np.where(whole, np.ceil(lows), lows), np.where(whole, np.floor(highs), highs))
    solve = lambda c: milp(c, constraints=limits, integrality=whole, bounds=bounds, options={"mip_rel_gap": 0, "presolve": False})
    if solve(0 * gains).status == 2:
        return sheet, {"error": "NoSolution"}
    found = solve(direction * gains)
    if found.status != 0:
        return sheet, {"error": "DomainError"}
    return sheet, {"bounds": [[direction * found.fun - 1e-4, direction * found.fun + 1e-4]]}


LAWS = [
    ("random()", stats.uniform()),
    ("random.uniform(2, 5)", stats.uniform(2, 3)),
    ("random.gauss(3, 2)", stats.norm(3, 2)),
    ("random.lognormvariate(1, 0.5)", stats.lognorm(0.5, scale=np.e)),
    ("random.expovariate(4)", stats.expon(scale=0.25)),
    ("random.triangular(1, 5, 2)", stats.triang(0.25, 1, 4)),
    ("random.gammavariate(0.4, 3)", stats.gamma(0.4, scale=3)),
    ("random.betavariate(2, 5)", stats.beta(2, 5)),
    ("random.paretovariate(3)", stats.pareto(3)),
    ("random.weibullvariate(2, 1.5)", stats.weibull_min(1.5, scale=2)),
    ("random.binomialvariate(10, 0.3)", stats.binom(10, 0.3)),
    ("random.randint(1, 6)", stats.randint(1, 7)),
    ("random.randrange(3, 20, 4) // 4", stats.randint(0, 5)),
    ("random.randrange(3 * 10^30) // 10^30", stats.randint(0, 3)),
    ("random.choice([0, 1, 2, 3])", stats.randint(0, 4)),
    ("random.choices([0, 1, 2], [1, 2, 1])[0]", stats.binom(2, 0.5)),
    ("random.sample(range(5), 3)[2]", stats.randint(0, 5)),
    ("np.random.normal(scale = 3)", stats.norm(0, 3)),
    ("np.random.exponential(4)", stats.expon(scale=4)),
    ("np.random.triangular(1, 2, 5)", stats.triang(0.25, 1, 4)),
    ("np.random.gamma(7.5, 2)", stats.gamma(7.5, scale=2)),
    ("np.random.chisquare(3)", stats.chi2(3)),
    ("np.random.standard_t(4)", stats.t(4)),
    ("np.random.weibull(2)", stats.weibull_min(2)),
    ("np.random.binomial(5000, 0.02)", stats.binom(5000, 0.02)),
    ("np.random.poisson(3)", stats.poisson(3)),
    ("np.random.poisson(400)", stats.poisson(400)),
    ("np.random.geometric(0.2)", stats.geom(0.2)),
    ("np.random.randint(1, 6)", stats.randint(1, 6)),
    ("np.random.choice(3, p = [0.25, 0.5, 0.25])", stats.binom(2, 0.5)),
    ("np.random.permutation(4)[0]", stats.randint(0, 4)),
    ("rng.integers(1, 6, endpoint = True)", stats.randint(1, 7)),
    ("rng.lognormal(1, 0.5)", stats.lognorm(0.5, scale=np.e)),
]


def draws(law=None, count=20_000):
    """How many draws are at most each of five quantiles, within limits that chance breaks once in a million."""
    call, home = law or pick(LAWS)
    marks = [round(float(x), 6) for x in home.ppf([0.02, 0.25, 0.5, 0.75, 0.98])]
    seed = random.randrange(10**6)
    sheet = f"random.seed({seed})\nrng = np.random.default_rng({seed})\nxs = [{call} for k in 1..{count}]\n[sum(xs <= mark) for mark in {marks}]"
    return sheet, {"bounds": [list(stats.binom.interval(1 - 1e-6, count, home.cdf(mark))) for mark in marks]}


FAMILIES = {
    "uncertainty": uncertainty,
    "curved_fit": lambda: fitting(CURVED, False),
    "weighted_fit": lambda: fitting(CURVED + STRAIGHT, True),
    "linear_fit": lambda: fitting(STRAIGHT, False),
    "polyfit": polynomial,
    "linear_program": lambda: program(False),
    "integer_program": lambda: program(True),
    "draws": draws,
}


def is_right(reply, wanted):
    if "error" in wanted or not reply["success"]:
        return reply.get("error", {}).get("type") == wanted.get("error")
    got = [Decimal(text) for text in re.findall(r"-?\d[\d.]*(?:e[-+]\d+)?", reply["result"])]
    if "bounds" in wanted:
        return len(got) == len(wanted["bounds"]) and all(low <= x <= high for x, (low, high) in zip(got, wanted["bounds"]))
    # Every printed digit must be right, and there must be at least nine.
    allowed = lambda x: min(Decimal("0.5000001").scaleb(x.as_tuple().exponent), abs(x) / 10**8)
    return len(got) == len(wanted["digits"]) and all(abs(x - Decimal(y)) <= allowed(x) for x, y in zip(got, wanted["digits"]))


RUNNER = """
import { createInterface } from "node:readline"
import { Effect } from "effect"
import { Worksheet } from "./dist/lib/index.js"
const onFailure = ({ _tag, message }) => ({ success: false, error: { type: _tag, message } })
const onSuccess = ({ result }) => ({ success: true, result })
for await (const line of createInterface({ input: process.stdin }))
  console.log(JSON.stringify(await Effect.runPromise(Effect.match(Worksheet.standard.calculate(JSON.parse(line)), { onFailure, onSuccess }))))
"""


def check(count):
    cases = [(family, *make()) for family, make in FAMILIES.items() for _ in range(count)]
    sheets = "".join(json.dumps(sheet) + "\n" for _, sheet, _ in cases)
    run = subprocess.run(["node", "--input-type=module", "-e", RUNNER], cwd=Path(__file__).parents[2], input=sheets, text=True, stdout=subprocess.PIPE, check=True)
    tally = Counter()
    for (family, sheet, wanted), line in zip(cases, run.stdout.splitlines(), strict=True):
        reply = json.loads(line)
        verdict = "right" if is_right(reply, wanted) else "wrong" if reply["success"] or "error" in wanted else "refused"
        tally[family, wanted.get("error", "value"), verdict] += 1
        if verdict != "right":
            print(verdict, json.dumps(sheet, ensure_ascii=False), wanted, reply)
    for key, total in sorted(tally.items()):
        print(*key, total)
    return any(verdict == "wrong" for *_, verdict in tally)


if __name__ == "__main__":
    if sys.argv[1:] == ["--sample"]:
        random.seed(0)
        cases = [(family, *make()) for family, make in FAMILIES.items() if family != "draws" for _ in range(20 if "program" in family else 8)]
        cases += [("draws", *draws(law, 2_000)) for law in LAWS]
        print("[\n" + ",\n".join(json.dumps(case, ensure_ascii=False) for case in cases) + "\n]")
    else:
        random.seed(int(sys.argv[2]) if sys.argv[2:] else 1)
        sys.exit(check(int(sys.argv[1]) if sys.argv[1:] else 100))
