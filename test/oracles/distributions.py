"""Writes mpmath's answers on a grid of distributions, to 34 digits.

    python3 test/oracles/distributions.py > test/tools/statistics/distributions.tsv

Each row is: name, parameters, function, x, answer. For each probability there is a quantile, and then the density and
both tails at that quantile cut to 8 digits, so the grid reaches 1e-100 in both tails.
"""
from mpmath import betainc, binomial, erfc, exp, gammainc, inf, log, loggamma, mp, mpf, npdf, nstr, sqrt

mp.dps = 70
TAILS = ["1e-100", "1e-30", "1e-7", "0.025", "0.4"]


def chi_square(df):
    a = df / 2
    return (
        lambda x: exp((a - 1) * log(x / 2) - x / 2 - loggamma(a)) / 2,
        lambda x: gammainc(a, 0, x / 2, regularized=True),
        lambda x: gammainc(a, x / 2, inf, regularized=True),
    )


def beta(a, b, odds):
    with mp.workdps(mp.dps + 20):
        return betainc(a, b, 0, odds / (1 + odds), regularized=True)


def f(df1, df2):
    a, b = df1 / 2, df2 / 2
    norm = loggamma(a) + loggamma(b) - loggamma(a + b)
    # At extreme odds, x = odds/(1 + odds) rounds to 1, so the large tail is taken from the small one.
    tail = lambda a, b, odds: beta(a, b, odds) if odds < 1e9 else 1 - beta(b, a, 1 / odds)
    return (
        lambda x: exp(a * log(x * a / b) - (a + b) * log(1 + x * a / b) - norm) / x,
        lambda x: tail(a, b, x * a / b),
        lambda x: tail(b, a, b / (x * a)),
    )


def t(df):
    pdf, _, beyond = f(mpf(1), df)
    sf = lambda x: beyond(x * x) / 2 if x > 0 else 1 - beyond(x * x) / 2
    return lambda x: abs(x) * pdf(x * x), lambda x: sf(-x), sf


def normal():
    return npdf, lambda x: erfc(-x / sqrt(2)) / 2, lambda x: erfc(x / sqrt(2)) / 2


def solve(pdf, tail, p, rising):
    """The x > 0 at which a tail is p: by halving in ln x, then by Newton's method."""
    past = lambda u: (tail(exp(u)) > p) == rising
    low, high = mpf(-1), mpf(1)
    while past(low):
        low, high = low * 1.2, low
    while not past(high):
        low, high = high, high * 1.2
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (low, middle) if past(middle) else (middle, high)
    x = exp(low)
    for _ in range(7):
        x -= (tail(x) - p) / pdf(x) * (1 if rising else -1)
    assert abs(tail(x) / p - 1) < 1e-50
    return x


def row(name, parameters, function, x, answer):
    print(name, parameters, function, x, nstr(mpf(answer), 34), sep="\t")


def values_of(parameters):
    return [mpf(pair.split("=")[1]) for pair in parameters.split()]


def continuous(family, parameters):
    name = family.__name__
    pdf, cdf, sf = family(*values_of(parameters))
    for p in TAILS:
        upper = solve(pdf, sf, mpf(p), False)
        lower = -upper if family in (normal, t) else solve(pdf, cdf, mpf(p), True)
        for probability, x in ((p, lower), (f"1 - {p}", upper)):
            row(name, parameters, "quantile", probability, x)
            short = nstr(x, 8)
            for label, function in (("pdf", pdf), ("cdf", cdf), ("sf", sf)):
                row(name, parameters, label, short, function(mpf(short)))


def counts(name, parameters):
    """Adds the masses one by one, which shares nothing with the incomplete beta and gamma functions."""
    if name == "poisson":
        (mean,) = values_of(parameters)
        masses = [exp(k * log(mean) - mean - loggamma(k + 1)) for k in range(int(mean + 40 * sqrt(mean)) + 200)]
    else:
        n, p = values_of(parameters)
        masses = [binomial(n, k) * p**k * (1 - p) ** (n - k) for k in range(int(n) + 1)]
    cdf, sf = [masses[0]], [mpf(0)]
    for forward, backward in zip(masses[1:], masses[:0:-1]):
        cdf.append(cdf[-1] + forward)
        sf.append(sf[-1] + backward)
    sf.reverse()
    for p in TAILS:
        target = mpf(p)
        lower = next(k for k, total in enumerate(cdf) if total >= target)
        upper = next(k for k, total in enumerate(sf) if total <= target)
        for probability, k in ((p, lower), (f"1 - {p}", upper)):
            row(name, parameters, "quantile", probability, k)
            for label, column in (("pdf", masses), ("cdf", cdf), ("sf", sf)):
                row(name, parameters, label, k, column[k])


continuous(normal, "")
for df in ["0.5", "1", "7", "30.25", "1000"]:
    continuous(t, f"df={df}")
for df in ["0.5", "2", "55", "3001"]:
    continuous(chi_square, f"df={df}")
for df1, df2 in [(1, 1), (3, 40), (200, 5), (301, 999)]:
    continuous(f, f"df1={df1} df2={df2}")
for mean in ["0.01", "4.5", "20000"]:
    counts("poisson", f"lambda={mean}")
for n, p in [(401, "0.3"), (20000, "0.001"), (20000, "0.6")]:
    counts("binomial", f"n={n} p={p}")
