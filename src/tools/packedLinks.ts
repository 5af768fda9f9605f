/** An address whose fields are too long for a query has them compressed, as one parameter. */
import { base64urlnopad } from "@scure/base"
import { isRecord, isString } from "effect/Predicate"
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate"
import { LONGEST_ADDRESS, withQuery } from "./links.js"

const PACKED = "packed"

/** They stay readable, so that a page can tell what a link to it is for before it does any work. */
const OWN = new Set(["csv", "run"])

/** Longer fields are not tried, and not read. */
const LONGEST_PACKED = 30_000

/** `page` with these fields packed into its query, unless that is too long. */
export const withPackedQuery = (page: string, fields: Readonly<Record<string, string>>): string | undefined => {
  const entries = Object.entries(fields)
  if (entries.reduce((sum, [name, text]) => sum + name.length + text.length, 0) > LONGEST_PACKED) return undefined
  const json = strToU8(JSON.stringify(Object.fromEntries(entries.filter(([name]) => !OWN.has(name)))))
  if (json.length > LONGEST_PACKED) return undefined
  const packed = base64urlnopad.encode(deflateSync(json, { level: 9 }))
  return withQuery(page, { [PACKED]: packed, ...Object.fromEntries(entries.filter(([name]) => OWN.has(name))) })
}

/** A query with its packed fields written out, unless they are damaged. */
export const unpackQuery = (query: URLSearchParams): URLSearchParams | undefined => {
  const packed = query.get(PACKED)
  if (packed === null) return query
  if (packed.length > LONGEST_ADDRESS) return undefined
  try {
    const json = inflateSync(base64urlnopad.decode(packed))
    const fields: unknown = json.length <= LONGEST_PACKED && JSON.parse(strFromU8(json))
    if (!isRecord(fields) || !Object.values(fields).every(isString)) return undefined
    const others = [...query].filter(([name]) => name !== PACKED)
    return new URLSearchParams([...Object.entries(fields as Record<string, string>), ...others])
  } catch {
    return undefined
  }
}
