import { attempt, spareWork, spend, uncharged, workLeft } from "../budget/index.js"
import * as B from "./Ball.js"
import type { Ball } from "./Ball.js"
import * as Int from "./bigints.js"
import { type Drift, followed, hasDrifted, startedAt, type Tracked } from "./drift.js"
import * as Form from "./Form.js"
import { FIRST_BITS, fitsAsIntegers, LAST_BITS, worthExact } from "./effort.js"
import { isNearShort } from "./hints.js"
import { mayCancel, provenFraction } from "./proof.js"
import { divisionByZero, Rational, type RationalLike } from "./Rational.js"
import { closedFormOf, isIrrational, type Operation, type Recipe } from "./Recipe.js"
import { outOfReach, undecided } from "./refusals.js"
import * as S from "./Sketch.js"
import { sketchRules } from "./sketching.js"

export { FIRST_BITS, worthExact }

/** A real number, a fraction, or a whole number given as a `bigint` or a safe-integer `number`. */
export type RealLike = Real | RationalLike

/** Encloses a value, given the precision to work at and balls around the operands. It may throw `Ball.TOO_WIDE`. */
export type Enclose = (bits: number, ...operands: Ball[]) => Ball

/** Up to this precision, a retry is ordinary work. Beyond it a decision is hard, and may use only spare work. */
const ORDINARY_BITS = 4 * FIRST_BITS
/** The share of the work left that an ordinary retry may use. The rest is for printing what it finds. */
const RETRY_SHARE = 0.9
/** Twice the bits cost about this many times the work, so a retry with less in hand is not begun. */
const DOUBLING_COST = 4
/** The work in visiting one value, apart from its arithmetic. */
const NODE_COST = 900
/** A decision that needs more bits than this does not look at a sketch. */
const SKETCH_BITS = 96
/** The bits beyond the working precision that an operand keeps when it is cut down. */
const OPERAND_GUARD = 8
const DOUBLE_BITS = 53n

const NO_OPERANDS: ReadonlyArray<Real> = []

const ARITHMETIC = {
  add: (bits, x, y) => B.add(x, y, bits),
  sub: (bits, x, y) => B.sub(x, y, bits),
  mul: (bits, x, y) => B.mul(x, y, bits),
  div: (bits, x, y) => B.div(x, y, bits),
} satisfies Record<string, Enclose>

const negated: Enclose = (_, x) => B.neg(x)

/**
 * A real number: an exact fraction while it can be, and otherwise a recipe that encloses it to any precision. Write a
 * formula with these methods and the functions beside this file, then `print` it: the digits are correctly rounded.
 */
export class Real implements Recipe {
  /** The last memory census that counted this value. A mark here is quicker than a set of all the values seen. */
  countedIn = 0
  /** The length of the longest chain of steps that made it. */
  depth = 0
  private ball: Ball | undefined
  private drift: Drift | undefined
  /** It stands in for the ball until something needs more. */
  private sketch: S.Sketch | undefined

  private constructor(
    /** The value, when it is known to be a fraction. */
    readonly rational: Rational | undefined,
    private knownForm: Form.Form | undefined,
    readonly operation: Operation | undefined,
    readonly operands: ReadonlyArray<Real>,
    private readonly enclose: Enclose | undefined,
    /** The precision of `ball`. It is infinite for a value that keeps no ball, and so may outlive a call. */
    private ballBits: number,
    readonly hiddenParts?: () => Iterable<Real>,
  ) {}

  static from(value: RealLike): Real {
    if (value instanceof Real) return value
    return new Real(Rational.from(value), undefined, undefined, NO_OPERANDS, undefined, Infinity)
  }

  /**
   * A value defined by how to enclose it. It is sketched or enclosed now, so that an overflow is thrown from here. Naming
   * its `operation` allows a sketch, and lets algebra show that it is a fraction, which is believed only if the ball agrees.
   */
  static derive(operands: ReadonlyArray<Real>, enclose: Enclose, operation?: Operation): Real {
    const formCanWait = isIrrational(operation, operands)
    const form = operation && !formCanWait ? closedFormOf(operation, operands) : undefined
    const real = new Real(undefined, form, operation, operands, enclose, 0)
    for (const { depth } of operands) if (depth >= real.depth) real.depth = depth + 1
    const sketch = operation && !form ? real.sketched(operation) : undefined
    if (sketch && !(mayCancel(real) && isNearShort(Math.abs(sketch.hi)))) return real
    if (!sketch) {
      for (const operand of operands) if (operand.ballBits < FIRST_BITS) operand.at(FIRST_BITS)
      real.refine(FIRST_BITS)
    }
    const fraction = operation && !formCanWait ? provenFraction(real, real.roughly) : undefined
    if (fraction === undefined) return real
    const ball = real.at(FIRST_BITS)
    const agrees = ball === undefined || B.overlap(ball, B.fromRational(fraction, FIRST_BITS), FIRST_BITS)
    return agrees ? Real.from(fraction) : Real.derive(operands, enclose)
  }

