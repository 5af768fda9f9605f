/** Sorting rows into classes, so that what depends only on a row's values is worked out once for each. */
import { hold, spend } from "../../budget/index.js"

export interface Classes {
  /** The class of each row. Classes are numbered in the order in which they first come. */
  readonly codes: Int32Array
  /** The first row of each class. */
  readonly firsts: Int32Array
}

/** The work of one pass over a row of a typed array. */
export const ROW_COST = 5
const HASH_COST = 60

export const integers = (length: number): Int32Array => {
  spend(ROW_COST * length)
  hold(Int32Array.BYTES_PER_ELEMENT * length)
  return new Int32Array(length)
}

export const rowsFrom = (length: number, rowAt: (place: number) => number = (place) => place): Int32Array => {
  const rows = integers(length)
  for (let place = 0; place < length; place++) rows[place] = rowAt(place)
  return rows
}

/** The rows, among the first `length`, of which `holds` is true. */
export const rowsWhere = (length: number, holds: (row: number) => boolean): Int32Array => {
  const rows = integers(length)
  let count = 0
  for (let row = 0; row < length; row++) if (holds(row)) rows[count++] = row
  return rows.slice(0, count)
}

/** The classes of rows with the same key, which is a whole number or NaN. */
export const classesBy = (keys: Int32Array | Float64Array): Classes => {
  const { length } = keys
  let [least, most] = [Infinity, -Infinity]
  for (let row = 0; row < length; row++) {
    const key = keys[row] as number
    if (key < least) least = key
    if (key > most) most = key
  }
  // Keys that lie close together are looked up by place, which is several times quicker than by hash.
  const span = Math.max(0, most - least + 1)
  const near = span <= 4 * length ? new Int32Array(span + 1).fill(-1) : undefined
  const far = new Map<number, number>()
  if (near === undefined) spend(HASH_COST * length)
  const [codes, firsts] = [integers(length), [] as number[]]
  for (let row = 0; row < length; row++) {
    const key = keys[row] as number
    const place = Number.isNaN(key) ? span : key - least
    let code = near ? (near[place] as number) : (far.get(key) ?? -1)
    if (code < 0) {
      code = firsts.push(row) - 1
      if (near) near[place] = code
      else far.set(key, code)
    }
    codes[row] = code
  }
  return { codes, firsts: Int32Array.from(firsts) }
}

/** The classes of `length` rows that are in the same class of every one of these. */
export const combined = (all: ReadonlyArray<Classes>, length: number): Classes => {
  if (all.length === 0) return classesBy(integers(length))
  return all.reduce((a, b) => {
    const [keys, width] = [new Float64Array(length), b.firsts.length]
    for (let row = 0; row < length; row++) keys[row] = (a.codes[row] as number) * width + (b.codes[row] as number)
    return classesBy(keys)
  })
}

/** Rows in the order of their keys, and where those of each key start. Rows with equal keys keep their order. */
export interface Buckets {
  readonly rows: Int32Array
  readonly starts: Int32Array
}

/** A counting sort of `rows`, whose keys are below `count`. */
export const bucketed = (rows: Int32Array, keys: Int32Array, count: number): Buckets => {
  const [starts, sorted] = [integers(count + 1), integers(rows.length)]
  for (let place = 0; place < rows.length; place++) (starts[(keys[rows[place] as number] as number) + 1] as number)++
  for (let key = 0; key < count; key++) (starts[key + 1] as number) += starts[key] as number
  const next = starts.slice()
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place] as number
    sorted[(next[keys[row] as number] as number)++] = row
  }
  return { rows: sorted, starts }
}

export const bucket = ({ rows, starts }: Buckets, key: number): Int32Array =>
  rows.subarray(starts[key], starts[key + 1])
