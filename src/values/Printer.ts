/** Printing one value within the room that a line or a result has. A number is printed whole, or not at all. */
import { bytesOf } from "../budget/replySize.js"
import { clip } from "../errors/index.js"
import { Int, type Printed, printed, type Real } from "../numeric/index.js"
import { printEstimate } from "./estimates.js"
import type { Value } from "./Value.js"

export const SHEET_DIGITS = 15
/** An exact value of up to this many digits is printed whole. */
const SHORT_DIGITS = 34
const TERMINATING = Int.pow10(2 * SHORT_DIGITS)

/** Bit flags for why a value is not exact or not proven. A value has the flags of every value that went into it. */
export const Doubt = { none: 0, inexact: 1, estimated: 2, unproven: 4 } as const

/** A printed value, with its unit apart. */
export interface Shown extends Omit<Printed, "within"> {
  readonly within?: string | undefined
  readonly unit: string
  /** The two parts of an uncertain number, which a result gives apart. */
  readonly apart?: { readonly value: string; readonly uncertainty: string }
}

export interface Style {
  readonly precision: number | undefined
  readonly doubt: number
  /** Whether this is the result, where a whole number has all its digits and a percentage is a plain number. */
  readonly isResult: boolean
  /** The most single values to print, and the most bytes. */
  readonly values: number
  readonly bytes: number
}

export const withUnit = ({ text, unit }: Shown): string => {
  if (unit === "") return text
  const number = text.endsWith("i") && /.[-+]/.test(text) ? `(${text})` : text
  return unit === "%" || unit === "°" ? number + unit : `${number} ${unit.startsWith("1/") ? unit.slice(1) : unit}`
}

export class Printer {
  /** The single values that have been printed inside containers. */
  values = 0
  isTextCut = false
  private bytes = 0

  constructor(readonly style: Style) {}

  real(x: Real): Printed {
    const { precision, doubt, isResult } = this.style
    if (doubt & Doubt.estimated) return printEstimate(x, precision)
    const { rational } = x
    if (precision === undefined && doubt === Doubt.none && rational) {
      if (rational.safeInteger !== undefined) return { text: String(rational.safeInteger), exact: true }
      const ends = TERMINATING % rational.denominator === 0n
      const whole = ends ? printed(x, isResult && rational.isInteger() ? undefined : SHORT_DIGITS) : undefined
      if (whole?.exact === true) return whole
    }
    const rounded = printed(x, precision ?? SHEET_DIGITS)
    return doubt === Doubt.none ? rounded : { ...rounded, exact: false }
  }

  /** A value that has no digits to round. */
  word(text: string): Shown {
    return { text, unit: "", exact: this.style.doubt === Doubt.none }
  }

  /** A user's text, cut to fit. The cut is found by halving, so it may use only half of the room. */
  fitted(text: string): string {
    const { bytes } = this.style
    if (this.values > 0 || 6 * text.length <= bytes) return text
    let length = bytes
    while (bytesOf(clip(text, length)) > bytes) length = Math.floor(length / 2)
    this.isTextCut ||= length < text.length
    return clip(text, length)
  }

  get isFull(): boolean {
    return this.values >= this.style.values || (this.values > 0 && this.bytes > this.style.bytes)
  }

  /** An item of a container, unless the room has run out. */
  part(value: Value): Shown | undefined {
    if (this.isFull) return undefined
    const before = this.values
    const shown = value.show(this)
    if (value.count && value.length !== 0) {
      this.bytes += "[]".length
      return this.values > before ? shown : undefined
    }
    this.bytes += bytesOf(shown.text + shown.unit)
    if (this.values > 0 && this.bytes > this.style.bytes) return undefined
    this.values++
    return shown
  }

  /** As many of these items as there is room for. */
  parts(next: () => Value | undefined): Shown[] {
    const parts: Shown[] = []
    for (let item = next(); item; item = next()) {
      const part = this.part(item)
      if (part === undefined) break
      parts.push(part)
    }
    return parts
  }

  /** Parts in brackets, each with its own unit. */
  bracketed(open: string, parts: ReadonlyArray<Shown>, close: string): Shown {
    return { text: open + parts.map(withUnit).join(", ") + close, unit: "", exact: parts.every(({ exact }) => exact) }
  }
}

export const KEY_STYLE: Style = { precision: undefined, doubt: Doubt.none, isResult: false, values: 24, bytes: 300 }

/** A key as a message or a heading gives it. */
export const written = (key: Value): string => withUnit(key.show(new Printer(KEY_STYLE)))
