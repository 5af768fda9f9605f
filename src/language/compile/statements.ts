/** The steps for each kind of statement. */
import { clip, outside } from "../../errors/index.js"
import type { Link, Node, Statement, StatementOf } from "../../syntax/tree.js"
import { list, asFunction, NONE, type Value } from "../../values/index.js"
import { setSlice, deleteItem } from "../run/items.js"
import { branch, jumpIf } from "./branches.js"
import { calculation, itemFrom, valueFrom } from "./calculation.js"
import { closure } from "./calls.js"
import { linkOf } from "./chains.js"
import { type Expression, reading, sourceOf, SWITCH } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { loopStatement } from "./loops.js"
import { spread } from "./operands.js"
import {
  type Assign,
  assignBy,
  assigning,
  assignPart,
  assignVariable,
  part,
  partsOf,
  slotsOf,
  unlessTwoFunctions,
  unpacking,
  variableOf,
} from "./variables.js"

export const returning = ({ code, machine }: Compiler, value: Expression): void => {
  const source = sourceOf(value)
  code.add(() => (frame) => {
    machine.leave(frame, valueFrom(source, frame, machine))
    return SWITCH
  })
}

/** The name whose value holds this item or field, or is this method's owner. */
const rootOf = (node: Node): Node | undefined =>
  "of" in node ? rootOf(node.of) : node.kind === "name" ? node : undefined

/**
 * A closure that reads the variable whose item or field a top-level statement changes, so that its line can show it.
 */
const changed = (compiler: Compiler, node: Node | undefined): Expression | undefined => {
  const { code, program } = compiler
  const root = node && node.kind !== "name" && code.scope === program.globals ? rootOf(node) : undefined
  return root && program.meanings.get(root)?.kind === "variable" ? compiler.expression(root) : undefined
}

const storing = (
  compiler: Compiler,
  value: Expression,
  assigns: ReadonlyArray<Assign>,
  target: Node | undefined,
): void => {
  const { code, machine, program } = compiler
  const [owner, isShown] = [changed(compiler, target), code.scope === program.globals]
  const [only] = assigns
  const assign: Assign =
    only && assigns.length === 1 ? only : (frame, given) => assigns.forEach((one) => one(frame, given))
  const [source, { own }] = [sourceOf(value), assign]
  code.add((next) => (frame) => {
    const given = itemFrom(source, frame, machine)
    assignBy(assign, own, frame, given, machine)
    if (isShown) machine.last = owner ? owner(frame) : given
    return next
  })
}

/** Each target is worked out after those before it have been assigned, as in `i, xs[f(i)] = 1, 2`. */
const assignInSteps = (compiler: Compiler, target: Node, value: Expression): void => {
  if (target.kind !== "list") return storing(compiler, value, [assigning(compiler, target)], undefined)
  const star = target.items.findIndex(({ kind }) => kind === "spread")
  const slots = target.items.map(() => compiler.code.slot())
  const keep = slots.map(
    (slot): Assign =>
      (frame, item) =>
        (frame.slots[slot] = item),
  )
  storing(compiler, value, [unpacking(compiler, keep, star, target)], undefined)
  target.items.forEach((item, place) => assignInSteps(compiler, spread(item), reading(slots[place] as number)))
}

const assignment = (compiler: Compiler, statement: StatementOf<"assign">): void => {
  const { code, machine, program } = compiler
  const { targets } = statement
  const [first] = targets
  const computed = compiler.expression(statement.value)
  const hasSteps = (target: Node): boolean =>
    program.stepped.has(target) || (target.kind === "list" && target.items.some(hasSteps))
  const guard = first?.kind === "name" ? machine.guards.assignment(first, statement.value) : undefined
  const value: Expression = guard ? (frame) => guard(computed(frame)) : computed
  if (!targets.some(hasSteps))
    return storing(
      compiler,
      value,
      targets.map((target) => assigning(compiler, target)),
      first,
    )
  const kept = code.spill(value)
  for (const target of targets) assignInSteps(compiler, target, kept)
  storing(compiler, kept, [], first)
}

const isSteady = ({ kind }: Node): boolean => kind === "name" || kind === "number" || kind === "string"

