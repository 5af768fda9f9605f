// Worked by hand.
export default [
  ["uncertainty(uncertain(10 m, 3 cm) + uncertain(5 m, 4 cm))", "0.05 m"],
  ["nominal_value((3 ± 0.1)^2)", "9"],
]
