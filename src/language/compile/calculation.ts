/** Operators and calls, one after another. While their operands are bare numbers, no value is made between them. */
import type { Span } from "../../errors/index.js"
import {
  asItem,
  asValue,
  type Bare,
  type Item,
  LEFT,
  ofWhole,
  onLongWholes,
  onWholes,
  type Quick,
  RIGHT,
  type Value,
  type WholeOperator,
} from "../../values/index.js"
import type { Frame } from "../run/Frame.js"
import type { Machine } from "../run/Machine.js"
import { constant, type Expression, type Source, sourceOf } from "./Code.js"

/** An operation on the result so far, by the first route that gives a result. */
export interface Link {
  readonly site: Span
  readonly operator: WholeOperator
  readonly quick: Quick | undefined
  readonly apply: (left: Value, right: Value) => Value
  /** A function of one argument has `NO_OPERAND`. */
  readonly operand: Source
}

export const NO_OPERAND: Source = sourceOf(constant(ofWhole(0)))

/** An item, or `undefined` for a bare number that is in the register `LEFT`. */
type Interim = Item | undefined

/** What a source that is no calculation holds. */
const held = (source: Source, frame: Frame, machine: Machine): Item => {
  const { slot, isGlobal } = source
  const item = slot < 0 ? undefined : (isGlobal ? machine.globals : frame).slots[slot]
  if (item === undefined) return source.expression(frame)
  if (!isGlobal) return item
  if (typeof item === "object" && item.kind === "function") return source.expression(frame)
  machine.doubt |= machine.doubtsOf[slot] as number
  return item
}

const read = (source: Source, frame: Frame, machine: Machine): Interim => {
  if (source.first !== undefined) return worked(source, frame, machine)
  const item = held(source, frame, machine)
  return typeof item === "object" ? asItem(item) : item
}

const valueOf = (interim: Interim, register: Bare, { isPython }: Machine): Value =>
  interim === undefined ? register.toValue(isPython) : asValue(interim)

const linked = (link: Link, left: Interim, right: Interim, machine: Machine): Interim => {
  const { quick } = link
  const isBare = quick && (left === undefined || LEFT.load(left)) && (right === undefined || RIGHT.load(right))
  const result = isBare === true && quick(LEFT, RIGHT)
  if (result !== false) return result !== true ? result : LEFT.isInt ? LEFT.top : undefined
  machine.at = link.site
  const long = left === undefined || right === undefined ? undefined : onLongWholes(left, link.operator, right)
  if (long !== undefined) return long
  const value = link.apply(valueOf(left, LEFT, machine), valueOf(right, RIGHT, machine))
  return asItem(value)
}

/** Reads an operand while `LEFT` holds the result so far, which the operand's own work may overwrite. */
const readBeside = (operand: Source, frame: Frame, machine: Machine): Interim => {
  const { top, bottom, isFloat } = LEFT
  const right = read(operand, frame, machine)
  if (right === undefined) RIGHT.copy(LEFT)
  LEFT.set(top, bottom)
  LEFT.isFloat = isFloat
  return right
}

const worked = (source: Source, frame: Frame, machine: Machine): Interim => {
  const first = source.first as Source
  const links = source.links as ReadonlyArray<Link>
  let left = first.known ?? read(first, frame, machine)
  for (let place = 0; place < links.length; place++) {
    const link = links[place] as Link
    const { operand } = link
    const right =
      operand.known ?? (left === undefined ? readBeside(operand, frame, machine) : read(operand, frame, machine))
    if (right === undefined && left !== undefined) RIGHT.copy(LEFT)
    const whole =
      typeof left === "number" && typeof right === "number" ? onWholes(left, link.operator, right) : undefined
    left = whole ?? linked(link, left, right, machine)
  }
  return left
}

/** What `source.expression` gives. The steps that loops take most call this, as V8 can inline it and not a closure. */
export const itemFrom = (source: Source, frame: Frame, machine: Machine): Item =>
  source.first === undefined
    ? held(source, frame, machine)
    : (worked(source, frame, machine) ?? LEFT.toValue(machine.isPython))

export const valueFrom = (source: Source, frame: Frame, machine: Machine): Value =>
  asValue(itemFrom(source, frame, machine))

export const calculation = (machine: Machine, start: Expression, links: ReadonlyArray<Link>): Expression => {
  if (links.length === 0) return start
  const source: Source = sourceOf((frame) => valueFrom(source, frame, machine))
  source.first = sourceOf(start)
  source.links = links
  return source.expression
}
