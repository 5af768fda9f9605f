/** Calls, and the functions that a sheet defines. */
import { invalid, quote, unknownName } from "../../errors/index.js"
import { applyEntry } from "../../functions/apply.js"
import type { Site } from "../../functions/Args.js"
import type { Entry, FormCall } from "../../functions/entry.js"
import type { Node, NodeOf, Routine } from "../../syntax/tree.js"
import type { Keywords, Value } from "../../values/index.js"
import type { Callee } from "../resolve/Program.js"
import { Closure } from "../run/Closure.js"
import { Frame, valueIn } from "../run/Frame.js"
import { methodOf } from "../run/items.js"
import { calculation, NO_OPERAND, valueFrom } from "./calculation.js"
import { operation } from "./chains.js"
import { type Expression, reading, sourceOf, SWITCH } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { comprehension } from "./loops.js"
import { valuesOf } from "./operands.js"
import { slotsOf, unlessTwoFunctions } from "./variables.js"

type Call = NodeOf<"call">

interface Arguments {
  /** The value that is worked out before them: a method's owner, or what is called. */
  readonly first: Expression | undefined
  readonly values: (frame: Frame) => Value[]
  readonly keywords: ((frame: Frame) => Keywords) | undefined
}

const argumentsOf = (compiler: Compiler, { args, keywords }: Call, before?: Node): Arguments => {
  const parts = compiler.operands([...(before ? [before] : []), ...args, ...keywords.map(({ value }) => value)], true)
  const first = before && parts.shift()
  const named = parts.splice(args.length)
  const byName = (frame: Frame): Keywords =>
    new Map(named.map((part, place) => [keywords[place]?.text ?? "", part(frame)]))
  return { first, values: valuesOf(args, parts), keywords: named.length === 0 ? undefined : byName }
}

const applying =
  ({ machine }: Compiler, site: Site) =>
  (entry: Entry, values: ReadonlyArray<Value>, keywords?: Keywords): Value => {
    machine.at = site
    if (values.length > 1) machine.guards.call(entry, site, values)
    return applyEntry(entry, values, site, machine, keywords)
  }

const builtIn = (compiler: Compiler, node: Call, entry: Entry): Expression => {
  const apply = applying(compiler, node)
  const [only] = node.args
  if (
    only?.kind === "comprehension" &&
    (only.makes === "generator" || (only.makes === "list" && entry.ignoresOrder === true)) &&
    node.args.length === 1 &&
    node.keywords.length === 0
  ) {
    const isLazy = only.makes === "generator"
    const fold = isLazy && entry.folds === true ? (items: Value) => apply(entry, [items]) : undefined
    const items = comprehension(compiler, only, {
      stopsAt: isLazy ? entry.stopsAt : undefined,
      fold,
      ignoresOrder: entry.ignoresOrder,
    })
    return (frame) => apply(entry, [items(frame)])
  }
  const { args } = node
  const quick = args.length === 1 ? entry.onOne : args.length === 2 ? entry.onTwo : undefined
  if (quick && node.keywords.length === 0 && !args.some(({ kind }) => kind === "spread")) {
    const [first, second] = compiler.operands(args) as [Expression, Expression?]
    const general = (a: Value, b: Value): Value => apply(entry, second ? [a, b] : [a])
    const operand = second ? sourceOf(second) : NO_OPERAND
    return calculation(compiler.machine, first, [{ site: node, operator: "none", quick, apply: general, operand }])
  }
  const { values, keywords } = argumentsOf(compiler, node)
  return (frame) => apply(entry, values(frame), keywords?.(frame))
}

const method = (compiler: Compiler, node: Call, { of, name }: NodeOf<"member">): Expression => {
  const { machine } = compiler
  const { first, values, keywords } = argumentsOf(compiler, node, of)
  const site = { start: node.start, end: node.end, callee: name, args: [of, ...node.args] }
  const holder = sourceOf(first as Expression)
  let last: { readonly sort: string; readonly entry: Entry } | undefined
  return (frame) => {
    const owner = valueFrom(holder, frame, machine)
    const given = values(frame)
    const named = keywords?.(frame)
    machine.at = node
    const field = owner.field?.(name.text)
    if (field?.kind === "function") return field.call(given, named)
    const sort = owner.variety ?? owner.kind
    if (last?.sort !== sort) last = { sort, entry: methodOf(owner, name) }
    const { entry } = last
    const only = given.length === 1 && named === undefined ? given[0] : undefined
    return (
      (only && entry.onOwner?.(owner, only, machine)) ??
      applyEntry(entry, only ? [owner, only] : [owner, ...given], site, machine, named)
    )
  }
}

