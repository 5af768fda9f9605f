import { spend } from "../budget/index.js"
import { DomainError, UnsupportedOperation } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import type { Primitive } from "../numeric/generic.js"
import { Real, type RealLike, Reals, Recorded } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"
import type { Interval } from "./arithmetic/Interval.js"

export type { Primitive }

/** Taylor coefficients from order 0 up. There is at least one, and those left off the end are exactly zero. */
export type Series<T> = ReadonlyArray<T>

/**
 * A function that no formula gives, such as an integral, root or extreme inside a body. An outer call can work with as
 * much as it can prove from these.
 */
export interface Inner {
  readonly at: (values: ReadonlyArray<Real>) => Real
  /** Whether it holds other such functions, which makes each of its values costly. */
  readonly isNested?: boolean
  /** Bounds on its Taylor coefficients up to that order, given those of its operands. */
  readonly bounds?: (values: ReadonlyArray<Series<Interval>>, order: number) => Series<Interval>
  /** Its derivative by the operand at that place. It need be right only where `bounds` shows the function to be smooth. */
  readonly slope?: (place: number, operands: ReadonlyArray<Term>) => Term
}

/** A term, and the variable that a call binds in it. */
export interface Body {
  readonly term: Term
  readonly variable: Term
}

/** An end of a range. A number is `Infinity` or `-Infinity`. */
export type Limit<Finite = Term> = Finite | number

/** A result. If it is not `proven`, its bounds hold fewer digits than a result usually has, and get no closer. */
export interface Outcome<Value = Real> {
  readonly value: Value
  readonly proven: boolean
}

/** What a term does with its operands. */
export type Operation =
  /** An uncertain number is a variable to calculus, and models/Uncertain.ts gives it a value. */
  | { readonly kind: "variable"; readonly isUncertain?: true; readonly startsAtFraction?: boolean }
  | { readonly kind: "add" | "sub" | "mul" | "div" | "pow" | "neg" | "choose" | Primitive }
  | { readonly kind: "constant"; readonly value: Real }
  /** No value. Working it out is this error. */
  | { readonly kind: "none"; readonly error: () => Error }
  /** A real and an imaginary part. It lasts only while a body is recorded: no program takes one. */
  | { readonly kind: "complex" }
  /** The Taylor coefficient of ln Γ of this order, from 1 up. */
  | { readonly kind: "polygamma"; readonly order: number }
  | { readonly kind: "inner"; readonly inner: Inner }

export const notReal = (): UnsupportedOperation =>
  new UnsupportedOperation({
    message:
      "In solve, integrate and the like, a complex value takes only arithmetic, whole powers and exp, and the body must be real.",
    suggestion: "Take abs, arg, re or im of it first.",
  })

const noValue = (): DomainError =>
  new DomainError({ message: "The body has no value here.", suggestion: "Choose a point where it is defined." })

/** What `root` depends on, each after its own operands. A sum of 20,000 terms is that deep, so this keeps its own stack. */
export const inOrder = <Node>(root: Node, operandsOf: (node: Node) => ReadonlyArray<Node>): Node[] => {
  const done = new Set<Node>()
  const pending = [root]
  for (let node = pending.at(-1); node !== undefined; node = pending.at(-1)) {
    const before = pending.length
    if (!done.has(node)) for (const operand of operandsOf(node)) if (!done.has(operand)) pending.push(operand)
    if (pending.length > before) continue
    done.add(node)
    pending.pop()
  }
  return [...done]
}

const NODE_COST = 150
/** A constant is extreme beyond 2 to this power, or below its inverse. */
const MODERATE = 200

const isExtreme = (value: Real | undefined): value is Real => {
  if (value === undefined || (value.rational && value.rational.bits < MODERATE)) return false
  const ball = value.at(FIRST_BITS)
  return ball !== undefined && Math.abs(B.sign(ball) ?? 0) === 1 && Math.abs(ball.magnitude) > MODERATE
}

/**
 * A function of some variables, as a graph of operations on plain numbers. Running a body once with a `Term` for its
 * variable records the graph; the algorithms beside this file then run it over points, intervals and series.
 */
export class Term extends Recorded {
  /** Whether any of its leaves is a variable, or else an uncertain number, or else all are constants. */
  readonly restsOn: "constant" | "uncertain" | "variable" = "constant"

