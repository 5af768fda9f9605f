import { invalid } from "../../errors/index.js"
import type { Matrix } from "../../formulas/maths/matrices.js"
import { crossing, type Point, polygonArea, polygonPerimeter } from "../../formulas/maths/polygons.js"
import { type Dimension, type Measures, type ShapeName, shapes } from "../../formulas/maths/shapes.js"
import { print, Rational, Real, Reals } from "../../numeric/index.js"
import { numberAnswer, type NumberDetails } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { angle, angleUnit, inRadians, length } from "./reading/measures.js"

const MOST_POINTS = 100

const input = {
  shape: Arg.choice<ShapeName | "polygon">("The shape.", [...(Object.keys(shapes) as ShapeName[]), "polygon"], {
    annulus: ["ring"],
    ellipse: ["oval"],
    trapezoid: ["trapezium"],
    cuboid: ["box", "rectangular_prism"],
    sphere: ["ball"],
    frustum: ["truncated_cone"],
  }),
  radius: length("Of a round shape; for a torus, to the middle of the tube."),
  diameter: length("In place of radius."),
  circumference: length("In place of radius."),
  inner_radius: length("Of an annulus."),
  top_radius: length("Of a frustum."),
  tube_radius: length("Of a torus."),
  side: length("Of a square, cube or regular_polygon."),
  sides: Arg.optional(Arg.integer("How many sides a regular_polygon has.", { min: 3 })),
  length: length(
    "With width: the sides of a rectangle, cuboid or pyramid, the whole axes of an ellipse, or the diagonals of a rhombus.",
  ),
  width: length("See length."),
  height: length("At right angles to the base."),
  base: length("Of a triangle, parallelogram or trapezoid."),
  top: length("The side of a trapezoid that is parallel to its base."),
  angle: angle("At the centre of a sector or segment."),
  angle_unit: angleUnit,
  points: Arg.optional(Arg.matrix("The corners of a polygon in order, each as x, y.", MOST_POINTS)),
  area: length("In place of the radius of a circle or the side of a square."),
  volume: length("In place of the radius of a sphere or hemisphere, or the side of a cube."),
  measure: Arg.optional(
    Arg.choice(
      "Which measure is the result. Default: area, or the volume of a solid.",
      [
        "area",
        "perimeter",
        "volume",
        "surface_area",
        "lateral_area",
        "diagonal",
        "radius",
        "diameter",
        "side",
        "arc_length",
        "chord",
        "slant_height",
      ],
      { perimeter: ["circumference"], surface_area: ["surface"] },
    ),
  ),
  precision: Arg.precision,
}

/** Which measure the result is, and every measure of the shape by name. */
type Details = NumberDetails & { readonly measure: string; readonly [measure: string]: string | boolean | undefined }

const polygon = (points: Matrix): Measures => {
  const all = points.map(([x, y, more]): Point => {
    if (x && y && !more) return [x, y]
    throw invalid(
      "Each corner needs two coordinates.",
      "Send rows of x and y, such as [[0, 0], [4, 0], [0, 3]].",
      "points",
    )
  })
  // A corner that is given twice running, as when the first closes the list, is one corner.
  const corners = all.filter((point, i) =>
    all[(i + 1) % all.length]?.some((value, axis) => !value.equals(point[axis] ?? 0)),
  )
  if (corners.length < 3) throw invalid("A polygon has at least three corners.", "Add more points.", "points")
  const edges = crossing(corners)
  if (edges)
    throw invalid(
      `Edges ${edges[0] + 1} and ${edges[1] + 1} cross or touch.`,
      "List the corners in order around the outline.",
      "points",
    )
  return { area: Real.from(polygonArea(corners)), perimeter: polygonPerimeter(corners) }
}

type Sizes = Readonly<Partial<Record<Dimension | "diameter" | "circumference" | "area" | "volume", Real | undefined>>>

