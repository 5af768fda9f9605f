/** The measures of plane and solid shapes. Every dimension is positive. */
import { invalid } from "../../errors/index.js"
import { type Real, Reals } from "../../numeric/index.js"
import { ellipsePerimeter } from "./ellipse.js"

export type Dimension =
  | "radius"
  | "inner_radius"
  | "top_radius"
  | "tube_radius"
  | "side"
  | "sides"
  | "length"
  | "width"
  | "height"
  | "base"
  | "top"
  | "angle"

/** By name. The first is the shape's headline. */
export type Measures = Readonly<Record<string, Real>>

export interface Shape {
  readonly dimensions: ReadonlyArray<Dimension>
  readonly measure: (given: Readonly<Record<Dimension, Real>>) => Measures
}

const shape = <Name extends Dimension>(
  dimensions: Name[],
  measure: (given: Readonly<Record<Name, Real>>) => Measures,
): Shape => ({ dimensions, measure })

const { PI, sin, sqrt, tan } = Reals
const squared = (x: Real): Real => x.mul(x)
const disc = (radius: Real): Real => PI.mul(squared(radius))
const hypot = (...legs: Real[]): Real => sqrt(legs.map(squared).reduce((sum, square) => sum.add(square)))

const check = (holds: boolean, argument: Dimension, rule: string): void => {
  if (!holds) throw invalid(`${argument} must be ${rule}.`, `Make ${argument} ${rule}.`, argument)
}

const arc = (radius: Real, angle: Real): { arc_length: Real; chord: Real } => {
  check(angle.compare(PI.mul(2)) <= 0, "angle", "at most a full turn")
  return { arc_length: radius.mul(angle), chord: radius.mul(sin(angle.div(2))).mul(2) }
}

const rectangle = (length: Real, width: Real): Measures => ({
  area: length.mul(width),
  perimeter: length.add(width).mul(2),
  diagonal: hypot(length, width),
})

const cuboid = (length: Real, width: Real, height: Real): Measures => ({
  volume: length.mul(width).mul(height),
  surface_area: length.mul(width).add(length.add(width).mul(height)).mul(2),
  diagonal: hypot(length, width, height),
})

/** A solid with straight sides between two parallel discs. */
const frustum = (bottom: Real, top: Real, height: Real): Measures => {
  const slant = hypot(bottom.sub(top), height)
  const [ends, lateral] = [disc(bottom).add(disc(top)), PI.mul(bottom.add(top)).mul(slant)]
  return {
    volume: ends.add(PI.mul(bottom).mul(top)).mul(height).div(3),
    surface_area: lateral.add(ends),
    lateral_area: lateral,
    slant_height: slant,
  }
}

export type ShapeName =
  | "circle"
  | "sector"
  | "segment"
  | "annulus"
  | "ellipse"
  | "square"
  | "rectangle"
  | "triangle"
  | "parallelogram"
  | "trapezoid"
  | "rhombus"
  | "regular_polygon"
  | "cube"
  | "cuboid"
  | "sphere"
  | "hemisphere"
  | "cylinder"
  | "cone"
  | "frustum"
  | "pyramid"
  | "torus"

export const shapes: Readonly<Record<ShapeName, Shape>> = {
  circle: shape(["radius"], ({ radius }) => ({
    area: disc(radius),
    perimeter: PI.mul(radius).mul(2),
    radius,
    diameter: radius.mul(2),
  })),
  sector: shape(["radius", "angle"], ({ radius, angle }) => ({
    area: squared(radius).mul(angle).div(2),
    perimeter: radius.mul(angle.add(2)),
    ...arc(radius, angle),
  })),
  segment: shape(["radius", "angle"], ({ radius, angle }) => {
    const edges = arc(radius, angle)
    return {
      area: squared(radius)
        .mul(angle.sub(sin(angle)))
        .div(2),
      perimeter: edges.arc_length.add(edges.chord),
      ...edges,
    }
  }),
  annulus: shape(["radius", "inner_radius"], ({ radius, inner_radius }) => {
    check(inner_radius.compare(radius) < 0, "inner_radius", "less than the radius")
    return { area: disc(radius).sub(disc(inner_radius)), perimeter: PI.mul(radius.add(inner_radius)).mul(2) }
  }),
  ellipse: shape(["length", "width"], ({ length, width }) => ({
    area: PI.mul(length).mul(width).div(4),
    perimeter: ellipsePerimeter(length.div(2), width.div(2)),
  })),
  square: shape(["side"], ({ side }) => ({ ...rectangle(side, side), side })),
  rectangle: shape(["length", "width"], ({ length, width }) => rectangle(length, width)),
  triangle: shape(["base", "height"], ({ base, height }) => ({ area: base.mul(height).div(2) })),
  parallelogram: shape(["base", "height"], ({ base, height }) => ({ area: base.mul(height) })),
  trapezoid: shape(["base", "top", "height"], ({ base, top, height }) => ({ area: base.add(top).mul(height).div(2) })),
  rhombus: shape(["length", "width"], ({ length, width }) => {
    const side = hypot(length, width).div(2)
    return { area: length.mul(width).div(2), perimeter: side.mul(4), side }
  }),
  regular_polygon: shape(["sides", "side"], ({ sides, side }) => {
    const [half, perimeter] = [PI.div(sides), side.mul(sides)]
    const inradius = side.div(tan(half).mul(2))
    return {
      area: perimeter.mul(inradius).div(2),
      perimeter,
      inradius,
      circumradius: side.div(sin(half).mul(2)),
      interior_angle_degrees: sides.sub(2).mul(180).div(sides),
    }
  }),
  cube: shape(["side"], ({ side }) => ({ ...cuboid(side, side, side), side })),
  cuboid: shape(["length", "width", "height"], ({ length, width, height }) => cuboid(length, width, height)),
  sphere: shape(["radius"], ({ radius }) => ({
    volume: disc(radius).mul(radius).mul(4).div(3),
    surface_area: disc(radius).mul(4),
    radius,
    diameter: radius.mul(2),
  })),
  hemisphere: shape(["radius"], ({ radius }) => ({
    volume: disc(radius).mul(radius).mul(2).div(3),
    surface_area: disc(radius).mul(3),
    lateral_area: disc(radius).mul(2),
    radius,
  })),
  cylinder: shape(["radius", "height"], ({ radius, height }) => {
    const lateral = PI.mul(radius).mul(height).mul(2)
    return { volume: disc(radius).mul(height), surface_area: lateral.add(disc(radius).mul(2)), lateral_area: lateral }
  }),
  cone: shape(["radius", "height"], ({ radius, height }) => frustum(radius, radius.mul(0), height)),
  frustum: shape(["radius", "top_radius", "height"], ({ radius, top_radius, height }) =>
    frustum(radius, top_radius, height),
  ),
  pyramid: shape(["length", "width", "height"], ({ length, width, height }) => {
    const [base, lateral] = [
      length.mul(width),
      length.mul(hypot(width.div(2), height)).add(width.mul(hypot(length.div(2), height))),
    ]
    return { volume: base.mul(height).div(3), surface_area: base.add(lateral), lateral_area: lateral }
  }),
  torus: shape(["radius", "tube_radius"], ({ radius, tube_radius }) => {
    check(tube_radius.compare(radius) <= 0, "tube_radius", "at most the radius")
    const path = PI.mul(radius).mul(2)
    return { volume: path.mul(disc(tube_radius)), surface_area: path.mul(PI).mul(tube_radius).mul(2) }
  }),
}
