/** What to tell someone whose sheet does not parse. */
import { ambiguous, quote, type Span, syntax, unsupported } from "../errors/index.js"
import type { Source } from "../text/index.js"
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

const MONTH =
  /^(Jan(uary)?|Feb(ruary)?|Mar(ch)?|Apr(il)?|May|June?|July?|Aug(ust)?|Sep(t|tember)?|Oct(ober)?|(Nov|Dec)(ember)?)$/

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
      if (MONTH.test(text) && token.kind === "number")
        return syntax("A date is not read from the name of its month.", "Write it as 2026-03-05.", cursor.peek(-1))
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
