/** `join`, which pairs the rows of two tables that have equal keys. */
import { note, type Task } from "../../budget/index.js"
import { grouped, invalid, quote } from "../../errors/index.js"
import type { Node } from "../../syntax/tree.js"
import { pathOf, ungrouped } from "../../syntax/walk.js"
import { checkLength, Stray, type Value } from "../../values/index.js"
import * as T from "../../values/tables/index.js"
import type { Form } from "../entry.js"
import { asTable, blaming, openFrom, Over } from "./Over.js"
import { spreadOut } from "./rows.js"

/** Maps the left side of each `a.sku == b.code` to its right side. Both sides become arguments of their own. */
const partners = new WeakMap<Node, Node>()

const isOf = (side: Node, table: Node | undefined): boolean => {
  const path = table && pathOf(table)
  return path !== undefined && "of" in side && pathOf(side.of)?.join() === path.join()
}

/** `a.sku` and `a["SKU"]` as the column's name in quotes. */
const asColumn = (side: Node): Node => {
  if (side.kind === "member") return { kind: "string", ...side.name }
  return side.kind === "index" && side.index.kind === "string" ? side.index : side
}

const withSides = (key: Node, left: Node | undefined, right: Node | undefined): Node[] => {
  const node = ungrouped(key)
  if (node.kind === "and") return node.operands.flatMap((one) => withSides(one, left, right))
  if (node.kind !== "comparison") return [asColumn(node)]
  const [link, more] = node.links
  if (link?.operator !== "==" || more)
    throw invalid("join pairs rows whose keys are equal.", "Write a.x == b.y, and filter the result for the rest.", key)
  const [x, y] = [node.first, link.operand]
  const isSwapped = (isOf(x, right) && !isOf(x, left)) || (isOf(y, left) && !isOf(y, right))
  const [own, other] = [asColumn(isSwapped ? y : x), asColumn(isSwapped ? x : y)]
  partners.set(own, other)
  return [own, other]
}

/** A key's cells in each table, and the columns that it is. */
interface Key {
  readonly node: Node
  readonly cells: readonly [T.Cells, T.Cells]
  readonly fields: readonly [T.Field | undefined, T.Field | undefined]
}

const kindOf = (value: Value): string => {
  if (value.kind !== "quantity") return value.described
  return value.measure.isNumber ? "a number" : value.described
}

/** Keys of two kinds would match nothing, as the text 02134 and the number 2134 do. */
const checkKinds = (sides: Key["cells"]): void => {
  const [a = [], b = []] = sides.map((cells) => cells.distinct().filter(({ kind }) => kind !== "missing"))
  const kindsIn = (values: ReadonlyArray<Value>): Set<string> =>
    new Set(values.filter((value) => !(value instanceof Stray)).map(kindOf))
  const [[mine], theirs] = [kindsIn(a), kindsIn(b)]
  const unread = [a, b].find((values) => values.length > 0 && kindsIn(values).size === 0)?.[0]
  if (unread instanceof Stray) throw unread.refusal()
  if (mine === undefined || theirs.size === 0 || theirs.has(mine)) return
  throw invalid(
    `This key is ${mine} in the first table, and ${[...theirs].join(" or ")} in the second.`,
    "Make them one kind first, as in a.key = value(a.key), which reads texts as numbers.",
  )
}

/** `matched`, for numbers of one unit and as many places, without making each of them. */
const matchedCounts = (a: T.Decimals, b: T.Decimals): Int32Array => {
  const counts = T.doubles(a.length + b.length)
  counts.set(b.counts)
  counts.set(a.counts, b.length)
  const { codes, firsts } = T.classesBy(counts)
  return T.rowsFrom(counts.length, (place) => {
    const first = firsts[codes[(place + b.length) % counts.length] as number] as number
    return first < b.length && !Number.isNaN(counts[first]) ? first : T.NO_ROW
  })
}

/** For each row of both tables, one after the other, the first row of the second that has its key, or `NO_ROW`. */
const matched = ({ cells: sides }: Key): Int32Array => {
  const [a, b] = sides
  if (a instanceof T.Decimals && b instanceof T.Decimals && a.places === b.places && a.measure.equals(b.measure))
    return matchedCounts(a, b)
  checkKinds(sides)
  const finder = T.finderOf(sides[1])
  const firstOf = (value: Value): number =>
    value.kind === "missing" ? T.NO_ROW : (finder.rowsOf(value, "exactly")[0] ?? T.NO_ROW)
  const all = T.integers(sides[0].length + sides[1].length)
  sides.forEach((cells, side) => {
    const [{ codes, firsts }, offset] = [cells.classes, side * sides[0].length]
    const found = firsts.map((row) => firstOf(cells.at(row)))
    for (let row = 0; row < cells.length; row++) all[offset + row] = found[codes[row] as number] as number
  })
  return all
}

const HOWS = ["inner", "left", "right", "outer"] as const

const rowsCalled = (count: number, side: string, what: string): string[] =>
  count === 0 ? [] : [`${what} ${grouped(count)} row${count === 1 ? "" : "s"} of the ${side} table`]

