/** `group` and `pivot`, which make one value of the rows that share their keys. */
import { held, releaseTo, type Task } from "../../budget/index.js"
import { ambiguous, amending, clip, grouped, invalid, limits, quote, tooMuch } from "../../errors/index.js"
import type { Node } from "../../syntax/tree.js"
import { namesIn, ungrouped } from "../../syntax/walk.js"
import { type Value, written } from "../../values/index.js"
import * as T from "../../values/tables/index.js"
import type { Form, FormCall } from "../entry.js"
import { membershipIn, totalsIn } from "./aggregates.js"
import { groupingOf, noteBlanks } from "./grouping.js"
import { asTable, blaming, openFrom, Over } from "./Over.js"
import { spreadOut } from "./rows.js"

interface Argument {
  readonly node: Node
  readonly name: string | undefined
}

/** The rows of each group, in the order of the keys, and the keys' own columns. */
interface Groups extends T.Buckets {
  readonly count: number
  readonly keys: ReadonlyArray<T.Field>
}

/** `month(date)` is named month, and `sum(qty)` sum_qty. */
const nameFor = (node: Node, isTotal: boolean): string => {
  if (node.kind === "member") return node.name.text
  const callee = node.kind === "call" ? [node.callee.text] : []
  const words = callee.length > 0 && !isTotal ? callee : [...callee, ...namesIn(node).map(({ text }) => text)]
  return T.snakeCase([...new Set(words)].slice(0, 4).join("_")) || "key"
}

const keyOf = (over: Over, { node, name }: Argument): T.Field => {
  const field = over.fieldOf(node)
  if (field) return field.take(undefined, undefined, name, name)
  return T.Field.of(name ?? nameFor(ungrouped(node), false), over.each(node, "A key"))
}

const groupsOf = (keys: ReadonlyArray<T.Field>, length: number, at: ReadonlyArray<Argument>): Groups => {
  const ranks = keys.map((key, place) => blaming(at[place]?.node, () => T.ranksOf(key.cells, "keys")))
  const rows = T.sortedRows(ranks, length)
  const isFirst = new Uint8Array(length).fill(1, 0, 1)
  for (const { keys: own } of ranks) {
    for (let place = 1; place < length; place++)
      if (own[rows[place] as number] !== own[rows[place - 1] as number]) isFirst[place] = 1
  }
  const places = keys.length === 0 ? Int32Array.of(0) : T.rowsWhere(length, (place) => isFirst[place] === 1)
  const firsts = places.map((place) => rows[place] as number)
  const starts = T.rowsFrom(places.length + 1, (place) => places[place] ?? length)
  return {
    rows,
    starts,
    count: places.length,
    keys: keys.map((key) => T.Field.of(key.name, key.cells.take(firsts), key.heading)),
  }
}

/** Refuses what would be the same in every group, or would search a whole column, where one row's value is likely meant. */
const checkTotal = ({ isColumn, table, call }: Over, node: Node, isEarlier: (name: string) => boolean): void => {
  const totals = totalsIn(node, isColumn, call.host)
  const isOwn = totals.some(({ isOfRows }) => isOfRows) || namesIn(node).some(({ text }) => isEarlier(text))
  const stray = totals.find(({ of, isOfRows }) => !isOfRows && (!isOwn || of.kind === "name"))
  if (stray) {
    throw invalid(
      `This ${stray.call.callee.text} names no column of the table, so it would be the same in every group.`,
      `Write a column by its name alone, or first add it, as in t.net = …. ${table.listing}`,
      stray.call,
    )
  }
  const search = membershipIn(node, isColumn)
  if (search === undefined) return
  throw ambiguous(
    "Here `in` could look in the group's whole column, or in each row's text.",
    'For each row, write isnumber(find("part", column)). For the column, write any(column == "label").',
    search,
  )
}

/** An aggregate's value in each group. It may use those that `earlier` has. */
const totalled = (over: Over, groups: Groups, node: Node, earlier: ReadonlyArray<T.Field>): T.Cells => {
  const { host } = over.call
  const names = over.call.namesIn(node)
  const columns = names.map((name) => over.fieldNamed(name)?.cells)
  const results = names.map((name) => earlier.find((field) => field.name === name))
  const state = groupingOf(host)
  const [outer, blanks] = [{ ...state }, new Map<string, number>()]
  const where = (group: number): string =>
    groups.keys.length === 0
      ? ""
      : ` This is in the group ${clip(groups.keys.map((key) => written(key.at(group))).join(", "), 100)}.`
  const valueIn = (group: number): Value => {
    const [rows, before] = [T.bucket(groups, group), held()]
    Object.assign(state, { size: rows.length, blanks })
    const values = columns.map((cells, place) => (cells ? new T.Column(cells.take(rows)) : results[place]?.at(group)))
    const value = amending(
      ({ _tag, message }) =>
        _tag === "DomainError" || _tag === "DivisionByZero" ? { message: message + where(group) } : {},
      () => over.evaluate(node, values),
    )
    if (T.isShareable(value)) releaseTo(before + RESULT_BYTES)
    if (value.snapshot === undefined) return value
    throw invalid(
      `An aggregate must have one value for each group, and this has ${value.described}.`,
      "Put each column inside a function such as sum, mean or first.",
      node,
    )
  }
  try {
    return T.packed(groups.count, valueIn)
  } finally {
    Object.assign(state, outer)
    for (const [name, count] of blanks) noteBlanks(host, name, count)
  }
}

