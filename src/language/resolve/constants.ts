/** What has a value before the sheet runs: numbers, and the built-in names. */
import { note } from "../../budget/index.js"
import { realValue } from "../../text/index.js"
import { amending, didYouMean, quote, type Span, spanOf, unknownName } from "../../errors/index.js"
import { constants } from "../../scalar/index.js"
import { Complex } from "../../numeric/Complex.js"
import { tensOf } from "../../syntax/amounts.js"
import type { NodeOf } from "../../syntax/tree.js"
import { Measure } from "../../units/algebra/Measure.js"
import { constantSpellings, findConstant } from "../../units/index.js"
import { text, infinite, marked, NONE, number, quantity, truth, type Value } from "../../values/index.js"
import type { Known } from "./Program.js"

const known = (value: Value): Known => ({ kind: "known", value })

const mathematical = (name: string): Known | undefined => {
  const constant = constants.get(name)
  const isPi = constant?.name === "pi" || constant?.name === "tau"
  return constant && known(marked(constant.value(), Measure.PLAIN, isPi ? { pi: 1 } : undefined))
}

export const physicalConstant = (symbol: string, word: Span): Known => {
  const constant = findConstant(symbol)
  if (constant === undefined) {
    const plain = mathematical(symbol)
    if (plain) return plain
    const advice =
      "There are c, h, hbar, G, g, k_B, N_A, R, e, m_e, m_p and others. For any other, write its value with its unit."
    throw unknownName(`There is no constant ${quote(symbol)}.`, didYouMean(symbol, constantSpellings()) + advice, word)
  }
  const { name, value, unit, uncertainty } = constant
  const measure = unit.length === 0 ? Measure.PLAIN : Measure.of(...unit)
  if (uncertainty !== undefined) {
    note(
      `const.${symbol} (${name}) is measured, with an uncertainty of ${`${uncertainty} ${measure.text}`.trim()}.`,
      word,
    )
  }
  return { kind: "known", value: quantity(value, measure), measured: uncertainty !== undefined }
}

/** `E`, `I` and `Phi` are left out: in a sheet they are variables that were never defined. */
export const builtInValue = (name: string): Known | undefined => {
  if (/^(true|false)$/i.test(name)) return known(truth(name.length === 4))
  if (/^(inf|infinity|oo)$/i.test(name)) return known(infinite(1))
  if (name === "__name__") return known(text("__main__"))
  if (name === "None") return known(NONE)
  if (name === "i" || name === "j") return known(quantity(Complex.of(0, 1)))
  return mathematical(/^pi$/i.test(name) ? "pi" : name)
}

export const literalOf = (node: NodeOf<"number">): Value => {
  const { literal, scale } = node
  const scaled = scale ? { ...literal, exponent: literal.exponent + tensOf(scale) } : literal
  return number(
    amending(
      () => ({ position: spanOf(node) }),
      () => realValue(scaled),
    ),
  )
}