  constructor(
    readonly operation: Operation,
    readonly operands: ReadonlyArray<Term>,
  ) {
    super()
    spend(NODE_COST)
    if (operation.kind === "variable") this.restsOn = operation.isUncertain ? "uncertain" : "variable"
    for (const { restsOn } of operands)
      if (restsOn !== "constant" && this.restsOn !== "variable") this.restsOn = restsOn
  }

  /** A new variable, distinct from every other. Guards may ask whether a limit or guess for it is a fraction other than 0. */
  static variable(startsAtFraction = false): Term {
    return new Term({ kind: "variable", startsAtFraction }, [])
  }

  static from(value: Term | RealLike): Term {
    return value instanceof Term ? value : new Term({ kind: "constant", value: Real.from(value) }, [])
  }

  static none(error: () => Error = noValue): Term {
    return new Term({ kind: "none", error }, [])
  }

  static inner(inner: Inner, operands: ReadonlyArray<Term>): Term {
    return new Term({ kind: "inner", inner }, operands)
  }

  /** One of three values, by the sign of `test`. A branch need not be defined where it is not taken. */
  static choose(test: Term, ifNegative: Term | RealLike, ifZero: Term | RealLike, ifPositive: Term | RealLike): Term {
    return new Term({ kind: "choose" }, [test, Term.from(ifNegative), Term.from(ifZero), Term.from(ifPositive)])
  }

  /** The value, if this is a constant. */
  get constant(): Real | undefined {
    return this.operation.kind === "constant" ? this.operation.value : undefined
  }

  /** The variables that it depends on. */
  get variables(): Term[] {
    const parts = this.restsOn === "constant" ? [] : inOrder<Term>(this, ({ operands }) => operands)
    return parts.filter(({ operation }) => operation.kind === "variable")
  }

  /**
   * A term that is positive where some part of this one is marked, and 0 elsewhere. It is `undefined` if none can be.
   * `mark` gives such a term for one part alone. A part counts only where its branch is taken and its operands are not marked.
   */
  wherever(mark: (part: Term) => Term | undefined): Term | undefined {
    const marks = new Map<Term, Term | undefined>()
    for (const part of inOrder<Term>(this, ({ operands }) => operands)) {
      const below = part.operands.map((operand) => marks.get(operand))
      const [[test], [, a, b, c]] = [part.operands, below]
      if (test && part.operation.kind === "choose")
        below.splice(1, 3, (a ?? b ?? c) && Term.choose(test, a ?? 0, b ?? 0, c ?? 0))
      const [first, ...others] = [...new Set(below)].filter((one) => one !== undefined)
      const [inner, own] = [first && others.reduce((sum, one) => sum.add(one), first), mark(part)]
      marks.set(part, inner && own ? Term.choose(inner, own, own, 1) : (inner ?? own))
    }
    return marks.get(this)
  }

  like(value: RealLike | Error): Term {
    return value instanceof Error ? Term.none(() => value) : Term.from(value)
  }

  choose(negative: Term, zero: Term, positive: Term): Term {
    return Term.choose(this, negative, zero, positive)
  }

  add(other: Term | RealLike): Term {
    return new Term({ kind: "add" }, [this, Term.from(other)])
  }

  sub(other: Term | RealLike): Term {
    return new Term({ kind: "sub" }, [this, Term.from(other)])
  }

  mul(other: Term | RealLike): Term {
    return this.scaled("mul", Term.from(other))
  }

  div(other: Term | RealLike): Term {
    return this.scaled("div", Term.from(other))
  }

  /** Extreme constants in a product are gathered, as in u·1000!/(50!·950!), whose parts no double holds. */
  private scaled(kind: "mul" | "div", other: Term): Term {
    const plain = new Term({ kind }, [this, other])
    const { kind: earlier } = this.operation
    if ((earlier !== "mul" && earlier !== "div") || !isExtreme(other.constant)) return plain
    const [left, right] = this.operands as readonly [Term, Term]
    if (isExtreme(right.constant))
      return left[earlier](right.constant[kind === earlier ? "mul" : "div"](other.constant))
    return isExtreme(left.constant) ? Term.from(left.constant[kind](other.constant))[earlier](right) : plain
  }

  pow(other: Term | RealLike): Term {
    return this.constant === Reals.E
      ? Term.from(other).apply("exp")
      : new Term({ kind: "pow" }, [this, Term.from(other)])
  }

  neg(): Term {
    if (this.operation.kind === "complex")
      return new Term(
        this.operation,
        this.operands.map((part) => part.neg()),
      )
    return new Term({ kind: "neg" }, [this])
  }

  apply(name: Primitive): Term {
    return new Term({ kind: name }, [this])
  }
}
