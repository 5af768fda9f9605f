/** German numbers, dates and everyday words, turned into the calculators' notation. */
import { orderOf } from "../../../text/index.js"
import { readCells, readExpressions } from "./decimalComma.js"
import { anyOf, Doubt, type Draft, FIXED, glossary, spanOf } from "./Draft.js"
import { isoDate, type Notation } from "./Notation.js"
import { namesIn } from "./oddUnits.js"
import { type Field, isTabular } from "./kinds.js"

// prettier-ignore
const MONTHS = glossary({
  1: "Januar Jänner Jan Jän", 2: "Februar Feber Feb Febr", 3: "März Maerz Mär Mrz", 4: "April Apr", 5: "Mai",
  6: "Juni Jun", 7: "Juli Jul", 8: "August Aug", 9: "September Sep Sept", 10: "Oktober Okt", 11: "November Nov",
  12: "Dezember Dez",
})

// prettier-ignore
const WEEKDAYS = glossary({
  Monday: "Montag Mo Mo.", Tuesday: "Dienstag Di Di.", Wednesday: "Mittwoch Mi Mi.", Thursday: "Donnerstag Do Do.",
  Friday: "Freitag Fr Fr.", Saturday: "Samstag Sonnabend Sa Sa.", Sunday: "Sonntag So So.",
})

// prettier-ignore
const TIMES = glossary({
  years: "Jahr Jahre Jahren", months: "Monat Monate Monaten", weeks: "Woche Wochen", days: "Tag Tage Tagen Tg Tg.",
  hours: "Stunde Stunden Std Std.", minutes: "Minuten", seconds: "Sekunde Sekunden Sek Sek.",
  milliseconds: "Millisekunde Millisekunden",
})

// prettier-ignore
const UNITS = new Map([...TIMES, ...glossary({
  mile: "Meile Meilen", nmi: "Seemeile Seemeilen", inch: "Zoll", foot: "Fuß Fuss", meter: "Metern",
  kilometer: "Kilometern", centimeter: "Zentimeter Zentimetern", millimeter: "Millimetern", decimeter: "Dezimeter",
  micrometer: "Mikrometer", ly: "Lichtjahr Lichtjahre", hectare: "Hektar", "m^2": "Quadratmeter Quadratmetern qm",
  "km^2": "Quadratkilometer qkm", "cm^2": "Quadratzentimeter qcm", "mm^2": "Quadratmillimeter", "ft^2": "Quadratfuß",
  "inch^2": "Quadratzoll", "mi^2": "Quadratmeile Quadratmeilen", "m^3": "Kubikmeter Kubikmetern cbm",
  "cm^3": "Kubikzentimeter ccm", "ft^3": "Kubikfuß", "inch^3": "Kubikzoll", liter: "Litern", centiliter: "Zentiliter",
  deciliter: "Deziliter", hectoliter: "Hektoliter", gallon: "Gallone Gallonen", gram: "Gramm gr gr.", kilogram: "Kilogramm",
  milligram: "Milligramm", microgram: "Mikrogramm", tonne: "Tonnen", ounce: "Unze Unzen", ozt: "Feinunze Feinunzen",
  zentner: "deutsche_Zentner deutscher_Zentner",
  Pfund: "metrische_Pfund metrisches_Pfund", "km/h": "Stundenkilometer", knot: "Knoten",
  "°C": "Grad_Celsius Grad_C", "°F": "Grad_Fahrenheit Grad_F", K: "Grad_Kelvin", "°": "Grad", calorie: "Kalorie Kalorien",
  kcal: "Kilokalorie Kilokalorien", kWh: "Kilowattstunde Kilowattstunden", Wh: "Wattstunde Wattstunden",
  MWh: "Megawattstunde Megawattstunden", Ah: "Amperestunde Amperestunden", PS: "Pferdestärke Pferdestärken",
  "metric tablespoon": "Esslöffel Eßlöffel Essl. EL", "metric teaspoon": "Teelöffel Teel. TL", rpm: "U/min UpM",
  decagram: "Dekagramm Deka dag dkg", quintal: "Doppelzentner Dezitonne Dezitonnen dz dt",
  hPa: "Hektopascal", atm: "Atmosphäre Atmosphären",
})])

