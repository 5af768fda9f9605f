import { expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

const between = ([lat1, lon1, lat2, lon2], others = {}) => ({ lat1, lon1, lat2, lon2, ...others })

// From GeographicLib 2.0, to 11 digits.
test.each([
  ["along the equator", [0, 0, 0, 90], 10018.754171, 90, 90],
  ["off the equator, where that is shorter", [0, 0, 0, 179.5], 19980.861909, 55.96649514, 124.03350486],
  ["a hair from the equator", [1e-20, 0, 0, 100], 11131.949079, 90, 90],
  ["nearly opposite, where Vincenty's method fails", [-30, 0, 29.9, 179.8], 19989.832828, 161.89052474, 18.090737246],
  ["along a meridian", [10, 20, 50, 20], 4434.9922084, 0, 0],
  ["over the pole", [60, 0, 70, 180], 5580.8779114, 0, 180],
  ["across the date line", [45, 170, 45, -170], 1572.9122067, 82.892803308, 97.107196692],
  ["opposite", [0, 0, 0, 180], 20003.931459, undefined, undefined],
  ["from a pole", [90, 0, 10, 77], 8896.1108961, undefined, undefined],
  ["one pole by two names", [90, 0, 90, 50], 0, undefined, undefined],
  ["one point by two names", [5, -180, 5, 180], 0, undefined, undefined],
])("%s", async (_, points, ...expected) => {
  const { result, details } = await answer("geo_distance", between(points, { precision: 11 }))
  expect([result, details.initial_bearing, details.final_bearing].map((text) => text && Number(text))).toEqual(expected)
})

test("the quarter meridian is a·E(e²), as mpmath gives it", async () => {
  const args = between([0, 0, 90, 0], { unit: "metres", precision: 40 })
  expect(await result("geo_distance", args)).toBe("10001965.72931272281173961611124605476063")
})

test("a radius chooses a sphere, and the answer names it", async () => {
  expect(await answer("geo_distance", between([90, 0, -90, 0], { radius_km: "1" }))).toMatchObject({
    result: "3.14159265358979",
    details: { exact: false, model: "sphere of radius 1 km" },
  })
})

test.each([
  "33°30'36\"S",
  "33° 30′ 36″ south",
  "S 33 30.6",
  "-33:30:36",
  "33-30-36 s",
  "−33d30m36s",
  "南纬33度30分36秒",
  "33.51°S",
])("%s is -33.51", async (latitude) =>
  expect(await result("geo_distance", between([latitude, 0, "-33.51", 0]))).toBe("0"),
)

test.each([
  ["91", "InvalidArgument", "swapped"],
  ["10 E", "InvalidArgument", "swapped"],
  ["10°60'", "InvalidArgument", "60"],
  ["-10 S", "AmbiguousInput", "sign"],
  ["48,85", "InvalidNumber", "decimal point"],
  ["10.5° 30'", "InvalidNumber", ""],
  ["51.5, -0.1", "InvalidNumber", "one latitude"],
])("the latitude %s is refused", (latitude, type, mentions) =>
  refuses("geo_distance", between([latitude, 0, 0, 0]), { type, mentions, argument: "lat1", at: [0, latitude.length] }),
)

test("the ellipsoid takes no radius", () =>
  refuses("geo_distance", between([0, 0, 1, 1], { model: "WGS-84", radius_km: "1" }), {
    type: "InvalidArgument",
    argument: "radius_km",
  }))