  /** A value with no operands that is enclosed only when it is first needed. It belongs to one call. */
  static constant(enclose: (bits: number) => Ball, hiddenParts?: () => Iterable<Real>): Real {
    return new Real(undefined, undefined, undefined, NO_OPERANDS, enclose, 0, hiddenParts)
  }

  /** A constant that calls may share. Like a fraction it remembers nothing, so no call changes what another pays. */
  static shared(enclose: (bits: number) => Ball, form?: Form.Form): Real {
    return new Real(undefined, form, undefined, NO_OPERANDS, enclose, Infinity)
  }

  static sum(values: Iterable<RealLike>): Real {
    let total = Real.from(0)
    for (const value of values) total = total.add(value)
    return total
  }

  get closedForm(): Form.Form | undefined {
    const { operation, operands } = this
    if (operation && isIrrational(operation, operands)) this.knownForm ??= closedFormOf(operation, operands)
    return this.knownForm
  }

  get mayHaveForm(): boolean {
    return (this.rational ?? this.knownForm) !== undefined || isIrrational(this.operation, this.operands)
  }

  get form(): Form.Form | undefined {
    return this.rational === undefined ? this.closedForm : Form.fromRational(this.rational)
  }

  /** Gives a new value a sharp sketch, if it can. The value pays at once for the ball that it may need later. */
  private sketched(operation: Operation): S.Sketch | undefined {
    const rule = sketchRules.get(operation)
    const x = rule && this.operands[0]?.asSketch()
    const y = x && this.operands.length > 1 ? this.operands[1]?.asSketch() : x
    const sketch = x && y && rule.apply(x, y)
    if (!sketch || !S.isSharp(sketch)) return undefined
    spend(NODE_COST + rule.ballCost)
    return (this.sketch = sketch)
  }

  /** A calculation that has begun to lose bits goes on with balls, which follow its drift. */
  private asSketch(): S.Sketch | undefined {
    const { rational } = this
    if (this.sketch) return this.sketch
    if (rational?.isShort === true) return S.fromShort(rational)
    const ball = this.at(FIRST_BITS)
    const sketch = ball && !hasDrifted(ball) ? S.fromBall(ball) : undefined
    return sketch && S.isSharp(sketch) ? sketch : undefined
  }

  get roughly(): Ball | undefined {
    return this.sketch ? S.toBall(this.sketch) : this.at(FIRST_BITS)
  }

  /** A ball around the value, worked out at `bits` or more; `undefined` if that precision gives no bound. */
  at(bits: number): Ball | undefined {
    if (this.ballBits === Infinity) return this.asOperand(bits)
    if (this.ballBits >= bits) return this.ball
    return this.sketch && bits <= FIRST_BITS ? uncharged(() => this.walk(FIRST_BITS)) : this.walk(bits)
  }

  /** A sum of 20,000 terms is 20,000 deep, so this keeps its own stack. */
  private walk(bits: number): Ball | undefined {
    const pending: Real[] = [this]
    for (let real = pending.at(-1); real !== undefined; real = pending.at(-1)) {
      const before = pending.length
      if (real.ballBits < bits) for (const operand of real.operands) if (operand.ballBits < bits) pending.push(operand)
      if (pending.length > before) continue
      pending.pop()
      if (real.ballBits < bits) real.refine(bits)
    }
    return this.ball
  }

  /**
   * This value's ball as an operand. One with more than `bits` is cut down, so that the work depends on `bits` alone.
   */
  private asOperand(bits: number): Ball | undefined {
    if (this.rational) return B.fromRational(this.rational, bits)
    if (this.ballBits === Infinity) return this.enclose?.(bits)
    const { ball } = this
    return ball && this.ballBits > bits ? B.make(ball.mid, ball.radius, ball.exponent, bits + OPERAND_GUARD) : ball
  }

