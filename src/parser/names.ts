/** Every function and constant. The parser, did-you-mean and docs/functions.md all read these tables. */

export interface Signature {
  /** "x, base?" takes one or two arguments, and "x…" any number from one up. */
  readonly parameters: string
  readonly meaning: string
  readonly aliases: ReadonlyArray<string>
}

const takes = (parameters: string, meaning: string, ...aliases: string[]): Signature => ({
  parameters,
  meaning,
  aliases,
})

const constantTable = {
  pi: takes("", "π, half a turn in radians", "π"),
  e: takes("", "the base of natural logarithms"),
  tau: takes("", "2π", "τ"),
  phi: takes("", "the golden ratio, (1 + √5)/2", "φ", "ϕ"),
}

const scientificTable = {
  sqrt: takes("x", "square root"),
  cbrt: takes("x", "cube root"),
  root: takes("x, n", "nth root", "nthroot"),
  pow: takes("x, y, m?", "x^y; with m, x^y mod m for integers of any size", "power"),
  exp: takes("x", "e^x"),
  expm1: takes("x", "e^x − 1"),
  hypot: takes("x…", "square root of the sum of squares"),
  ln: takes("x", "natural logarithm"),
  log: takes("x, base?", "logarithm; base 10 unless given, but natural after `math.`, `Math.`, `np.` or `numpy.`"),
  log2: takes("x", "logarithm to base 2"),
  log10: takes("x", "logarithm to base 10"),
  log1p: takes("x", "ln(1 + x)"),
  sin: takes("x", "sine"),
  cos: takes("x", "cosine"),
  tan: takes("x", "tangent"),
  sec: takes("x", "1/cos"),
  csc: takes("x", "1/sin", "cosec"),
  cot: takes("x", "cos/sin"),
  asin: takes("x", "inverse sine", "arcsin"),
  acos: takes("x", "inverse cosine", "arccos"),
  atan: takes("x", "inverse tangent", "arctan"),
  atan2: takes("y, x", "the angle of the point (x, y)", "arctan2"),
  sinh: takes("x", "hyperbolic sine"),
  cosh: takes("x", "hyperbolic cosine"),
  tanh: takes("x", "hyperbolic tangent"),
  asinh: takes("x", "inverse hyperbolic sine", "arcsinh", "arsinh"),
  acosh: takes("x", "inverse hyperbolic cosine", "arccosh", "arcosh"),
  atanh: takes("x", "inverse hyperbolic tangent", "arctanh", "artanh"),
  radians: takes("x", "x degrees in radians", "deg2rad"),
  degrees: takes("x", "x radians in degrees", "rad2deg"),
  abs: takes("x", "absolute value", "fabs"),
  sign: takes("x", "−1, 0 or 1", "sgn"),
  floor: takes("x", "round down"),
  ceil: takes("x", "round up", "ceiling"),
  trunc: takes("x", "round toward zero"),
  round: takes("x, places?", "round to the nearest; ties go away from zero"),
  factorial: takes("x", "x!, which is gamma(x + 1)"),
  gcd: takes("n…", "greatest common divisor"),
  lcm: takes("n…", "least common multiple"),
  mod: takes("x, y", "floored remainder, with the sign of y"),
  comb: takes("n, k", "ways to choose k of n", "ncr", "choose", "binomial"),
  perm: takes("n, k?", "ways to choose k of n in order; all n unless k is given", "npr"),
  gamma: takes("x", "the gamma function"),
  lgamma: takes("x", "ln of the absolute value of gamma"),
  erf: takes("x", "the error function"),
  erfc: takes("x", "1 − erf(x)"),
  min: takes("x…", "the least"),
  max: takes("x…", "the greatest"),
  sum: takes("x…", "the total", "fsum"),
  mean: takes("x…", "the arithmetic mean", "avg", "average"),
  median: takes("x…", "the middle value, or the mean of the middle two"),
}

const INT_TYPES = ["u8", "u16", "u32", "u64", "u128", "i8", "i16", "i32", "i64", "i128"] as const

export type IntType = (typeof INT_TYPES)[number]
export const intTypes: ReadonlyArray<IntType> = INT_TYPES

const casts = Object.fromEntries(INT_TYPES.map((type) => [type, takes("n", `n wrapped to ${type}`)]))

const programmerTable = {
  hex: takes("n", "n; outermost, it gives the result in hexadecimal"),
  bin: takes("n", "n; outermost, it gives the result in binary"),
  oct: takes("n", "n; outermost, it gives the result in octal"),
  dec: takes("n", "n, in decimal"),
  ...(casts as Record<IntType, Signature>),
}

export type ConstantName = keyof typeof constantTable
export type ScientificFunction = keyof typeof scientificTable
export type ProgrammerFunction = keyof typeof programmerTable
export type FunctionName = ScientificFunction | ProgrammerFunction

/** A function or constant. */
export interface Named<Name extends string> extends Signature {
  readonly name: Name
  readonly fewest: number
  readonly most: number
}

/** Entries by their name and by each alias. */
const index = <Name extends string>(table: Record<Name, Signature>): ReadonlyMap<string, Named<Name>> =>
  new Map(
    Object.entries<Signature>(table).flatMap(([name, signature]) => {
      const parameters = signature.parameters.split(", ")
      const fewest = parameters.filter((parameter) => !parameter.endsWith("?")).length
      const most = signature.parameters.endsWith("…") ? Infinity : parameters.length
      const named = { ...signature, name: name as Name, fewest, most }
      return [name, ...signature.aliases].map((spelling) => [spelling, named] as const)
    }),
  )

export const constants: ReadonlyMap<string, Named<ConstantName>> = index(constantTable)
export const scientificFunctions: ReadonlyMap<string, Named<ScientificFunction>> = index(scientificTable)
export const programmerFunctions: ReadonlyMap<string, Named<ProgrammerFunction>> = index(programmerTable)
