/** Worked by hand. The bit functions' examples are those in Excel's documentation. */
export default [
  [
    "[bitand(13, 25), BITOR(23, 10), BITXOR(5, 3), BITLSHIFT(4, 2), BITRSHIFT(13, 2), BITLSHIFT(4, -1)]",
    "[9, 31, 6, 16, 3, 2]",
  ],
  [
    "[sigfig(0.0123456, 3), sigfig(-999.5, 3), sigfig(1000, 1), sigfig(0, 2), sigfig(pi * 1e5, 2)]",
    "[0.0123, -1000, 1000, 0, 310000]",
  ],
  ["sigfig(1234 m, 2)", "1200 m"],
  ['str(2.0) + str(2.5 kg) + repr("a") + str(8%)', "22.5 kg'a'8%"],
  ['format($1234.5, ",.2f") + format(2.5, " .0f") + format(-0.001, " .1f")', "1,234.50 USD 3 0.0"],
  ['[float("2.5"), int("-17"), abs(complex(3, 4)), ord("A")]', "[2.5, -17, 5, 65]"],
  ["[bool(0), isinstance(2, int)]", "[false, true]"],
  ["chr(97) + bin(5) + oct(8) + hex(255)", "a0b1010o100xff"],
  ['dict.fromkeys("aba", 0)', '{"a": 0, "b": 0}'],
  ["dict(a = tuple(set([2, 1, 2])))", '{"a": [2, 1]}'],
  ["divmod(-7, 2)", "[-4, 1]"],
  ["map(abs, filter(lambda x: x < 0, [-1, 2, -3])) * 2", "[2, 6]"],
  ["it = iter([4, 5]); next(it) + next(it) + next(k for k in 1..1e12 if k^2 > 50)", "17"],
  ["C(5, 2)", "10"],
]
