"""Writes random programs, with CPython's answers, to test/worksheet/fixtures/generated.json.

    python test/oracles/generatedPrograms.py [count] [seed]

The numbers are ones that floats hold exactly, and no tie is rounded, so a sheet must give the same text.
It may refuse only where a list might be joined or added, or a set has no known order.
The variables have the names of units and constants on purpose.
"""
import random
import resource
import sys
import warnings

from programs import value_of, write

NAMES = {"int": ["m", "s", "h", "e", "j"], "float": ["g", "t", "kg"], "str": ["w", "ft"], "list": ["xs", "L"]}
NAMES |= {"dict": ["d"], "set": ["S"], "iter": ["it"]}

# In a template, a word in ‹› is an expression of that type, and one in «» is a variable.
FORMS = {
    "int": """‹int› + ‹int›; ‹int›-‹int›; ‹int›*‹int›; ‹int› // ‹int›; ‹int› % ‹int›; ‹int›%‹int›; -‹int›; (‹int›); (‹int›)**2; ~‹int›
        (‹int› & ‹int›); (‹int›|‹int›); (‹int› << 2); (‹int› >> 1); abs(‹int›); len(‹list›); len(‹str›); sum(‹list›); sum(‹list›, ‹int›)
        max(‹list›); min(‹int›, ‹int›); int(‹float›); (‹list›)[‹int›]; «list»[-1]; (‹int› if ‹bool› else ‹int›); (‹int› or ‹int›)
        (‹int› and ‹int›); (‹bool›) + ‹int›; «dict».get(‹int›, ‹int›); «list».pop(); «list».count(‹int›); (‹str›).find(‹str›); len(«set»)
        next(«iter», ‹int›); sum(«iter»); f(‹int›); f(‹int›, b=‹int›); math.floor(‹float›); math.gcd(‹int›, ‹int›); divmod(‹int›, ‹int›)[1]
        ord((‹str›)[0]); max(‹list›, key=abs, default=0); (lambda m: ‹int›)(‹int›); sum(h for h in ‹list› if ‹bool›); pow(‹int›, 3, 7)""",
    "float": """‹float› + ‹int›; ‹int› - ‹float›; ‹float›*‹int›; ‹int› / 4; ‹int›/2; ‹float› // 2; ‹float› % 2; -‹float›; (‹float›); float(‹int›)
        abs(‹float›); max(‹float›, ‹int›); sum([‹float›, ‹int›]); 2**-1; (‹float›)**2; math.fabs(‹int›); round(‹float›, 12); 1/2*‹int›""",
    "bool": """‹int› < ‹int›; ‹int›==‹float›; ‹int›!=‹int›; ‹int› <= ‹int› < ‹int›; not ‹int›; not ‹list›; (‹bool›) and (‹bool›); ‹bool› or ‹bool›
        ‹int› in ‹list›; ‹int› not in «set»; ‹str› in ‹str›; ‹int› in «dict»; ‹list› == ‹list›; ‹list› < ‹list›; ‹str› >= ‹str›; ‹int› == ‹str›
        any(‹list›); all(‹bool› for s in ‹list›); «list» is «list»; isinstance(‹float›, int); (‹str›).isdigit(); ‹int› in «iter»""",
    "str": """‹str› + ‹str›; (‹str›) * 2; str(‹int›); str(‹float›); str(‹list›); str(‹bool›); (‹str›)[::-1]; (‹str›)[‹int›:‹int›]; (‹str›).upper()
        (‹str›).strip(‹str›); (‹str›).replace(‹str›, ‹str›); (‹str›).join((‹str›).split()); (‹str›).center(7); (‹str›).title(); repr(‹str›)
        format(‹float›, ‹layout›); format(‹int›, ‹layout›); "%5.1f|%s" % (‹float›, ‹int›); f"{«int»}:{«float»:.1f}"; hex(‹int›); (‹str›).zfill(4)""",
    "list": """[‹int›, ‹int›, ‹int›]; [‹int›] + ‹list›; [‹int›] * 2; [*‹list›, ‹int›]; sorted(‹list›); sorted(‹list›, key=abs, reverse=True)
        (‹list›)[‹int›:]; (‹list›)[:‹int›:-1]; [‹int› for j in ‹list› if ‹bool›]; list(range(‹int› % 5)); list(«iter»); list(«dict».values())
        sorted(«set» & set(‹list›)); list(«set»); list(map(f, ‹list›)); [m * s for m, s in zip(‹list›, ‹list›)]; list(reversed(‹list›))""",
    "dict": "{‹int›: ‹int›, ‹int›: ‹int›}; {e: ‹int› for e in ‹list›}; dict(enumerate(‹list›))",
    "set": "set(‹list›); {‹int› % 8, ‹int› % 8}; {s % 7 for s in ‹list›}; «set» | {‹int›}; «set» - set(‹list›)",
    "iter": "iter(‹list›); (‹int› for j in ‹list›); map(abs, ‹list›); filter(lambda s: ‹bool›, ‹list›); reversed(‹list›)",
    "statement": """«int» = ‹int›; «int» += ‹int›; «float» = ‹float›; «float» -= ‹float›; «str» = ‹str›; «list» = ‹list›; «list» = «list»
        «list».append(‹int›); «list» += [‹int›]; «list»[0] = ‹int›; «list».sort(); «list».insert(‹int›, ‹int›); «list»[1:2] = ‹list›
        «dict» = ‹dict›; «dict»[‹int›] = ‹int›; «set» = ‹set›; «set».add(‹int›); «set».discard(‹int›); «iter» = ‹iter›; m, s = ‹int›, ‹int›""",
}
FORMS = {kind: [form.strip() for line in text.splitlines() for form in line.split("; ")] for kind, text in FORMS.items()}
LITERALS = {
    "int": ["0", "1", "2", "3", "5", "7", "10", "12", "-4", "100"],
    "float": ["0.5", "2.0", "1.25", "-3.5", "1e2"],
    "bool": ["True", "False"],
    "str": ['"a"', "'b c'", '""', '"12"', '" Ab"'],
    "list": ["[]", "[4]", "[3,1,2]"],
    "layout": ['".2f"', '">8"', '"+,.0f"', '"09.1f"', '".3g"', '".2e"', '".0%"', '"<6.3"', '"012,"'],
}
START = """import math
def f(a, b=2):
    return a * b - 1
m, s, h, e, j = 3, -2, 7, 1, 4
g, t, kg = 2.0, 0.25, -1.5
w, ft = "ab", "c d"
xs, L = [5, 0, 2], [1, 1]
d, S, it = {1: 2}, {2, 1}, iter([6, 8, 9])
"""
END = '\n"⟨" + str([m, s, h, e, j, g, t, kg, w, ft, xs, L, d, sorted(S), list(it)]) + "⟩"'


