/** What to tell someone whose sheet uses a name that means nothing. */
import { clip, didYouMean, quote, say, unknownName, withGuess } from "../../errors/index.js"
import { findConstant } from "../../units/index.js"
import { findFunction, functionNames } from "../../functions/registry.js"
import type { NodeOf, Sheet, Word } from "../../syntax/tree.js"
import { assignedIn } from "../../syntax/walk.js"
import { unitNamed } from "../../units/algebra/unitNames.js"
import { formulaSlot } from "./Scope.js"
import { borrowedNames } from "../../functions/borrowed/modules.js"
import type { Entry } from "../../functions/entry.js"

/** Functions of other languages that a sheet does without, and what it has instead. */
const INSTEAD: ReadonlyArray<readonly [RegExp, string]> = [
  [/^(ceiling|floor)\.(math|precise)$/i, "Write ceiling(x, multiple) or floor(x, multiple)."],
  [/^(open|input|read_csv|eval|exec)$/, "A sheet reads no files and runs no other code. Send a table in data."],
  [/^(console\.log|require|parseInt|parseFloat)$/, "This is JavaScript, and a sheet is written as maths or Python."],
  [/^type$/, "Write isinstance(x, int), or the same for another type."],
  [/^std$/, "std differs by language. For a sample, with n − 1, write stdev. For a population, write stdev.p."],
  [
    /^gamma\.?(dist|inv)$/i,
    "For shape a and scale b, P(X ≤ x) is chisq.dist(2 * x / b, 2 * a, true), and the quantile is b * chisq.inv(p, 2 * a) / 2.",
  ],
  [
    /^beta\.?(dist|inv)$/i,
    "For shapes a and b, P(X ≤ x) is f.dist(b * x / (a * (1 - x)), 2 * a, 2 * b, true), and the quantile is 1 / (1 + b / (a * f.inv(p, 2 * a, 2 * b))).",
  ],
  [/^binary$/i, "Among constraints, write 0 <= x <= 1, integer(x). For a number's bits, write bin(n)."],
  [/^Eq$/, "Write the equation with =, as in solve(x^2 = 2, x)."],
  [/^symbols$/, "Leave this line out. In expand, factor, simplify and derivative, a name with no value is a symbol."],
  [
    /^(antiderivative|antideriv|indefinite_integral)$/,
    "There are no antiderivatives. For a definite integral, write integrate(f(x), x, a, b).",
  ],
  [
    /^(trigsimp|powsimp|radsimp|nsimplify|logcombine|apart|together|cancel|collect)$/,
    "There is no general simplifier. expand, factor and simplify take polynomials and their quotients.",
  ],
  [/^(dsolve|odeint|solve_ivp|ode45|ndsolve)$/i, "Write y = ode(y' = -k * y, y(0) = 20, t), and then y(2)."],
  [/['′]$/, "For a derivative, write derivative(y(t), t, 2)."],
  [/^summation$/, "Write sum(body, k, a, b). b may be inf."],
]

const MOST_NEAR = 3

const pairsOf = (name: string): string[] => Array.from(` ${name}`, (letter, place) => letter + (name[place] ?? " "))

/** The functions whose names share most pairs of letters with this one. */
const nearest = (name: string): Entry[] => {
  const pairs = new Set(pairsOf(name.toLowerCase().slice(0, 60)))
  const scored = Array.from(functionNames(), (other) => {
    const theirs = new Set(pairsOf(other))
    return { other, score: [...theirs].filter((pair) => pairs.has(pair)).length / (theirs.size + pairs.size) }
  })
  const near = scored.filter(({ score }) => score >= 0.25).sort((a, b) => b.score - a.score)
  return [...new Set(near.flatMap(({ other }) => findFunction(other) ?? []))].slice(0, MOST_NEAR)
}

/** What to try in place of a function that there is not. */
const adviceOn = (name: string, own: Iterable<string>): string => {
  const home = [...borrowedNames().keys()].find((path) => !/^Math|ndarray/.test(path) && path.endsWith(`.${name}`))
  const near = nearest(name).map((entry) => `${entry.name}(${entry.parameters})`)
  return [
    didYouMean(name, [...own, ...functionNames()]).trim(),
    home && `For Python's, start with: from ${home.slice(0, -name.length - 1)} import ${name}.`,
    near.length > 0 && `The nearest are ${near.join(", ")}.`,
    "Define it as `f(x) = expression`, or search with find_calculator.",
  ]
    .filter(Boolean)
    .join(" ")
}

export const unknownFunction = (word: Word, own: Iterable<string>): Error =>
  unknownName(
    `There is no function ${quote(word.text)}.`,
    INSTEAD.find(([pattern]) => pattern.test(word.text))?.[1] ?? adviceOn(word.text, own),
    word,
  )

/** The columns of `data` among the names that a sheet starts with. They are the names before `data` itself. */
export const columnsAmong = (given: ReadonlyArray<string>): ReadonlyArray<string> =>
  given.slice(0, Math.max(0, given.indexOf(given.includes("data_table") ? "data_table" : "data")))

export const notDefined = (
  node: NodeOf<"name">,
  sheet: Sheet,
  given: ReadonlyArray<string>,
  variables: ReadonlyArray<string>,
): Error => {
  const { text: name } = node
  if (sheet.text[node.end] === "[" && /^[A-Z]/.test(name) && findFunction(name) !== undefined) {
    const call = `${name.toLowerCase()}(${findFunction(name)?.parameters ?? ""})`
    return unknownName(say("notDefined", name), `A call has round brackets: ${call}.`, node)
  }
  const isFunction = variables.includes(formulaSlot(name)) || findFunction(name) !== undefined
  const later = assignedIn(sheet.statements).has(name)
  const columns = columnsAmong(given)
  const files = given.slice(columns.length).filter((one) => !/^data(_table)?$/.test(one))
  const advice = [
    later
      ? "It is assigned further down: move that line up."
      : `Define it on an earlier line, as in \`${clip(name, 30)} = 2\`.`,
    isFunction && `To call the function, write ${name}(…).`,
    name.endsWith("'") && "For a derivative, write derivative(f(x), x, a).",
    findConstant(name) && `For the ${findConstant(name)?.name ?? ""}, write const.${name}.`,
    name.length === 1 && unitNamed(name) && `For the unit, write \`1 ${name}\`.`,
    columns.length > 0 && `The columns of data are ${clip(columns.join(", "), 300)}.`,
    files.length > 0 && `The sheet is given ${clip(files.join(", "), 300)}. A table's column is written as in t.qty.`,
  ]
  return unknownName(say("notDefined", name), withGuess(name, variables, advice.filter(Boolean).join(" ")), node)
}
