/** Reasons to think that a total that is not the sum of its rows was never meant to be. */
import { currencyOf } from "../../text/index.js"
import type { Amount } from "../judge/Amount.js"
import { type Entry, type Grid, MOST_COLUMNS, type Row } from "./Grid.js"

const RATE =
  /\b(?:rates?|avg|average|mean|median|ratio|margin|growth|change|yoy|per|each|unit (?:price|cost)|min|max|peak|p\d\d|unique|distinct|cumulative|running|balance|score|rating|rank|year|id|index|density|speed|throughput|latency|accuracy|coverage|ctr|cpc|cpa|roi|roas|aov|arpu|apr|yield|db|dba|uncertainty|error|sd|einzelpreis|stückpreis|satz|durchschnitt)\b|单价|率|平均/i
/** Money by the month, and the like, is still added up. */
const PER_PERIOD = /(?:\bper|\/) ?(?:month|mo|year|yr|week|day|person|serving)\b/gi

const kindOf = ({ figure: { text, isPercent }, unit }: Entry): string =>
  (isPercent ? "%" : currencyOf(/\p{Sc}|[A-Z]{3}/u.exec(text)?.[0] ?? "")) + unit.replace(PER_PERIOD, "").toLowerCase()

/** Whether a column holds rates, or numbers of different kinds. */
export const isNoSum = (heading: string, entries: ReadonlyArray<Entry>, stated: Entry, sum: Amount): boolean => {
  const kinds = new Set([...entries, stated].filter(({ figure }) => !figure.value.isZero()).map(kindOf))
  const periods = new Set(entries.map(({ unit }) => unit))
  // Accountants put the sign on the first row and the total alone.
  const isSignedOnce =
    (entries.length > 3 || kindOf(stated) === "") && entries.slice(1).every((entry) => kindOf(entry) === "")
  const isOneKind =
    kinds.size === 1 || (kinds.size === 2 && kinds.has("") && (isSignedOnce || new Set(entries.map(kindOf)).size === 1))
  if (!isOneKind || periods.size > 1 || (stated.unit !== "" && !periods.has(stated.unit) && !periods.has("")))
    return true
  const isPercent = stated.figure.isPercent || heading.includes("%")
  if (isPercent)
    return !/share|weight|allocation|of total|anteil|占比/i.test(heading) || Math.abs(sum.value.toNumber() - 100) > 30
  return RATE.test(heading.replace(PER_PERIOD, ""))
}

export interface Total {
  readonly grid: Grid
  /** The rows above it. */
  readonly rows: ReadonlyArray<Row>
  readonly row: Row
  readonly column: number
  readonly stated: Entry
  readonly sum: Amount
  /** Whether another column of its row does add up. */
  readonly isBorneOut: boolean
}

const FACTOR =
  /\b(?:(?:price|cost|rate|fee|pay) per|unit (?:price|cost)|rate$|quantity|qty|number of|multiplier|term$|(?:min|max)(?:imum)?$|mean$|median|average)|单价|数量/i
const PERIODIC = /\b(?:monthly|annual|yearly|weekly|daily|per \w+|upfront|one-time)\b|\/(?:mo|yr|year)/i
const REPEATED = /(?<![\d ]) ?\(?[x×*] ?\d+\)?$|\((?:each|per \w+)\)/i
/** Words of a total's label that leave it the plain sum. */
const PLAIN_WORDS =
  /\b(?:(?:sub-?|grand )?totals?|sum|of|all|the|due|payable|amount|costs?|price|expenses?|spend(?:ing)?|budget|estimated?|revenues?|sales|income|assets|liabilities|equity|operating|current|fixed|variable|monthly|annual|weekly|daily|project|trip|invoice|order|hours|time|calories|charges|fees|deductions|compensation|a pagar|a payer|usd|eur|gbp)\b|[^\p{L}\d]/giu
const PARTIAL =
  /\btop (?:\d+|three|five|ten)|\b(?:(?:\d+|three|four|five|ten|the) (?:largest|biggest) \w+s|selected|highlights|excerpt|not (?:shown|listed)|omitted|total (?:also )?includes|first \d+ rows)\b/i
const OVERLAPPING =
  /\b(?:overlaps?|more than one|multiple (?:answers|responses)|in parallel|concurrent\w*|double[- ]count\w*|eliminations)\b/i
