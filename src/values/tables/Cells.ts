/** The values of a column, held compactly. They never change, so tables share them. */
import { BYTES, held, hold, releaseTo, renew, spend } from "../../budget/index.js"
import { Rational } from "../../numeric/index.js"
import { Measure } from "../../units/algebra/Measure.js"
import type { Census } from "../memory.js"
import { MISSING } from "../Missing.js"
import { Quantity } from "../Quantity.js"
import type { Value } from "../Value.js"
import { type Classes, classesBy, integers, ROW_COST } from "./classes.js"

/** A row that a join found no partner for. */
export const NO_ROW = -1

export abstract class Cells {
  abstract readonly length: number
  private knownClasses: Classes | undefined

  abstract at(row: number): Value
  /** The cells of these rows. That of `NO_ROW` is blank. */
  abstract take(rows: Int32Array): Cells
  protected abstract classify(): Classes
  protected abstract weighParts(census: Census): void

  /** Rows in one class hold the very same value. Equal values, such as 1 kg and 1000 g, may be in two. */
  get classes(): Classes {
    return (this.knownClasses ??= this.classify())
  }

  /** The value of each class. */
  distinct(): Value[] {
    return Array.from(this.classes.firsts, (row) => this.at(row))
  }

  weigh(census: Census): void {
    if (!census.isNew(this)) return
    census.bytes += BYTES.container + (this.knownClasses?.codes.byteLength ?? 0)
    this.weighParts(census)
  }
}

/** Allocates an array of doubles, and charges for its work and memory. */
export const doubles = (length: number): Float64Array => {
  spend(ROW_COST * length)
  hold(Float64Array.BYTES_PER_ELEMENT * length)
  return new Float64Array(length)
}

export const MOST_PLACES = 15

/** Plain numbers, or amounts of one currency. Each is held as a safe integer, 1250 for 12.50, and a blank as NaN. */
export class Decimals extends Cells {
  readonly length: number

  constructor(
    readonly counts: Float64Array,
    readonly places: number,
    readonly measure: Measure,
  ) {
    super()
    this.length = counts.length
  }

  /** The value that a stored integer stands for: 12.50 for 1250, with 2 places. */
  amount(count: number | bigint): Quantity {
    return new Quantity(Rational.scaled(count, -this.places), this.measure, undefined)
  }

  at(row: number): Value {
    const count = this.counts[row] as number
    return Number.isNaN(count) ? MISSING : this.amount(count)
  }

  take(rows: Int32Array): Decimals {
    const [{ counts }, taken] = [this, doubles(rows.length)]
    for (let place = 0; place < rows.length; place++) {
      const row = rows[place] as number
      taken[place] = row === NO_ROW ? NaN : (counts[row] as number)
    }
    return new Decimals(taken, this.places, this.measure)
  }

  protected classify(): Classes {
    return classesBy(this.counts)
  }

  protected weighParts(census: Census): void {
    census.bytes += this.counts.byteLength
  }
}

/** Any values. Each row has the place of its own among `values`, so one that repeats is held once. */
export class Coded extends Cells {
  readonly length: number

  constructor(
    readonly codes: Int32Array,
    readonly values: ReadonlyArray<Value>,
  ) {
    super()
    this.length = codes.length
  }

  at(row: number): Value {
    const code = this.codes[row] as number
    return code === NO_ROW ? MISSING : (this.values[code] as Value)
  }

  take(rows: Int32Array): Coded {
    const [{ codes }, taken] = [this, integers(rows.length)]
    for (let place = 0; place < rows.length; place++) {
      const row = rows[place] as number
      taken[place] = row === NO_ROW ? NO_ROW : (codes[row] as number)
    }
    return new Coded(taken, this.values)
  }

  protected classify(): Classes {
    return classesBy(this.codes)
  }

  protected weighParts(census: Census): void {
    census.bytes += this.codes.byteLength
    if (!census.isNew(this.values)) return
    census.bytes += BYTES.slot * this.values.length
    for (const value of this.values) census.add(value)
  }
}

/** Takes values while they fit in `Decimals`. */
class Packer {
  length = 0
  private readonly counts: Float64Array
  private places = 0
  private measure: Measure | undefined
  private largest = 0

  constructor(size: number) {
    this.counts = doubles(size)
  }

  add(value: Value): boolean {
    const count = value === MISSING ? NaN : this.countOf(value)
    if (count !== undefined) this.counts[this.length++] = count
    return count !== undefined
  }

  /** Only plain numbers and money are packed: the other units, and marks, have rules that look at each value. */
  private countOf(value: Value): number | undefined {
    if (value.kind !== "quantity" || value.marks !== undefined) return undefined
    const { fraction, measure } = value
    const isSame = this.measure ? this.measure.equals(measure) : measure.isPlain || measure.isMoney
    if (!isSame || fraction === undefined) return undefined
    for (let { places } = this; places <= MOST_PLACES; places++) {
      const count = fraction.inPlaces(places)
      if (count === undefined) continue
      if (places > this.places && !this.widen(places)) return undefined
      this.measure = measure
      this.largest = Math.max(this.largest, Math.abs(count))
      return count
    }
    return undefined
  }

  private widen(places: number): boolean {
    const factor = 10 ** (places - this.places)
    if (!Number.isSafeInteger(this.largest * factor)) return false
    for (let row = 0; row < this.length; row++) this.counts[row] = (this.counts[row] as number) * factor
    ;[this.largest, this.places] = [this.largest * factor, places]
    return true
  }

  get decimals(): Decimals {
    return new Decimals(this.counts, this.places, this.measure ?? Measure.PLAIN)
  }
}

const VALUE_COST = 60

/** The cells that `valueAt` gives, which is called once for each row, in order. */
export const packed = (length: number, valueAt: (row: number) => Value): Cells => {
  const packer = new Packer(length)
  const next = (row: number): Value => {
    renew()
    spend(VALUE_COST)
    return valueAt(row)
  }
  let misfit: Value | undefined
  for (const before = held(); misfit === undefined && packer.length < length;) {
    const value = next(packer.length)
    if (packer.add(value)) releaseTo(before)
    else misfit = value
  }
  const { decimals } = packer
  if (misfit === undefined) return decimals
  const [codes, known] = [integers(length), new Map<Value, number>()]
  for (let row = 0; row < length; row++) {
    const before = held()
    const value = row < packer.length ? decimals.at(row) : row === packer.length ? misfit : next(row)
    const code = known.get(value)
    codes[row] = code ?? known.size
    if (code !== undefined) releaseTo(before)
    else known.set(value, known.size)
  }
  hold(BYTES.slot * known.size)
  return new Coded(codes, [...known.keys()])
}
