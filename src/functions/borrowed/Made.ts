/** Values that a borrowed function makes. */
import { invalid } from "../../errors/index.js"
import { type Printer, type Shown, Callable, type Census, type Keywords, type Value } from "../../values/index.js"

/** A function, such as `itemgetter(1)`. `held` are the values that it keeps. */
export class Made extends Callable {
  constructor(
    readonly name: string,
    private readonly held: ReadonlyArray<Value>,
    private readonly run: (values: ReadonlyArray<Value>, keywords: Keywords | undefined) => Value,
  ) {
    super()
  }

  call(values: ReadonlyArray<Value>, keywords?: Keywords): Value {
    return this.run(values, keywords)
  }

  weigh(census: Census): void {
    if (census.isNew(this)) for (const value of this.held) census.add(value)
  }
}

/** A function of one argument. */
export const ofOne = (name: string, held: ReadonlyArray<Value>, run: (value: Value) => Value): Made =>
  new Made(name, held, ([value, more], keywords) => {
    if (value && !more && !keywords) return run(value)
    throw invalid(`${name} takes 1 argument.`, `Call it as ${name}(x).`)
  })

/** An object that only has attributes, such as `norm(0, 1)`. */
export class Attributes extends Made {
  constructor(
    name: string,
    private readonly attributes: ReadonlyMap<string, Value>,
  ) {
    super(name, [...attributes.values()], () => {
      throw invalid(`${name} is not a function.`, `It has ${[...attributes.keys()].join(", ")}.`)
    })
  }

  override get described(): string {
    return `the result of ${this.name}`
  }

  protected override get advice(): string {
    return `Take one of its parts: ${[...this.attributes.keys()].join(", ")}.`
  }

  override show(printer: Printer): Shown {
    return printer.word(`${this.described}, which has ${[...this.attributes.keys()].join(", ") || "no value"}`)
  }

  override field(name: string): Value | undefined {
    return this.attributes.get(name)
  }
}
