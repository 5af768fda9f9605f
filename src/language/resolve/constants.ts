/** What has a value before the sheet runs: numbers, and the built-in names. */
import { note } from "../../budget/index.js"
import { numberValue } from "../../engines/literals.js"
import { amending, didYouMean, quote } from "../../errors/index.js"
import { constants } from "../../functions/scalar/index.js"
import { Complex } from "../../numeric/Complex.js"
import { constantSpellings, findConstant } from "../../units/index.js"
import { ambiguous, spanOf, unknownName } from "../../errors/raise.js"
import { withoutLibrary } from "../../functions/library.js"
import { tensOf } from "../../syntax/amounts.js"
import { rewrittenLine } from "../../syntax/Cursor.js"
import type { NodeOf, Word } from "../../syntax/tree.js"
import { infinite } from "../../values/infinity.js"
import { Measure } from "../../units/algebra/Measure.js"
import { number, quantity, truth, type Value } from "../../values/Value.js"
import type { Names } from "./units.js"

export interface Known {
  readonly value: Value
  /** Whether it comes from a measurement, so that nothing which uses it is exact. */
  readonly measured?: boolean
  /** Whether it is a unit that stands for one of itself, as in `weight/kg`. */
  readonly isUnit?: boolean
}

const physical = (word: Word): Known => {
  const symbol = word.text.slice(word.text.indexOf(".") + 1)
  const constant = findConstant(symbol)
  if (constant === undefined) {
    const mathematical = constants.get(symbol)
    if (mathematical) return { value: number(mathematical.value()) }
    const advice = "docs/units.md lists the constants. For another, write its value with its unit."
    throw unknownName(`There is no constant ${quote(symbol)}.`, didYouMean(symbol, constantSpellings()) + advice, word)
  }
  const { name, value, unit, uncertainty } = constant
  const measure = unit.length === 0 ? Measure.PLAIN : Measure.of(...unit)
  if (uncertainty !== undefined) {
    note(`${word.text} (${name}) is measured, with an uncertainty of ${`${uncertainty} ${measure.text}`.trim()}.`, word)
  }
  return { value: quantity(value, measure), measured: uncertainty !== undefined }
}

/** Whether this word is `inf`. */
export const isInfinity = (name: string): boolean => /^(inf|infinity|oo)$/i.test(withoutLibrary(name).name)

/** `E`, `I` and `Phi` are left out: in a sheet they are variables that were never defined. */
export const builtInValue = (word: Word): Known | undefined => {
  if (/^const(ants)?\./.test(word.text)) return physical(word)
  const { name, library } = withoutLibrary(word.text)
  if (/^(true|false)$/i.test(name)) return { value: truth(name.length === 4) }
  if (isInfinity(name)) return { value: infinite(1) }
  if (name === "i" || name === "j") return { value: quantity(Complex.of(0, 1)) }
  const constant = constants.get(library !== undefined || /^pi$/i.test(name) ? name.toLowerCase() : name)
  return constant && { value: number(constant.value()) }
}

const checkScale = (names: Names, { literal, start }: NodeOf<"number">, scale: Word): void => {
  const { text } = names
  if (/\p{Sc}/u.test(text.charAt(start - 1)) || scale.text.length > 2) return
  if (names.isDefined(scale.text)) {
    throw ambiguous(
      `${quote(scale.text)} could scale the number, or be the variable.`,
      `For the variable, write ${rewrittenLine(text, scale, ` * ${scale.text}`)}. For the scale, write ${rewrittenLine(text, scale, `e${tensOf(scale)}`)}.`,
      scale,
    )
  }
  if (scale.text === "M" && literal.exponent < 0) {
    note("M straight after a number is a million. For molar, put a space before it.", scale)
  }
}

export const literalOf = (names: Names, node: NodeOf<"number">): Value => {
  const { literal, scale } = node
  if (scale) checkScale(names, node, scale)
  const scaled = scale ? { ...literal, exponent: literal.exponent + tensOf(scale) } : literal
  return number(
    amending(
      () => ({ position: spanOf(node) }),
      () => numberValue(scaled),
    ),
  )
}
