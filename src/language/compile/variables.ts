/** Reading and assigning names, items and fields. */
import { ambiguous, invalid, quote, type Span, unknownName } from "../../errors/index.js"
import { BuiltIn } from "../../functions/apply.js"
import type { Node, Word } from "../../syntax/tree.js"
import {
  list,
  asList,
  asValue,
  Doubt,
  type Item,
  isBasicList,
  type List,
  NONE,
  type Value,
} from "../../values/index.js"
import { Formula } from "../../values/Formula.js"
import type { Meaning } from "../resolve/Program.js"
import type { Scope, Variable } from "../resolve/Scope.js"
import { type Frame, valueIn } from "../run/Frame.js"
import type { Machine } from "../run/Machine.js"
import { itemOf, memberOf, sliceOf, setField, setItem, setSlice } from "../run/items.js"
import { itemFrom, valueFrom } from "./calculation.js"
import { constant, type Expression, fromSlot, sourceOf } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { spread } from "./operands.js"

export interface Assign {
  (frame: Frame, value: Value): void
  /** Set if it only writes this slot of the running frame. */
  own?: { readonly slot: number; readonly isShared: boolean }
}

/** What `assign` does. The steps that loops take most call this, as V8 can inline it and not a closure. */
export const assignBy = (assign: Assign, own: Assign["own"], frame: Frame, item: Item, machine: Machine): void => {
  if (own === undefined) return assign(frame, asValue(item))
  if (own.isShared) machine.epoch++
  frame.slots[own.slot] = item
}

/** The slots that hold a variable, from the frame of the code that is being compiled. */
export const slotsOf = (
  { code, program, machine }: Compiler,
  { scope }: Variable,
): ((frame: Frame) => Frame["slots"]) => {
  const { slots } = machine.globals
  if (scope === program.globals) return () => slots
  let hops = 0
  for (let inner = code.scope; inner !== scope && inner.outer; inner = inner.outer) hops++
  return (frame) => {
    let owner = frame
    for (let left = hops; left > 0; left--) owner = owner.outer as Frame
    return owner.slots
  }
}

/** The value of the parameter, or the variable of calculus, that has this name where the frame runs. */
const boundValue = (scope: Scope | undefined, frame: Frame | undefined, name: string): Value | undefined => {
  const variable = scope?.variables.get(name)
  if (variable) return variable.isBound && frame ? valueIn(frame.slots, variable.slot) : undefined
  return scope && boundValue(scope.outer, frame?.outer, name)
}

export const valueOf = (compiler: Compiler, meaning: Meaning, word: Word): Expression => {
  const { machine, program, code } = compiler
  switch (meaning.kind) {
    case "known": {
      const { value, measured } = meaning
      if (measured !== true) return constant(value)
      return () => {
        machine.doubts(Doubt.inexact)
        return value
      }
    }
    case "builtIn": {
      const value = new BuiltIn(meaning.entry, { start: word.start, end: word.end, callee: word, args: [] }, machine)
      return () => value
    }
    case "unknown":
      return () => {
        throw meaning.error()
      }
    case "variable": {
      const { variable, fallback } = meaning
      const { slot } = variable
      const otherwise: Expression = fallback
        ? valueOf(compiler, fallback, word)
        : () => {
            const column = variable.scope === program.globals ? machine.column(variable, word) : undefined
            if (column) return column
            throw unknownName(`${quote(word.text)} has no value yet.`, "Assign it on an earlier line.", word)
          }
      if (variable.scope === program.globals) {
        const { globals, doubtsOf } = machine
        const { slots } = globals
        return fromSlot(slot, true, (frame) => {
          machine.doubt |= doubtsOf[slot] ?? 0
          const value = valueIn(slots, slot) ?? otherwise(frame)
          return value.kind === "function" && value instanceof Formula
            ? value.within(boundValue.bind(undefined, code.scope, frame))
            : value
        })
      }
      if (variable.scope === code.scope)
        return fromSlot(slot, false, (frame) => valueIn(frame.slots, slot) ?? otherwise(frame))
      const slots = slotsOf(compiler, variable)
      return (frame) => valueIn(slots(frame), slot) ?? otherwise(frame)
    }
  }
}

export const variableOf = ({ program }: Compiler, word: Word): Variable => {
  const meaning = program.meanings.get(word)
  if (meaning?.kind === "variable") return meaning.variable
  throw unknownName(
    `${quote(word.text)} is no variable of the sheet.`,
    `Give it a value first, as in \`${word.text} = 0\`.`,
    word,
  )
}

/** Wraps `value` to throw if `variable`, which shares its name with another function, holds a function too. */
export const unlessTwoFunctions = (compiler: Compiler, variable: Variable, at: Span, value: Expression): Expression => {
  const slots = slotsOf(compiler, variable)
  return (frame) => {
    if (valueIn(slots(frame), variable.slot)?.kind !== "function") return value(frame)
    throw ambiguous(`${quote(variable.name)} is the name of two functions.`, "Give your own another name.", at)
  }
}

