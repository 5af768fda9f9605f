import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

const circuit = { voltage: "12", current: "0.5", resistance: "24", power: "6" }
const names = Object.keys(circuit)

test.each(names.flatMap((a, i) => names.slice(i + 1).map((b) => [a, b])))("%s and %s give the rest", async (a, b) => {
  const { details } = await answer("ohms_law", { [a]: circuit[a], [b]: circuit[b] })
  expect(details).toMatchObject({ ...circuit, exact: true })
})

test.each([
  ["4k7", "4700"],
  ["4.7K", "4700"],
  ["0R22", "0.22"],
  ["1M", "1000000"],
  ["1m", "0.001"],
  ["2.2 kohm", "2200"],
  ["1e3", "1000"],
])("a resistance of %s is %s ohms", async (resistance, ohms) =>
  expect(await result("ohms_law", { resistance, current: "1" })).toBe(ohms),
)

test("solve_for chooses the result", async () =>
  expect(await result("ohms_law", { voltage: "3V3", current: "2mA", solve_for: "P" })).toBe("0.0066"))

test.each(
  [
    [{ voltage: "1" }, "InvalidArgument", "current"],
    [{ voltage: "1", current: "1", power: "5" }, "InvalidArgument", "resistance"],
    [{ voltage: "1", resistance: "0" }, "DivisionByZero", "resistance"],
    [{ voltage: "1", resistance: "-1" }, "InvalidArgument", "resistance"],
    [{ voltage: "1", current: "-1" }, "DomainError", "current"],
    [{ voltage: "1", current: "1", solve_for: "current" }, "InvalidArgument", "solve_for"],
    [{ voltage: "5 mA", current: "1" }, "IncompatibleUnits", "voltage", [0, 4]],
  ].map(([args, type, argument, at]) => ({ args, type, argument, at })),
)("$args is refused", ({ args, ...error }) => refuses("ohms_law", args, error))
