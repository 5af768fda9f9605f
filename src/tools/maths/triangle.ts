import { solveTriangle, type Triangle } from "../../formulas/maths/triangles.js"
import { note } from "../../budget/index.js"
import { invalid, say } from "../../errors/index.js"
import { printed, type Real, Reals } from "../../numeric/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { angle, angleUnit, inRadians, length } from "./reading/measures.js"

const input = {
  a: length("Side a."),
  b: length("Side b."),
  c: length("Side c."),
  angle_a: angle("The angle that faces side a."),
  angle_b: angle("The angle that faces side b."),
  angle_c: angle("The angle that faces side c."),
  angle_unit: angleUnit,
  precision: Arg.precision,
}

const PARTS = ["a", "b", "c", "angle_a", "angle_b", "angle_c"] as const
const MORE = ["area", "perimeter", "height_a", "height_b", "height_c", "inradius", "circumradius"] as const

type Measure = (typeof PARTS)[number] | (typeof MORE)[number]
type Solution = Readonly<Record<Measure, string>>

/** The first solution's measures stand at the top. */
type Details = Solution & {
  /** Whether every value in the result is whole. */
  readonly exact: boolean
  readonly angle_unit: "deg" | "rad"
  readonly solution_count: string
  readonly second_solution?: Solution
}

const measure = (
  { sides: [a, b, c], angles: [A, B, C], area }: Triangle,
  inUnit: (angle: Real) => Real,
): Record<Measure, Real> => {
  const [perimeter, twice] = [a.add(b).add(c), area.mul(2)]
  return {
    a,
    b,
    c,
    angle_a: inUnit(A),
    angle_b: inUnit(B),
    angle_c: inUnit(C),
    area,
    perimeter,
    height_a: twice.div(a),
    height_b: twice.div(b),
    height_c: twice.div(c),
    inradius: twice.div(perimeter),
    circumradius: a.mul(b).mul(c).div(area.mul(4)),
  }
}

export const triangle: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "triangle",
  toolset: "maths",
  description:
    "Solves a triangle from any three of its sides and angles, one of them a side. The result is the other three, for both triangles if two fit; the area is in details.",
  title: { en: "Triangle solver", de: "Dreiecksberechnung", zh: "解三角形" },
  summary: {
    en: "Finds the sides, angles and area of a triangle from three of its parts.",
    de: "Berechnet Seiten, Winkel und Fläche eines Dreiecks aus drei gegebenen Größen.",
    zh: "由三个已知元素求三角形的边、角和面积。",
  },
  formula: "c² = a² + b² − 2ab × cos C\na/sin A = b/sin B = c/sin C\nA + B + C = 180°\narea = ab × sin C/2",
  conventions: [
    "Each angle faces the side with its letter. For a right triangle with hypotenuse c, set angle_c to 90.",
    "Two sides and an angle that is not between them can fit two triangles. The result then gives both, the larger first, and details.second_solution holds the other.",
    "Parts that fit no triangle, or only a flat one, are a NoSolution error. A part may be an expression such as sqrt(2), or with angle_unit rad, pi/3.",
    "Every value is correctly rounded, to 34 digits unless precision is set.",
  ],
  input,
  examples: [
    {
      args: { a: "3", b: "4", angle_c: "90", precision: 10 },
      result: "c = 5, angle_a = 36.86989765, angle_b = 53.13010235",
      details: { area: "6" },
      source: "mpmath",
    },
    {
      args: { a: "6", b: "8", angle_a: "30", precision: 6 },
      result: "c = 11.4003, angle_b = 41.8103, angle_c = 108.19 or c = 2.45607, angle_b = 138.19, angle_c = 11.8103",
      details: { solution_count: "2" },
      source: "The law of sines in mpmath",
    },
  ],
  run: ({ angle_unit: sentUnit, precision, ...parts }) => {
    const angle_unit = sentUnit ?? "deg"
    const given = PARTS.filter((name) => parts[name] !== undefined)
    const wanted = PARTS.filter((name) => parts[name] === undefined)
    if (given.length !== 3) {
      throw invalid(
        `A triangle is set by exactly three parts, not ${given.length}.`,
        `Send three of ${PARTS.join(", ")}, with at least one side.`,
        given[3] ?? wanted[0] ?? "a",
      )
    }
    const [A, B, C] = (["angle_a", "angle_b", "angle_c"] as const).map((name) => {
      const text = parts[name]
      const value = text === undefined ? undefined : inRadians(name, text, sentUnit)
      if (value === undefined || value.compare(Reals.PI) < 0) return value
      throw invalid(
        "An angle of a triangle is below 180°, or π radians.",
        "Send a smaller angle, and check angle_unit.",
        name,
      )
    })
    const [first, second] = (solveTriangle([parts.a, parts.b, parts.c], [A, B, C]) ?? []).map((solved) => {
      const values = measure(solved, angle_unit === "deg" ? Reals.degrees : (radians) => radians)
      const texts = new Map([...PARTS, ...MORE].map((name) => [name, printed(values[name], precision)]))
      const solution = Object.fromEntries(Array.from(texts, ([name, { text }]) => [name, text])) as Solution
      const line = wanted.map((name) => `${name} = ${solution[name]}`).join(", ")
      return { solution, line, exact: wanted.every((name) => texts.get(name)?.exact) }
    })
    if (first === undefined)
      throw invalid("Three angles set a triangle's shape but not its size.", "Replace one angle with a side.", "a")
    if (second) note(say("twoTriangles"))
    return {
      result: second ? `${first.line} or ${second.line}` : first.line,
      details: {
        exact: first.exact && second?.exact !== false,
        angle_unit,
        solution_count: second ? "2" : "1",
        ...first.solution,
        ...(second && { second_solution: second.solution }),
      },
    }
  },
})
