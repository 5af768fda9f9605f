/** Laying out digits as a locale does. `Intl` supplies the signs and the grouping, and never sees a double. */
import { spend } from "../../budget/index.js"
import { invalid, quote } from "../../errors/index.js"

const LONGEST_TAG = 35

const isSupported = (tag: string): boolean => {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag, { localeMatcher: "lookup" }).length > 0
  } catch {
    return false // A malformed tag is a RangeError.
  }
}

/** A BCP 47 tag that `Intl` has data for. Given any other, it would fall back on the host's locale. */
export const readLocale = (text: string): string => {
  const tag = text.trim().replaceAll("_", "-")
  if (tag.length <= LONGEST_TAG && isSupported(tag)) return tag
  throw invalid(
    `${quote(text)} is not a locale with known number formats.`,
    "Send a language tag, such as en-US, de-DE, de-CH, fr-FR, en-IN or zh-CN.",
  )
}

export const formatter = (locale: string, options: Intl.NumberFormatOptions): Intl.NumberFormat =>
  new Intl.NumberFormat(locale, { ...options, numberingSystem: "latn" })

/** A plain decimal such as "-1234.50", with every digit. `Intl` itself stops at 20 decimals on Node 20. */
export const layOut = (plain: string, locale: string, options: Intl.NumberFormatOptions): string => {
  spend(1_000 * plain.length)
  const [whole = "", fraction = ""] = plain.split(".")
  const slots = fraction === "" ? 0 : 1
  return formatter(locale, { ...options, minimumFractionDigits: slots, maximumFractionDigits: slots })
    .formatToParts(whole === "-0" ? -0 : BigInt(whole))
    .map(({ type, value }) => (type === "fraction" ? fraction : value))
    .join("")
}
