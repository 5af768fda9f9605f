/** The closure for each kind of node. */
import { syntax } from "../../errors/index.js"
import type { Node, NodeOf } from "../../syntax/tree.js"
import { readMoment } from "../../values/dates/moments.js"
import { Doubt, itemByItem, number, type Value } from "../../values/index.js"
import { collected } from "../run/collections.js"
import { converted, labelled } from "../run/labels.js"
import { rangeOf, unary } from "../run/unary.js"
import { choice, logical } from "./branches.js"
import { call, closure } from "./calls.js"
import { chain, comparison, operation } from "./chains.js"
import { constant, type Expression } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { remembering } from "./invariants.js"
import { comprehension } from "./loops.js"
import { valuesOf } from "./operands.js"
import { part, partsOf, valueOf } from "./variables.js"

const isLiteral = (node: Node): boolean => node.kind === "number" || (node.kind === "unary" && isLiteral(node.operand))

/** A value that cannot change is worked out the first time that it is needed. */
const once = (value: Expression): Expression => {
  let known: Value | undefined
  return (frame) => (known ??= value(frame))
}

const amount = (compiler: Compiler, node: NodeOf<"amount">): Expression => {
  const { program, machine } = compiler
  const operand = compiler.expression(node.operand)
  const label = program.labels.get(node.phrase)
  const word = node.phrase.words[0]
  const meaning = program.meanings.get(word)
  if (meaning) {
    const variable = valueOf(compiler, meaning, word)
    const factor = word.power.isOne()
      ? variable
      : operation(compiler, node, variable, "^", constant(number(word.power)))
    return operation(compiler, node, operand, "*", factor)
  }
  if (label === undefined) throw new RangeError("A phrase was not resolved")
  const value: Expression = (frame) => {
    const bare = operand(frame)
    machine.at = node
    if (label.measured) machine.doubts(Doubt.inexact)
    const { guards } = machine
    return bare.kind === "list"
      ? itemByItem([bare], ([x = bare]) => labelled(x, label, guards))
      : labelled(bare, label, guards)
  }
  return isLiteral(node.operand) && !label.measured ? once(value) : value
}

const conversion = (compiler: Compiler, node: NodeOf<"convert">): Expression => {
  const { program, machine } = compiler
  const operand = compiler.expression(node.operand)
  const labels = node.target.phrases.map((phrase) => program.labels.get(phrase)).filter((label) => !!label)
  const measures = labels.map(({ measure }) => measure)
  return (frame) => {
    const whole = operand(frame)
    machine.at = node
    if (labels.some(({ measured }) => measured)) machine.doubts(Doubt.inexact)
    return itemByItem([whole], ([value = whole]) => {
      const result = converted(value, program.text, node, measures)
      machine.guards.conversion(node, value, result)
      return result
    })
  }
}

export const compileExpression = (compiler: Compiler, node: Node): Expression => {
  const { program, machine } = compiler
  const meaning = program.meanings.get(node)
  if (meaning)
    return valueOf(
      compiler,
      meaning,
      node.kind === "name"
        ? node
        : { text: program.text.slice(node.start, node.end), start: node.start, end: node.end },
    )
  switch (node.kind) {
    case "number":
    case "string":
    case "name":
      throw new RangeError(`A ${node.kind} was not resolved`)
    case "date":
      return once(() => {
        machine.at = node
        return readMoment(node.text)
      })
    case "group": {
      const inner = compiler.expression(node.inner)
      if (program.text[node.start] !== "+") return inner
      return (frame) => {
        const x = inner(frame)
        return x.kind === "truth" ? x.asQuantity() : x
      }
    }
    case "amount":
      return amount(compiler, node)
    case "convert":
      return conversion(compiler, node)
    case "unary": {
      const operand = compiler.expression(node.operand)
      const value: Expression = (frame) => {
        const x = operand(frame)
        machine.at = node
        return unary(node.operator, x, program.isPython)
      }
      return isLiteral(node) ? once(value) : value
    }
    case "chain":
      return chain(compiler, node)
    case "comparison":
      return comparison(compiler, node)
    case "and":
    case "or":
      return logical(compiler, node)
    case "choice":
      return choice(compiler, node)
    case "range": {
      const ends = valuesOf([], compiler.operands([node.from, node.to]))
      return (frame) => {
        const [from, to] = ends(frame) as [Value, Value]
        machine.at = node
        return rangeOf(node, from, to)
      }
    }
    case "list":
    case "dict": {
      const items = valuesOf(node.items, compiler.operands(node.items, true))
      const makes = node.kind === "dict" ? "dict" : node.makes
      return (frame) => {
        const values = items(frame)
        machine.at = node
        return collected(makes, values, program.isPython)
      }
    }
    case "spread":
      throw syntax("A * spreads a list only among items or arguments.", "Remove it, or put a value before it.", node)
    case "comprehension":
      return comprehension(compiler, node)
    case "index":
    case "slice":
    case "member":
      return part(compiler, node, partsOf(compiler, node))
    case "call":
      return remembering(compiler, node, () => call(compiler, node))
    case "lambda":
      return closure(compiler, node, "lambda")
  }
}
