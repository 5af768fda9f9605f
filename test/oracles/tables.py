"""Compares the verbs of tables with pandas, on generated CSV files of 1 to 5,000 rows that have blanks and repeats.

After a build, with pandas installed: python test/oracles/tables.py [TABLES] [SEED]

pandas holds prices in whole cents, so its totals are exact too. Each result is compared cell by cell and in order: its first
150 rows, its last 50, and how many it has.
"""
import csv
import io
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pandas as pd

PROGRAM = Path(__file__).resolve().parents[2] / "dist/bin/reckoner.js"
REGIONS = ["East", "North", "Süd", "West, far", 'The "Isles"']


def tables(rng):
    def column(count, make, dtype, blanks=0.1):
        return pd.array([None if row > 0 and rng.random() < blanks else make() for row in range(count)], dtype=dtype)

    n, m = rng.choice([1, 7, 60, 900, 1_200, 5_000]), rng.choice([1, 12, 40])
    a = pd.DataFrame({
        "id": range(1, n + 1),
        "date": pd.to_datetime([f"{rng.randint(2024, 2026)}-{rng.randint(1, 12)}-{rng.randint(1, 28)}" for _ in range(n)]),
        "region": column(n, lambda: rng.choice(REGIONS), "string"),
        "sku": column(n, lambda: rng.randint(1, 30), "Int64"),
        "qty": column(n, lambda: rng.randint(-3, 20), "Int64"),
        "price": column(n, lambda: rng.randint(1, 10 ** rng.randint(2, 8)), "Int64", 0),
    })
    b = pd.DataFrame({
        "line": range(1, m + 1),
        "sku": column(m, lambda: rng.randint(1, 40), "Int64"),
        "region": column(m, lambda: rng.choice(REGIONS), "string"),
    })
    return a, b


def save(frame, path, rng):
    text = frame.copy()
    if "price" in text:
        money = rng.choice(["{}.{:02}", "{:,}.{:02}"])
        text["price"] = [money.format(*divmod(cents, 100)) for cents in frame.price]
        text["date"] = frame.date.dt.strftime(rng.choice(["%Y-%m-%d", "%d %b %Y"]))
    text.to_csv(path, index=False, sep=rng.choice(",\t"), na_rep=rng.choice(["", "N/A"]), lineterminator=rng.choice(["\n", "\r\n"]))


def cases(a, b, rng):
    least, day = rng.randint(0, 15), f"2025-{rng.randint(1, 12):02}-15"
    holds = (a.qty > least) & (a.date <= day) | a.region.str.contains("st")
    yield "filter", f'filter(a, qty > {least} and date <= {day} or "st" in region)', a[holds.fillna(False)]
    yield "filter", "a[a.price * 2 >= mean(a.price)]", a[a.price * 2 * len(a) >= a.price.sum()]

    keys = rng.sample(["date", "region", "qty", "price"], rng.randint(1, 3))
    rising = [rng.random() < 0.5 for _ in keys]
    written = ", ".join(key if up else f"-{key}" for key, up in zip(keys, rising))
    yield "sort", f"sort(a, {written})", a.sort_values(keys, ascending=rising, kind="stable")

    wide = a.assign(month=a.date.dt.month, year=a.date.dt.year, value=a.qty.fillna(0) * a.price)
    keys = rng.sample(["region", "sku", "month", "date"], rng.randint(1, 2))
    totals = wide.groupby(keys, dropna=False).agg(
        n=("id", "size"), filled=("qty", "count"), units=("qty", "sum"), value=("value", "sum"), price=("price", "max"),
        middle=("id", "median"), since=("date", "min"), skus=("sku", "nunique"))
    yield "group", (
        f"group(a, {', '.join(keys).replace('month', 'month(date)')}, n = count(), filled = count(qty), units = sum(qty), "
        "value = sum(fill(qty, 0) * price), price = max(price), middle = median(id), since = min(date), skus = len(unique(sku)))"
    ), totals.reset_index()

    spread = wide.groupby(["region", "year"], dropna=False).qty.sum().unstack().sort_index()
    yield "pivot", "pivot(a, region, year(date), sum(qty))", spread.reset_index()

    how, keys = rng.choice(["inner", "left", "right", "outer"]), rng.choice([["sku"], ["region"], ["sku", "region"]])
    # pandas pairs a blank key with a blank, so those rows are set aside, and come back as ones with no match.
    whole = [frame[keys].notna().all(axis=1) for frame in (a, b)]
    parts = [a[whole[0]].merge(b[whole[1]], on=keys, how=how, suffixes=("", "_2"))]
    renamed = b.rename(columns={name: f"{name}_2" for name in ("sku", "region") if name not in keys})
    parts += [a[~whole[0]]] * (how in ("left", "outer")) + [renamed[~whole[1]]] * (how in ("right", "outer"))
    yield "join", f'join(a, b, {", ".join(keys)}, how = "{how}")', pd.concat(parts).sort_values(["id", "line"])


def cell(name, value):
    if pd.isna(value):
        return ""
    if isinstance(value, pd.Timestamp):
        return value.strftime("%Y-%m-%d")
    if isinstance(value, str):
        return value
    return Fraction(str(value)) / (100 if name in ("price", "value") else 1)


def is_same(frame, text):
    headings, *rows = csv.reader(io.StringIO(text))
    wanted = [[cell(name, value) for name, value in zip(frame.columns, row)] for row in frame.itertuples(index=False)]
    return headings == [str(name) for name in frame.columns] and len(rows) == len(wanted) and all(
        found == value if isinstance(value, str) else found != "" and Fraction(found) == value
        for row, expected in zip(rows, wanted) for found, value in zip(row, expected, strict=True))


def main(count=40, seed=1):
    rng, tally = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as folder:
        server = subprocess.Popen(["node", PROGRAM, "--files", folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

        def ask(sheet):
            params = {"name": "calculate", "arguments": {"sheet": sheet, "files": ["a.csv", "b.csv"]}}
            print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}), file=server.stdin, flush=True)
            return json.loads(server.stdout.readline())["result"]["structuredContent"]

        for _ in range(count):
            a, b = tables(rng)
            save(a, f"{folder}/a.csv", rng)
            save(b, f"{folder}/b.csv", rng)
            for verb, sheet, frame in cases(a, b, rng):
                reply = ask(f"t = {sheet}\nn = len(t)\nt if n <= 200 else t[[*range(150), *range(-50, 0)]]")
                shown = frame if len(frame) <= 200 else pd.concat([frame[:150], frame[-50:]])
                is_right = reply["success"] and reply["details"]["lines"][1] == f"n = {len(frame)}" and is_same(shown, reply["result"])
                outcome = "right" if is_right else "WRONG" if reply["success"] else "REFUSED"
                tally[verb, outcome] += 1
                if not is_right:
                    print(outcome, f"{len(a)} rows: {sheet}", str(reply.get("result") or reply["error"])[:400], shown.head(), sep="\n")
        server.stdin.close()
        server.wait()
    for (verb, outcome), number in sorted(tally.items()):
        print(f"{verb}: {number} {outcome}")
    raise SystemExit(any(outcome != "right" for _, outcome in tally))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
