import fc from "fast-check"
import { expect, test } from "vitest"
import { call } from "../support/call.js"
import { fuzzing } from "../support/fuzzing.js"

const WORDS = String.raw`1 2.5 0 1e3 1,000 10 3/4 x y f f( sum( if( max( round( sqrt( m kg s h in °C K deg rpm bps k M $ € % ! ^ ² * / + - ( ) [ ] { } | , : ; .. = == < += for if else to and not of per # " ' i pi const.G 2026-03-05 9:30 days`
const LATEX = String.raw`\frac \sqrt \binom \cdot \times \left \right \sin \log _ ^ ^\circ { } ( ) [ ] 1 2 10 x \pi \% \$ $ \, {,} \text{ \text{kg} \mu \Omega \lfloor \rfloor | - + \ 000`
const PYTHON = String.raw`x xs d g 1 2.0 2j "a" f"{x} f'{x!r:>{x}}' ( ) [ ] { } , : = += * ** % ~ . for in if else while def f( lambda return break del not is None range( sum( next( zip( str( .append( .items() .T np.array( xs[:, *x := @ import from`
const PROGRAM = "import numpy as np\nxs = [1, 2]\nd = {1: 2}\ng = (k for k in xs)\n"
const soup = (words, start = "") =>
  fc
    .array(fc.tuple(fc.constantFrom(...words.split(" ")), fc.constantFrom("", "", " ", " ", "\n", "\n  ")), {
      maxLength: 14,
      size: "max",
    })
    .map((parts) => `${start}x = 2\n${parts.flat().join("")}`)

test.each([
  ["any string", fc.string({ unit: "binary" })],
  ["a soup of a sheet's words", soup(WORDS)],
  ["a soup of Python", soup(PYTHON, PROGRAM)],
  ["a soup of LaTeX", soup(LATEX)],
])("%s gives a result, or a typed error with a position inside it", (_, sheets) =>
  fc.assert(
    fc.asyncProperty(sheets, async (sheet) => {
      const { error, result } = await call("calculate", { sheet })
      if (error === undefined) return void expect(result).not.toMatch(/NaN|undefined/)
      expect([error.type === "InternalError", error.suggestion === ""]).toEqual([false, false])
      const { start, end } = error.position
      expect([0, start, end, sheet.length].toSorted((a, b) => a - b)).toEqual([0, start, end, sheet.length])
    }),
    fuzzing(750),
  ),
)
