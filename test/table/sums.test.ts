// A total that no label gives away is refused, in a table of any length. The sums are worked out here in whole cents.
import { describe, expect, test } from "vitest"
import { refuses, result } from "../support/call.js"

let seed = 7
const drawn = (count) => Array.from({ length: count }, () => 100 + ((seed = (seed * 48_271) % 2_147_483_647) % 99_900))
const sumOf = (cents) => cents.reduce((sum, one) => sum + one, 0)
const shown = (cents) => (cents / 100).toFixed(2)
const rowsOf = (region, cents) => cents.map((one, i) => `${region},i${i},${shown(one)}\n`).join("")
const HEADINGS = "Region,Item,v\n"
const sheet = "sum(v)"

const isRefusedAt = (before, cell, after) =>
  refuses(
    "calculate",
    { sheet, data: before + cell + after },
    { type: "AmbiguousInput", argument: "data", at: [before.length, before.length + cell.length] },
  )

describe.each([5, 3_000])("after %i rows", (count) => {
  const [north, south] = [drawn(count), drawn(count)]
  const [above, below] = [HEADINGS + rowsOf("North", north), rowsOf("South", south)]
  const whole = sumOf([...north, ...south])

  test.each([",", "North,", "All,items"])("a subtotal labelled %j is refused", (label) =>
    isRefusedAt(`${above}${label},`, shown(sumOf(north)), `\n${below}`),
  )
  test("so is a total at the end", () => isRefusedAt(`${above}${below}All,items,`, shown(whole), "\n"))
  test("and one on top", () =>
    isRefusedAt(`${HEADINGS}All,items,`, shown(whole), `\n${rowsOf("North", north)}${below}`))
  test.each(["North total", "Net"])("%j is left out", async (label) => {
    const data = `${above}${label},,${shown(sumOf(north))}\n${below}`
    expect(await result("calculate", { sheet, data })).toBe(String(whole / 100))
  })
  test("a large number that is no sum is data", async () => {
    const data = `${above},,${shown(sumOf(north) + 1)}\n${below}`
    expect(await result("calculate", { sheet, data })).toBe(String((whole + sumOf(north) + 1) / 100))
  })
})

test("a later subtotal is found once the first has been removed", () =>
  isRefusedAt("Item,v\na,120.5\nb,33.25\nd,11\ne,12.5\nf,70\n,", "93.5", "\ng,4"))

test.each([
  ["Item,v\nRent,1200\nFood,400\nCar,300\nMonthly expenses,", "1900"],
  ["Item,v\nRent,1234.5\nFood,411.2\nAll,", "1645.7"],
])("a last row needs fewer digits or parts: %j", (before, cell) => isRefusedAt(before, cell, ""))

test("a decimal comma hides no subtotal", () =>
  isRefusedAt("Posten;v\na;1.200,50\nb;33,25\nc;40\nAlle;", "1.273,75", "\nd;11"))

test.each([
  ["Item,v\na,1205\nb,332\nd,1578\nc,41\ne,7", "3163"],
  ["Item,v\na,410\nb,-480\nc,-276\nd,-346\ne,5", "-687"],
  ["Item,v\na,12.34\nb,24.68\nc,37.02", "74.04"],
  ["Item,v\na,19.99\nb,39.98\nc,19.99\nd,79.96\ne,5", "164.92"],
  ["Item,v\na,119.99\nb,45.1\nc,-45.1\nd,119.99\ne,5", "244.98"],
  ["Item,v\na,1\nb,2\nc,3\nd,6\ne,4", "16"],
  ["Item,v\na,100\nb,200\nc,200\nd,500\ne,50", "1050"],
])("a swapped row, or a sum that chance explains, is data: %j", async (data, sum) =>
  expect(await result("calculate", { sheet, data })).toBe(sum),
)
