"""SciPy's side of models.js. It reads a problem from each line, and times only the work, with SciPy's defaults."""
import json
import random
import statistics
import sys
from time import perf_counter

import numpy as np
import scipy
from scipy.optimize import Bounds, LinearConstraint, approx_fprime, curve_fit, milp


def function(names, body):
    return eval(f"lambda {', '.join(names)}: {body.replace('^', '**')}", dict(vars(np)))


def uncertainty(names, body, values, errors):
    f = function(names, body)
    return lambda: np.linalg.norm(approx_fprime(values, lambda x: f(*x)) * errors)


def fit(names, body, xs, ys, guesses):
    f, xs, ys = function(["xs", *names], body), np.array(xs), np.array(ys)
    return lambda: curve_fit(f, xs, ys, guesses)[0][0]


def program(gains, rows, edges, isWhole):
    limits = LinearConstraint(rows, ub=edges)
    return lambda: -milp(-np.array(gains), constraints=limits, integrality=isWhole, bounds=Bounds(0), options={"mip_rel_gap": 0}).fun


def savings(steps, rate, sd, deposit, isRounded):
    def run():
        balance = 0
        for _ in range(steps):
            balance = balance * (1 + random.gauss(rate, sd)) + deposit
            if isRounded:
                balance = round(balance, 2)
        return balance

    return lambda: statistics.fmean(run() for _ in range(1000))


print(json.dumps(f"SciPy {scipy.__version__}"), flush=True)
for line in sys.stdin:
    problem = json.loads(line)
    work = globals()[problem.pop("kind")](**problem)
    start = perf_counter()
    value = float(work())
    print(json.dumps({"time": 1000 * (perf_counter() - start), "value": value}), flush=True)
