import { Decimal } from "decimal.js"
import fc from "fast-check"
import { expect, test } from "vitest"
import { scientificFunctions } from "../../src/scalar/index.js"
import { call, result } from "../support/call.js"
import { fuzzing } from "../support/fuzzing.js"

const PIECES = [
  ..."0 1 2 7 10 255 0.5 .5 1e3 1e-9 1e400 1e99999 9e15 1,000 0xFF 0b1 0755 1ULL 'A' '\\ ½ ² ⁻¹ $ € 2024-12-25".split(
    " ",
  ),
  ..."+ - * / // % ^ ** ! !! ~ & | && || << >> >>> < <= == != !== = ? ( ( ) ) [ ] { } , ; . _ x of mod deg rad ° √ × − pi e phi hex( u8( math.".split(
    " ",
  ),
  ...Array.from(scientificFunctions.keys(), (name) => `${name}(`),
  " ",
  " ",
  ", ",
  "\n",
  "\ud800",
  "😀",
]
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join(""))

const atoms = fc.constantFrom(
  ..."0 1 -1 2 3 0.5 -2.5 1/3 90 1e-40 1e-4000 1e15 1e40 1e4000 1e99999 1e-999999 pi e 30°".split(" "),
)
const { wellFormed } = fc.letrec((tie) => ({
  wellFormed: fc.oneof({ maxDepth: 4 }, atoms, tie("operation"), tie("call")),
  operation: fc
    .tuple(tie("wellFormed"), fc.constantFrom(..."+ - * / // % ** << >>>".split(" ")), tie("wellFormed"))
    .map(([a, op, b]) => `(${a}) ${op} (${b})`),
  call: fc
    .tuple(
      fc.constantFrom(...scientificFunctions.values()),
      fc.array(tie("wellFormed"), { minLength: 1, maxLength: 2 }),
    )
    .map(([{ name, most }, args]) => `${name}(${args.slice(0, most).join(", ")})`),
}))

const tools = fc.constantFrom(
  "basic_calculate",
  "programmer_calculate",
  "scientific_calculator",
  "scientific_calculator",
)

test.each([
  ["any string", fc.string({ unit: "binary" }), 1],
  ["a soup of tokens", soup, 1],
  ["a well-formed expression", wellFormed, 0.15],
])("%s gives a typed error inside the input, or a result that parses back", (_, expressions, share) =>
  fc.assert(
    fc.asyncProperty(tools, expressions, fc.boolean(), async (tool, expression, steps) => {
      const { error, result: printed } = await call(tool, { expression, steps })
      if (error === undefined) {
        if (/^(true|false)$/.test(printed)) return
        const again = await result(tool, { expression: printed })
        expect(new Decimal(again).eq(new Decimal(printed)), `${printed} read back as ${again}`).toBe(true)
        return
      }
      expect(error.type).not.toBe("InternalError")
      expect(error.suggestion).toMatch(/\w/)
      const { start = 0, end = 0 } = error.position ?? {}
      expect([0, start, end, expression.length].toSorted((a, b) => a - b)).toEqual([0, start, end, expression.length])
    }),
    fuzzing(1_000, share),
  ),
)
