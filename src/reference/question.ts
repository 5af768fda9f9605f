/** What a page was asked, by a link or by its form, and the address that asks it again. */
import { isRecord } from "effect/Predicate"
import { isInUnit, meaningsOf } from "../tools/arguments/synonyms.js"
import type { AnyCalculator } from "../tools/catalogue.js"
import type { Display } from "../tools/Display.js"
import type { Failure } from "../tools/envelope.js"
import { asText, withQuery } from "../tools/links.js"
import { unpackQuery, withPackedQuery } from "../tools/packedLinks.js"
import { type Locale, locales } from "../tools/Tool.js"
import { type FieldReading, readForm, words, writeField } from "./languages/index.js"

export type Fields = Readonly<Record<string, string>>

export interface Question {
  readonly tool: AnyCalculator
  readonly locale: Locale
  /** In the calculators' notation, which is the same in every language. */
  readonly args: Fields
  /** The same, as the form shows them. */
  readonly fields: ReadonlyMap<string, FieldReading>
  /** Why the form could not be read. The calculator must not run on it. */
  readonly failure?: Failure | undefined
}

/** In an address, `typed.years` is how `years` was typed. It is shown only if it means what `years` does. */
const TYPED = "typed."

/**
 * In a form, `picked.start` is the calendar beside `start`. It is always served empty, so a date in it overrides the
 * typed one.
 */
export const PICKED = "picked."

/** What chat apps, mail services and advertisers add to a link. Any other unknown name may be a misspelt argument. */
const TRACKING =
  /^(utm_.*|.*clid|[gw]braid|gad_.*|srsltid|_g[al]|mc_[ce]id|mkt_tok|_+hs.*|igsh(id)?|mibextid|si|ref(_src)?|spm|trk|isappinstalled)=|^from=(singlemessage|groupmessage|timeline)$/i

/** An optional field that was left empty is not sent. An unknown one is, for the calculator to refuse. */
const sentFields = (tool: AnyCalculator, given: Iterable<[string, string]>): Fields => {
  const fields = new Map(given)
  const schema = tool.inputSchema()
  const sent = new Map<string, string>()
  for (const [key, value] of fields) {
    const isListed = Object.hasOwn(schema.properties, key)
    if (key === "locale" || key.startsWith(TYPED) || (value === "" && !schema.required?.includes(key))) continue
    if (TRACKING.test(`${key.slice(0, 60)}=${value.slice(0, 20)}`)) continue
    // A model may have used another name for an argument, and the form has a field only for its own.
    const [meant, other] = isListed || key.length > 60 ? [] : meaningsOf(key, schema)
    const isSure = meant !== undefined && other === undefined && isInUnit(meant, key, value)
    sent.set(isSure && !sent.has(meant) && !fields.get(meant) ? meant : key, value)
  }
  return Object.fromEntries(sent)
}

const mapped = (fields: Fields, change: (text: string, name: string) => string): Fields =>
  Object.fromEntries(Object.entries(fields).map(([name, text]) => [name, change(text, name)]))

export const fromForm = (tool: AnyCalculator, locale: Locale, body: URLSearchParams): Question => {
  const typed = new Map([...body].filter(([key]) => !key.startsWith(PICKED)))
  for (const name of Object.keys(tool.inputSchema().properties)) {
    const picked = body.get(PICKED + name)
    if (picked) typed.set(name, writeField(tool, name, picked, locale))
  }
  // Whoever fills in what to predict wants the prediction.
  if (tool.name === "regression" && typed.get("predict") && !typed.get("measure")) typed.set("measure", "prediction")
  return { tool, locale, ...readForm(tool, sentFields(tool, typed), locale) }
}

const damaged = (locale: Locale): Failure => {
  const [message = "", suggestion = ""] = words[locale].damagedLink
  const error = { type: "InvalidArgument", message, suggestion, lang: locale } as const
  return { success: false, error }
}

export const fromLink = (tool: AnyCalculator, locale: Locale, link: URLSearchParams): Question => {
  const query = unpackQuery(link)
  if (query === undefined) return { tool, locale, args: {}, fields: new Map(), failure: damaged(locale) }
  const args = sentFields(tool, query)
  const written = mapped(args, (text, name) => writeField(tool, name, text, locale))
  const typed = mapped(written, (text, name) => query.get(TYPED + name) ?? text)
  const read = readForm(tool, typed, locale)
  const isFaithful = [...read.fields].every(
    ([name, field]) => field.typed === written[name] || (field.text === args[name] && !field.error),
  )
  return { tool, locale, args, fields: (isFaithful ? read : readForm(tool, written, locale)).fields }
}

/** A tool call, whose texts are shown as they were sent. `display` has them whatever name they were sent under. */
export const fromCall = (tool: AnyCalculator, sent: unknown, { sheet, draft }: Display): Question => {
  const given = Object.entries(isRecord(sent) ? sent : {}).filter(([, value]) => value !== null)
  const texts = given.map(([name, value]): [string, string] => [name, asText(value)])
  const locale = locales.find((one) => texts.some(([name, text]) => name === "locale" && text === one)) ?? "en"
  const args = { ...sentFields(tool, texts), ...(sheet && { sheet: sheet.text }), ...(draft && { text: draft.text }) }
  const fields = new Map(Object.entries(args).map(([name, text]) => [name, { typed: text, text, edits: [] }]))
  return { tool, locale, args, fields }
}

/** Room for the scheme, the host and the path that a relative address leaves out. */
const SITE = " ".repeat(100)

/** The relative address of a calculator's page with these fields, unless that is too long. */
export const addressOf = (page: string, fields: Fields): string | undefined =>
  (withQuery(SITE + page, fields) ?? withPackedQuery(SITE + page, fields))?.slice(SITE.length)

/** The address that reopens this answer, with the form as it was typed if there is room for that too. */
export const ownAddress = ({ tool, locale, args, fields, failure }: Question): string | undefined => {
  const plain = failure || Object.keys(args).length === 0 ? undefined : addressOf(tool.name, args)
  if (plain === undefined) return undefined
  const typed = [...fields]
    .filter(([name, field]) => field.typed !== writeField(tool, name, field.text, locale))
    .map(([name, field]) => [TYPED + name, field.typed] as const)
  return addressOf(tool.name, { ...args, ...Object.fromEntries(typed) }) ?? plain
}

/** The field in which a position in the calculator's reply can be found. */
export const sourceOf = ({ args, fields }: Question, name: string): FieldReading => {
  const [text = "", field] = [Object.hasOwn(args, name) ? args[name] : "", fields.get(name)]
  return field?.text === text ? field : { typed: text, text, edits: [] }
}
