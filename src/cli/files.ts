import * as Effect from "effect/Effect"
import { createReadStream } from "node:fs"
import { readFile, stat } from "node:fs/promises"
import { text as readAll } from "node:stream/consumers"
import { limits } from "../errors/index.js"
import type { TableFile } from "../table/files.js"
import type { Exit } from "./exit.js"
import { misuse } from "./settings.js"

const cannotRead = (file: string) => (cause: unknown) =>
  misuse(`Cannot read ${file}: ${cause instanceof Error ? cause.message : String(cause)}`)

/** The text of a file, or of stdin for "-". */
export const read = (file: string): Effect.Effect<string, Exit> =>
  Effect.tryPromise({
    try: () => (file === "-" ? readAll(process.stdin) : readFile(file, "utf8")),
    catch: cannotRead(file),
  })

/** A table of this many bytes takes long enough to say so. */
const LARGE = 5_000_000

/** Rewrites the last line of a terminal. It is silent in a pipe. */
const status = (text: string): void => {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`)
}

const bytesOf = async (file: string): Promise<Uint8Array> => {
  const size = file === "-" ? 0 : (await stat(file)).size
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file, { highWaterMark: 1 << 20 })) {
    length += (chunk as Buffer).length
    if (Math.max(size, length) > limits.fileBytes)
      throw new RangeError(`a table may have ${limits.fileBytes / 1e6} MB.`)
    chunks.push(chunk as Buffer)
    if (size > LARGE) status(`Reading ${file}: ${Math.floor((100 * length) / size)}%`)
  }
  if (size > LARGE) status("")
  return Buffer.concat(chunks)
}

/** A table's file, or stdin for "-". */
export const readTableFile = (file: string): Effect.Effect<TableFile, Exit> =>
  Effect.tryPromise({
    try: async () => ({ name: file === "-" ? "stdin" : file, bytes: await bytesOf(file) }),
    catch: cannotRead(file),
  })

/** Says on a terminal that `work` is going on, if the table is large. */
export const workingOn = <A>({ name, bytes }: TableFile, work: Effect.Effect<A>): Effect.Effect<A> =>
  bytes.length <= LARGE
    ? work
    : Effect.acquireUseRelease(
        Effect.sync(() => status(`Working on ${name} (${Math.round(bytes.length / 1e6)} MB)…`)),
        () => work,
        () => Effect.sync(() => status("")),
      )
