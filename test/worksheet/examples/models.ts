// Worked by hand.
export default [
  ["uncertainty(uncertain(10 m, 3 cm) + uncertain(5 m, 4 cm))", "0.05 m"],
  ["nominal_value((3 ± 0.1)^2)", "9"],
  ["fit([1, 3, 5] = a * [0, 1, 2] + b, [a, b])", "[2, 1]"],
  ["nominal_value(polyfit([0, 1, 2], [0, 0, 3], 1))", "[1.5, -0.5]"],
  ["polyval([2, 0, 1], [1, 3])", "[3, 19]"],
  ["integer([2, 2.5])", "[true, false]"],
  ["polyval([2, 0, 1], 3)", "19"],
  ["if(integer(2.5), 3, 4)", "4"],
  ["round(weibull.dist(1 day, 2, 48 h, true), 6)", "0.221199"],
  ["0 <= random() < 1", "true"],
  ["sort(unique([randbetween(2, 4) for k in 1..100]))", "[2, 3, 4]"],
]
