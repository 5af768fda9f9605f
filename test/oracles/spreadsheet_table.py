"""For spreadsheet.py: each function's name, its oracle, and how to draw its arguments.

An oracle is the name of a Gnumeric function, or a Python function of the same arguments.
"""
import calendar
from datetime import date, timedelta
from random import choice, randint, random, sample, uniform

import numpy
from scipy import optimize, stats


def real(low, high, places=2):
    return round(uniform(low, high), places)


def numbers(count=None, low=-50, high=150):
    return [real(low, high, 1) for _ in range(count or randint(4, 9))]


def pairs():
    count = randint(3, 7)
    return [numbers(count), numbers(count)]


def matrix(rows, columns):
    return [numbers(columns, -9, 9) for _ in range(rows)]


def square():
    size = randint(1, 5)
    return matrix(size, size)


def optional(*values):
    """The first few of the optional arguments, so that the defaults are compared too."""
    return list(values[: randint(0, len(values))])


def flag():
    return random() < 0.5


def chance():
    return real(0.001, 0.999, 3)


def df():
    return randint(1, 60)


def rate():
    return real(0.001, 0.15, 4)


def money():
    return real(1000, 90000)


def day():
    """One day in three is at a month's end, where conventions differ."""
    year, month = randint(1995, 2040), choice([2, *range(1, 13)])
    last = calendar.monthrange(year, month)[1]
    return date(year, month, last - randint(0, 1) if random() < 1 / 3 else randint(1, last))


def span():
    return sorted([day(), day()])


def holidays(start):
    return optional([start + timedelta(days) for days in sample(range(-60, 60), 4)])


def flows():
    later = [real(100, 900) for _ in range(randint(3, 7))]
    return [-round(sum(later) * uniform(0.5, 1.1), 2), *later]


def dated_flows():
    amounts, start = flows(), day()
    return [amounts, [start] + [start + timedelta(days) for days in sorted(sample(range(100, 2500), len(amounts) - 1))]]


def instalment():
    periods = randint(2, 120)
    return [rate(), randint(1, periods), periods, money(), *optional(-real(0, 900), randint(0, 1))]


def instalments():
    periods = randint(2, 120)
    return [rate(), periods, money(), *sorted([randint(1, periods), randint(1, periods)]), randint(0, 1)]


def loan():
    periods, amount = randint(6, 120), money()
    return [periods, -round(amount / periods * uniform(1.1, 2), 2), amount, *optional(-real(0, 900), randint(0, 1))]


def asset():
    life = randint(2, 15)
    return [money(), real(0, 900), life, randint(1, life)]


def bond(*terms):
    """Under 30/360 at a month's end, Gnumeric's days before and after settlement need not add up to one period."""
    basis = optional(randint(0, 4))
    dates = span() if basis in ([1], [2], [3]) else [end.replace(day=min(end.day, 27)) for end in span()]
    return [*dates, *terms, choice([1, 2, 4]), *basis]


def draws():
    population = randint(10, 200)
    drawn, marked = randint(1, population), randint(1, population)
    return [randint(max(0, drawn + marked - population), min(drawn, marked)), drawn, marked, population, flag()]


def schedule(interest, periods, present, future=0, start=0):
    """Each payment's interest and principal, by running the loan, with the payment that leaves the future value."""

    def run(payment):
        balance, due, parts = present, 0, []
        for _ in range(periods):
            due = due if start else balance * interest
            parts.append((-due, payment + due))
            balance += due + payment
            due = balance * interest
        return parts, balance + (due if start else 0) + future

    return run(optimize.brentq(lambda payment: run(payment)[1], -1e6, 1e6, xtol=1e-14, rtol=1e-15))[0]


def density_or_cdf(family):
    def answer(x, *rest):
        frozen = family(*rest[:-1])
        return frozen.cdf(x) if rest[-1] else (frozen.pmf if hasattr(frozen.dist, "pmf") else frozen.pdf)(x)

    return answer


def scipy_names(family, methods, arguments):
    return [(f"{family}.{method}", getattr(getattr(stats, family), method), arguments) for method in methods.split()]


def linear_system():
    rows = square()
    return [rows, numbers(len(rows))]