const THOUSAND_EUROS = glossary({ "thousand €": "T€ T_€ TEUR T_EUR TEuro" })

/** What may follow a number in any field. */
// prettier-ignore
const AFTER_NUMBERS = new Map([...THOUSAND_EUROS, ...glossary({
  thousand: "Tausend Tsd Tsd.", million: "Millionen Mio Mio. Mill.", billion: "Milliarde Milliarden Mrd Mrd. Mia.",
  trillion: "Billionen Bio Bio.", "%": "Prozent", "€": "Euro", bps: "Basispunkte",
})])

// prettier-ignore
const FUNCTIONS = glossary({
  sqrt: "Wurzel", sum: "Summe", mean: "Mittelwert", round: "Runden", gcd: "ggT", lcm: "kgV", fact: "Fakultät",
})

const OPERATORS = glossary({ of: "von", "*": "mal", "/": "geteilt_durch durch", "^": "hoch" })

// prettier-ignore
const FREQUENCIES = glossary({
  1: "jährlich effektiv", 2: "halbjährlich", 4: "vierteljährlich quartalsweise", 12: "monatlich", 52: "wöchentlich",
  365: "täglich", continuous: "stetig kontinuierlich",
})

// prettier-ignore
const CITIES = glossary({
  "Europe/Berlin": "München Köln Hamburg Frankfurt Stuttgart Deutschland", "Europe/Vienna": "Wien Österreich",
  "Europe/Zurich": "Zürich Genf Bern Schweiz", "Europe/Rome": "Rom Mailand", "Europe/Brussels": "Brüssel",
  "Europe/Lisbon": "Lissabon", "Europe/Copenhagen": "Kopenhagen", "Europe/Prague": "Prag", "Europe/Warsaw": "Warschau",
  "Europe/Athens": "Athen", "Europe/Moscow": "Moskau", "Africa/Cairo": "Kairo", "Africa/Johannesburg": "Kapstadt",
  "Asia/Shanghai": "Peking Schanghai", "Asia/Tokyo": "Tokio", "Asia/Singapore": "Singapur",
})

const DATE_WORDS = new Map([...WEEKDAYS, ...glossary({ at: "um", and: "und", to: "bis", none: "keine keins" })])

// prettier-ignore
const DURATION_WORDS = new Map([...TIMES, ...WEEKDAYS, ...glossary({
  and: "und", to: "bis", from: "von", with: "mit", minus: "abzüglich", break: "Pause Mittagspause", ago: "früher",
  later: "später",
})])

const HEMISPHERES = glossary({ N: "Nord", S: "Süd", E: "O Ost", "°": "Grad" })

const NO_LETTER = String.raw`(?![\p{L}_])`
const WORD_START = String.raw`(?<![\p{L}_/])`

/** Translates these words where `before` and `after` hold, but for the `names` that a worksheet defines. */
const translate = (
  draft: Draft,
  words: ReadonlyMap<string, string>,
  { before = WORD_START, after = NO_LETTER, names = new Set<string>() } = {},
): void =>
  draft.rewrite(new RegExp(`${before}${anyOf(words.keys())}${after}`, "giu"), ([word]) =>
    names.has(word) ? undefined : words.get(word.toLowerCase()),
  )

const refuse = (draft: Draft, pattern: RegExp, readings: readonly [string, string]): void => {
  const match = pattern.exec(draft.plain)
  if (match) throw new Doubt(spanOf(match), readings)
}

const readDates = (draft: Draft): void => {
  // 07.14.2025 can only have its month first, and the date reader then takes the others of its list that way.
  if (orderOf(draft.plain.split(/[\s,;]+/, 10_000)) === "month first") draft.keep(/\d\d?\.\d\d?\.\d{4}/g)
  draft.rewrite(
    new RegExp(
      String.raw`(?<![\d.]|\p{L})(\d\d?)(?:\. ?(\d\d?)\.|\.? ?(${anyOf(MONTHS.keys())})\.?) ?(\d{4})(?!\.?\d)`,
      "giu",
    ),
    ([, day = "", month, name = "", year = ""]) => isoDate(year, month ?? MONTHS.get(name.toLowerCase()) ?? "", day),
    "date",
  )
}

