import fc from "fast-check"
import { expect, test } from "vitest"
import { call } from "../../support/call.js"
import { fuzzing } from "../../support/fuzzing.js"

const soup = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces.split("|")), { maxLength }).map((parts) => parts.join(""))

const units = soup(
  `m|kg|°C|ft|sq|per|us|5|0|1e999|.|,|-|^|²|⁻|(|)|/|*|·|'|"|%|斤|每|(UK)|😀| | |in|mpg|L|100|K|delta|cubic|Mb|s|½`,
  10,
)
const datePieces = soup(
  "2024|0001|9999|03|31|5|0|-|/|.|:| |, |T|Z|+|Mar|Tue|pm|noon|年|月|日|点|[|]|EST|14:30|\ud800|٣",
  8,
)
const dates = fc.oneof(
  datePieces,
  fc
    .tuple(datePieces, fc.constantFrom("2024-03-10", "9999-12-31 ", "1 Jan 0001 "), datePieces)
    .chain(([before, date, after]) => fc.constantFrom(before + date + after, date + after)),
)
const durations = soup("1|0|30|999999999|.|,|/|:|-|+| |\n|P|T|D|M|h|m|y| days|1:30|9am| to |a | ago|天|1/0 h", 8)
const lists = soup(
  `0|1|5|9|,|,|.|.|;|\t|\n|\n|\r| | |"|'|(|)|[|]|{|}|-|+|$|€|%|/|e|x|金|、|，|\uFEFF|\ud800|000|234|n/a|Total|, `,
  14,
)

test.each([
  [
    "a unit",
    units,
    (text) => [
      ["convert_units", { value: text, to: "m" }],
      ["convert_units", { value: "1", from: text, to: "m" }],
      ["convert_units", { value: "1", from: "m", to: text }],
    ],
  ],
  ["a date", dates, (text) => [["date_add", { date: text, duration: "1 day" }]]],
  [
    "a duration",
    durations,
    (text) => [
      ["duration", { duration: text }],
      ["date_add", { date: "2024-01-31", duration: text }],
    ],
  ],
  ["a list", lists, (text) => [["describe", { values: text }]]],
])("any text as %s gives an answer, or a typed error inside the text", (_, texts, callsWith) =>
  fc.assert(
    fc.asyncProperty(fc.oneof(fc.string({ unit: "binary" }), { arbitrary: texts, weight: 9 }), async (text) => {
      for (const [tool, args] of callsWith(text)) {
        const { result, error } = await call(tool, args)
        if (error === undefined) {
          expect(result).not.toMatch(/^$|NaN|undefined|Infinity/)
          continue
        }
        expect(error.type).not.toBe("InternalError")
        expect(error.suggestion).toMatch(/\w/)
        const { start = 0, end = 0 } = error.position ?? {}
        const order = [0, start, end, (args[error.argument] ?? text).length]
        expect(order.toSorted((a, b) => a - b)).toEqual(order)
      }
    }),
    fuzzing(750),
  ),
)