def matrix_product():
    inner = randint(1, 3)
    return [matrix(randint(1, 3), inner), matrix(inner, randint(1, 3))]


def one_list():
    return [numbers()]


def signed():
    return real(-500, 500, 3)


STATISTICS = [
    ("average", "AVERAGE", one_list),
    ("median", "MEDIAN", one_list),
    ("mode", "MODE", lambda: [[randint(1, 5) for _ in range(9)]]),
    ("geomean", "GEOMEAN", lambda: [numbers(low=1)]),
    ("harmean", "HARMEAN", lambda: [numbers(low=1)]),
    ("stdev", "STDEV", one_list),
    ("stdev.s", "STDEV", one_list),
    ("std", "STDEV", one_list),
    ("np.std", numpy.std, one_list),
    ("np.var", numpy.var, one_list),
    ("np.percentile", numpy.percentile, lambda: [numbers(), randint(0, 100)]),
    ("np.quantile", numpy.quantile, lambda: [numbers(), chance()]),
    ("stdev.p", "STDEVP", one_list),
    ("var", "VAR", one_list),
    ("var.s", "VAR", one_list),
    ("var.p", "VARP", one_list),
    ("devsq", "DEVSQ", one_list),
    ("skew", "SKEW", one_list),
    ("kurt", "KURT", one_list),
    ("percentile", "PERCENTILE", lambda: [numbers(), chance()]),
    ("percentile.inc", "PERCENTILE", lambda: [numbers(), chance()]),
    ("percentile.exc", "PERCENTILE.EXC", lambda: [numbers(), chance()]),
    ("quartile", "QUARTILE", lambda: [numbers(), randint(0, 4)]),
    ("quartile.inc", "QUARTILE", lambda: [numbers(), randint(0, 4)]),
    ("quartile.exc", "QUARTILE.EXC", lambda: [numbers(), randint(1, 3)]),
    ("slope", "SLOPE", pairs),
    ("intercept", "INTERCEPT", pairs),
    ("rsq", "RSQ", pairs),
    ("correl", "CORREL", pairs),
    ("steyx", "STEYX", pairs),
    ("forecast", "FORECAST", lambda: [signed(), *pairs()]),
    ("covariance.s", "COVARIANCE.S", pairs),
    ("covariance.p", "COVAR", pairs),
    ("t.test", "TTEST", lambda: [*pairs(), randint(1, 2), randint(1, 3)]),
    ("f.test", "FTEST", lambda: [numbers(), numbers()]),
]