/** In `xs[f(k)] += 1`, the owner and the index are worked out once. */
const update = (compiler: Compiler, { value: chain }: StatementOf<"update">): void => {
  const { code, program } = compiler
  const { first: target, links } = chain
  const { operand } = links[0] as Link
  const hasSteps = program.stepped.has(operand)
  const isPlain =
    isSteady(operand) &&
    "of" in target &&
    isSteady(target.of) &&
    (target.kind === "member" || (target.kind === "index" && isSteady(target.index)))
  const parts =
    target.kind === "name" ? undefined : partsOf(compiler, target).map((one) => (isPlain ? one : code.spill(one)))
  const old = parts ? part(compiler, target, parts) : compiler.expression(target)
  const left = hasSteps ? code.spill(old) : old
  const link = linkOf(compiler, chain, 0, compiler.expression(operand), true)
  const assign = parts ? assignPart(compiler, target, parts) : assigning(compiler, target)
  storing(compiler, calculation(compiler.machine, left, [link]), [assign], target)
}

const bare = (compiler: Compiler, node: Node): void => {
  const { code, machine, program } = compiler
  const isShown = code.scope === program.globals
  const callee = program.callees.get(node)
  const [value, owner] = [
    compiler.expression(node),
    changed(compiler, callee?.kind === "method" ? callee.member : undefined),
  ]
  code.add((next) => (frame) => {
    const given = value(frame)
    if (isShown)
      machine.last =
        given === NONE ? (owner?.(frame) ?? machine.last ?? (machine.printCount > 0 ? undefined : given)) : given
    return next
  })
}

const definition = (compiler: Compiler, statement: StatementOf<"def" | "formula">): void => {
  const { code, machine } = compiler
  const decorators = compiler.operands(statement.decorators)
  const own = closure(compiler, statement, statement.name.text, statement.kind === "formula")
  const namesake = compiler.program.meanings.get(statement)
  const made =
    namesake?.kind === "variable" ? unlessTwoFunctions(compiler, namesake.variable, statement.name, own) : own
  const assign = assignVariable(compiler, variableOf(compiler, statement.name))
  code.add((next) => (frame) => {
    machine.at = statement.name
    assign(
      frame,
      decorators.reduceRight<Value>((inner, decorator) => asFunction(decorator(frame)).call([inner]), made(frame)),
    )
    return next
  })
}

const deletion = (compiler: Compiler, target: Node): void => {
  const { code, machine } = compiler
  const variable = target.kind === "name" ? variableOf(compiler, target) : undefined
  const [slots, parts] = [variable && slotsOf(compiler, variable), variable ? [] : partsOf(compiler, target)]
  const owner = changed(compiler, target)
  code.add((next) => (frame) => {
    const values = parts.map((one) => one(frame))
    machine.at = target
    machine.changes()
    if (variable && slots) slots(frame)[variable.slot] = undefined
    else if (target.kind === "slice") setSlice(values[0] as Value, values.slice(1), list([]), false)
    else deleteItem(values[0] as Value, target.kind === "index" ? values[1] : undefined)
    if (owner) machine.last = owner(frame)
    return next
  })
}

const stop = (compiler: Compiler, statement: StatementOf<"stop">): void => {
  const { code } = compiler
  const { unless, reason } = statement
  const end = code.mark()
  if (unless) jumpIf(compiler, unless, true, end)
  const said = reason && compiler.expression(reason)
  code.add(() => (frame) => {
    const why = said?.(frame)
    throw outside(
      `${unless ? "This assertion fails" : "The sheet raised an error"}${why?.kind === "text" ? `: ${clip(why.text, 300)}` : "."}`,
      "Check the values that lead here, in the lines before it.",
      statement,
    )
  })
  code.place(end)
}

export const compileStatement = (compiler: Compiler, statement: Statement): void => {
  const { code, exits } = compiler
  switch (statement.kind) {
    case "value":
      return bare(compiler, statement.value)
    case "assign":
      return assignment(compiler, statement)
    case "update":
      return update(compiler, statement)
    case "delete":
      return statement.targets.forEach((target) => deletion(compiler, target))
    case "def":
    case "formula":
      return definition(compiler, statement)
    case "for":
    case "while":
      return loopStatement(compiler, statement)
    case "if": {
      const [otherwise, end] = [code.mark(), code.mark()]
      branch(compiler, statement.condition, otherwise)
      compiler.block(statement.body)
      if (statement.otherwise.length > 0) code.jump(end)
      code.place(otherwise)
      compiler.block(statement.otherwise)
      return code.place(end)
    }
    case "return":
      return returning(compiler, statement.value ? compiler.expression(statement.value) : () => NONE)
    case "break":
    case "continue":
      if (exits === undefined) throw new RangeError("A jump has no loop")
      return code.jump(statement.kind === "break" ? exits.end : exits.again)
    case "stop":
      return stop(compiler, statement)
    case "pass":
    case "import":
    case "global":
    case "nonlocal":
  }
}