/** The memory that stays charged for a group's value, once the work on that group has been released. */
const RESULT_BYTES = 600

/** The table's own rows, and the arguments after it as keys and aggregates. */
const readArguments = (call: FormCall, verb: string): { over: Over; keys: Argument[]; totals: Argument[] } => {
  const [source, ...rest] = call.node.args
  const over = new Over(call, asTable(call.evaluate(source), verb, source))
  const [keys, totals]: [Argument[], Argument[]] = [[], []]
  const isEarlier = (word: string): boolean => !over.isColumn(word) && totals.some(({ name }) => name === word)
  const named = call.node.keywords.map(({ text, value }) => ({ node: value, name: text }))
  for (const argument of [...rest.map((node) => ({ node, name: undefined })), ...named]) {
    const { node } = argument
    const found = totalsIn(node, over.isColumn, call.host)
    const words = call.namesIn(node)
    const isTotal =
      found.some(({ isOfRows }) => isOfRows) ||
      words.some(isEarlier) ||
      (found.length > 0 && !words.some(over.isColumn))
    const [measured] = node.kind === "call" && /^len(gth)?$/.test(node.callee.text) ? node.args : []
    if (!isTotal && measured?.kind === "name") {
      throw ambiguous(
        "This len could count the group's rows, or the characters in each row.",
        `For the rows, write count(). For the characters, write len(str(${measured.text})).`,
        node,
      )
    }
    if (isTotal) checkTotal(over, node, isEarlier)
    ;(isTotal ? totals : keys).push(argument)
  }
  return { over, keys, totals }
}

const checkNames = (fields: ReadonlyArray<T.Field>): void => {
  const twice = fields.find(({ name }, place) => fields.findIndex((other) => other.name === name) < place)
  if (twice === undefined) return
  throw invalid(
    `Two columns would be named ${quote(twice.name)}.`,
    "Give one a name of its own, as in total = sum(qty).",
  )
}

export const group: Form = {
  reread: spreadOut,
  binds: (args) => openFrom(1, args),
  *run(call): Task<Value> {
    const { over, keys, totals } = readArguments(call, "group")
    if (keys.length + totals.length === 0)
      throw invalid("group needs a key or an aggregate.", "Call it as group(t, region, total = sum(qty)).")
    const columns = keys.map((key) => keyOf(over, key))
    const groups = groupsOf(columns, over.table.length, keys)
    const results: T.Field[] = []
    for (const { node, name } of totals) {
      yield
      results.push(T.Field.of(name ?? nameFor(node, true), totalled(over, groups, node, results)))
    }
    checkNames([...groups.keys, ...results])
    return new T.Table([...groups.keys, ...results], groups.count)
  },
}

const MOST_COLUMNS = 1_000

const headingOf = (key: Value): string =>
  key.kind === "text" ? key.text : key.kind === "missing" ? "blank" : written(key)

export const pivot: Form = {
  reread: spreadOut,
  binds: (args) => openFrom(1, args),
  *run(call): Task<Value> {
    const { over, keys, totals } = readArguments(call, "pivot")
    const [total, more] = totals
    if (keys.length < 2 || total === undefined || more)
      throw invalid("pivot needs two keys and one aggregate.", "Call it as pivot(t, region, year(date), sum(qty)).")
    const columns = keys.map((key) => keyOf(over, key))
    const cells = groupsOf(columns, over.table.length, keys)
    const down = groupsOf(cells.keys.slice(0, -1), cells.count, keys)
    const across = groupsOf(cells.keys.slice(-1), cells.count, keys.slice(-1))
    if (across.count > MOST_COLUMNS || across.count * down.count > limits.sheetItems) {
      throw tooMuch(
        `This pivot would have ${grouped(down.count)} rows and ${grouped(across.count)} columns.`,
        `It may have ${grouped(MOST_COLUMNS)} columns and ${grouped(limits.sheetItems)} cells. Use group with the same keys.`,
      )
    }
    yield
    const [values, rowOf] = [totalled(over, cells, total.node, []), T.integers(cells.count)]
    for (let row = 0; row < down.count; row++) for (const cell of T.bucket(down, row)) rowOf[cell] = row
    const headings = Array.from({ length: across.count }, (_, place) =>
      headingOf((across.keys[0] as T.Field).at(place)),
    )
    const names = T.namesFor([...down.keys.map(({ name }) => name), ...headings]).slice(down.keys.length)
    const spread = headings.map((heading, place) => {
      const rows = T.integers(down.count).fill(T.NO_ROW)
      for (const cell of T.bucket(across, place)) rows[rowOf[cell] as number] = cell
      return T.Field.of(names[place] ?? heading, values.take(rows), heading)
    })
    checkNames(down.keys)
    return new T.Table([...down.keys, ...spread], down.count)
  },
}
