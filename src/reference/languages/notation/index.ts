import type { Locale } from "../../../tools/Tool.js"
import { chinese } from "./chinese.js"
import { glossary } from "./Draft.js"
import { german } from "./german.js"
import { isoDate, type Notation } from "./Notation.js"

/** English is the calculators' own notation, so it has no reader of its own. */
export const notations: Readonly<Record<Locale, Notation>> = {
  en: {
    decimalMark: ".",
    groupMark: ",",
    writeDate: isoDate,
    terms: glossary({
      years: "year years yr yrs y",
      months: "month months mo mos",
      weeks: "week weeks",
      days: "day days",
      periods: "period periods payments",
      parts: "people persons parts ways",
    }),
    days: glossary({ 0: "today now", 1: "tomorrow", "-1": "yesterday" }),
  },
  de: german,
  zh: chinese,
}
