/**
 * Nearly any two letters are an SI prefix and a unit, so an everyday abbreviation may pass for one: the German Rm is a
 * stack of firewood, and not a ronnameter. A form never takes such a symbol for the unit that nobody writes.
 */
import { findUnit } from "../../../units/index.js"
import { Doubt, type Draft, spanOf } from "./Draft.js"
import type { Field } from "./kinds.js"

const SYMBOL = String.raw`[A-Za-z]{2,4}(?![\p{L}\d_(])`
const IN_QUANTITY = new RegExp(String.raw`(?<![\p{Lu}\p{Ll}_])${SYMBOL}`, "gu")
const IN_SHEET = new RegExp(String.raw`(?<=[\d)\0] ?|\b(?:to|per) |\d ?[\p{L}\p{Sc}]{1,12}/)${SYMBOL}`, "gu")

const NAMED =
  /[\p{L}_][\p{L}_\d]*(?=(?:\([^()\n]*\))? *[-+*/:]?=(?!=))|(?<=\bfor )\p{L}+|(?<=[(,;] ?)\p{L}+(?=[^()\n]{0,80}\) *=)/gu

/** The names that a worksheet defines. They are never translated. */
export const namesIn = ({ plain }: Draft): Set<string> => new Set(plain.replace(/[\p{L}_\d]{60,}/gu, "").match(NAMED))

/** Rewrites each such symbol by `by`, which gets the unit's name. */
const rewriteOdd = (draft: Draft, { kind }: Field, by: (name: string, match: RegExpExecArray) => string): void => {
  if (kind !== "sheet" && kind !== "quantity") return
  const names = namesIn(draft)
  draft.rewrite(kind === "sheet" ? IN_SHEET : IN_QUANTITY, (match) => {
    const unit = names.has(match[0]) ? undefined : findUnit(match[0])
    // The calculators themselves refuse a symbol with two meanings.
    return unit?.oddlyPrefixed && !unit.meanings ? by(unit.name, match) : undefined
  })
}

/** For what is left when a language has translated the words that it knows. */
export const refuseOddUnits = (draft: Draft, field: Field): void =>
  rewriteOdd(draft, field, (name, match) => {
    throw new Doubt(spanOf(match), [name])
  })

/** For filling a form: the full name reads back as the same unit in every language. */
export const spellOddUnits = (text: Draft, field: Field): void => rewriteOdd(text, field, (name) => name)
