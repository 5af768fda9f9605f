/** A text. As in Python, its items are code points. */
import { BYTES, hold, spend } from "../budget/index.js"
import { invalid, outside } from "../errors/index.js"
import type { Operator } from "../syntax/operators.js"
import type { Census } from "./memory.js"
import { asCount, placeIn, strideOf } from "./places.js"
import { KEY_STYLE, Printer, type Shown, withUnit } from "./Printer.js"
import { type Cursor, type Key, Kind, type Value } from "./Value.js"

/** A longer text is counted once, however many lists hold it. */
const SHORT = 64
const SURROGATE = /[\uD800-\uDFFF]/

const bytesFor = (length: number): number => BYTES.number + BYTES.character * length

export class Text extends Kind {
  readonly kind = "text"
  private knownPoints: string | string[] | undefined

  constructor(
    readonly text: string,
    /** The value after the sign of a criterion such as `">" & x`, which may have more digits than the text shows. */
    readonly operand?: Value,
  ) {
    super()
    spend(text.length / 4)
    hold(bytesFor(text.length))
  }

  get described(): string {
    return "text"
  }

  protected override get advice(): string {
    return 'Use a number here. To read one from a text, write float("2.5"), and to join one to a text, str(x).'
  }

  private get points(): string | string[] {
    return (this.knownPoints ??= SURROGATE.test(this.text) ? Array.from(this.text) : this.text)
  }

  override get length(): number {
    return this.points.length
  }

  override operate(operator: Operator, other: Value, isRight: boolean): Value | undefined {
    if (other.kind === "text" && (operator === "+" || operator === "&"))
      return text(isRight ? other.text + this.text : this.text + other.text)
    if (operator === "&" && (other.kind === "quantity" || other.kind === "moment")) return this.joinedTo(other, isRight)
    if (operator !== "*" || (other.kind !== "quantity" && other.kind !== "truth")) return undefined
    const count = Math.max(0, asCount(other, "Repeating a text"))
    hold(bytesFor(this.text.length * count))
    return text(this.text === "" ? "" : this.text.repeat(count))
  }

  /** A spreadsheet's `&` with a number or a date. */
  private joinedTo(value: Value, isRight: boolean): Text {
    const shown = value.show(new Printer({ ...KEY_STYLE, isResult: true }))
    const isCriterion = !isRight && /^(<>|[<>]?=|[<>])$/.test(this.text)
    if (!shown.exact && !isCriterion)
      throw invalid("This number has more digits than a text can hold.", "Round it first, as in round(x, 2).")
    return new Text(
      isRight ? withUnit(shown) + this.text : this.text + withUnit(shown),
      isCriterion ? value : undefined,
    )
  }

  override order(other: Value): number | undefined {
    if (other.kind !== "text") return undefined
    spend(Math.min(this.text.length, other.text.length) / 4)
    const [a, b] = [this.text, other.text]
    let place = 0
    while (place < a.length && a.charCodeAt(place) === b.charCodeAt(place)) place++
    return Math.sign((a.codePointAt(place) ?? -1) - (b.codePointAt(place) ?? -1))
  }

  override key(): Key {
    return this.text.startsWith("\0") ? `\0"${this.text}` : this.text
  }

  override iterate(): Cursor {
    const { points } = this
    let place = 0
    return () => (place < points.length ? text(points[place++] ?? "") : undefined)
  }

  override contains(part: Value): boolean {
    spend(this.text.length)
    if (part.kind === "text") return this.text.includes(part.text)
    throw invalid(`Only a text can be in a text, and not ${part.described}.`, "Put it in quotes, or write str(x).")
  }

  override item(index: Value): Value {
    if (this.text === "") throw outside("An empty text has no characters.", "Test its length first.")
    return text(this.points[placeIn(this.length, index)] ?? "")
  }

  override slice(bounds: ReadonlyArray<Value | undefined>): Value {
    const { points } = this
    const { first, step, count } = strideOf(points.length, bounds)
    if (step === 1 && typeof points === "string") return text(points.slice(first, first + count))
    spend(20 * count)
    const taken: string[] = []
    for (let index = 0; index < count; index++) taken.push(points[first + index * step] as string)
    return text(taken.join(""))
  }

  show(printer: Printer): Shown {
    const start = printer.fitted(this.text)
    return printer.word(printer.style.isResult ? start : JSON.stringify(start))
  }

  weigh(census: Census): void {
    if (this.text.length <= SHORT || census.isNew(this)) census.bytes += bytesFor(this.text.length)
  }
}

export const text = (content: string): Text => new Text(content)
