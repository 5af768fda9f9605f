import { Rational, Real, type RealLike, Reals } from "../../numeric/index.js"
import { Dimension } from "../../units/index.js"
import type { Figure } from "../find/Figure.js"

/** A figure or a constant. `isCorrection` says that it stands for what the figure should be, and not for what it is. */
type Leaf = { readonly exact: () => Real; readonly figure?: Figure; readonly isCorrection?: boolean }
type Step = readonly [operator: "add" | "sub" | "mul" | "div" | "pow", left: Derivation, right: Derivation]

const isNumber = ({ kind }: Derivation): boolean => kind === "" || kind === "%"

/** A way to reach a value from figures. A search makes thousands, in doubles. One that is reported is redone exactly. */
export class Derivation {
  private listed: Figure[] | undefined

  constructor(
    readonly value: number,
    /** How far off it may be because its figures are rounded. */
    readonly slack: number,
    /** That of a figure, or "?" for a product or quotient of two units. */
    readonly kind: string,
    /** The size of its units, in base units. */
    readonly size: number,
    readonly leaf?: Leaf,
    readonly step?: Step,
  ) {}

  private by(operator: Step[0], x: Derivation, value: number, slack: number, kind: string, size: number): Derivation {
    return new Derivation(value, slack, kind, size, undefined, [operator, this, x])
  }

  plus(x: Derivation): Derivation {
    return this.by("add", x, this.value + x.value, this.slack + x.slack, this.kind || x.kind, this.size)
  }

  minus(x: Derivation): Derivation {
    return this.by("sub", x, this.value - x.value, this.slack + x.slack, this.kind || x.kind, this.size)
  }

  times(x: Derivation): Derivation {
    const a = isNumber(this) ? "" : this.kind
    const b = isNumber(x) ? "" : x.kind
    const kind = a === "money" || b === "money" ? "money" : a && b ? "?" : a || b
    const slack = this.slack * Math.abs(x.value) + x.slack * Math.abs(this.value)
    return this.by("mul", x, this.value * x.value, slack, kind, this.size * x.size)
  }

  over(x: Derivation): Derivation {
    const value = this.value / x.value
    const kind = this.kind === x.kind ? "" : isNumber(x) || this.kind === "money" ? this.kind : "?"
    const slack = Math.abs((this.slack + x.slack * Math.abs(value)) / x.value)
    return this.by("div", x, value, slack, kind, this.size / x.size)
  }

  toThe(x: Derivation): Derivation {
    const value = this.value ** x.value
    return this.by("pow", x, value, Math.abs((value * x.value * this.slack) / this.value), "", 1)
  }

  apart(x: Derivation): Derivation {
    return this.value < x.value ? x.minus(this) : this.minus(x)
  }

  /** In another unit. Fifteen digits give back the decimal that a double stands for. */
  scaled(factor: number, kind = this.kind): Derivation {
    const exact = (): Real => Real.from(Rational.decimal(factor.toPrecision(15)))
    return this.times(new Derivation(factor, 0, "", 1, { exact })).with({ kind, size: this.size / factor })
  }

  with({ slack = this.slack, kind = this.kind, size = this.size }: Partial<Derivation>): Derivation {
    return new Derivation(this.value, slack, kind, size, this.leaf, this.step)
  }

  /** The same steps from another figure. */
  replacing(figure: Figure, other: Derivation): Derivation {
    if (this.step === undefined) return this.leaf?.figure === figure ? other : this
    const [operator, left, right] = this.step
    const method = ({ add: "plus", sub: "minus", mul: "times", div: "over", pow: "toThe" } as const)[operator]
    return left.replacing(figure, other)[method](right.replacing(figure, other))
  }

  get exact(): Real {
    if (this.step === undefined) return (this.leaf as Leaf).exact()
    const [operator, left, right] = this.step
    return operator === "pow" ? Reals.pow(left.exact, right.exact) : left.exact[operator](right.exact)
  }

  get dimension(): Dimension {
    const [operator, left, right] = this.step ?? []
    if (!left || !right || operator === "pow") return this.leaf?.figure?.dimension ?? Dimension.NONE
    return operator === "mul" || operator === "div" ? left.dimension[operator](right.dimension) : left.dimension
  }

  leaves(all: Leaf[] = []): Leaf[] {
    if (this.leaf) all.push(this.leaf)
    return this.step ? this.step[2].leaves(this.step[1].leaves(all)) : all
  }

  get figures(): ReadonlyArray<Figure> {
    return (this.listed ??= this.leaves()
      .map(({ figure }) => figure)
      .filter((figure) => figure !== undefined))
  }

  get isSum(): boolean {
    return this.step?.[0] === "add" || this.step?.[0] === "sub"
  }
}

/** A derivation that is one figure. */
export type Operand = Derivation & { readonly leaf: { readonly figure: Figure } }

export const constant = (value: RealLike): Derivation =>
  new Derivation(Real.from(value).toNumber(), 0, "", 1, { exact: () => Real.from(value) })

export const [ZERO, ONE] = [constant(0), constant(1)]

export const sum = (terms: ReadonlyArray<Derivation>): Derivation => terms.reduce((all, term) => all.plus(term))

export const rest = (terms: ReadonlyArray<Derivation>): Derivation => terms.reduce((all, term) => all.minus(term))

export const product = (terms: ReadonlyArray<Derivation>): Derivation => terms.reduce((all, term) => all.times(term))

export const mean = (terms: ReadonlyArray<Derivation>): Derivation => sum(terms).over(constant(terms.length))
