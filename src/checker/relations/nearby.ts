import type { Figure } from "../find/Figure.js"
import type { Account } from "../judge/Account.js"
import type { Derivation } from "./Derivation.js"

/** A derivation that is one figure. */
export type Operand = Derivation & { readonly leaf: { readonly figure: Figure } }

const [MOST_BEFORE, MOST_AHEAD, FURTHEST] = [36, 5, 4.2]

/** The figures that another may have been worked out from, in the order of the text, each at the cost of picking it. */
export const operandsFor = (target: Figure, figures: ReadonlyArray<Figure>, account: Account): Operand[] => {
  const operands: Derivation[] = []
  const add = (figure: Figure, cost: number): void => {
    if (figure.value !== 0 && cost < FURTHEST) operands.push(account.operand(figure, cost))
    // A correction that was worked out from the target would only give the target back.
    if (account.corrections.get(figure)?.figures.includes(target) === false)
      operands.push(account.operand(figure, cost + 0.5, true))
  }
  const [seen, rivals] = [new Set<string>(), new Map<string, number>()]
  for (const figure of figures.slice(Math.max(0, target.index - MOST_BEFORE), target.index).reverse()) {
    const { kind, role, sentence } = figure
    const isOwn = sentence === target.sentence
    if (!isOwn && figure.tie !== "list" && !figure.cues.has("listed") && seen.has(`${figure.value} ${kind}`)) continue
    seen.add(`${figure.value} ${kind}`)
    // Each nearer figure of the same kind would have been the likelier pick, unless this one is about the same thing.
    const [nearer, isOnTopic] = [rivals.get(kind) ?? 0, figure.topics.some((word) => target.topics.includes(word))]
    const spent = account.summed.has(figure) ? 1 : account.used.has(figure) ? 0.6 : 0
    rivals.set(kind, nearer + 1 - 0.85 * spent)
    const away = isOwn ? (role === "cell" ? 1 : 0) : 0.6 + 0.4 * Math.log2(target.sentence - sentence)
    const isAlgebra = role === "quiet" && !account.inEquations.has(figure) && !isOwn
    const hints =
      (isAlgebra ? -1.5 : 0) +
      (isOnTopic ? 0.3 : 0) +
      (account.states.has(figure) && !spent ? 0.3 : 0) -
      (role === "word" ? (isOwn ? 0.4 : 1.5) : 0)
    add(figure, away + (isOwn ? 0.4 : 0.8) * Math.log2(1 + nearer / (isOnTopic ? 6 : 1)) + spent - hints)
  }
  operands.reverse()
  const ahead = figures
    .slice(target.index + 1, target.index + 1 + MOST_AHEAD)
    .filter(({ sentence }) => sentence === target.sentence)
  const isExplained =
    target.kind === "%" || (["aside", "base", "labelled"] as const).some((cue) => ahead[0]?.cues.has(cue))
  for (const [place, figure] of ahead.entries()) add(figure, (isExplained ? 0.5 : 1.2) + 0.3 * place)
  return operands as Operand[]
}
