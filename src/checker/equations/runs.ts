/** The runs of arithmetic on one side of an equation: operands with their words, joined by operators. */
import { isNonEmptyArray } from "effect/Array"
import { spend } from "../../budget/index.js"
import type { Span } from "../../errors/index.js"
import type { Piece } from "./pieces.js"

export interface Addend {
  /** None for the first of a run. */
  readonly operator: Piece | undefined
  /** The operand, with its signs. */
  readonly atoms: ReadonlyArray<Piece>
  /** The runs in its brackets, by their piece. Only a function's brackets hold several. */
  readonly groups: ReadonlyMap<Piece, ReadonlyArray<Run>>
  /** The words after it: its unit, what it counts, or just the rest of the sentence. */
  readonly label: ReadonlyArray<Piece>
}

export interface Run extends Span {
  readonly terms: readonly [Addend, ...Addend[]]
  /** What stands between it and the run before, or the start of the side. */
  readonly before: ReadonlyArray<Piece>
  readonly isFirst: boolean
  /** The first piece after its last word. */
  readonly next: Piece | undefined
}

const PIECE_COST = 300
/** Words that may stand between an operator and its number. */
const FILLER = /^(?:the|an?|his|her|their|your|our|my|its|another|about|extra|additional|original|remaining)$/

const isSign = (piece: Piece | undefined): boolean => piece?.kind === "operator" && "+-".includes(piece.text)

/** The runs that fill a pair of brackets, with nothing but commas between them. */
const runsIn = ({ inner = [] }: Piece): Run[] | undefined => {
  const runs = runsOf(inner)
  const isFilled = runs.every(
    ({ before }, index) => before.length === Math.min(index, 1) && (index === 0 || before[0]?.text === ","),
  )
  return runs.length > 0 && isFilled && runs.at(-1)?.next === undefined ? runs : undefined
}

class Reader {
  index = 0
  /** Each pair of brackets is read once. */
  private readonly groups = new Map<Piece, Run[]>()

  constructor(private readonly pieces: ReadonlyArray<Piece>) {
    for (const [index, piece] of pieces.entries()) {
      const runs = piece.kind === "group" ? runsIn(piece) : undefined
      if (runs && (runs.length === 1 || pieces[index - 1]?.kind === "prefix")) this.groups.set(piece, runs)
    }
  }

  peek(ahead = 0): Piece | undefined {
    return this.pieces[this.index + ahead]
  }

  private take(count: number): Piece[] {
    this.index += count
    return this.pieces.slice(this.index - count, this.index)
  }

  /** Whether `piece` is more of the operand that so far ends with `last`. */
  private joins(piece: Piece | undefined, last: Piece | undefined): boolean {
    if (piece === undefined) return false
    const isAwaited = last === undefined || last.kind === "prefix" || last.kind === "operator"
    if (piece.kind === "suffix") return !isAwaited
    if (piece.kind === "figure") return isAwaited || (last.kind !== "figure" && (piece.isMaths || !piece.isSpaced))
    if (piece.kind === "group") return this.groups.has(piece) && (isAwaited || piece.isMaths || !piece.isSpaced)
    return piece.kind === "prefix" || piece.kind === "constant"
  }

  /** How many pieces from here are more of a label. */
  private labelLength(last: Piece | undefined): number {
    const [piece, next] = [this.peek(), this.peek(1)]
    if (piece?.kind === "word" || (piece?.kind === "suffix" && last !== undefined)) return 1
    if (piece?.kind === "group") return piece.isSpaced && piece.text === "()" ? 1 : 0
    if (piece?.kind !== "operator" || next === undefined) return 0
    if (piece.text === "^") return last?.kind !== "word" ? 0 : isSign(next) ? 3 : 2
    if (next.kind !== "word" || (piece.text !== "/" && last === undefined && piece.text !== "-")) return 0
    const isTight = !piece.isSpaced && !next.isSpaced && piece.text !== "+"
    return isTight ||
      (last !== undefined && (piece.text === "/" || (piece.isMaths && !next.isMaths && piece.text === "*")))
      ? 2
      : 0
  }

  /** Takes a term, or nothing. */
  term(operator: Piece | undefined): Addend | undefined {
    const start = this.index
    if (operator) this.index++
    while (operator && this.index - start < 3 && FILLER.test(this.peek()?.text ?? "")) this.index++
    const isSigned =
      isSign(this.peek()) &&
      (operator !== undefined || start === 0 || (this.peek()?.isSpaced === true && this.peek(1)?.isSpaced === false))
    const atoms = this.take(isSigned ? 1 : 0)
    while (this.joins(this.peek(), atoms.at(-1))) atoms.push(...this.take(1))
    const last = atoms.at(-1)
    if (last === undefined || last.kind === "operator" || last.kind === "prefix") {
      this.index = Math.max(start, operator ? start : this.index - 1)
      return undefined
    }
    const label: Piece[] = []
    for (let count = this.labelLength(undefined); count > 0; count = this.labelLength(label.at(-1)))
      label.push(...this.take(count))
    return { operator, atoms, groups: this.groups, label }
  }
}

export const runsOf = (pieces: ReadonlyArray<Piece>): Run[] => {
  spend(PIECE_COST * (2 + pieces.length))
  const reader = new Reader(pieces)
  const runs: Run[] = []
  for (let gap = 0; reader.index < pieces.length;) {
    const first = reader.index
    const terms: Addend[] = []
    for (
      let term = reader.term(undefined);
      term;
      term = reader.peek()?.kind === "operator" ? reader.term(reader.peek()) : undefined
    ) {
      terms.push(term)
    }
    if (isNonEmptyArray(terms)) {
      const { atoms, label } = terms.at(-1) ?? terms[0]
      const span = { start: pieces[first]?.start ?? 0, end: atoms.at(-1)?.end ?? 0 }
      runs.push({ terms, before: pieces.slice(gap, first), isFirst: runs.length === 0, next: reader.peek(), ...span })
      gap = reader.index - label.length
    } else reader.index++
  }
  return runs
}

export const spelt = (pieces: ReadonlyArray<Piece>): string =>
  pieces
    .map((piece) => (piece.isSpaced ? " " : "") + (piece.text === "{}" ? spelt(piece.inner ?? []) : piece.text))
    .join("")

/** The first few words of a term's label. Brackets stand as "()". */
export const labelOf = (term: Addend | undefined): string =>
  spelt(term?.label.slice(0, 8) ?? [])
    .trim()
    .replace(/^-/, "")

/** Every term of a run, with those in its brackets. */
export const termsIn = ({ terms }: Run): Addend[] =>
  terms.flatMap((term) => [term, ...term.atoms.flatMap((atom) => term.groups.get(atom)?.flatMap(termsIn) ?? [])])

/** The one number that a run is, with its sign, in any braces. */
export const loneFigure = ({ terms: [term, other] }: Run): Span | undefined => {
  const [first, second, third] = term.atoms
  if (first === undefined || other !== undefined || third !== undefined) return undefined
  const inner = first.text === "{}" && second === undefined ? term.groups.get(first)?.[0] : undefined
  if (inner) return loneFigure(inner)
  const isLone = second === undefined ? first.kind === "figure" : isSign(first) && second.kind === "figure"
  return isLone ? { start: first.start, end: (second ?? first).end } : undefined
}

export const isSum = ({ operator }: Addend): boolean => operator?.text === "+" || operator?.text === "-"

/** Some of a run's terms as a run, if there are any. */
export const partOf = (run: Run, [first, ...rest]: ReadonlyArray<Addend>): Run[] =>
  first ? [{ ...run, terms: [{ ...first, operator: undefined }, ...rest] }] : []