const form = (compiler: Compiler, { entry, binding, node }: Callee & { readonly kind: "form" }): Expression => {
  const { code, machine } = compiler
  const parts = [...node.args, ...node.keywords.map(({ value }) => value)]
  const routines = new Map(parts.map((part) => [part, compiler.argument(part)]))
  const slot = code.slot()
  code.add((next) => (frame) => {
    const call: FormCall = {
      node,
      binding,
      host: machine,
      namesIn: (argument) => routines.get(argument)?.scope.parameters.map(({ name }) => name) ?? [],
      evaluate: (argument, values = []) => {
        const routine = argument && routines.get(argument)
        if (routine === undefined)
          throw invalid(`${entry.name} needs more arguments.`, `Call it as ${entry.name}(${entry.parameters}).`, node)
        const inner = new Frame(routine, frame)
        routine.scope.parameters.forEach((parameter, place) => (inner.slots[parameter.slot] = values[place]))
        return machine.runNow(inner)
      },
    }
    machine.at = node
    machine.wait(entry.form?.run(call), slot, next)
    return SWITCH
  })
  return reading(slot)
}

const notAFunction = ({ callee, args }: Call, value: Value): Error =>
  invalid(
    `${callee.text} is not a function.`,
    `${value.kind === "list" && args.length === 1 ? `For an item, write ${callee.text}[0]. ` : ""}For a product, put * before the bracket.`,
  )

/** A call of whatever a name or an expression holds. Of a number, as in `r(1 + r)`, it is a product. */
const dynamic = (
  compiler: Compiler,
  node: Call,
  { variables, entry }: Callee & { readonly kind: "value" },
  factor: number,
): Expression => {
  const { code, machine, program } = compiler
  const { target, callee } = node
  const isNamed = target?.kind === "name"
  const named = target && isNamed && program.meanings.has(target) ? compiler.expression(target) : undefined
  const homes = variables.map((variable) => ({
    slots: slotsOf(compiler, variable),
    variable,
    isGlobal: variable.scope === program.globals,
  }))
  const held = (frame: Frame): Value | undefined => {
    for (const { slots, variable, isGlobal } of homes) {
      const value = valueIn(slots(frame), variable.slot)
      if (value?.kind !== "function") continue
      if (isGlobal) machine.doubt |= machine.doubtsOf[variable.slot] ?? 0
      return value
    }
    return undefined
  }
  // An argument that takes steps may give the name another function, so the name is read before them.
  const early = node.args.some((argument) => program.stepped.has(argument)) ? code.slot() : undefined
  if (early !== undefined)
    code.add((next) => (frame) => {
      frame.slots[early] = held(frame)
      return next
    })
  const { first = named, values, keywords } = argumentsOf(compiler, node, isNamed ? undefined : target)
  const [apply, slot] = [applying(compiler, node), code.slot()]
  code.add((next) => (frame) => {
    const called =
      (early === undefined ? held(frame) : valueIn(frame.slots, early)) ?? (entry ? undefined : first?.(frame))
    const given = values(frame)
    const byName = keywords?.(frame)
    machine.at = node
    frame.slots[factor] = undefined
    if (called instanceof Closure) return called.enter(frame, given, byName, slot, next)
    if (called?.kind === "function") frame.slots[slot] = called.call(given, byName)
    else if (entry) frame.slots[slot] = apply(entry, given, byName)
    else if (called === undefined)
      throw unknownName(`${quote(callee.text)} is called before it is defined.`, "Move its definition up.", callee)
    else if (node.product === undefined || called.kind !== "quantity" || program.isPython)
      throw notAFunction(node, called)
    else [frame.slots[factor], frame.slots[slot]] = [called, given[0]]
    return next
  })
  return reading(slot)
}

export const call = (compiler: Compiler, node: Call): Expression => {
  const { code, program } = compiler
  const callee = program.callees.get(node)
  if (callee === undefined) throw new RangeError("A call was not resolved")
  const factor = callee.kind === "value" ? code.slot() : undefined
  const called = (): Expression => {
    switch (callee.kind) {
      case "builtIn":
        return builtIn(compiler, node, callee.entry)
      case "form":
        return form(compiler, callee)
      case "choice":
        return compiler.expression(callee.node)
      case "method":
        return method(compiler, node, callee.member)
      case "value":
        return dynamic(compiler, node, callee, factor ?? 0)
    }
  }
  let value = callee.namesake ? unlessTwoFunctions(compiler, callee.namesake, node.callee, called()) : called()
  const power = node.product?.power
  if (power) {
    const base = program.stepped.has(power) ? code.spill(value) : value
    value = operation(compiler, node, base, "^", compiler.expression(power))
  }
  if (factor === undefined || node.product === undefined) return value
  const [bracket, product] = [value, operation(compiler, node, reading(factor), "*", value)]
  return (frame) => (frame.slots[factor] ? product(frame) : bracket(frame))
}

/** The function that a `def`, a formula or a `lambda` makes. Its defaults are worked out now, as in Python. */
export const closure = (compiler: Compiler, routine: Routine, name: string, remembers = false): Expression => {
  const optional = routine.parameters.map(({ fallback }) => fallback).filter((node) => !!node)
  const parts = compiler.operands(optional)
  const defaults = routine.parameters.map(({ fallback }) => fallback && parts.shift())
  const code = compiler.routine(routine)
  const memory = remembers && code.scope.callsOwn ? "untilChange" : undefined
  return (frame) =>
    new Closure(
      name,
      code,
      frame,
      defaults.map((part) => part?.(frame)),
      compiler.machine,
      memory,
      routine.parameters.at(-1)?.isRest === true,
    )
}
