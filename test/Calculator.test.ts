import { expect, it } from "@effect/vitest"
import { Decimal } from "decimal.js"
import { Effect, Layer, Logger } from "effect"
import * as Reckoner from "../src/index.js"
import { Calculator, DecimalEngine, ProgrammerEngine, Rational, ScientificEngine } from "../src/index.js"

const withEngine = (evaluate) =>
  Calculator.layerWithoutEngines.pipe(
    Layer.provide([Layer.succeed(DecimalEngine, { evaluate }), ProgrammerEngine.layer, ScientificEngine.layer]),
  )

it.layer(Calculator.layer)("the service", (it) => {
  it.effect("has the three dialects", () =>
    Effect.gen(function* () {
      const calculator = yield* Calculator
      expect((yield* calculator.basic("0.1 + 0.2")).result).toBe("0.3")
      expect((yield* calculator.programmer("~0", { intType: "u8" })).details.hex).toBe("0xFF")
      expect((yield* calculator.scientific("atan(2)", { angle: "deg", precision: 5 })).result).toBe("63.435")
    }),
  )

  it.effect("fails with errors that are caught by their tag", () =>
    Effect.gen(function* () {
      const { basic } = yield* Calculator
      const position = yield* basic("1 / 0").pipe(
        Effect.catchTag("DivisionByZero", (error) => Effect.succeed(error.position)),
      )
      expect(position).toEqual({ start: 4, end: 5 })
      expect(yield* Effect.flip(basic("1", { precision: 2.5 }))).toBeInstanceOf(Reckoner.InvalidArgument)
      expect(yield* Effect.flip(basic("1", { precision: 1001 }))).toBeInstanceOf(Reckoner.LimitExceeded)
    }),
  )

  it.effect("gives each run of one Effect its own notes", () =>
    Effect.gen(function* () {
      const program = (yield* Calculator).basic(`${" ".repeat(500)}5%`)
      expect((yield* program).details.notes).toHaveLength(2)
      expect((yield* program).details.notes).toHaveLength(2)
    }),
  )

  it.effect("neither reads nor changes a host's Decimal settings", () =>
    Effect.gen(function* () {
      Decimal.set({ precision: 3, rounding: Decimal.ROUND_DOWN })
      const { result } = yield* (yield* Calculator).scientific("sqrt(2)", { precision: 8 })
      expect([result, Decimal.precision]).toEqual(["1.4142136", 3])
    }).pipe(Effect.ensuring(Effect.sync(() => Decimal.set({ defaults: true })))),
  )
})

it.effect("a host can swap one engine", () =>
  Effect.gen(function* () {
    const calculator = yield* Calculator
    expect((yield* calculator.basic("1 + 1")).result).toBe("0.25")
    expect((yield* Reckoner.basicCalculate({ expression: "1 + 1" })).result).toBe("0.25")
    expect((yield* calculator.programmer("1 + 1")).result).toBe("2")
  }).pipe(Effect.provide(withEngine(() => Effect.succeed({ value: Rational.of(1, 4) })))),
)

it.effect("a defect is logged, and becomes an InternalError that hides it", () => {
  const logged = []
  return Effect.gen(function* () {
    const envelope = yield* Reckoner.callTool(Reckoner.basicCalculate, { expression: "1" })
    expect(envelope.error.type).toBe("InternalError")
    expect(JSON.stringify(envelope)).not.toContain("secret")
    expect(logged).toEqual(["basic_calculate has a defect"])
  }).pipe(
    Effect.provide([
      withEngine(() => Effect.die("secret")),
      Logger.replace(
        Logger.defaultLogger,
        Logger.make(({ message }) => logged.push(...message)),
      ),
    ]),
  )
})

it.effect("the stages compose by hand", () =>
  Effect.gen(function* () {
    const ledger = new Reckoner.Ledger()
    const expression = yield* Reckoner.parse(yield* Reckoner.tokenize("50% / 3", "basic", ledger), ledger)
    const { value } = yield* (yield* DecimalEngine).evaluate(expression, { ledger })
    expect(yield* Reckoner.encode(value, 3, ledger)).toEqual({
      result: "0.167",
      details: { exact: false, fraction: "1/6" },
    })
    expect(ledger.notes).toEqual([expect.stringContaining("percent")])
  }).pipe(Effect.provide(DecimalEngine.layer)),
)

it.effect("an engine refuses a tree from another dialect", () =>
  Effect.gen(function* () {
    const expression = yield* Reckoner.parse(yield* Reckoner.tokenize("1 + sqrt(4)", "scientific"))
    const error = yield* Effect.flip((yield* DecimalEngine).evaluate(expression))
    expect(error).toMatchObject({ _tag: "UnsupportedOperation", position: { start: 4, end: 11 } })
  }).pipe(Effect.provide(DecimalEngine.layer)),
)

it.effect("every calculator is exported as a typed Effect", () =>
  Effect.gen(function* () {
    for (const [name, calculator] of Reckoner.calculators) {
      expect(Reckoner[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())], name).toBe(calculator)
    }
    const { result } = yield* Reckoner.loanPayment({ principal: 350_000, annual_rate_percent: "6.5", years: 30n })
    expect(result).toBe("2212.24")
  }),
)