/** The row of each table in each row of the result, which follows the first table. A blank key matches nothing. */
const paired = (
  keys: ReadonlyArray<Key>,
  lengths: readonly [number, number],
  how: (typeof HOWS)[number],
): [Int32Array, Int32Array] => {
  const [mine, theirs] = lengths
  const found = keys.map((key) => blaming(key.node, () => matched(key)))
  const { codes, firsts } = T.combined(found.map(T.classesBy), mine + theirs)
  const buckets = T.bucketed(T.rowsFrom(theirs), codes.subarray(mine), firsts.length)
  const sizes = firsts.map((row, code) =>
    found.some((all) => all[row] === T.NO_ROW) ? 0 : T.bucket(buckets, code).length,
  )
  const isUsed = new Uint8Array(firsts.length)
  let [pairs, lonely, repeated] = [0, 0, 0]
  for (const code of codes.subarray(0, mine)) {
    const size = sizes[code] as number
    pairs += size
    if (size === 0) lonely++
    else isUsed[code] = 1
    if (size > 1) repeated++
  }
  const unused = T.rowsWhere(theirs, (row) => isUsed[codes[mine + row] as number] === 0)
  const [keepsMine, keepsTheirs] = [how === "left" || how === "outer", how === "right" || how === "outer"]
  const count = pairs + (keepsMine ? lonely : 0) + (keepsTheirs ? unused.length : 0)
  checkLength(count)
  const [left, right] = [T.integers(count).fill(T.NO_ROW), T.integers(count).fill(T.NO_ROW)]
  let next = 0
  for (let row = 0; row < mine; row++) {
    const code = codes[row] as number
    const [start, size] = [buckets.starts[code] as number, sizes[code] as number]
    if (size === 0 && keepsMine) left[next++] = row
    for (let place = start; place < start + size; place++, next++) {
      left[next] = row
      right[next] = buckets.rows[place] as number
    }
  }
  if (keepsTheirs) right.set(unused, next)
  const unmatched = [
    ...rowsCalled(lonely, "first", keepsMine ? "kept" : "dropped"),
    ...rowsCalled(unused.length, "second", keepsTheirs ? "kept" : "dropped"),
  ]
  if (unmatched.length > 0) note(`join ${unmatched.join(" and ")} that had no match.`)
  for (const rows of rowsCalled(repeated, "first", "repeated")) note(`join ${rows} that had several matches.`)
  return [left, right]
}

/** The columns of both. A key that has one name in both is kept once, and any other name that both have gets `_2`. */
const merged = (a: T.Table, b: T.Table, keys: ReadonlyArray<Key>, [left, right]: [Int32Array, Int32Array]): T.Table => {
  const twinOf = (field: T.Field): T.Field | undefined =>
    keys.find(({ fields: [x, y] }) => x === field && y?.name === x.name)?.fields[1]
  const [twins, hasGaps] = [a.fields.map(twinOf), left.includes(T.NO_ROW)]
  const fields = a.take(left).fields.map((field, place) => {
    const twin = twins[place]
    if (!twin || !hasGaps) return field
    const either = (row: number): Value => (left[row] === T.NO_ROW ? twin.at(right[row] as number) : field.at(row))
    return T.Field.of(field.name, T.packed(left.length, either), field.heading)
  })
  const composed = new Map<Int32Array, Int32Array>()
  for (const field of b.fields.filter((one) => !twins.includes(one))) {
    const isTaken = (name: string): boolean => fields.some((one) => one.name === name)
    let { name } = field
    for (let count = 2; isTaken(name); count++) name = `${field.name}_${count}`
    if (name !== field.name) note(`Both tables have a column ${quote(field.name)}. That of the second is now ${name}.`)
    fields.push(field.take(right, composed, name, name === field.name ? field.heading : name))
  }
  return new T.Table(fields, left.length)
}

export const join: Form = {
  reread: (args) => [
    ...args.slice(0, 2),
    ...spreadOut(args.slice(1))
      .slice(1)
      .flatMap((key) => withSides(key, args[0], args[1])),
  ],
  binds: (args) => openFrom(2, args),
  *run(call): Task<Value> {
    const [first, second, ...rest] = call.node.args
    const [a, b] = [first, second].map((node) => {
      const value = call.evaluate(node)
      if (value.kind === "text" || value.kind === "list")
        throw invalid(
          "join pairs the rows of two tables.",
          'For texts, write ", ".join(xs), and for lists concat(a, b).',
          node,
        )
      return new Over(call, asTable(value, "join", node))
    }) as [Over, Over]
    const nodes = [...rest, ...call.node.keywords.flatMap(({ text, value }) => (text === "on" ? value : []))]
    const keys = nodes
      .filter((node) => !nodes.some((other) => partners.get(other) === node))
      .map((node): Key => {
        const other = partners.get(node) ?? node
        const cells = [a.each(node, "A key of join", false), b.each(other, "A key of join", false)] as const
        return { node, cells, fields: [a.fieldOf(node), b.fieldOf(other)] }
      })
    if (keys.length === 0) {
      const shared = a.table.fields.find(({ name }) => b.isColumn(name))?.name
      throw invalid("join needs a key.", `Call it as join(a, b, ${shared ?? "a.sku == b.code"}).`)
    }
    yield
    return merged(a.table, b.table, keys, paired(keys, [a.table.length, b.table.length], a.choice("how", HOWS)))
  },
}
