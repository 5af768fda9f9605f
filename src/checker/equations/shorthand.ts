/** The shorthand in which a link that is false as it stands may be true. */
import { Rational } from "../../numeric/index.js"
import { RIGHT } from "../Claim.js"
import { cuesIn } from "../find/cues.js"
import type { Passage } from "../find/Passage.js"
import { judgeSides } from "./judge.js"
import { agrees, couldEqual, exactly, type Manner, times } from "./precision.js"
import { partOf, type Run } from "./runs.js"
import { Side } from "./Side.js"

export interface Link {
  readonly passage: Passage
  /** What the chain said that its left side is equal to. */
  readonly earlier: Run | undefined
  readonly rough: boolean
  /** Whether the result is on the left, and whether another link follows. */
  readonly isReversed: boolean
  readonly goesOn: boolean
}

export const holdsAsMeant = (
  { passage, rough, isReversed, earlier, goesOn }: Link,
  left: Side,
  right: Side,
): boolean => {
  const { draft } = passage
  const read = (run: Run, mark = draft.mark): Side => new Side(run, passage, mark)
  const holds = (a: Side, b: Side, manner: Manner = { rough }): boolean =>
    (isReversed ? judgeSides(b, a, draft, manner) : judgeSides(a, b, draft, manner)) === RIGHT
  const { plain } = left
  // `5 + 3 = 8 × 2 = 16` goes on from its result, and so does `3 + 4 = 7!`.
  const terms = right.run.terms
    .slice(0, goesOn ? 6 : 1)
    .map((term) => ({ ...term, atoms: term.atoms.filter(({ text }) => text !== "!") }))
  const starts = [...terms.map((term) => [term]), terms[1]?.operator?.text === "/" ? terms.slice(0, 2) : []]
  const runsOn = (part: Side): boolean =>
    part.lone?.places === 0 && !part.label && !rough ? couldEqual(part.plain, plain) : holds(left, part)
  if (
    !isReversed &&
    !right.lone &&
    starts.flatMap((start) => partOf(right.run, start)).some((run) => runsOn(read(run)))
  )
    return true
  // In "Room 1 - 3 × 4 = 12", the first number belongs to the sentence.
  const [first, ...rest] = left.run.terms
  const isHeaded =
    rest.length > 1 &&
    left.run.before.length + first.label.length > 0 &&
    /[-–—:·•]/.test(passage.after(rest[0]?.operator?.start ?? 0, 1))
  if (isHeaded && partOf(left.run, rest).some((body) => holds(read(body), right))) return true
  // The step before was the wrong one, and this one is back on course.
  if (earlier && !left.lone && holds(read(earlier), right) && !holds(read(earlier), left)) return true
  // 1.200 and 1,200 may each be read either way, and `101 + 11 = 1000` holds in binary.
  const [mark, figures] = [draft.mark === "." ? "," : ".", [...left.figures, ...right.figures]] as const
  const mayGroup = figures.some(({ text }) => /^\D*[1-9]\d{0,2}[.,]\d{3}\D*$/.test(text))
  if (mayGroup && holds(read(left.run, mark), read(right.run, mark), { rough, strict: true })) return true
  const inBinary = (side: Side) => side.value(({ text }) => exactly(BigInt(`0b${text}`)))
  if (figures.every(({ text }) => /^[01]+$/.test(text)) && couldEqual(inBinary(left), inBinary(right))) return true
  const [stated, other] = right.figures
  if (stated === undefined || other !== undefined || isReversed) return false
  // The result is the value's size, its change from 1, its percentage, its angle within one turn, or a count that is needed.
  const words = `${passage.before(left.run.start, 120).replace(/^[^]*(?:\n|\. )/, "")} ${right.label}`
  const cues = cuesIn(words, right.label)
  const shows = (value = plain.value): boolean =>
    agrees(exactly(value.mul(stated.isPercent ? 100 : 1)), stated, { rough })
  const isSigned =
    right.shape === "(0)" ||
    left.shape.includes(",") ||
    (["down", "difference", "rest"] as const).some((cue) => cues.has(cue))
  if (isSigned && shows(plain.value.neg())) return true
  if (stated.isPercent)
    return (cues.has("up") || cues.has("down")) && [1, -1].some((sign) => shows(plain.value.sub(1).mul(sign)))
  if (right.label === "°") return plain.value.rational?.sub(stated.value).div(360).isInteger() === true
  if (/%|percent/i.test(words) && agrees(times(plain, Rational.from(100)), stated, { rough })) return true
  const up =
    stated.places === 0 &&
    (rough || /\bround|\bneed|\brequire|at least/i.test(words + passage.after(right.run.end, 30)))
  return holds(left, right, { rough: rough || left.figures.some(({ tens }) => tens !== 0), up })
}
