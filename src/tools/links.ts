/** The addresses of a calculator's page, and of one answer on it. */
import { decimalAsText, isDecimal } from "./arguments/decimalJs.js"
import type { Locale } from "./Tool.js"

/** Longer addresses are cut by some chat apps, and refused by some proxies. */
export const LONGEST_ADDRESS = 2_000

/** Where a calculator's page is: under `publicUrl` if there is one, and otherwise an MCP resource. */
export const pageUrl = (name: string, locale: Locale, publicUrl?: string): string =>
  publicUrl === undefined ? `reckoner://${locale}/${name}` : `${publicUrl.replace(/\/$/, "")}/${locale}/${name}`

/** An argument as text that its reader takes for the same value. A list is JSON, which is never read as a paste. */
export const asText = (value: unknown): string => {
  if (Array.isArray(value))
    return JSON.stringify(value, (_, item: unknown) => (Array.isArray(item) || item === null ? item : asText(item)))
  if (isDecimal(value)) return decimalAsText(value)
  return Object.is(value, -0) ? "-0" : String(value)
}

/** Markdown reads * as emphasis, and a chat app leaves a link's last full stop, dash or underscore out of it. */
const UNSAFE_IN_PROSE = /\*|[-._]$/g

/** `page` with these fields as its query, unless that is too long. */
export const withQuery = (page: string, fields: Readonly<Record<string, string>>): string | undefined => {
  if (Object.values(fields).some(({ length }) => length > LONGEST_ADDRESS)) return undefined
  const query = new URLSearchParams(fields).toString()
  const address = `${page}?${query.replace(UNSAFE_IN_PROSE, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)}`
  return address.length > LONGEST_ADDRESS ? undefined : address
}

/** The address at which `page` shows the answer to these arguments, unless that is too long. */
export const answerUrl = (page: string, args: object, addressOf = withQuery): string | undefined => {
  const sent = Object.entries(args).filter(
    ([name, value]) => name !== "locale" && value !== null && value !== undefined,
  )
  if (sent.some(([, value]) => Array.isArray(value) && value.length > LONGEST_ADDRESS)) return undefined
  return addressOf(page, Object.fromEntries(sent.map(([name, value]) => [name, asText(value)])))
}
