import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

const digits = (one, five, ten) => [
  "",
  one,
  one + one,
  one + one + one,
  one + five,
  five,
  five + one,
  five + one + one,
  five + one + one + one,
  one + ten,
]
const places = [digits("M", "", ""), digits("C", "D", "M"), digits("X", "L", "C"), digits("I", "V", "X")]

test("every numeral is written digit by digit, and reads back", async () => {
  for (let value = 1; value < 4000; value++) {
    const numeral = Array.from(String(value).padStart(4, "0"), (digit, place) => places[place][digit]).join("")
    expect([await result("roman_numeral", { value }), await result("roman_numeral", { value: numeral })]).toEqual([
      numeral,
      String(value),
    ])
  }
}, 30_000)

test.each([" xiv\n", "ⅩⅣ", "ＸＩＶ", "１４"])("reads %j", async (value) => {
  expect((await answer("roman_numeral", { value })).details).toEqual({ decimal: "14", roman: "XIV" })
})

test.each([
  [" IIII", [1, 5], "write IV"],
  ["IC", [0, 2], "write XCIX"],
  ["MMMM", [0, 4], "MMMCMXCIX"],
  ["XIQ", [0, 3], "letters"],
])("refuses %j", (value, at, mentions) => refuses("roman_numeral", { value }, { type: "InvalidNumber", at, mentions }))

test.each(["0", "-1", "4000", "1.5"])("refuses %s", (value) =>
  refuses("roman_numeral", { value }, { type: "InvalidArgument", argument: "value" }),
)
