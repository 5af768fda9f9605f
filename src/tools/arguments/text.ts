/** Arguments that are text, a choice or a flag. */
import { spend } from "../../budget/index.js"
import { grouped, invalid, invalidNumber, limits, say, tooMuch, withGuess } from "../../errors/index.js"
import { type Argument, expected, make, shown } from "./argument.js"
import { decimalAsText, isDecimal } from "./decimalJs.js"

const encoder = new TextEncoder()

/** A JSON number as text. One of 2^53 or more is refused: it may have lost digits on its way here. */
const numberAsText = (sent: number): string => {
  if (Math.abs(sent) <= Number.MAX_SAFE_INTEGER) return Object.is(sent, -0) ? "-0" : String(sent)
  throw invalidNumber(
    `A JSON number as large as ${sent} may already have lost digits.`,
    "Send the number as a string, in quotes.",
  )
}

/** Text within the size limit. A number or a Decimal stands for its digits. */
export const readText = (sent: unknown, wanted = "text"): string => {
  if (typeof sent === "number") return numberAsText(sent)
  if (typeof sent === "bigint") return sent.toString()
  if (isDecimal(sent)) return readText(decimalAsText(sent))
  if (typeof sent !== "string") throw expected(wanted, sent)
  spend(sent.length)
  const { textBytes } = limits
  if (sent.length * 3 <= textBytes || (sent.length <= textBytes && encoder.encode(sent).length <= textBytes))
    return sent
  throw tooMuch(
    `The text is longer than the limit of ${grouped(textBytes)} bytes of UTF-8.`,
    "Send it in parts of at most 1 MiB.",
  )
}

export const text = (description: string): Argument<string, string> =>
  make({ type: "string", description }, (sent) => readText(sent))

/** Text that `read` turns into a value, or refuses by throwing. */
export const parsed = <A>(description: string, read: (text: string) => A): Argument<A, string> =>
  make({ type: "string", description }, (sent) => read(readText(sent)))

/** A name without its case and its word breaks, so that cashFlows and cashflows are cash_flows. */
export const squeezed = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "")

export type Aliases<Option extends string> = { readonly [Name in Option]?: ReadonlyArray<string> }

/** One of `options`, in any letter case and with any of - _ and space. An option's `aliases` are read but not advertised. */
export const choice = <const Option extends string>(
  description: string,
  options: ReadonlyArray<Option>,
  aliases: Aliases<NoInfer<Option>> = {},
): Argument<Option, Option> => {
  let known: ReadonlyMap<string, Option> | undefined
  return make({ type: "string", enum: options, description }, (sent) => {
    known ??= new Map(
      options.flatMap((option) => [option, ...(aliases[option] ?? [])].map((name) => [squeezed(name), option])),
    )
    const wanted = `one of ${options.join(", ")}`
    const name = readText(sent, wanted)
    const option = known.get(squeezed(name))
    if (option !== undefined) return option
    const suggestion = withGuess(name, options, `Send ${wanted}.`)
    throw invalid(say("notAnOption", wanted, shown(sent)), suggestion)
  })
}

const TRUTHS = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }))

export const flag = (description: string): Argument<boolean, boolean> =>
  make({ type: "boolean", description }, (sent) => {
    const truth = typeof sent === "boolean" ? sent : TRUTHS.get(readText(sent, "true or false").trim().toLowerCase())
    if (truth === undefined) throw expected("true or false", sent)
    return truth
  })