const readClocks = (draft: Draft): void =>
  draft.rewrite(
    /(?<![\d.,:])(\d\d?)(?:[.:](\d\d(?::\d\d)?))?(?: ?Uhr(?: (\d\d)(?![\d.:]))?|(?= ?(?:-|bis) ?\d\d?(?:[.:]\d\d)? ?Uhr))/gi,
    ([, hour = "", minute, later]) => `${hour}:${minute ?? later ?? "00"}`,
  )

/** 1:30 Std. is an hour and a half, and 1.30 Std. may be. */
const readHours = (draft: Draft): void => {
  const open = /(?<![\d.,])\d\d?\.(?!00)[0-5]\d(?= ?(?:h|std|stunden?)\b)/i.exec(draft.plain)
  if (open) throw new Doubt(spanOf(open), [open[0].replace(".", ":"), open[0].replace(".", ",")])
  draft.rewrite(/(?<=\d:\d\d) ?(?:stunden?\b|std\b\.?)/gi, () => "", "tidying")
}

const readScales = (draft: Draft, names?: Set<string>): void => {
  // A German Billion is an English trillion.
  refuse(draft, /(?<=\d ?)billions?\b/i, ["Milliarden", "Billionen"])
  refuse(draft, /(?<=\d ?)trillion(?:s|en)?\b/i, ["Billionen", "* 10^18"])
  const before = String.raw`(?<=(?:[\d)\0]|\d ?(?:million|${anyOf(AFTER_NUMBERS.keys())})) ?)`
  translate(draft, AFTER_NUMBERS, { before, ...(names && { names }) })
}

/** After an amount that follows `start`, the calculators take T for a trillion and B for a billion. */
const refuseLetters = (draft: Draft, start: string): void => {
  const letter = (one: string): RegExp =>
    new RegExp(String.raw`(?<=${start}[\d.,]{0,30}\d ?)${one}(?![\p{L}\d_])`, "iu")
  refuse(draft, letter("t"), ["Tausend", "Billionen"])
  refuse(draft, letter("b"), ["Milliarden", "Billionen"])
}

/** It is 500 g at a market, and also the name of the English pound. */
const POUND = /(?<!\p{L}|metrisches? )Pfund(?![\p{L}_\d]| *=)/iu

/** Units whose German spelling has two meanings of one kind, so that no check of units would catch the wrong one. */
const TWO_MEANINGS: ReadonlyArray<readonly [RegExp, readonly [string, string]]> = [
  [POUND, ["lb", "metrische Pfund"]],
  // It is 50 kg in Germany, and 100 kg in Austria and Switzerland.
  [/(?<!\p{L}|deutscher? )Zentner(?![\p{L}_\d]| *=)/iu, ["deutsche Zentner", "Doppelzentner"]],
  // Fm is a Festmeter of timber.
  [/(?<!\p{L})fm(?![\p{L}_\d]| *=)/iu, ["Kubikmeter", "femtometer"]],
]

const readSheetWords = (draft: Draft): void => {
  const names = namesIn(draft)
  // A unit may follow a scale, so the scales come first.
  readScales(draft, names)
  const asUnit = String.raw`(?<=(?:[\d)\0]|million)[ \t]{0,3}| (?:in|to|nach) )`
  for (const [{ source }, readings] of TWO_MEANINGS) refuse(draft, new RegExp(asUnit + source, "iu"), readings)
  // "in" is the inch after a number, and belongs to a loop after "for".
  draft.rewrite(
    new RegExp(
      String.raw`(?<=[^\d\s] )(?<!\bfor .{0,80})(?:in|nach)(?= (?!(?:to|in|nach|per|pro|mal|durch|hoch|mod) )[\p{L}°])`,
      "giu",
    ),
    () => "to",
  )
  const before = String.raw`(?<=[\d)\0] ?|\b(?:to|pro|per|[Mm]illion) |[\d\0] ?[\p{L}€$]{0,12}/|[€$] ?/)`
  translate(draft, UNITS, { before, names })
  translate(draft, new Map([["pro", "per"]]), { before: "(?<=\\S )", after: "(?= \\S)", names })
  refuseLetters(draft, String.raw`\p{Sc} ?`)
  readOperators(draft, names)
}

