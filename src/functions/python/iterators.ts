/** Python's functions that give an iterator. In a sheet with no `def` or `import`, map and filter give lists. */
import { invalid, outside } from "../../errors/index.js"
import { asFunction, asList, type Cursor, cursorOver, isTrue, type Value } from "../../values/index.js"
import { Stream } from "../../values/Stream.js"
import type { Args } from "../Args.js"

export const cursorAt = (args: Args, index: number): Cursor =>
  args.at(index, () => cursorOver(args.value(index), args.name))

/** Gives the next item of each argument from `first` on, until one of them has none. */
export const inStep = (args: Args, first: number): (() => Value[] | undefined) => {
  const cursors = args.values.slice(first).map((_, index) => cursorAt(args, first + index))
  return () => {
    const row: Value[] = []
    for (const next of cursors) {
      const item = next()
      if (item === undefined) return undefined
      row.push(item)
    }
    return row
  }
}

const lazyInPython = (next: Cursor, args: Args): Value => {
  const stream = new Stream(next, args.values)
  return args.host.isPython ? stream : asList(stream, args.name)
}

/** `filter(f, items)`. */
export const filter = (args: Args): Value => {
  const [test, next] = [args.value(0), cursorAt(args, 1)]
  const keeps = (item: Value): boolean => isTrue(test.kind === "none" ? item : asFunction(test).call([item]))
  return lazyInPython(() => {
    let item = next()
    while (item && !keeps(item)) item = next()
    return item
  }, args)
}

export const iterators: Record<"map" | "iter" | "next", (args: Args) => Value> = {
  map: (args) => {
    const [f, next] = [args.at(0, () => asFunction(args.value(0))), inStep(args, 1)]
    return lazyInPython(() => {
      const row = next()
      return row && f.call(row)
    }, args)
  },
  iter: (args) => (args.value(0).kind === "iterator" ? args.value(0) : new Stream(cursorAt(args, 0), args.values)),
  next: (args) => {
    const [stream, fallback] = [args.value(0), args.values[1]]
    if (stream.kind !== "iterator")
      throw invalid(`next needs an iterator, not ${stream.described}.`, "Make one with iter(xs), or write xs[0].")
    args.host.changes()
    const item = stream.next() ?? fallback
    if (item) return item
    throw outside("There is no next item.", "Give a default, as in next(items, None).")
  },
}