export const assignVariable = (compiler: Compiler, variable: Variable): Assign => {
  const { machine, program, code } = compiler
  const { slot, scope, isBound, isCaptured } = variable
  if (scope === code.scope) {
    const assign: Assign = (frame, value) => assignBy(assign, assign.own, frame, value, machine)
    assign.own = { slot, isShared: isCaptured || (scope === program.globals && !isBound) }
    return assign
  }
  const slots = slotsOf(compiler, variable)
  return (frame, value) => {
    machine.epoch++
    slots(frame)[slot] = value
  }
}

/** `star` is the place of the `*rest` among the names, or -1. */
export const unpacking = ({ machine }: Compiler, parts: ReadonlyArray<Assign>, star: number, at: Span): Assign => {
  const count = parts.length
  return (frame, given) => {
    machine.at = at
    const value = given.kind === "iterator" ? asList(given, "Unpacking") : given
    const spare = (value.length ?? -Infinity) - count
    if (star < 0 ? spare !== 0 : spare < -1) {
      const found = value.kind === "list" ? `a list of ${value.length}` : value.described
      throw invalid(
        `${count} names need a list of ${count} items, not ${found}.`,
        "Use one name for each item. zip(a, b) makes pairs.",
        at,
      )
    }
    const whole = asList(value, "Unpacking")
    const items = whole.flavor === "tuple" && star < 0 ? whole.items : [...whole.items]
    const values = star < 0 ? items : items.toSpliced(star, spare + 1, list(items.slice(star, star + spare + 1)))
    for (let place = 0; place < count; place++) parts[place]?.(frame, values[place] as Value)
  }
}

/** Whether this is a plain list, and has an item at this place from its start. */
const hasPlace = (owner: Value, place: number): owner is List =>
  isBasicList(owner) && place >= 0 && place < owner.length

/** An item, a slice or a field, given its owner and then its index or bounds. */
export const part = ({ machine }: Compiler, node: Node, [of, ...rest]: ReadonlyArray<Expression>): Expression => {
  const [index] = rest
  if (of === undefined) throw new RangeError("A part has no owner")
  if (node.kind === "index" && index) {
    const [holder, which] = [sourceOf(of), sourceOf(index)]
    return (frame) => {
      const owner = valueFrom(holder, frame, machine)
      const place = itemFrom(which, frame, machine)
      machine.at = node
      if (typeof place === "number" && hasPlace(owner, place)) return owner.at(place)
      if (typeof place === "object") machine.guards.index(node, owner, place)
      return itemOf(owner, asValue(place), machine.isPython)
    }
  }
  return (frame) => {
    const [owner, bounds] = [of(frame), rest.map((bound) => bound(frame))]
    machine.at = node
    return node.kind === "member" ? memberOf(owner, node, machine) : sliceOf(owner, bounds, machine.isPython)
  }
}

/** `parts` are the owner of an item, a slice or a field, and its index or bounds. */
export const assignPart = ({ machine }: Compiler, target: Node, [of, ...parts]: ReadonlyArray<Expression>): Assign => {
  const [index] = parts
  if (of === undefined) throw new RangeError("A part has no owner")
  const [holder, which] = [sourceOf(of), index && sourceOf(index)]
  return (frame, value) => {
    const owner = valueFrom(holder, frame, machine)
    const item = which && itemFrom(which, frame, machine)
    machine.at = target
    machine.changes()
    if (target.kind === "index" && typeof item === "number" && hasPlace(owner, item) && owner.flavor === "list") {
      owner.changing()[item] = value
      return
    }
    if (target.kind === "index" && typeof item === "object") machine.guards.index(target, owner, item)
    const place = item === undefined ? undefined : asValue(item)
    if (target.kind === "member") setField(owner, target.name, value)
    else if (target.kind === "index" && place) setItem(owner, place, value, machine.isPython)
    else
      setSlice(
        owner,
        parts.map((bound, at) => (at === 0 ? place : bound(frame))),
        value,
        machine.isPython,
      )
  }
}

/** The nodes that say which item, slice or field is meant. A bound that is left out is None. */
export const partsOf = (compiler: Compiler, target: Node): Expression[] => {
  if (target.kind === "index") return compiler.operands([target.of, target.index])
  if (target.kind === "member") return compiler.operands([target.of])
  if (target.kind !== "slice") throw new RangeError(`A ${target.kind} has no parts`)
  const [of, ...given] = compiler.operands([target.of, ...target.bounds.filter((bound) => !!bound)])
  return [of as Expression, ...target.bounds.map((bound) => (bound && given.shift()) ?? NOTHING)]
}

const NOTHING = constant(NONE)

export const assigning = (compiler: Compiler, target: Node): Assign => {
  if (target.kind === "name") return assignVariable(compiler, variableOf(compiler, target))
  if (target.kind !== "list") return assignPart(compiler, target, partsOf(compiler, target))
  return unpacking(
    compiler,
    target.items.map((item) => assigning(compiler, spread(item))),
    target.items.findIndex(({ kind }) => kind === "spread"),
    target,
  )
}
