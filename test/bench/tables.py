"""The peer of tables.js. For each path on stdin, it prints the milliseconds that pandas takes, and its totals."""
import json
import sys
import time

import pandas as pd

print(json.dumps(f"pandas {pd.__version__}"), flush=True)
for line in sys.stdin:
    start = time.perf_counter()
    orders = pd.read_csv(line.strip())
    totals = (orders.qty * orders.price).groupby(orders.region).sum()
    print(json.dumps([1000 * (time.perf_counter() - start), totals.to_dict()]), flush=True)
