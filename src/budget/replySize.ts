/** A reply takes up a model's context, so a sheet's or a draft's has a cap. docs/worksheets.md states it. */

/** In bytes of JSON. A few short fields and the notes come on top. */
export const REPLY_BYTES = 100_000

const encoder = new TextEncoder()
/** A text in which JSON takes one byte for each character. */
const PLAIN = /^[ !#-[\]-~]*$/

/** What `json` takes of a reply. */
export const bytesOf = (json: string | object): number =>
  typeof json === "string" && PLAIN.test(json) ? json.length + 2 : encoder.encode(JSON.stringify(json)).length
