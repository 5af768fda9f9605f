import { expect, test } from "vitest"
import { answer, refuses } from "../../support/call.js"

// At 2 m, the index is a quarter of the weight.
test.each([
  ["73.9", "who", "underweight"],
  ["74", "who", "normal weight"],
  ["100", "who", "overweight"],
  ["160", "who", "obesity class III"],
  ["92", "asian", "overweight"],
  ["92", "china", "normal weight"],
  ["112", "china", "obesity"],
])("%s kg at 2 m is, for %s, %s", async (weight, standard, category) =>
  expect((await answer("bmi", { weight, height: "2 m", standard })).details.category).toBe(category),
)

test("an index that rounds up to a boundary keeps its category", async () => {
  expect(await answer("bmi", { weight: "99.9 kg", height: "2 m" })).toMatchObject({
    result: "25.0",
    details: {
      category: "normal weight",
      normal_weight_kg: { from: "74.0", below: "100.0" },
      notes: [expect.stringContaining("boundary")],
    },
  })
})

test("a bare height is in centimetres, with a note", async () => {
  const { details } = await answer("bmi", { weight: "140斤", height: 175 })
  expect(details).toMatchObject({ weight_kg: "70", height_m: "1.75", notes: [expect.stringContaining("centimetres")] })
})

test.each([
  ["70", "69", "AmbiguousInput", "height", undefined],
  ["70", "175 m", "InvalidArgument", "height", undefined],
  ["0", "175", "InvalidArgument", "weight", undefined],
  ["175 cm", "70 kg", "IncompatibleUnits", "weight", [0, 6]],
])("weight %s and height %s are refused", (weight, height, type, argument, at) =>
  refuses("bmi", { weight, height }, { type, argument, at }),
)