/** The sizes, with a radius or a side in place of whatever was given for it. */
const resolved = (name: ShapeName, sizes: Sizes): Sizes => {
  const { dimensions, measure } = shapes[name]
  const [first = "radius"] = dimensions
  if (sizes[first] !== undefined) return sizes
  if (name === "rectangle" && sizes.height) return { ...sizes, height: undefined, length: sizes.height }
  const { diameter, circumference } = sizes
  if (first === "radius" && diameter) return { ...sizes, diameter: undefined, radius: diameter.div(2) }
  if (first === "radius" && circumference)
    return { ...sizes, circumference: undefined, radius: circumference.div(Reals.PI.mul(2)) }
  if (dimensions.length > 1) return sizes
  // A shape with one dimension has a fixed form: its area grows as the square of that, and its volume as the cube.
  const unit = measure({ [first]: Real.from(1) } as Record<Dimension, Real>)
  const [known, power] = "volume" in unit ? (["volume", 3] as const) : (["area", 2] as const)
  const ratio = unit[known] && sizes[known]?.div(unit[known])
  return ratio ? { ...sizes, [known]: undefined, [first]: Reals.pow(ratio, Rational.of(1, power)) } : sizes
}

export const geometry: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "geometry",
  toolset: "maths",
  description:
    "The area and perimeter of a plane shape, or the volume and surface area of a solid. For a triangle from its sides and angles, use triangle.",
  title: { en: "Area and volume", de: "Fläche und Volumen", zh: "面积与体积" },
  summary: {
    en: "The area, perimeter, volume and surface of common shapes and solids.",
    de: "Fläche, Umfang, Volumen und Oberfläche gängiger Figuren und Körper.",
    zh: "计算常见平面图形和立体的面积、周长、体积与表面积。",
  },
  formula: [
    "Areas",
    "  circle πr², sector r²θ/2, segment r²(θ − sin θ)/2, annulus π(r² − inner²)",
    "  square side², rectangle length × width, rhombus length × width/2, ellipse π × length × width/4",
    "  triangle base × h/2, parallelogram base × h, trapezoid (base + top) × h/2",
    "  regular_polygon n × side²/(4 tan(π/n)), polygon |Σ (xᵢyᵢ₊₁ − xᵢ₊₁yᵢ)|/2",
    "Volumes",
    "  cube side³, cuboid length × width × h, pyramid length × width × h/3",
    "  sphere 4πr³/3, hemisphere 2πr³/3, torus 2π² × r × tube²",
    "  cylinder πr²h, cone πr²h/3, frustum πh(r² + r × top + top²)/3",
  ].join("\n"),
  conventions: [
    "Give every length in one unit; areas and volumes are in its square and cube. Every value is correctly rounded, the perimeter of an ellipse too.",
    "surface_area includes the flat ends, and lateral_area does not. Cones and pyramids are upright. The perimeter of an annulus is both its circles.",
    "A polygon has at most 100 corners, and its edges may not cross.",
  ],
  input,
  examples: [
    {
      args: { shape: "cylinder", radius: "3", height: "10", precision: 12 },
      result: "282.743338823",
      details: { surface_area: "245.04422698" },
      source: "mpmath",
    },
    {
      args: { shape: "ellipse", length: "10", width: "6", measure: "perimeter", precision: 20 },
      result: "25.526998863398128466",
      source: "mpmath: 20 * ellipe(16/25)",
    },
  ],
  run: ({ shape, measure, precision, angle_unit, angle, sides, points, ...lengths }) => {
    const when = `for shape "${shape}"`
    if (angle === undefined) Arg.unused({ angle_unit }, "without angle")
    const sizes = {
      ...lengths,
      sides: sides === undefined ? undefined : Real.from(sides),
      angle: angle === undefined ? undefined : inRadians("angle", angle, angle_unit),
    }
    const measures =
      shape === "polygon"
        ? polygon(Arg.operands({ ...sizes, points }, when)("points").points)
        : shapes[shape].measure(Arg.operands({ ...resolved(shape, sizes), points }, when)(...shapes[shape].dimensions))
    const names = Object.keys(measures)
    const chosen = measure === "area" && "surface_area" in measures ? "surface_area" : (measure ?? names[0] ?? "area")
    const value = measures[chosen]
    if (value === undefined)
      throw invalid(
        `There is no ${chosen} ${when} from these dimensions.`,
        `Leave measure out: details has ${names.join(", ")}.`,
        "measure",
      )
    const all = Object.entries(measures).map(([name, size]) => [name, print(size, precision)] as const)
    return numberAnswer(value, precision, { measure: chosen, ...Object.fromEntries(all) })
  },
})
