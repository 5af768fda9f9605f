"""Writes what CPython, NumPy and SciPy make of the programs in programs/*.txt to test/worksheet/fixtures.

    pip install numpy scipy numpy-financial
    python test/oracles/programs.py [NAME...]

In those files, a line that starts with `>` is put before every program after it, and `> ` alone forgets those lines.
Any other line is a program, with its indented lines, and with the lines after it that start with `|`. The value of a
program is its last expression. One that starts with `!` must be refused, since a sheet has no answer that is CPython's.
"""
import ast
import json
import numbers
import sys
import warnings
from collections import deque
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

HERE = Path(__file__).parent


def shown(value, is_key=False):
    """A value as a sheet's result writes it."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if is_key else value
    if isinstance(value, dict):
        return "{" + ", ".join(f"{shown(key, True)}: {shown(item)}" for key, item in value.items()) + "}"
    if isinstance(value, (list, tuple, range, deque)):
        return "[" + ", ".join(shown(item, is_key) for item in value) + "]"
    if isinstance(value, int) or value is None:
        return str(value)
    if isinstance(value, (numbers.Real, Decimal)):
        return repr(float(value))
    if isinstance(value, date) and not isinstance(value, datetime):
        return value.isoformat()
    raise TypeError(f"no way to show {value!r}")


def value_of(program):
    *statements, last = ast.parse(program).body
    names = {"__name__": "__main__"}
    exec(compile(ast.Module(statements, []), "program", "exec"), names)
    return eval(compile(ast.Expression(last.value), "program", "eval"), names)


def programs_in(text):
    before, programs = "", []
    for line in text.splitlines():
        if line.startswith(">"):
            before = before + line[2:] + "\n" if line[2:] else ""
        elif line.startswith((" ", "|")):
            programs[-1][1] += "\n" + line.removeprefix("|")
        elif line and not line.startswith("#"):
            programs.append([line.startswith("!"), before + line.removeprefix("!")])
    return programs


def write(name, rows):
    text = "[\n" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]\n"
    (HERE / "../worksheet/fixtures" / f"{name}.json").write_text(text)


def row(is_refused, program):
    try:
        value = value_of(program)
    except Exception:
        if not is_refused:
            print(program)
            raise
    return [program, None if is_refused else shown(value)]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for path in sorted(HERE.glob("programs/*.txt")):
        if sys.argv[1:] and path.stem not in sys.argv[1:]:
            continue
        write(path.stem, [row(*program) for program in programs_in(path.read_text())])
