import { spend } from "../budget/index.js"
import { UnsupportedOperation } from "../errors/index.js"
import * as B from "../numeric/Ball.js"
import { Real, type RealLike, Reals } from "../numeric/index.js"
import { FIRST_BITS } from "../numeric/Real.js"

/** The functions that every arithmetic here has a rule for. All others are written with these. `lgamma` needs x > 0. */
export type Primitive =
  | "sqrt"
  | "exp"
  | "expm1"
  | "ln"
  | "log1p"
  | "sin"
  | "cos"
  | "asin"
  | "atan"
  | "asinh"
  | "tanh"
  | "abs"
  | "floor"
  | "erf"
  | "erfc"
  | "lgamma"

/** An integral, root or extreme inside a body: a function of the outer variables that it mentions. */
export interface Inner {
  /** The outer variables. A node's operands are their values. */
  readonly parameters: ReadonlyArray<Term>
  readonly at: (values: ReadonlyArray<Real>) => Outcome
  readonly integral?: Integral
}

export interface Integral {
  readonly body: Term
  readonly variable: Term
  readonly low: Limit
  readonly high: Limit
  /** Makes another inner integral, from 0 to 1, such as this one's derivative. */
  readonly overUnit: (body: Term, variable: Term) => Term
}

/** An end of a range. A number is `Infinity` or `-Infinity`. */
export type Limit<Finite = Term> = Finite | number

/** A result. It is proven, unless it is an estimate: then `value` is a ball as wide as the likely error. */
export interface Outcome<Value = Real> {
  readonly value: Value
  readonly proven: boolean
}

/** What a term does with its operands. */
export type Operation =
  /** An uncertain number is a variable to calculus, and values/Uncertain.ts gives it a value. */
  | { readonly kind: "variable"; readonly isUncertain?: true }
  | { readonly kind: "add" | "sub" | "mul" | "div" | "pow" | "neg" | "choose" | Primitive }
  | { readonly kind: "constant"; readonly value: Real }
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
export class Term {
  /** The least known of its leaves. */
  readonly restsOn: "constant" | "uncertain" | "variable" = "constant"

  constructor(
    readonly operation: Operation,
    readonly operands: ReadonlyArray<Term>,
  ) {
    spend(NODE_COST)
    if (operation.kind === "variable") this.restsOn = operation.isUncertain ? "uncertain" : "variable"
    for (const { restsOn } of operands)
      if (restsOn !== "constant" && this.restsOn !== "variable") this.restsOn = restsOn
  }

  /** A new variable, distinct from every other. */
  static variable(): Term {
    return new Term({ kind: "variable" }, [])
  }

  static from(value: Term | RealLike): Term {
    return value instanceof Term ? value : new Term({ kind: "constant", value: Real.from(value) }, [])
  }

  /** One of three values, by the sign of `test`. A branch need not be defined where it is not taken. */
  static choose(test: Term, ifNegative: Term | RealLike, ifZero: Term | RealLike, ifPositive: Term | RealLike): Term {
    return new Term({ kind: "choose" }, [test, Term.from(ifNegative), Term.from(ifZero), Term.from(ifPositive)])
  }

  /** The value, if this is a constant. */
  get constant(): Real | undefined {
    return this.operation.kind === "constant" ? this.operation.value : undefined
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
