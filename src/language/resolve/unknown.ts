/** What to tell someone whose sheet uses a name that means nothing. */
import { clip, didYouMean, quote, say, withGuess } from "../../errors/index.js"
import { findConstant } from "../../units/index.js"
import { unknownName } from "../../errors/raise.js"
import { findFunction, functionNames } from "../../functions/registry.js"
import type { NodeOf, Sheet, Word } from "../../syntax/tree.js"
import { assignedIn } from "../../syntax/walk.js"
import { unitNamed } from "../../units/algebra/unitNames.js"
import { formulaSlot } from "./Scope.js"

/** Functions of other languages that a sheet does without, and what it has instead. */
const INSTEAD: ReadonlyArray<readonly [RegExp, string]> = [
  [/^(ceiling|floor)\.(math|precise)$/i, "Write ceiling(x, multiple) or floor(x, multiple)."],
  [/^C$/, "For a number of choices, write comb(n, k). For a product, define C first."],
  [/^float$/, "Write the number itself. Infinity is inf."],
  [/^std$/, "std differs by language. For a sample, with n − 1, write stdev. For a population, write stdev.p."],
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

export const unknownFunction = (word: Word, own: Iterable<string>): Error =>
  unknownName(
    `There is no function ${quote(word.text)}.`,
    INSTEAD.find(([pattern]) => pattern.test(word.text))?.[1] ??
      `${didYouMean(word.text, [...own, ...functionNames()])}Define it as \`f(x) = expression\`, or search with find_calculator.`,
    word,
  )

export const notDefined = (
  node: NodeOf<"name">,
  sheet: Sheet,
  columns: ReadonlyArray<string>,
  variables: ReadonlyArray<string>,
): Error => {
  const { text: name } = node
  if (sheet.text[node.end] === "[" && /^[A-Z]/.test(name) && findFunction(name) !== undefined) {
    const call = `${name.toLowerCase()}(${findFunction(name)?.parameters ?? ""})`
    return unknownName(say("notDefined", name), `A call has round brackets: ${call}.`, node)
  }
  const isFunction = variables.includes(formulaSlot(name)) || findFunction(name) !== undefined
  const later = assignedIn(sheet.statements).has(name)
  const advice = [
    later
      ? "It is assigned further down: move that line up."
      : `Define it on an earlier line, as in \`${clip(name, 30)} = 2\`.`,
    isFunction && `To call the function, write ${name}(…).`,
    name.endsWith("'") && "For a derivative, write derivative(f(x), x, a).",
    findConstant(name) && `For the ${findConstant(name)?.name ?? ""}, write const.${name}.`,
    name.length === 1 && unitNamed(name) && `For the unit, write \`1 ${name}\`.`,
    columns.length > 0 && `The columns of data are ${clip(columns.join(", "), 300)}.`,
  ]
  return unknownName(say("notDefined", name), withGuess(name, variables, advice.filter(Boolean).join(" ")), node)
}
