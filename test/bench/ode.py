"""SciPy's side of ode.js. It reads a problem from each line, and times only solve_ivp."""
import json
import math
import sys
from time import perf_counter

import scipy
from scipy.integrate import solve_ivp

print(json.dumps(f"SciPy {scipy.__version__}"), flush=True)
for line in sys.stdin:
    call = json.loads(line)
    names = dict(vars(math))
    exec(f"def f(t, state):\n    {', '.join(call['names'])}, = state.tolist()\n    return [{', '.join(call['rates'])}]", names)
    start = perf_counter()
    solution = solve_ivp(names["f"], (0, call["end"]), call["starts"], call["method"], rtol=1e-12, atol=1e-14)
    print(json.dumps({"time": 1000 * (perf_counter() - start), "value": solution.y[0, -1]}), flush=True)
