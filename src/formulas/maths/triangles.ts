/** Triangles from three of their parts. Angles are in radians, and each faces the side with its index. */
import { NoSolution, noSolution, say } from "../../errors/index.js"
import { type Real, Reals } from "../../numeric/index.js"

export type Three<A> = readonly [A, A, A]

export interface Triangle {
  readonly sides: Three<Real>
  readonly angles: Three<Real>
  readonly area: Real
}

const squared = (x: Real): Real => x.mul(x)
const thirdAngle = (first: Real, second: Real): Real => Reals.PI.sub(first).sub(second)

const none = (reason: string, suggestion: string): NoSolution => noSolution(say("noTriangle", reason), suggestion)

/** Heron's formula, and tan A = 4·area/(b² + c² − a²). */
const fromSides = (a: Real, b: Real, c: Real): Triangle => {
  const gaps = [b.add(c).sub(a), a.add(c).sub(b), a.add(b).sub(c)]
  if (gaps.some((gap) => gap.sign("whether the triangle is flat") <= 0)) {
    throw none(
      "one side is at least as long as the other two together",
      "Make each side shorter than the sum of the others.",
    )
  }
  const area = Reals.sqrt(gaps.reduce((product, gap) => product.mul(gap), a.add(b).add(c))).div(4)
  const facing = (x: Real, y: Real, z: Real): Real =>
    Reals.atan2(area.mul(4), squared(y).add(squared(z)).sub(squared(x)))
  return { sides: [a, b, c], angles: [facing(a, b, c), facing(b, a, c), facing(c, a, b)], area }
}

/** Two sides and the angle between them: the law of cosines. */
const fromIncludedAngle = (a: Real, b: Real, C: Real): Triangle => {
  const [height, cosine] = [a.mul(Reals.sin(C)), Reals.cos(C)]
  const c = Reals.sqrt(squared(a).add(squared(b)).sub(a.mul(b).mul(cosine).mul(2)))
  const isIsosceles = a.sub(b).rational?.isZero() === true
  const A = isIsosceles ? Reals.PI.sub(C).div(2) : Reals.atan2(height, b.sub(a.mul(cosine)))
  return { sides: [a, b, c], angles: [A, thirdAngle(A, C), C], area: b.mul(height).div(2) }
}

/** One side and every angle: the law of sines. */
const fromAngles = (a: Real, angles: Three<Real>): Triangle => {
  if (angles.some((angle) => angle.sign("whether the angles leave room for a third") <= 0)) {
    throw none("the two angles add up to 180° or more", "Give angles whose sum is below 180°, and check angle_unit.")
  }
  const [A, B, C] = angles
  const facing = (angle: Real): Real =>
    angle.sub(A).rational?.isZero() === true ? a : a.mul(Reals.sin(angle)).div(Reals.sin(A))
  const b = facing(B)
  return { sides: [a, b, facing(C)], angles, area: a.mul(b).mul(Reals.sin(C)).div(2) }
}

/** Two sides and the angle that faces the first: c = b·cos A ± √(a² − h²), where h = b·sin A. */
const fromFacingAngle = (a: Real, b: Real, A: Real): Triangle[] => {
  const order = a.compare(b, "which side is longer")
  if (order <= 0 && A.mul(2).compare(Reals.PI, "whether the angle is acute") >= 0) {
    throw none(
      "an angle of 90° or more must face the longest side",
      "Lengthen the side that faces the angle, or check which angle is meant.",
    )
  }
  if (order === 0) return [fromAngles(a, [A, A, thirdAngle(A, A)])]
  const height = b.mul(Reals.sin(A))
  const square = squared(a).sub(squared(height))
  const reach = square.sign("whether the side reaches the base")
  if (reach < 0) {
    throw none(
      "the side that faces the angle is too short to reach the base",
      "Lengthen that side, or make the angle smaller.",
    )
  }
  const run = Reals.sqrt(square)
  return (order < 0 && reach > 0 ? [run, run.neg()] : [run]).map((offset) => {
    const [c, B] = [b.mul(Reals.cos(A)).add(offset), Reals.atan2(height, offset)]
    return { sides: [a, b, c], angles: [A, B, thirdAngle(A, B)], area: c.mul(height).div(2) }
  })
}

type Given = Three<Real | undefined>

/** The solutions, if the given parts stand where one of the four cases expects them. */
const solveInPlace = ([a, b, c]: Given, [A, B, C]: Given): Triangle[] | undefined => {
  if (a && b && c) return [fromSides(a, b, c)]
  if (a && b && C) return [fromIncludedAngle(a, b, C)]
  if (a && b && A) return fromFacingAngle(a, b, A)
  if (a && A && B) return [fromAngles(a, [A, B, thirdAngle(A, B)])]
  if (a && B && C) return [fromAngles(a, [thirdAngle(B, C), B, C])]
  return undefined
}

type Order = Three<0 | 1 | 2>

/** Each way to rename the corners, with the renaming that undoes it. */
const RENAMINGS: ReadonlyArray<readonly [Order, Order]> = [
  [
    [0, 1, 2],
    [0, 1, 2],
  ],
  [
    [0, 2, 1],
    [0, 2, 1],
  ],
  [
    [1, 0, 2],
    [1, 0, 2],
  ],
  [
    [2, 1, 0],
    [2, 1, 0],
  ],
  [
    [1, 2, 0],
    [2, 0, 1],
  ],
  [
    [2, 0, 1],
    [1, 2, 0],
  ],
]

const renamed = <A>(parts: Three<A>, [i, j, k]: Order): Three<A> => [parts[i], parts[j], parts[k]]

/** The one or two triangles with these three parts, or nothing if no side is among them. Throws `NoSolution`. */
export const solveTriangle = (sides: Given, angles: Given): Triangle[] | undefined => {
  for (const [there, back] of RENAMINGS) {
    const found = solveInPlace(renamed(sides, there), renamed(angles, there))
    if (found)
      return found.map((one) => ({ ...one, sides: renamed(one.sides, back), angles: renamed(one.angles, back) }))
  }
  return undefined
}
