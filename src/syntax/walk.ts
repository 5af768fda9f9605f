/** Looking through a tree. */
import type { Link, Node, NodeOf, Statement, Word } from "./tree.js"

export const ungrouped = (node: Node): Node => (node.kind === "group" ? ungrouped(node.inner) : node)

/** The node inside any brackets and minus signs. */
export const unsigned = (node: Node): Node => {
  const inner = ungrouped(node)
  return inner.kind === "unary" && inner.operator === "-" ? unsigned(inner.operand) : inner
}

/** The operand before a chain's link at `place`. */
export const operandBefore = ({ first, links }: NodeOf<"chain" | "comparison">, place: number): Node =>
  place > 0 ? (links[place - 1] as Link).operand : first

const isThere = <A>(part: A | undefined): part is A => part !== undefined

/** The nodes directly inside one. */
export const childrenOf = (node: Node): ReadonlyArray<Node> => {
  switch (node.kind) {
    case "number":
    case "string":
    case "date":
    case "name":
      return []
    case "group":
      return [node.inner]
    case "member":
      return [node.of]
    case "amount":
    case "unary":
    case "convert":
    case "spread":
      return [node.operand]
    case "chain":
    case "comparison": {
      const operands = [node.first]
      for (const { operand } of node.links) operands.push(operand)
      return operands
    }
    case "and":
    case "or":
      return node.operands
    case "choice":
      return [node.condition, node.yes, node.no]
    case "range":
      return [node.from, node.to]
    case "list":
    case "dict":
      return node.items
    case "comprehension":
      return [...node.clauses.map((clause) => (clause.kind === "for" ? clause.source : clause.condition)), node.body]
    case "index":
      return [node.of, node.index]
    case "slice":
      return [node.of, ...node.bounds.filter(isThere)]
    case "call":
      return [node.target, ...node.args, ...node.keywords.map(({ value }) => value), node.product?.power].filter(
        isThere,
      )
    case "lambda":
      return node.body.flatMap((statement) => (statement.kind === "return" && statement.value) || [])
  }
}

/** The names in a node, but for those of the functions that it calls. */
export const namesIn = (node: Node): Array<NodeOf<"name">> => {
  if (node.kind === "name") return [node]
  const isFunction = (child: Node): boolean =>
    node.kind === "call" && child === node.target && child.kind === "name" && !node.product
  return childrenOf(node).flatMap((child) => (isFunction(child) ? [] : namesIn(child)))
}

export const hasNames = (node: Node): boolean => namesIn(node).length > 0

/** Whether a node has this word as a name, or in a unit's place. */
export const mentions = (node: Node, name: string): boolean =>
  (node.kind === "name" && node.text === name) ||
  (node.kind === "amount" && node.phrase.words.some(({ text }) => text === name)) ||
  childrenOf(node).some((child) => mentions(child, name))

/** The words of `a` or `a.b.c`. */
export const pathOf = (node: Node): [string, ...string[]] | undefined => {
  if (node.kind === "name") return [node.text]
  const path = node.kind === "member" ? pathOf(node.of) : undefined
  return path && node.kind === "member" ? [...path, node.name.text] : undefined
}

/** The names that a target assigns. An item or a field assigns none. */
export const boundBy = (target: Node): Word[] =>
  target.kind === "list" || target.kind === "spread"
    ? childrenOf(target).flatMap(boundBy)
    : target.kind === "name"
      ? [target]
      : []

/** The names whose values a target assigns or changes. */
export const changedBy = (target: Node): Word[] => {
  if (target.kind === "list") return target.items.flatMap(changedBy)
  return "of" in target ? changedBy(target.of) : boundBy(target)
}

/** These statements, and those in their loops and branches, in order. The bodies of functions are left out. */
export const flattened = (statements: ReadonlyArray<Statement>, found: Statement[] = []): Statement[] => {
  for (const one of statements) {
    found.push(one)
    if ("otherwise" in one) flattened(one.otherwise, flattened(one.body, found))
  }
  return found
}

export const targetsOf = (statement: Statement): ReadonlyArray<Node> => {
  if (statement.kind === "assign" || statement.kind === "delete") return statement.targets
  if (statement.kind === "update") return [statement.value.first]
  if (statement.kind === "def") return [{ kind: "name", ...statement.name }]
  return statement.kind === "for" ? [statement.target] : []
}

/** The names that a statement itself assigns. Most assign one, and `flatMap` is slow. */
export const boundIn = (statement: Statement): Word[] => {
  const targets = targetsOf(statement)
  return targets.length === 1 ? boundBy(targets[0] as Node) : targets.length === 0 ? [] : targets.flatMap(boundBy)
}

/** The names that these statements assign, with those in their loops and branches. */
export const assignedIn = (statements: ReadonlyArray<Statement>): Set<string> => {
  const names = new Set<string>()
  for (const statement of flattened(statements)) for (const { text } of boundIn(statement)) names.add(text)
  return names
}

/** Whether it is a number with a unit straight after it, so that no arithmetic has been done in that unit. */
export const isAmount = (node: Node): boolean => ungrouped(node).kind === "amount"