DISTRIBUTIONS = [
    ("norm.dist", "NORMDIST", lambda: [real(0, 99), real(30, 70), real(5, 30), flag()]),
    ("norm.inv", "NORMINV", lambda: [chance(), real(30, 70), real(5, 30)]),
    ("norm.s.dist", density_or_cdf(stats.norm), lambda: [real(-6, 6), flag()]),
    ("norm.s.inv", "NORMSINV", lambda: [chance()]),
    ("t.dist", density_or_cdf(stats.t), lambda: [real(-6, 6), df(), flag()]),
    ("t.dist.rt", stats.t.sf, lambda: [real(-6, 6), df()]),
    ("t.dist.2t", lambda x, n: 2 * stats.t.sf(x, n), lambda: [real(0, 6), df()]),
    ("tdist", "TDIST", lambda: [real(0, 6), df(), randint(1, 2)]),
    ("t.inv", "R.QT", lambda: [chance(), df()]),
    ("t.inv.2t", "TINV", lambda: [chance(), df()]),
    ("TINV", "TINV", lambda: [chance(), df()]),
    ("FINV", "FINV", lambda: [chance(), df(), df()]),
    ("chisq.dist", density_or_cdf(stats.chi2), lambda: [real(0.1, 60), df(), flag()]),
    ("chisq.dist.rt", "CHIDIST", lambda: [real(0.1, 60), df()]),
    ("chisq.inv", stats.chi2.ppf, lambda: [chance(), df()]),
    ("chisq.inv.rt", "CHIINV", lambda: [chance(), df()]),
    ("f.dist", density_or_cdf(stats.f), lambda: [real(0.1, 6), df(), df(), flag()]),
    ("f.dist.rt", "FDIST", lambda: [real(0.1, 6), df(), df()]),
    ("f.inv", stats.f.ppf, lambda: [chance(), df(), df()]),
    ("f.inv.rt", "FINV", lambda: [chance(), df(), df()]),
    ("binom.dist", "BINOMDIST", lambda: [randint(0, 20), randint(20, 60), chance(), flag()]),
    ("binom.inv", "CRITBINOM", lambda: [randint(1, 300), chance(), chance()]),
    ("poisson.dist", "POISSON", lambda: [randint(0, 30), real(0.1, 30), flag()]),
    ("hypgeom.dist", "HYPGEOMDIST", draws),
    ("expon.dist", "EXPONDIST", lambda: [real(0, 9), real(0.1, 3), flag()]),
    ("lognorm.dist", density_or_cdf(lambda m, s: stats.lognorm(s, 0, numpy.exp(m))), lambda: [real(0.1, 9), real(-1, 2), real(0.3, 2), flag()]),
    ("lognorm.inv", "LOGINV", lambda: [chance(), real(-1, 2), real(0.3, 2)]),
    ("confidence.norm", "CONFIDENCE", lambda: [chance(), real(1, 30), randint(2, 99)]),
    ("confidence.t", "CONFIDENCE.T", lambda: [chance(), real(1, 30), randint(2, 99)]),
    *scipy_names("norm", "cdf sf pdf", lambda: [real(-3, 3), *optional(real(-1, 1), real(0.5, 3))]),
    *scipy_names("norm", "ppf", lambda: [chance(), *optional(real(-1, 1), real(0.5, 3))]),
    *scipy_names("t", "cdf sf ppf", lambda: [chance(), real(1, 40)]),
    *scipy_names("chi2", "cdf sf ppf isf", lambda: [chance(), real(1, 9)]),
    *scipy_names("f", "cdf sf ppf isf", lambda: [chance(), df(), df()]),
    *scipy_names("binom", "pmf cdf sf", lambda: [randint(-1, 21), 20, chance()]),
    *scipy_names("poisson", "pmf cdf sf", lambda: [randint(-1, 21), real(0.1, 30)]),
]

FINANCE = [
    ("pmt", "PMT", lambda: [rate(), randint(1, 360), money(), *optional(-money(), randint(0, 1))]),
    ("pv", "PV", lambda: [rate(), randint(1, 360), -real(9, 900), *optional(money(), randint(0, 1))]),
    ("fv", "FV", lambda: [rate(), randint(1, 90), -real(9, 900), *optional(-money(), randint(0, 1))]),
    ("nper", "NPER", lambda: [rate(), -real(500, 9000), money(), *optional(real(-900, 900), randint(0, 1))]),
    ("rate", "RATE", loan),
    ("ipmt", lambda r, k, *rest: schedule(r, *rest)[k - 1][0], instalment),
    ("ppmt", lambda r, k, *rest: schedule(r, *rest)[k - 1][1], instalment),
    ("cumipmt", "CUMIPMT", instalments),
    ("cumprinc", "CUMPRINC", instalments),
    ("npv", "NPV", lambda: [rate(), flows()]),
    ("irr", "IRR", lambda: [flows()]),
    ("mirr", "MIRR", lambda: [flows() + [-real(9, 99)], rate(), rate()]),
    ("xnpv", "XNPV", lambda: [rate(), *dated_flows()]),
    ("xirr", "XIRR", dated_flows),
    ("effect", "EFFECT", lambda: [rate(), randint(1, 365)]),
    ("nominal", "NOMINAL", lambda: [rate(), randint(1, 365)]),
    ("rri", "RRI", lambda: [randint(1, 40), money(), money()]),
    ("pduration", "G_DURATION", lambda: [rate(), real(100, 900), money()]),
    ("sln", "SLN", lambda: asset()[:3]),
    ("syd", "SYD", asset),
    ("ddb", "DDB", lambda: [*asset(), *optional(real(1, 2, 1))]),
    ("price", "PRICE", lambda: bond(rate(), rate(), real(95, 105))),
    ("yield", "YIELD", lambda: bond(rate(), real(70, 100), real(100, 105))),
]