def written(kind, depth):
    leaves = NAMES.get(kind, []) + LITERALS.get(kind, [])
    if kind not in FORMS or (leaves and (depth <= 0 or random.random() < 0.25)):
        return random.choice(leaves)
    text = random.choice(FORMS[kind])
    for opening, closing, fill in [("«", "»", lambda name: random.choice(NAMES[name])), ("‹", "›", lambda name: written(name, depth - 1))]:
        while opening in text:
            before, rest = text.split(opening, 1)
            name, after = rest.split(closing, 1)
            text = before + fill(name) + after
    return text


def block(depth, in_loop):
    lines = []
    for _ in range(random.randint(1, 3)):
        shape = random.random() if depth > 0 else 1
        if shape < 0.3:
            is_loop = shape < 0.15
            lines.append(f"for h in tuple({written('list', 1)}):" if is_loop else f"if {written('bool', 2)}:")
            lines += ["    " + line for line in block(depth - 1, in_loop or is_loop)]
            if random.random() < 0.4:
                lines += ["else:"] + ["    " + line for line in block(depth - 1, in_loop)]
        elif in_loop and random.random() < 0.15:
            lines.append(f"if {written('bool', 1)}: {random.choice(['break', 'continue'])}")
        else:
            lines.append(written("statement", 3))
    return lines


def is_exact(answer):
    """Whether it is short, and has neither a negative zero nor a float that is past its digits."""
    return len(answer) < 400 and "-0" not in answer and not any(len(word) > 15 for word in answer.split())


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    # A program that would fill the memory fails, and is left out.
    resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))
    count, seed = (int(word) for word in (sys.argv[1:] + ["150", "1"][len(sys.argv) - 1 :]))
    random.seed(seed)
    rows = []
    while len(rows) < count:
        program = START + "\n".join(block(2, False) + block(1, False)) + END
        try:
            answer = value_of(program)
        except Exception:
            continue
        if is_exact(answer):
            rows.append([program, answer])
    write("generated", rows)
