import { readForm } from "../../src/reference/languages/index.js"
import { calculators } from "../../src/tools/catalogue.js"
import { envelopeOf } from "../support/call.js"

/** The envelope for a form that was filled in like this. */
export const sent = (locale, name, fields) => {
  const { failure, args } = readForm(calculators.get(name), fields, locale)
  return failure ?? envelopeOf(name, args)
}

/** Each kind of field, as a calculator that gives back what it read. */
const PROBES = {
  amount: (principal) => ["loan_payment", { principal, annual_rate_percent: "0", months: "1" }],
  rate: (percent) => ["percentage", { op: "of", percent, value: "100" }],
  expression: (expression) => ["scientific_calculator", { expression }],
  sheet: (sheet) => ["calculate", { sheet }],
  data: (data) => ["calculate", { data, sheet: "sum(wert)" }],
  metres: (value) => ["convert_units", { value, to: "m" }],
  kilograms: (value) => ["convert_units", { value, to: "kg" }],
  mean: (values) => ["describe", { values }],
  transposed: (a) => ["matrix", { op: "transpose", a }],
  equations: (equations) => ["linear_system", { equations }],
  date: (date) => ["date_add", { date, duration: "0 days" }],
  afterNewYear: (duration) => ["date_add", { date: "2025-01-01", duration }],
  duration: (duration) => ["duration", { duration }],
}

export const typedAs = (locale, kind, text) => sent(locale, ...PROBES[kind](text))

/** The marked piece of a refused text, the ways to write it that were offered, and the result of each. */
export const choicesFor = async (locale, kind, text) => {
  const { error } = await typedAs(locale, kind, text)
  if (error?.type !== "AmbiguousInput") return error
  const { start, end } = error.position
  const offered = [...error.suggestion.matchAll(/`([^`]*)`/g)].map(([, reading]) => reading)
  const retries = offered.map((reading) => typedAs(locale, kind, text.slice(0, start) + reading + text.slice(end)))
  return [text.slice(start, end), ...(await Promise.all(retries)).map(({ result, error }) => result ?? error.message)]
}