const DISOWNED =
  /\b(?:wrong|incorrect|mistakes?|errors? in|(?:does|do)(?:n't| not) (?:add up|match)(?![^.]*round)|total should (?:be|read))\b/i

/** Words of a total's label that make it some other figure. */
const OTHER_WORDS =
  /\d|\b(?:interest|paid|sav\w+|after|before|with\w*|incl\w*|excl\w*|inkl|per|over|for|net|balance|overall|saldo|return|unique|tax|vat|ttc|brutto|adjusted|weighted|rounded|available|remaining|possible)\b/i

const numberIn = (row: Row, column: number): number => row.entries[column]?.figure.value.toNumber() ?? NaN

/** The rows that a total most likely covers. */
const itemsOf = ({ rows, column }: Total): Row[] => {
  const isItem = (row: Row): boolean => row.total === undefined && row.entries[column] !== undefined
  const section = rows.slice(rows.findLastIndex(({ total }) => total !== undefined) + 1).filter(isItem)
  return section.length > 1 ? section : rows.filter(isItem)
}

const shows = ({ stated: { figure } }: Total, value: number): boolean =>
  Math.abs(figure.value.toNumber() - value) <= figure.step.toNumber()

const mayBeAverage = (total: Total, items: ReadonlyArray<Row>): boolean => {
  const values = items.map((row) => numberIn(row, total.column))
  const value = total.stated.figure.value.toNumber()
  const leavesOneOut = values.length > 3 && values.some((one) => shows(total, total.sum.value.toNumber() - one))
  return value >= Math.min(...values) && value <= Math.max(...values) && !leavesOneOut
}

/** As when a column of prices is totalled by their quantities, or a month's costs for a year. */
const isWorkedOtherwise = (total: Total, items: ReadonlyArray<Row>): boolean => {
  const { grid, column } = total
  const sum = total.sum.value.toNumber()
  const weighted = grid.headings
    .slice(0, MOST_COLUMNS)
    .map((_, other) => items.reduce((all, row) => all + numberIn(row, column) * numberIn(row, other), 0))
  const product = items.reduce((all, row) => all * numberIn(row, column), 1)
  const scaled = [12, 52, 60, 365, 1e3, 1e6].flatMap((factor) => [sum * factor, sum / factor])
  return [...weighted, product, ...scaled].some((value) => shows(total, value))
}

/** Whether its label, or those of its rows, show that it is more than their sum. */
const isLabelledOtherwise = ({ grid, row }: Total, items: ReadonlyArray<Row>, ratio: number): boolean => {
  const labels = items.map(({ label }) => label.replace(/\(.*\)/, "").trim())
  const isPeriodic = labels.some((label) => PERIODIC.test(label))
  if (labels.some((label) => FACTOR.test(label)) || (isPeriodic && ratio > 1.5)) return true
  if (row.total === "plain" && !/\(.*(?:\d|incl|with|after|year|annual)/i.test(row.label)) return false
  if (OTHER_WORDS.test(row.label) || (isPeriodic && items.length < 4) || !(ratio > 0.6 && ratio < 1.5)) return true
  const heading = grid.headings.join().toLowerCase()
  const words = row.label.replace(PLAIN_WORDS, " ").toLowerCase().split(" ")
  const isPlain = /subtotal/i.test(row.label) || words.every((word) => heading.includes(word))
  const closesTable = row === grid.rows.at(-1) && items.length > 2 && grid.rows.at(-2)?.total === undefined
  return !isPlain && !(closesTable && ratio > 0.8 && ratio < 1.25)
}

export const doubtAboutTotal = (total: Total): string | undefined => {
  const { grid, row, stated, sum, isBorneOut } = total
  const items = itemsOf(total)
  const ratio = stated.figure.value.toNumber() / sum.value.toNumber()
  if (mayBeAverage(total, items)) return "It may be an average, and not a sum."
  if (grid.mentions(DISOWNED)) return "The text may be quoting it, or calling it false."
  const isRepeated = ratio > 1 && items.some(({ label }) => REPEATED.test(label))
  const isPlausible = (ratio > 0.5 && ratio < 2) || (row.total === "plain" && stated.figure.isMoney)
  const isNoPlainSum = isBorneOut ? !isPlausible : isLabelledOtherwise(total, items, ratio)
  if (isRepeated || isNoPlainSum || isWorkedOtherwise(total, items)) return "It may not be the sum of its rows."
  const isIncomplete = !isBorneOut && grid.mentions(ratio > 1 ? PARTIAL : OVERLAPPING)
  return isIncomplete ? "The table may not show every row, or its rows may overlap." : undefined
}
