/** What a calculator, its arguments and its details are called. A name that has no words yet is spelled out. */
import type { GuidedTool, Locale } from "../../tools/Tool.js"
import { showNumber } from "./show.js"
import { fill, lookUp, vocabularies } from "./words/index.js"

const spelled = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ")

/** Names that are the same in every language. */
const SYMBOLS = new Map(
  `AND OR XOR NOT NAND NOR XNOR ASCII UTF-8 UTF-16 RGB HSL HSV HWB CMYK Lab LCH Oklab OKLCH NFC NFD NFKC NFKD IBAN ISBN
  ISBN-10 ISBN-13 EAN EAN-8 EAN-13 UPC ISSN ISIN IMEI Base64 Base64url Base32 Base32hex 30/360 30E/360 Wilson
  Clopper–Pearson Agresti–Coull Wald Hazen Weibull t z F camelCase PascalCase snake_case CONSTANT_CASE kebab-case
  Train-Case dot.case`
    .split(/\s+/)
    .map((symbol) => [symbol.toLowerCase().replace(/[-–_.]|case$/g, ""), symbol]),
)

const symbolFor = (name: string): string | undefined => {
  if (/^(?:[iu]\d+|b?float\d+|dB\w*|[mu]?[VW]|Np|Pa|[A-Z]{3})$/.test(name)) return name.replace("_", " ")
  return /^(?:hmac-)?(?:md5|sha|keccak|ripemd)[-\d]*$/.test(name)
    ? name.toUpperCase()
    : SYMBOLS.get(name.replace(/[-_]/g, ""))
}

const entryOf = (tool: string, name: string, locale: Locale): ReadonlyArray<string> =>
  [lookUp<string | string[]>(vocabularies[locale].labels, `${tool}.${name}`, name) ?? []].flat()

/** These three give `undefined` where the language lacks the words, which is what the completeness test looks for. */
export const knownLabel = (tool: string, name: string, locale: Locale): string | undefined =>
  entryOf(tool, name, locale)[0]

export const knownDetail = (tool: string, key: string, locale: Locale): string | undefined => {
  const { details, choices } = vocabularies[locale]
  return (
    lookUp(details, `${tool}.${key}`, key) ?? knownLabel(tool, key, locale) ?? lookUp(choices, key) ?? symbolFor(key)
  )
}

export const knownChoice = (tool: string, argument: string, option: string, locale: Locale): string | undefined =>
  lookUp(vocabularies[locale].choices, `${tool}.${option}`, `${argument}.${option}`, option) ??
  symbolFor(option) ??
  knownDetail(tool, option, locale)

export const choiceName = <R>(tool: GuidedTool<R>, argument: string, option: string, locale: Locale): string =>
  knownChoice(tool.name, argument, option, locale) ?? spelled(option)

export const detailName = <R>(tool: GuidedTool<R>, key: string, locale: Locale): string =>
  knownDetail(tool.name, key, locale) ?? spelled(key)

/** The hint ends in the field's default, if that is one number or option. It is empty if the label says it all. */
export const argumentWords = <R>(
  tool: GuidedTool<R>,
  name: string,
  locale: Locale,
): { readonly label: string; readonly hint: string } => {
  const { description = "", enum: options = ["true", "false"] } = lookUp(tool.inputSchema().properties, name) ?? {}
  const [label, hint = ""] = entryOf(tool.name, name, locale)
  if (label === undefined) return { label: spelled(name), hint: description }
  const value = tool.defaultOf(name) ?? ""
  const shown = options.includes(value)
    ? choiceName(tool, name, value, locale)
    : /^[\d.]+$/.test(value) && showNumber(value, locale).text
  return {
    label,
    hint: shown === false ? hint : `${hint} ${fill(vocabularies[locale].reading.fallback, [shown])}`.trim(),
  }
}
