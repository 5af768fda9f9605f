import { prefixed } from "../../engines/index.js"
import { note } from "../../budget/index.js"
import { ambiguous, invalid, OverflowError } from "../../errors/index.js"
import { print, Rational } from "../../numeric/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import type { Answer } from "../Tool.js"

const WIDEST = 128
/** Enough digits for every value of that width. */
const ALL_DIGITS = 200

const input = {
  format: Arg.text("A Q format: Q15, Q16.16, or unsigned UQ8.8."),
  value: Arg.optional(Arg.number("A number to encode.")),
  raw: Arg.optional(Arg.bits("In place of value: the stored integer to decode, such as 0xC000 or -16384.")),
  bits: Arg.optional(Arg.count("The whole width, where the format leaves it open.", 1, WIDEST)),
  rounding: Arg.optional(
    Arg.choice("How to round value.", ["nearest", "half_even", "floor", "ceiling", "toward_zero"], {
      nearest: ["round", "half_up"],
      half_even: ["even", "convergent"],
      ceiling: ["ceil"],
      toward_zero: ["truncate", "trunc"],
    }),
    "nearest",
    "with ties away from zero",
  ),
  overflow: Arg.optional(
    Arg.choice("What to do with a value out of range.", ["error", "saturate", "wrap"], { saturate: ["clamp"] }),
    "error",
  ),
}

type Details = Texts<"stored" | "raw" | "hex" | "binary" | "bits" | "resolution" | "min" | "max", "error"> & {
  readonly exact: boolean
}

interface Format {
  readonly width: number
  readonly fraction: number
  readonly isSigned: boolean
}

/** ARM counts the sign bit in the m of Qm.n and Texas Instruments does not, so whole bytes decide. */
const readFormat = (text: string, bits: number | undefined): Format => {
  const [, prefix, whole, places] = /^(uq?|s?q|s)? ?(?:(\d{1,3})?\.)?(\d{1,3})$/i.exec(text.trim()) ?? []
  if (places === undefined || (prefix ?? whole) === undefined)
    throw invalid(`${Arg.shown(text)} is not a Q format.`, "Write it as Q15, Q16.16 or UQ8.8.", "format")
  const [fraction, isSigned] = [Number(places), !/u/i.test(prefix ?? "")]
  const counted = Number(whole ?? 0) + fraction
  const widths = (isSigned ? [counted, counted + 1] : [counted]).filter((width) => width >= fraction + Number(isSigned))
  const width = bits ?? (!isSigned || whole === "0" ? widths[0] : widths.find((each) => each % 8 === 0))
  if (width === undefined) {
    throw ambiguous(
      `${text.trim()} does not settle the width of the word.`,
      `Add bits: ${whole === undefined ? "the width, such as 16 or 32" : `${counted} if ${whole} counts the sign bit, or ${counted + 1} if not`}.`,
      "format",
    )
  }
  if (width < 1 || Math.max(width, fraction) > WIDEST)
    throw invalid(`A format has from 1 to ${WIDEST} bits.`, "Send a format such as Q16.16.", "format")
  if (whole !== undefined && !widths.includes(width))
    throw invalid(`${text.trim()} is not ${width} bits wide.`, `Send ${widths.join(" or ")}.`, "bits")
  if (bits === undefined && isSigned) note(`${text.trim()} was read as ${width} bits, the sign bit included.`)
  return { width, fraction, isSigned }
}

const ROUND = {
  nearest: (x: Rational) => x.round(),
  half_even: (x: Rational) => x.roundHalfEven(),
  floor: (x: Rational) => x.floor(),
  ceiling: (x: Rational) => x.ceil(),
  toward_zero: (x: Rational) => x.trunc(),
}

export const fixedPoint: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "fixed_point",
  toolset: "programmer",
  description: "Encodes a number in a binary Q format, as hex, or decodes a raw integer to its exact value.",
  title: { en: "Fixed-point numbers", de: "Festkommazahlen", zh: "定点数" },
  summary: {
    en: "Converts between a number and its bits in a Q format, with the error and the range.",
    de: "Rechnet zwischen einer Zahl und ihren Bits in einem Q-Format um, mit Fehler und Wertebereich.",
    zh: "在数值与 Q 格式的位模式之间转换，并给出误差和取值范围。",
  },
  formula: "raw = round(value × 2^n)\nstored = raw / 2^n, for n fraction bits",
  conventions: [
    "Signed formats are two's complement. Whether the m of Qm.n counts the sign bit is settled by which gives whole bytes: Q1.15, Q0.15 and Q15 are all 16 bits. Otherwise set bits.",
    "A value out of range is an error unless overflow says otherwise. 1 is out of range in Q15.",
    "details.exact says whether the stored value equals the one sent. A format has at most 128 bits.",
  ],
  input,
  examples: [
    {
      args: { format: "Q16.16", value: "3.14159" },
      result: "0x0003243F",
      details: { stored: "3.1415863037109375", exact: false },
      source: "Python's fractions",
    },
    { args: { format: "Q15", raw: "0xA57E" }, result: "-0.70709228515625", source: "Python's struct and decimal" },
  ],
  run: ({ format, value, raw, bits, rounding, overflow }): Answer<Details> => {
    const given = Arg.exactlyOne({ value, raw })
    const { width, fraction, isSigned } = readFormat(format, bits)
    const scale = 1n << BigInt(fraction)
    const least = isSigned ? -(1n << BigInt(width - 1)) : 0n
    const most = least + (1n << BigInt(width)) - 1n
    const wrapped = (integer: bigint): bigint =>
      isSigned ? BigInt.asIntN(width, integer) : BigInt.asUintN(width, integer)
    const valueOf = (integer: bigint): string => print(Rational.of(integer, scale), ALL_DIGITS)
    const detailsOf = (integer: bigint) => ({
      stored: valueOf(integer),
      raw: String(integer),
      hex: prefixed(integer, "hex", width),
      binary: prefixed(integer, "binary", width),
      bits: String(width),
      resolution: valueOf(1n),
      min: valueOf(least),
      max: valueOf(most),
    })
    if (given.name === "raw") {
      Arg.unused({ rounding, overflow }, "with raw")
      if (given.value < least || given.value > most - least)
        throw new OverflowError({
          message: `raw does not fit this format's ${width} bits.`,
          suggestion: "Check the format.",
          argument: "raw",
        })
      const details = detailsOf(wrapped(given.value))
      return { result: details.stored, details: { exact: true, ...details } }
    }
    const rounded = ROUND[rounding ?? "nearest"](given.value.mul(scale))
    const clamped = rounded < least ? least : rounded > most ? most : rounded
    if (clamped !== rounded && (overflow ?? "error") === "error") {
      throw new OverflowError({
        message: `The value is outside this format's range, ${valueOf(least)} to ${valueOf(most)}.`,
        suggestion: "Use more integer bits, or set overflow to saturate or wrap.",
        argument: "value",
      })
    }
    if (clamped !== rounded)
      note(`The value was out of range, and ${overflow === "wrap" ? "wrapped around" : "saturated"}.`)
    const integer = overflow === "wrap" ? wrapped(rounded) : clamped
    const error = Rational.of(integer, scale).sub(given.value)
    const details = detailsOf(integer)
    return { result: details.hex, details: { exact: error.isZero(), ...details, error: print(error) } }
  },
})
