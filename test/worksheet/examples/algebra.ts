/** Worked by hand. */
export default [
  ["expand((2x - 3)^3)", "8*x^3 - 36*x^2 + 54*x - 27"],
  ["simplify(1/(x - 1) - 2/(x^2 - 1))", "1/(x + 1)"],
  ["factor(6x^2 + 11x - 35)", "(2*x + 7)*(3*x - 5)"],
  ["derivative(x^3 * ln(x), x)", "3*x^2*ln(x) + x^2"],
  ["limit(sin(5x)/(2x), x, 0)", "2.5"],
  ["y = ode(y' = 2t, y(0) = 1, t); y(3)", "10"],
]