  private refine(bits: number): void {
    spend(NODE_COST)
    const balls = this.operands.map((operand) => operand.asOperand(bits))
    try {
      if (balls.every((ball) => ball !== undefined)) {
        const tracked = this.operation && balls.some(hasDrifted) ? this.follow(this.operation, balls, bits) : undefined
        this.ball = tracked?.ball ?? this.enclose?.(bits, ...balls)
        this.drift = tracked?.drift
      }
    } catch (thrown) {
      if (thrown !== B.TOO_WIDE) throw thrown
    }
    this.ballBits = bits
    this.sketch = undefined
  }

  private follow(operation: Operation, balls: ReadonlyArray<Ball>, bits: number): Tracked | undefined {
    const [x, y = x] = this.operands.map((operand, i): Tracked => {
      const ball = balls[i] as Ball
      if (operand.ballBits === bits && hasDrifted(ball)) operand.drift ??= startedAt(ball)
      return { ball, drift: operand.drift }
    })
    return x && y && followed(operation, x, y, bits)
  }

  /**
   * Raises the precision until `decide` answers. When the precision or this decision's share of the budget runs out
   * first, `otherwise` is given the closest ball there is, and the precision of that.
   */
  settle<A>(decide: (ball: Ball) => A | undefined, otherwise: (ball: Ball, bits: number) => A, leastBits = 0): A {
    const quick = this.sketch && leastBits <= SKETCH_BITS ? decide(S.toBall(this.sketch)) : undefined
    if (quick !== undefined) return quick
    let bits = this.ballBits === Infinity ? FIRST_BITS : Math.max(FIRST_BITS, this.ballBits)
    while (bits < leastBits && bits < LAST_BITS) bits *= 2
    let before = workLeft()
    let ball = this.at(bits)
    while (true) {
      const answer = ball && decide(ball)
      if (answer !== undefined) return answer
      bits *= 2
      // With no ball yet, a retry may use the ordinary budget, since without more bits there is no answer at all.
      const isHard = bits > ORDINARY_BITS && bits > 2 * leastBits && ball !== undefined
      const limit = isHard ? spareWork() : workLeft() * RETRY_SHARE
      if (bits > LAST_BITS || limit <= 0 || (before - workLeft()) * DOUBLING_COST > limit) break
      before = workLeft()
      const retry = attempt(limit, () => ({ ball: this.at(bits) }))
      if (retry === undefined) break
      ball = retry.ball
    }
    if (ball === undefined) throw outOfReach()
    return otherwise(ball, bits / 2)
  }

  /** Whether algebra shows the two to be equal. If it does not, they may be equal still. */
  isProvably(other: RealLike): boolean {
    return this.sub(other).rational?.isZero() === true
  }

  /** Throws `Undecidable` if the value cannot be told from zero. `question` says what was being asked. */
  sign(question = "the sign of this value"): -1 | 0 | 1 {
    if (this.sketch) return this.sketch.hi > 0 ? 1 : -1
    return (
      this.rational?.sign() ??
      this.settle(B.sign, (ball) => {
        throw undecided(question, ball)
      })
    )
  }

  compare(other: RealLike, question = "which side is larger"): -1 | 0 | 1 {
    const that = Real.from(other)
    return this.rational && that.rational ? this.rational.compare(that.rational) : this.sub(that).sign(question)
  }

  /** A double near this value, for estimates and first guesses. Never print it. */
  toNumber(): number {
    const sharp = (ball: Ball) => (Int.abs(ball.mid) >> DOUBLE_BITS >= ball.radius ? B.toNumber(ball) : undefined)
    return this.rational?.toNumber() ?? this.settle(sharp, B.toNumber)
  }

  neg(): Real {
    return this.rational ? Real.from(this.rational.neg()) : Real.derive([this], negated, "neg")
  }

  add(other: RealLike): Real {
    return this.combine("add", Real.from(other))
  }

  sub(other: RealLike): Real {
    return other === this ? Real.from(0) : this.combine("sub", Real.from(other))
  }

  mul(other: RealLike): Real {
    const that = Real.from(other)
    if (this.rational?.isZero() === true || that.rational?.isZero() === true) return Real.from(0)
    return this.combine("mul", that)
  }

  div(other: RealLike): Real {
    const that = Real.from(other)
    if (that.sign("whether the divisor is zero") === 0) throw divisionByZero()
    if (that === this) return Real.from(1)
    return this.rational?.isZero() === true ? this : this.combine("div", that)
  }

  private combine(operation: keyof typeof ARITHMETIC, that: Real): Real {
    const a = this.rational
    const b = that.rational
    const isExact = a && b && (worthExact(a.bits, b.bits) || (operation !== "mul" && fitsAsIntegers(a, b)))
    return isExact ? Real.from(a[operation](b)) : Real.derive([this, that], ARITHMETIC[operation], operation)
  }
}