const readOperators = (draft: Draft, names = new Set<string>()): void => {
  translate(draft, FUNCTIONS, { after: String.raw`(?=\()`, names })
  translate(draft, OPERATORS, { before: String.raw`(?<=\S )`, after: "(?= \\S)", names })
}

const readNumber = (draft: Draft, { name }: Field): void => {
  translate(draft, FREQUENCIES, { before: "(?<=^ {0,9})", after: "(?= *$)" })
  draft.rewrite(/(?<=[\d%)]) ?p\. ?a\. *$/g, () => (name.startsWith("annual") ? "" : undefined), "tidying")
  draft.rewrite(/(?<=[\d)] ):(?= [-\d(])/g, () => "/")
  readScales(draft)
  if (name !== "equation") refuseLetters(draft, "")
  draft.rewrite(/(?<![\p{L}_])EUR(?![\p{L}_])/gu, () => "€", "tidying")
  readOperators(draft)
}

const read = (draft: Draft, field: Field): void => {
  const { kind } = field
  if (kind === "zone") {
    translate(draft, CITIES)
    return
  }
  if (kind === "coordinate") {
    draft.rewrite(/(?<![\d.,])\d+,\d+(?![\d.,])/g, ([run]) => run.replace(",", "."), "decimalComma")
    translate(draft, HEMISPHERES)
    return
  }
  draft.keep(isTabular(field) || kind === "date" ? /\d\d?:\d\d:\d\d\.\d+(?![\d.]*:)/g : FIXED)
  readDates(draft)
  if (kind === "date" || kind === "duration" || kind === "sheet") readClocks(draft)
  if (kind === "duration") readHours(draft)
  if (kind === "date") {
    draft.rewrite(
      /(?<!\p{L})(?:am|den) (?=[\0\p{L}])/giu,
      ({ index }) => (/\d ?$/.test(draft.before(index)) ? undefined : ""),
      "tidying",
    )
    translate(draft, DATE_WORDS)
    return
  }
  // 350,- is a whole amount.
  draft.rewrite(/(?<=\d),-{1,2}(?= ?(?:€|eur|[\t;|\r\n]|$))/gi, () => "", "tidying")
  if (isTabular(field)) {
    readCells(draft, field)
    // A table's headings are names, and must keep their words.
    if (kind === "table") {
      translate(draft, THOUSAND_EUROS, { before: String.raw`(?<=\d ?)` })
      return
    }
    readScales(draft)
    if (field.name !== "equations") refuseLetters(draft, String.raw`(?:^|[\n\t;|])[-+ \p{Sc}]{0,4}`)
    return
  }
  readExpressions(draft, field, FUNCTIONS)
  if (kind === "sheet") readSheetWords(draft)
  else if (kind === "number") readNumber(draft, field)
  else if (kind === "duration") {
    draft.rewrite(/^ *vor (?=\d)/gi, () => "-")
    translate(draft, DURATION_WORDS)
  } else {
    for (const [pattern, readings] of TWO_MEANINGS) refuse(draft, pattern, readings)
    translate(draft, new Map([...UNITS, ["pro", "per"], ["auf", "per"]]), { before: String.raw`(?<![\p{L}_])` })
    readScales(draft)
  }
}

export const german: Notation = {
  decimalMark: ",",
  groupMark: ".",
  read,
  writeDate: (year, month, day) => `${day}.${month}.${year}`,
  terms: TIMES,
  days: glossary({ 0: "heute jetzt", 1: "morgen", "-1": "gestern" }),
  ownWords: glossary({ Milliarden: "billion billions", Billionen: "trillion trillions" }),
}
