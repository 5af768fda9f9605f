/** The pieces of a value with units, as sticky patterns. */
import { matchAt, numeralAt, VULGAR_FRACTIONS } from "../text/index.js"

const DIGIT = `\\d${VULGAR_FRACTIONS}`
const A_NUMBER = `\\.?[${DIGIT}]`
/** A sign, and the whole part of a drawing's 1-1/2. */
const LEAD = new RegExp(`\\s*[-+]?\\s*(?:\\d+-(?=\\d+/\\d))?(?=${A_NUMBER})`, "y")
const [SLASH, SPACED_SLASH] = [new RegExp(`/ *(?=${A_NUMBER})`, "y"), new RegExp(` */ *(?=${A_NUMBER})`, "y")]
const TENS = / ?[*x·⋅] ?10(?:\^[-+]?\d+|⁻?[⁰¹²³⁴-⁹]+)/y

/** Where the number at `start` ends. Only the first may be a fraction with spaces: `a / 2 / 5 h` goes from left to right. */
export const endOfNumber = (text: string, start: number): number | undefined => {
  let end: number | undefined
  for (let joint = matchAt(LEAD, text, start); joint; joint = matchAt(start === 0 ? SPACED_SLASH : SLASH, text, end))
    end = numeralAt(text, joint.index + joint[0].length, { commas: true, mixed: true }).end
  return end && end + (matchAt(TENS, text, end)?.[0].length ?? 0)
}

/** What joins two amounts. Digits after an operator, `per` or H belong to the unit, and so do those of 1,000. */
const JOINTS = [
  `(?<=[\\p{L}.°'"”′″²³)\\d])(?<!\\bper)(?:\\s*(?<!\\d),\\s*|,\\s+|\\s+and\\s+|\\s+)(?=${A_NUMBER})`,
  `(?<=[°'"”′″\\p{sc=Han}])(?<!每)(?=[${DIGIT}])`,
  `(?<=['′]|ft)-(?=[${DIGIT}][${DIGIT}./ -]*(?:in|["”″]|''))|(?<=['′])-(?=[${DIGIT}])`,
].join("|")
export const JOINT = new RegExp(JOINTS, "uy")
/** In 5ft11in, which has no spaces, digits between letters are a number and not a power. */
export const TIGHT_JOINT = new RegExp(`${JOINTS}|(?<=[a-z])(?=[\\d.]+(?:[- ]\\d+/\\d+ ?)?[a-z])`, "uy")

/** An operator that is no part of a unit. */
export const OPERATOR = new RegExp(
  `\\s*(?<!\\*)\\*(?=[\\s(]*[-+]?${A_NUMBER})|\\s+/(?=[\\s(]*[-+]?${A_NUMBER})|` +
    `(?:\\s+(?:x|by)|(?<=[\\d'"”′″])x)(?=\\s*${A_NUMBER})`,
  "y",
)
/** After several amounts or a bracket, any operator applies to the whole: 5 min 30 s/km. */
export const TAIL = /\s*(?:[*/]|\bper\b)/y
export const PLUS = /(?<![(^]|\de)\s*\+/y
export const [OPEN, CLOSE, END] = [new RegExp(`\\s*\\((?=[\\s(]*[-+]?${A_NUMBER})`, "y"), /\s*\)/y, /\s*$/y]

/** What ends the unit of a divisor, so that `10 m / 2 s * kg` goes from left to right. */
export const SPACED_TAIL = /\s+(?:[*/]|per\b)/y

/** A drawing writes 1 1/2 as 1-1/2. */
export const unhyphenated = (text: string): string => {
  const [, whole, above = "", below = ""] = /^(\s*[-+]?\d+)-(\d+)\/(\d+)\s*$/.exec(text) ?? []
  return whole !== undefined && Number(above) < Number(below) ? `${whole} ${above}/${below}` : text
}
