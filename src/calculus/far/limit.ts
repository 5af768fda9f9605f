/** Limits, from the leading part of the body's expansion on each side. */
import { DomainError, NoSolution, Undecidable } from "../../errors/index.js"
import { Real } from "../../numeric/index.js"
import { Curve } from "../Curve.js"
import { order } from "../signs.js"
import { shown } from "../Stretch.js"
import { ifDefined, ifProven, type Task } from "../task.js"
import type { Body, Limit } from "../Term.js"
import { Outlook } from "./Outlook.js"

/** Powers of two: how far out, or how close to the point, the expansion is tried from. */
const REACHES = [2, 8, 30, 110, 900]

const described = (limit: Limit<Real>): string =>
  typeof limit === "number" ? (limit > 0 ? "inf" : "-inf") : shown(limit)

/** What the body tends to on one side, or `undefined` if it has no value there. */
function* onSide(f: Curve, direction: number, point?: Real): Task<Limit<Real> | undefined> {
  for (const power of REACHES) {
    const outlook = new Outlook(Real.from(1n << BigInt(power)), direction, point)
    const limit = ifProven(() => ifDefined(() => outlook.limit(outlook.expansion(f))) ?? "none")
    if (limit === "none") return undefined
    if (typeof limit === "number" || limit instanceof Real) return limit
    yield
  }
  throw new Undecidable({
    message:
      "No limit could be proven. The body may keep swinging, as sin(1/x) does at 0, or its leading terms all cancel.",
    suggestion: "If it has a limit, cancel what you can by hand, or take the limits of its parts.",
  })
}

/** `side` is 1 from above and −1 from below. Without it, the two must agree. */
export function* limitOf({ term, variable }: Body, point: Limit<Real>, side?: number): Task<Limit<Real>> {
  const f = new Curve(term, variable)
  const [directions, end] =
    typeof point === "number" ? [[Math.sign(point)], undefined] : [side ? [side] : [-1, 1], point]
  const limits: Array<Limit<Real> | undefined> = []
  for (const direction of directions) limits.push(yield* onSide(f, direction, end))
  const [below, above] = [limits[0], limits.at(-1)]
  if (below === undefined && above === undefined)
    throw new DomainError({
      message: `The body has no real value on the way to ${described(point)}.`,
      suggestion: "Take the limit at a point, and from a side, where it is defined.",
    })
  if (below === undefined || above === undefined)
    throw new NoSolution({
      message: `The body has no real value just ${below === undefined ? "below" : "above"} ${described(point)}, so it has only a one-sided limit.`,
      suggestion: `For that, add ${below === undefined ? '"+"' : '"-"'} as the last argument.`,
    })
  if (typeof below === "number" || typeof above === "number" ? below === above : order(below, above) === 0) return above
  throw new NoSolution({
    message: `There is no limit at ${described(point)}: the body tends to ${described(below)} from below, and to ${described(above)} from above.`,
    suggestion: 'For a one-sided limit, add "+" or "-" as the last argument.',
  })
}
