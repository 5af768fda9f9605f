/** Turns a resolved sheet into closures and steps, once. */
import type { Node, Routine, Statement } from "../../syntax/tree.js"
import { asList, list, NONE } from "../../values/index.js"
import type { Program } from "../resolve/Program.js"
import type { Scope } from "../resolve/Scope.js"
import type { Machine } from "../run/Machine.js"
import { Code, type Expression } from "./Code.js"
import type { Compiler } from "./Compiler.js"
import { compileExpression } from "./expressions.js"
import { spread } from "./operands.js"
import { compileStatement, returning } from "./statements.js"

const NODE_COST = 20

class CodeCompiler implements Compiler {
  exits: Compiler["exits"]

  constructor(
    readonly program: Program,
    readonly machine: Machine,
    readonly code: Code,
  ) {}

  expression(node: Node): Expression {
    this.code.pending += NODE_COST
    return compileExpression(this, node)
  }

  operands(nodes: ReadonlyArray<Node>, maySpread = false): Expression[] {
    const { stepped, meanings } = this.program
    const lastStepped = nodes.findLastIndex((node) => stepped.has(node))
    return nodes.map((node, place) => {
      const value = this.expression(maySpread ? spread(node) : node)
      if (place >= lastStepped || meanings.get(node)?.kind === "known") return value
      // A later operand may change the list that is spread.
      return this.code.spill(node.kind === "spread" ? (frame) => list([...asList(value(frame), "*").items]) : value)
    })
  }

  block(statements: ReadonlyArray<Statement>): void {
    for (const statement of statements) compileStatement(this, statement)
  }

  routine(routine: Routine): Code {
    const last = routine.body.at(-1)
    const scope = this.program.functions.get(routine)
    if (scope === undefined) throw new RangeError("A function was not resolved")
    return last?.kind === "return"
      ? this.inner(scope, routine.body.slice(0, -1), last.value)
      : this.inner(scope, routine.body, undefined)
  }

  argument(node: Node): Code | undefined {
    const scope = this.program.arguments.get(node)
    return scope && this.inner(scope, [], node)
  }

  within(scope: Scope): Compiler {
    return new CodeCompiler(this.program, this.machine, new Code(scope))
  }

  private inner(scope: Scope, body: ReadonlyArray<Statement>, result: Node | undefined): Code {
    const inner = this.within(scope)
    inner.block(body)
    const value = result ? inner.expression(result) : () => NONE
    if (inner.code.steps.length === 0) inner.code.direct = value
    returning(inner, value)
    return inner.code
  }
}

/** The code of one of the sheet's own statements. */
export const compileLine = (program: Program, machine: Machine, statement: Statement): Code => {
  const compiler = new CodeCompiler(program, machine, new Code(program.globals))
  compileStatement(compiler, statement)
  returning(compiler, () => NONE)
  return compiler.code
}
