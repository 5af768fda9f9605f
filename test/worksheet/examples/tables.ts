// Worked out by hand. test/tables has more, and compares the verbs with pandas.
const t = 't = table(k = ["b", "a", "b"], j = [1, 1, 2], v = [1, 2, 4])\n'

export default [
  [`${t}filter(t, v > 1)`, "k,j,v\na,1,2\nb,2,4"],
  [`${t}group(t, k, total = sum(v), f = first(v), l = last(v))`, "k,total,f,l\na,2,2,2\nb,5,1,4"],
  [`${t}pivot(t, k, j, sum(v))`, "k,1,2\na,2,\nb,1,4"],
  [`${t}fill(pivot(t, k, j, sum(v))["2"], 0)`, "[0, 4]"],
  [`${t}countblank(pivot(t, k, j, sum(v))["2"])`, "1"],
  [`${t}join(t, table(k = ["b"], w = [7]), k)`, "k,j,v,w\nb,1,1,7\nb,2,4,7"],
  [`${t}[minifs(t.v, t.k, "b"), maxifs(t.v, t.k, "b")]`, "[1, 4]"],
  ['XLOOKUP("b", ["A", "B"], [3, 4])', "4"],
  ["[xlookup(25, [30, 10, 20], [3, 1, 2], 0, mode) for mode in [-1, 0, 1]]", "[2, 0, 3]"],
  ["XLOOKUP(7, [7, 8, 7], [1, 2, 3], 0, 0, -1)", "3"],
  ["XMATCH(8, [7, 8, 7])", "2"],
  ["[argmax([3, 9, 9]), argmin([3, 1, 1])]", "[1, 1]"],
  ["x = 2026-08-01 14:22:05; [quarter(x), hour(x), minute(x), second(x)]", "[3, 14, 22, 5]"],
  ['[datevalue("03/04/26", order) for order in ["dmy", "mdy", "ymd"]]', "[2026-04-03, 2026-03-04, 2003-04-26]"],
]
