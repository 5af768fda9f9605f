/** Reading tables from the folder that the server was given. Nothing outside it is read, and nothing that is hidden. */
import * as Effect from "effect/Effect"
import { constants } from "node:fs"
import { open, opendir, realpath } from "node:fs/promises"
import { isAbsolute, join, relative, resolve, sep } from "node:path"
import { clip, InvalidArgument, LimitExceeded, limits, quote } from "../errors/index.js"
import type { TableFile } from "../table/files.js"
import type { Wanted } from "./files.js"

const TABLE = /\.(csv|tsv|txt|xls[xm]|json|jsonl|ndjson)$/i
/** A listing looks at this many entries, and names this many. */
const [MOST_SEEN, MOST_LISTED] = [5_000, 40]

/**
 * The path relative to the folder, or `undefined` if it leaves the folder, has a part that starts with a dot, or is no
 * table.
 */
const allowed = (folder: string, path: string): string | undefined => {
  const inner = relative(folder, resolve(folder, path))
  const isInside = !isAbsolute(inner) && inner.split(sep).every((part) => !part.startsWith("."))
  return isInside && TABLE.test(inner) ? inner : undefined
}

/** The tables in the folder, those nearest its top first. It follows no link. */
const listing = async (folder: string): Promise<string[]> => {
  const [found, pending] = [[] as string[], [""]]
  let seen = 0
  for (const inner of pending) {
    for await (const entry of await opendir(join(folder, inner)).catch(() => [])) {
      if (++seen > MOST_SEEN) return found
      const path = inner + entry.name
      if (entry.isDirectory() && !entry.name.startsWith(".")) pending.push(`${path}/`)
      else if (entry.isFile() && allowed(folder, path) !== undefined) found.push(path)
    }
  }
  return found
}

/** The share of their pairs of letters that two names have in common. */
const likeness = (one: string, other: string): number => {
  const [a, b] = [one, other].map(
    (name) => new Set(Array.from(name.toLowerCase().matchAll(/(?=(..))/g), ([, pair]) => pair)),
  )
  return a && b ? [...a].filter((pair) => b.has(pair)).length / (a.size + b.size) : 0
}

/** One error for a missing file and a forbidden one, so that it does not reveal whether a forbidden file exists. */
const notOffered = async (folder: string, path: string): Promise<InvalidArgument> => {
  const names = (await listing(folder))
    .map((name) => [name, likeness(name, path.slice(-200))] as const)
    .sort((a, b) => b[1] - a[1])
    .map(([name]) => name)
  const some = names.slice(0, MOST_LISTED).join(", ") + (names.length > MOST_LISTED ? ", …" : "")
  return new InvalidArgument({
    message: `${quote(path)} is not a CSV, TSV, xlsx or JSON file in the folder that Reckoner may read.`,
    suggestion:
      names.length === 0
        ? "That folder has none. Ask the user to put the file there, or paste it as data."
        : `Use one of its files, of which the nearest are: ${clip(some, 1_500)}.`,
    argument: "files",
  })
}

const tooLarge = (name: string): LimitExceeded =>
  new LimitExceeded({
    message: `With ${name}, the files have more than the ${limits.fileBytes / 1e6} MB that one call may read.`,
    suggestion: "Use fewer files, or ask the user to save only the rows and columns that are needed.",
    argument: "files",
  })

/** `undefined` if it may not be read. Its path is checked again once its links have been followed. */
const readInside = async (folder: string, path: string, room: number): Promise<TableFile | undefined> => {
  const inner = allowed(folder, path)
  const real = inner && (await realpath(join(folder, inner)))
  if (!inner || !real || allowed(folder, real) === undefined) return undefined
  // Without O_NONBLOCK, opening a named pipe would hold the worker until something wrote to it.
  const file = await open(real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const [name, stats] = [inner.replaceAll(sep, "/"), await file.stat()]
    if (stats.size > room) throw tooLarge(name)
    return stats.isFile() ? { name, bytes: await file.readFile() } : undefined
  } finally {
    await file.close()
  }
}

const readAll = async ({ folder, paths }: Wanted): Promise<TableFile[]> => {
  const files: TableFile[] = []
  for (const path of new Set(paths)) {
    const room = files.reduce<number>((left, { bytes }) => left - bytes.length, limits.fileBytes)
    const file = await readInside(folder, path, room).catch((thrown: unknown) => {
      if (thrown instanceof LimitExceeded) throw thrown
    })
    if (!file) throw await notOffered(folder, path)
    files.push(file)
  }
  return files
}

/** `folder` is a real path, with no links in it. */
export const readWanted = (wanted: Wanted): Effect.Effect<TableFile[], InvalidArgument | LimitExceeded> =>
  Effect.catchAllDefect(
    Effect.promise(() => readAll(wanted)),
    (thrown) =>
      thrown instanceof InvalidArgument || thrown instanceof LimitExceeded ? Effect.fail(thrown) : Effect.die(thrown),
  )
