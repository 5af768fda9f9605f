/** A spreadsheet's functions, and calculus. */
import type { ExampleSheet } from "./ExampleSheet.js"

export const functions: ReadonlyArray<ExampleSheet> = [
  {
    about: `excel, google sheets, spreadsheet function, sumproduct, sumif, sumifs, countif, countifs, averageif,
      sumsq, vlookup, column total`,
    questions: `What does this cell formula return? Add up only the rows that meet a condition.`,
    sheet: 'units = [12, 5, 8]\nprices = [2.5, 14, 9.75]\nlarge_orders = SUMIF(units, ">6")\nSUMPRODUCT(units, prices)',
    result: "178",
  },
  {
    about: `cumipmt, cumprinc, ipmt, ppmt, pduration, rri, excel pmt, excel pv, excel fv, excel nper, excel rate,
      pmt function, rate function`,
    questions: `What does this Excel finance function return for these arguments?`,
    sheet:
      "r = 6% / 12\npayment = PMT(r, 360, 250000)\nfirst_interest = IPMT(r, 1, 360, 250000)\nCUMIPMT(r, 360, 250000, 13, 24, 0)",
    result: "-14727.1337854978",
  },
  {
    about: "excel npv, excel irr, excel xirr, excel xnpv, excel mirr, npv function, irr function",
    sheet:
      "flows = [-25000, 8000, 11500, 14200]\nIRR(flows) to %\nNPV(8%, flows[1:]) + flows[0]  # NPV discounts its first value",
    result: "3539.22166336432",
  },
  {
    about: "roundup, rounddown, mround, quotient, excel round, excel ceiling, excel floor",
    sheet: "ROUNDUP(2.341, 2)\nROUNDDOWN(2.349, 2)\nMROUND(137, 25)",
    result: "125",
  },
  {
    about: `norm.dist, norm.inv, norm.s.inv, t.dist, t.inv, binom.dist, poisson.dist, chisq.dist, stdev.s, stdev.p,
      percentile.inc, correl, rsq, steyx, devsq, geomean, harmean`,
    sheet: "xs = [4, 8, 15, 16, 23, 42]\nspread = STDEV.S(xs)\nNORM.DIST(30, AVERAGE(xs), spread, TRUE)",
    result: "0.813132568143677",
  },
  {
    about: "excel networkdays, excel workday, excel edate, excel eomonth, excel datedif, excel yearfrac",
    sheet: "start = 2026-03-02\nfinish = EOMONTH(start, 0)\nNETWORKDAYS(start, finish)",
    result: "22",
  },
  {
    about: "complex number, imaginary, phasor, cross product, vector, magnitude",
    questions: `Multiply or divide (3 + 4i) by another. What is the length of this vector, or the angle between
      two?`,
    sheet: "z = (3 + 4i) * (1 - 2i)\nnormal = cross([1, 0, 2], [0, 3, 1])\nabs(z)",
    result: "11.1803398874989",
  },
  {
    about: `integral, numerical integral, definite integral, integrate, integration, area under curve, area between curves, quadrature,
      arc length, solid of revolution, calculus`,
    questions: `Integrate sin(x) or x^2 from 0 to 1. What is the area under the graph of this function between two
      limits?`,
    sheet: "integrate(exp(-x^2), x, 0, 2)",
    result: "0.882081390762422",
  },
  {
    about: "derivative, differentiate, slope tangent, rate of change, marginal cost",
    questions: `How steep is the graph of this function at x = 2? How fast is it changing at that instant?`,
    sheet: "f(x) = x^3 * sin(x)\nderivative(f(x), x, 2)",
    result: "7.58239442953104",
  },
  {
    about: "goal seek, nonlinear equation, transcendental equation, root finding, solve numerically, curves intersect",
    questions: `Solve cos(x) = x, or an equation with exp, ln or x in an exponent. Which input makes my formula
      hit the target?`,
    sheet: "solve(x = cos(x), x, 0, 1)",
    result: "0.739085133215161",
  },
  {
    about: `minimize, minimise, maximize, maximise, optimize, optimise, optimum, function maximum, function minimum,
      largest volume, largest area, least material`,
    questions: `Which dimensions give the biggest box or enclose the most? At what price is profit highest? Where
      is this function lowest?`,
    sheet: "maximize(x * exp(-x), x, 0, 5)",
    result: "0.367879441171442",
  },
  {
    about: "series, infinite series, summation, sigma, sequence, sum of squares, fibonacci",
    questions: `Add up the whole numbers from 1 to 1000. What do the terms of this progression sum to? What is the
      nth term?`,
    sheet: "sum(1 / k^2 for k in 1..100)",
    result: "1.63498390018489",
  },
]
