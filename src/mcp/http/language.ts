import { type Locale, locales } from "../../tools/Tool.js"

export const localeNamed = (name: string | undefined): Locale | undefined => locales.find((locale) => locale === name)

/** Of our languages, the one that an Accept-Language header weighs highest (RFC 9110, 12.5.4), or else English. */
export const preferredLocale = (acceptLanguage = ""): Locale => {
  let [best, bestWeight]: [Locale, number] = ["en", 0]
  for (const entry of acceptLanguage.toLowerCase().split(",")) {
    const [range = "", quality = "q=1"] = entry.split(";").map((part) => part.trim())
    const locale = localeNamed(range.split("-")[0])
    const weight = Number(quality.slice("q=".length))
    if (locale && weight > bestWeight) [best, bestWeight] = [locale, weight]
  }
  return best
}
