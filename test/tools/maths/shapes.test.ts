import { describe, expect, test } from "vitest"
import { answer, refuses, result } from "../../support/call.js"

// The irrational digits are mpmath's.
describe("triangle", () => {
  test.each([
    [{ a: 4, b: 5, c: 6 }, "angle_a = 41.4096221093, angle_b = 55.7711336722, angle_c = 82.8192442185"],
    [{ a: 10, angle_a: 40, angle_b: "60°" }, "b = 13.4729635533, c = 15.3208888624, angle_c = 80"],
    [{ c: 10, angle_a: 60, angle_b: 80 }, "a = 13.4729635533, b = 15.3208888624, angle_c = 40"],
  ])("%j", async (args, expected) => expect(await result("triangle", { ...args, precision: 12 })).toBe(expected))

  test.each([
    [{ a: 1, b: 1, c: "sqrt(2)" }, "angle_a = 45, angle_b = 45, angle_c = 90"],
    [{ b: 2, c: 2, angle_a: 60 }, "a = 2, angle_b = 60, angle_c = 60"],
    [{ a: 2, c: 2, angle_c: 60 }, "b = 2, angle_a = 60, angle_b = 60"],
    [{ b: "sqrt(3)", c: 2, angle_b: 60 }, "a = 1, angle_a = 30, angle_c = 90"],
    [{ b: 1, c: "sqrt(3)", angle_b: 30 }, "a = 2, angle_a = 90, angle_c = 60 or a = 1, angle_a = 30, angle_c = 120"],
  ])("%j is exact", async (args, expected) =>
    expect(await answer("triangle", args)).toMatchObject({ result: expected, details: { exact: true } }),
  )

  test("gives the other measures, and takes radians", async () =>
    expect((await answer("triangle", { a: 3, c: 5, angle_c: "pi/2", angle_unit: "radians" })).details).toMatchObject({
      b: "4",
      area: "6",
      perimeter: "12",
      height_c: "2.4",
      inradius: "1",
      circumradius: "2.5",
      solution_count: "1",
    }))

  test.each([
    [{ a: 1, b: 2, c: 3 }, "NoSolution", "other two"],
    [{ a: 1, b: 8, angle_a: 30 }, "NoSolution", "too short"],
    [{ a: 5, b: 5, angle_a: 90 }, "NoSolution", "longest side"],
    [{ a: 1, angle_b: 100, angle_c: 80 }, "NoSolution", "180°"],
    [{ a: 1, b: 1, angle_c: 180 }, "InvalidArgument", "below 180°"],
    [{ angle_a: 60, angle_b: 60, angle_c: 60 }, "InvalidArgument", "size"],
    [{ a: 1, b: 2 }, "InvalidArgument", "three"],
    [{ a: -1, b: 2, c: 2 }, "InvalidArgument", "above 0"],
  ])("refuses %j", (args, type, mentions) => refuses("triangle", args, { type, mentions }))
})

describe("geometry", () => {
  test.each([
    [{ shape: "circle", diameter: 6 }, { perimeter: "18.8495559215" }],
    [{ shape: "circle", circumference: "6*pi" }, { radius: "3" }],
    [{ shape: "circle", area: 10 }, { radius: "1.78412411615" }],
    [
      { shape: "sector", radius: 6, angle: 60 },
      { area: "18.8495559215", perimeter: "18.2831853072", chord: "6" },
    ],
    [{ shape: "segment", radius: 6, angle: 60 }, { area: "3.26109865342" }],
    [
      { shape: "ring", radius: 5, inner_radius: 3 },
      { area: "50.2654824574", perimeter: "50.2654824574" },
    ],
    [{ shape: "ellipse", length: 6, width: 6 }, { perimeter: "18.8495559215" }],
    [{ shape: "ellipse", length: "2e-6", width: 2 }, { perimeter: "4.00000000003" }],
    [
      { shape: "square", area: 49 },
      { side: "7", perimeter: "28" },
    ],
    [
      { shape: "rectangle", length: 3, width: 4 },
      { area: "12", diagonal: "5" },
    ],
    [{ shape: "triangle", base: 3, height: 4 }, { area: "6" }],
    [{ shape: "parallelogram", base: 3, height: 4 }, { area: "12" }],
    [{ shape: "trapezium", base: 3, top: 5, height: 4 }, { area: "16" }],
    [
      { shape: "rhombus", length: 6, width: 8 },
      { area: "24", perimeter: "20" },
    ],
    [
      { shape: "regular_polygon", sides: 6, side: 2 },
      { area: "10.3923048454", circumradius: "2", interior_angle_degrees: "120" },
    ],
    [
      { shape: "polygon", points: "(0, 0), (4, 0), (4, 1), (1, 1), (1, 3), (0, 3), (0, 0)" },
      { area: "6", perimeter: "14" },
    ],
    [
      { shape: "cube", volume: 27 },
      { side: "3", surface_area: "54" },
    ],
    [
      { shape: "box", length: 2, width: 3, height: 6 },
      { volume: "36", surface_area: "72", diagonal: "7" },
    ],
    [
      { shape: "sphere", radius: 3, measure: "area" },
      { measure: "surface_area", volume: "113.097335529", surface_area: "113.097335529" },
    ],
    [{ shape: "sphere", volume: 100 }, { radius: "2.87941191148" }],
    [
      { shape: "hemisphere", radius: 3 },
      { volume: "56.5486677646", surface_area: "84.8230016469" },
    ],
    [
      { shape: "cone", radius: 3, height: 4 },
      { volume: "37.6991118431", surface_area: "75.3982236862", slant_height: "5" },
    ],
    [
      { shape: "frustum", radius: 5, top_radius: 2, height: 4 },
      { volume: "163.362817987", surface_area: "201.06192983" },
    ],
    [
      { shape: "pyramid", length: 10, width: 18, height: 12 },
      { volume: "720", lateral_area: "384" },
    ],
    [
      { shape: "torus", radius: 5, tube_radius: 2 },
      { volume: "394.784176044", surface_area: "394.784176044" },
    ],
  ])("%j", async (args, details) =>
    expect((await answer("geometry", { ...args, precision: 12 })).details).toMatchObject(details),
  )

  test.each([
    [{ shape: "cylinder", radius: 1 }, "height"],
    [{ shape: "circle", radius: 1, diameter: 2 }, "diameter"],
    [{ shape: "circle", radius: 1, measure: "volume" }, "measure"],
    [{ shape: "annulus", radius: 1, inner_radius: 2 }, "inner_radius"],
    [{ shape: "sector", radius: 1, angle: 361 }, "angle"],
    [{ shape: "polygon", points: "0 0; 1 1; 1 0; 0 1" }, "points"],
    [{ shape: "polygon", points: "0 0; 1 1" }, "points"],
    [{ shape: "polygon", points: "0 0 0; 1 1 1; 1 0 0" }, "points"],
  ])("refuses %j", (args, argument) => refuses("geometry", args, { type: "InvalidArgument", argument }))
})
