/** Python's functions that make a value of one kind from another. */
import { spend } from "../../budget/index.js"
import { clip, invalid, outside, quote, unsupported } from "../../errors/index.js"
import { Complex } from "../../numeric/Complex.js"
import { Int, Rational } from "../../numeric/index.js"
import {
  asList,
  Dict,
  infinite,
  isTrue,
  leaves,
  membersOf,
  NONE,
  number,
  operate,
  quantity,
  setOf,
  text,
  truth,
  tuple,
  type Value,
} from "../../values/index.js"
import { typedResult, typeOfNumber, withType } from "../../values/numberTypes.js"
import { oneByOne } from "../../values/Stream.js"
import type { Args } from "../Args.js"
import { formatted } from "./layouts.js"
import { represented, written } from "./written.js"

const DIGITS = String.raw`\d+(?:_\d+)*`
const DECIMAL = new RegExp(String.raw`^([-+]?)(?=\.?\d)(${DIGITS})?(?:\.(${DIGITS})?)?(?:e([-+]?${DIGITS}))?$`, "i")

const notANumber = (source: string, what: string): Error =>
  invalid(
    `${quote(clip(source, 60))} is not ${what}.`,
    'Take out what is not part of the number, as in text.replace(",", "").',
  )

/** The value of a text as Python reads a float or a Decimal, and the digits after its point. */
export const decimalIn = (source: string): { readonly value: Rational; readonly places: number } => {
  spend(20 * source.length)
  const match = DECIMAL.exec(source.trim())
  if (match === null) throw notANumber(source, "a number")
  const [sign = "", whole = "", part = "", power = "0"] = match.slice(1).map((one?: string) => one?.replaceAll("_", ""))
  const places = part.length - Number(power)
  Int.checkBits(4 * (whole.length + part.length + Math.abs(places)))
  return { value: Rational.scaled(BigInt(sign + whole + part), -places), places }
}

const PREFIXES = new Map(Object.entries({ "0b": 2, "0o": 8, "0x": 16 }))

export const wholeFromText = (args: Args): Value => {
  const [source, asked] = [args.text(0), Number(args.integer(1, 0n, 10n))]
  if (asked === 1 || asked > 36) throw outside("A base is from 2 to 36.", "Use one of those, or 0 to go by the prefix.")
  const [, sign, body = ""] = /^([-+]?)(.*)$/s.exec(source.trim().toLowerCase()) ?? []
  const marked = PREFIXES.get(body.slice(0, 2))
  const base = asked === 0 ? (marked ?? 10) : asked
  const digits = marked === base ? body.slice(2) : body
  Int.checkBits(digits.length * Math.log2(base))
  spend(20 * digits.length + digits.length ** 2 / 20)
  const values = Array.from(digits.replaceAll("_", ""), (digit) => parseInt(digit, 36))
  if (values.length === 0 || !values.every((digit) => digit < base))
    throw notANumber(source, base === 10 ? "a whole number" : `a whole number in base ${base}`)
  const size = values.reduce((all, digit) => all * BigInt(base) + BigInt(digit), 0n)
  return number(sign === "-" ? -size : size)
}

const float = (args: Args): Value => {
  const x = args.values[0] ?? number(0)
  if (x.kind === "infinite") return x
  const endless = x.kind === "text" ? /^\s*([-+]?)inf(?:inity)?\s*$/i.exec(x.text) : null
  if (endless) return infinite(endless[1] === "-" ? -1 : 1)
  const value = x.kind === "text" ? number(decimalIn(x.text).value) : args.at(0, () => x.asQuantity(args.name))
  return args.host.isPython ? withType(value, "float") : value
}

/** Sets the keys of a dict, or of a list of pairs, and then the named arguments. */
export const updated = <Target extends Dict>(dict: Target, source: Value | undefined, args: Args): Target => {
  if (source?.kind === "dict") for (const { key, value } of [...source.members.values()]) dict.setItem(key, value)
  else {
    for (const pair of source ? oneByOne(source, args.name) : []) {
      const [key, value, more] = pair.iterate ? asList(pair, args.name).items : []
      if (!key || !value || more)
        throw invalid(`${args.name} needs pairs of a key and a value.`, "Use zip(keys, values).")
      dict.setItem(key, value)
    }
  }
  for (const [name, value] of args.keywords ?? []) dict.setItem(text(name), value)
  return dict
}