VECTORS = [
    ("dot", numpy.dot, pairs),
    ("cross", numpy.cross, lambda: [numbers(3), numbers(3)]),
    ("norm", numpy.linalg.norm, one_list),
    ("det", numpy.linalg.det, lambda: [square()]),
    ("inverse", numpy.linalg.inv, lambda: [square()]),
    ("linsolve", numpy.linalg.solve, linear_system),
    ("transpose", numpy.transpose, lambda: [matrix(randint(2, 3), randint(2, 3))]),
    ("mmult", numpy.matmul, matrix_product),
    ("trace", numpy.trace, lambda: [square()]),
]

NUMBERS = [
    ("round", "ROUND", lambda: [signed(), randint(-2, 2)]),
    ("roundup", "ROUNDUP", lambda: [signed(), randint(-2, 2)]),
    ("rounddown", "ROUNDDOWN", lambda: [signed(), randint(-2, 2)]),
    ("trunc", "TRUNC", lambda: [signed(), *optional(randint(-2, 2))]),
    ("mround", "MROUND", lambda: [real(0, 500), choice([0.25, 0.5, 3, 20])]),
    ("floor", "FLOOR", lambda: [real(0, 500), choice([0.25, 0.5, 3, 20])]),
    ("ceiling", "CEILING", lambda: [real(0, 500), choice([0.25, 0.5, 3, 20])]),
    ("INT", "INT", lambda: [signed()]),
    ("mod", "MOD", lambda: [signed(), choice([-7, 0.5, 3, 20])]),
    ("power", "POWER", lambda: [real(0.1, 50), real(-4, 4)]),
    ("product", "PRODUCT", one_list),
    ("quotient", "QUOTIENT", lambda: [signed(), choice([-7, 0.5, 3, 20])]),
    ("fact", "FACT", lambda: [randint(0, 60)]),
    ("combin", "COMBIN", lambda: [randint(20, 90), randint(0, 20)]),
    ("permut", "PERMUT", lambda: [randint(20, 90), randint(0, 20)]),
    ("coth", "COTH", lambda: [real(0.1, 5)]),
    ("sech", "SECH", lambda: [real(-5, 5)]),
    ("csch", "CSCH", lambda: [real(0.1, 5)]),
    ("degrees", "DEGREES", lambda: [signed()]),
    ("radians", "RADIANS", lambda: [signed()]),
    ("isprime", "ISPRIME", lambda: [randint(1, 200)]),
    ("totient", "NT_PHI", lambda: [randint(1, 9000)]),
    ("sumproduct", "SUMPRODUCT", pairs),
    ("sumsq", "SUMSQ", one_list),
    ("large", "LARGE", lambda: [numbers(), randint(1, 4)]),
    ("small", "SMALL", lambda: [numbers(), randint(1, 4)]),
]

DATES = [
    ("date", "DATE", lambda: [randint(1990, 2040), randint(-5, 20), randint(-10, 45)]),
    ("year", "YEAR", lambda: [day()]),
    ("month", "MONTH", lambda: [day()]),
    ("day", "DAY", lambda: [day()]),
    ("weekday", "WEEKDAY", lambda: [day(), *optional(randint(1, 3))]),
    ("edate", "EDATE", lambda: [day(), randint(-30, 30)]),
    ("eomonth", "EOMONTH", lambda: [day(), randint(-30, 30)]),
    ("days", "DAYS", lambda: [day(), day()]),
    ("datedif", "DATEDIF", lambda: [*span(), choice(["y", "m", "d", "ym"])]),
    ("yearfrac", "YEARFRAC", lambda: [*span(), *optional(randint(0, 4))]),
    ("workday", "WORKDAY", lambda: [start := day(), randint(-40, 40), *holidays(start)]),
    ("networkdays", "NETWORKDAYS", lambda: [start := day(), start + timedelta(randint(0, 90)), *holidays(start)]),
]

DATE_RESULTS = {"date", "edate", "eomonth", "workday"}

TABLE = STATISTICS + DISTRIBUTIONS + FINANCE + VECTORS + NUMBERS + DATES
