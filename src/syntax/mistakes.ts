/** What to tell someone whose sheet does not parse. */
import { ambiguous, amending, quote, type Span, syntax, unsupported } from "../errors/index.js"
import { dateIn, isYear, MONTH, monthNumber, type Source } from "../text/index.js"
import type { Cursor } from "./Cursor.js"
import type { Statement } from "./tree.js"

export const unknownCommand = (typed: string, start: number): Error =>
  unsupported(
    `The LaTeX command ${quote(typed)} is not read.`,
    /^\\(sum|prod|int)/.test(typed)
      ? "Write sum(body, k, a, b), product(body, k, a, b) or integrate(body, x, a, b)."
      : "Write this part in plain text. Fractions, roots, powers, binomials, named functions and units in \\text are read.",
    { start, end: start + typed.length },
  )

const ADVICE: ReadonlyArray<readonly [characters: string, advice: string]> = [
  [";", "Inside brackets, separate items with commas. A matrix is a list of rows: [[1, 2], [3, 4]]."],
  ["?", "Write a choice as if(condition, a, b)."],
  ["≈", "Write = for an assignment."],
  [".", "Write a function before its argument, as in sum(xs). Lists multiply item by item with a plain *."],
  [`"'“”`, "Close the quotes on the same line."],
]

export const strayAt = ({ text, plain }: Source, start: number): Error => {
  const character = String.fromCodePoint(text.codePointAt(start) ?? 0)
  const [, advice = "Remove it, or start a comment before it with #."] =
    ADVICE.find(([characters]) => characters.includes(plain.charAt(start))) ?? []
  return syntax(`${quote(character)} is not part of a worksheet.`, advice, { start, end: start + character.length })
}

const JAVASCRIPT =
  "This is JavaScript, and a sheet is written as maths or Python: `name = expression` and `f(x) = expression`."

/** Words of programming languages that a sheet does without, and what it has instead. */
const INSTEAD = new Map(
  Object.entries({
    function: JAVASCRIPT,
    let: JAVASCRIPT,
    const: JAVASCRIPT,
    var: JAVASCRIPT,
    class: "Keep the fields in a dict, and write the methods as functions.",
    match: "Write the cases with `if` and `elif`.",
    try: "Test for the case with `if` first.",
    with: "A sheet opens no files: send a table in data.",
    yield: "Append the items to a list, and return it.",
    async: "Write a plain `def`.",
  }),
)

export const noWalrus = (at: Span): Error =>
  unsupported(
    "A worksheet has no := inside an expression or a program.",
    "Assign the name on a line of its own, with =.",
    at,
  )

export const checkNotForeign = (cursor: Cursor): void => {
  const instead = INSTEAD.get(cursor.spelling())
  if (instead !== undefined && (/^(name|number|string)$/.test(cursor.peek(1).kind) || cursor.spelling(1) === ":"))
    throw unsupported(`A worksheet has no ${cursor.peek().text}.`, instead, cursor.peek())
}

export const checkNotContinued = (cursor: Cursor, isIndented: boolean): void => {
  const sign = cursor.spelling()
  if (cursor.peek(-1).text === ";" || (sign !== "+" && (sign !== "-" || (cursor.isTight(1) && !isIndented)))) return
  throw ambiguous(
    `A line that starts with ${sign} could go on from the line before, or stand alone.`,
    `To go on, move the ${sign} to the end of the line before. To stand alone, put the line in brackets.`,
    cursor.peek(),
  )
}

const MONTH_NAME = new RegExp(`^${MONTH}$`, "i")
const ONLY_ISO = "A date is read only as year-month-day."

/** How far around an error a date is looked for. */
const REACH = 30

/** The ways to write the date that an error falls in. There are two if its day and month could change places. */
const datesAt = (text: string, { start, end }: Span): string[] => {
  for (let from = Math.max(0, start - REACH); from <= start;) {
    const date = dateIn(text.slice(from, start + REACH))
    if (date === undefined || from + date.start >= end) break
    from += date.end
    if (from < start) continue
    if (date.parts.mark === "-" && date.parts.day !== undefined) break
    const { year = "", month, day, first, second } = date.parts
    const orders =
      month === undefined
        ? [
            [second, first],
            [first, second],
          ]
        : [[monthNumber(month), day]]
    const likely = orders.filter(([one, other]) => isYear(year) && Number(one) <= 12 && Number(other) <= 31)
    return [...new Set(likely.map((parts) => [year, ...parts.map((part) => String(part).padStart(2, "0"))].join("-")))]
  }
  return []
}

/** Runs a part of the reading of a sheet. If that fails at a date in another spelling, the error rewrites the date. */
export const advisingOnDates = <A>(text: string, read: () => A): A =>
  amending(({ _tag, position }) => {
    const dates = position && (_tag === "SyntaxError" || _tag === "InvalidNumber") ? datesAt(text, position) : []
    if (dates.length === 0) return {}
    return { message: ONLY_ISO, suggestion: `Write it as ${dates.join(" or ")}.` }
  }, read)

/** The error for a token that follows a whole statement. */
export const leftOver = (cursor: Cursor, statement: Statement): Error => {
  const token = cursor.peek()
  switch (cursor.spelling()) {
    case "=":
      return syntax(
        statement.kind === "value"
          ? "Only a name, or a function with its parameters, can stand before =."
          : "A statement has one = at most. Put each on its own line.",
        "Write `name = expression`, with _ for a space in a name. To compare, write ==. To solve an equation, write solve(left = right, x). " +
          "For a first case of a function, write f(n) = if(n == 0, 1, …).",
        token,
      )
    case ":":
      return syntax(
        "A colon belongs to a loop or a slice.",
        `For a ratio, use /. To name a value, write = after a name with no spaces: ${cursor.rewritten(token, " =")}.`,
        token,
      )
    default: {
      const gap = { start: cursor.end, end: token.start }
      const { kind, text } = cursor.peek(-1)
      if (MONTH_NAME.test(text) && token.kind === "number")
        return syntax(ONLY_ISO, "Write it with its year, as in 2026-03-05.", cursor.peek(-1))
      return syntax(
        `An operator is needed before ${quote(cursor.source(token))}.`,
        kind === "name" && cursor.isFunction(text)
          ? `Put one between the two values, or call the function with brackets, as in ${text}(…).`
          : `Start a comment with #, or put one between the two values: ${cursor.rewritten(gap, " * ")}.`,
        token,
      )
    }
  }
}