const isPlain = (x: Value, type: string): boolean =>
  x.kind === "quantity" && !(x.amount instanceof Complex) && typeOfNumber(x) === type

const TESTS = new Map<string, (x: Value) => boolean>([
  ["int", (x) => x.kind === "truth" || isPlain(x, "int")],
  ["float", (x) => x.kind === "infinite" || isPlain(x, "float")],
  ["Fraction", (x) => isPlain(x, "Fraction")],
  ["Decimal", (x) => isPlain(x, "Decimal")],
  ["bool", (x) => x.kind === "truth"],
  ["str", (x) => x.kind === "text"],
  ["list", (x) => x.kind === "list" && x.flavor === "list" && x.variety === undefined],
  ["tuple", (x) => x.kind === "list" && x.flavor === "tuple"],
  ["dict", (x) => x.kind === "dict"],
  ["set", (x) => x.kind === "set" && x.variety === undefined],
])

const isinstance = (args: Args): Value => {
  const tests = leaves([args.value(1)]).map((type) => {
    const test = type.kind === "function" ? TESTS.get(type.name) : undefined
    if (test) return test
    throw unsupported(
      "isinstance cannot test for this.",
      `Use one of ${[...TESTS.keys()].join(", ")}.`,
      args.node.args[1],
    )
  })
  return truth(tests.some((test) => test(args.value(0))))
}

const inBase =
  (layout: string) =>
  (args: Args): Value =>
    text(formatted(number(args.integer(0)), layout, args.host))

const LAST_POINT = 0x10ffffn

export const conversions: Record<
  | "str"
  | "repr"
  | "format"
  | "float"
  | "bool"
  | "complex"
  | "tuple"
  | "set"
  | "dict"
  | "dict.fromkeys"
  | "isinstance"
  | "ord"
  | "chr"
  | "bin"
  | "oct"
  | "hex"
  | "divmod",
  (args: Args) => Value
> = {
  str: (args) => text(args.has(0) ? written(args.value(0), args.host) : ""),
  repr: (args) => text(represented(args.value(0), args.host)),
  format: (args) => text(formatted(args.value(0), args.has(1) ? args.text(1) : "", args.host)),
  float,
  bool: (args) => truth(args.has(0) && isTrue(args.value(0))),
  complex: (args) => operate(args.value(0), "+", operate(args.values[1] ?? number(0), "*", quantity(Complex.of(0, 1)))),
  tuple: (args) => tuple(args.has(0) ? [...args.list(0).items] : []),
  set: (args) => {
    const source = args.values[0]
    return source?.kind === "set" ? source.copy() : setOf(source ? membersOf(source, "set") : [], args.host.isPython)
  },
  dict: (args) => updated(new Dict(), args.values[0], args),
  "dict.fromkeys": (args) => {
    const dict = new Dict()
    for (const key of args.list(0).items) dict.setItem(key, args.values[1] ?? NONE)
    return dict
  },
  isinstance,
  ord: (args) => {
    if (args.value(0).length === 1) return number(args.text(0).codePointAt(0) ?? 0)
    throw invalid("ord needs one character.", "For a longer text, write [ord(c) for c in text].", args.node.args[0])
  },
  chr: (args) => {
    const point = args.integer(0, 0n)
    if (point <= LAST_POINT && (point < 0xd800n || point > 0xdfffn)) return text(String.fromCodePoint(Number(point)))
    throw outside(
      "No character has this code point.",
      "Use one up to 0x10FFFF that is no surrogate.",
      args.node.args[0],
    )
  },
  bin: inBase("#b"),
  oct: inBase("#o"),
  hex: inBase("#x"),
  divmod: (args) => {
    const [x, y] = [args.value(0), args.value(1)]
    const part = (operator: "//" | "%"): Value => {
      const result = operate(x, operator, y)
      return args.host.isPython ? typedResult(x, operator, y, result) : result
    }
    return tuple([part("//"), part("%")])
  },
}
