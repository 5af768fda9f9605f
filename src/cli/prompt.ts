/** A worksheet that is typed a statement at a time. */
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import type { Envelope } from "../tools/envelope.js"
import { linesOf, underItsLine } from "./sheetText.js"

export type Calculate = (sheet: string) => Effect.Effect<Envelope>

type Prompt = (sign: string) => void

/**
 * Whether to read another line: a block is open until an empty line, a bracket until it closes, and an operator needs
 * its operand.
 */
const isUnfinished = (typed: string): boolean => {
  const code = typed.replace(/#.*/g, "")
  const isOpen = code.split(/[([{]/).length > code.split(/[)\]}]/).length
  return !typed.endsWith("\n") && (isOpen || /:\s*$/m.test(code) || /[-+*/^=]\s*$/.test(code))
}

/** The next whole statement, or `undefined` at the end of the input. */
const nextStatement = async (typing: AsyncIterator<string>, prompt: Prompt): Promise<string | undefined> => {
  const typed: string[] = []
  do {
    prompt(typed.length === 0 ? "> " : "… ")
    const next = await typing.next()
    if (next.done === true) return undefined
    typed.push(next.value)
  } while (isUnfinished(typed.join("\n")))
  return typed.join("\n")
}

/** A sheet has no state between calls, so each statement is run after all those that were accepted before it. */
export const converse = (typedLines: AsyncIterable<string>, prompt: Prompt, run: Calculate): Effect.Effect<void> =>
  Effect.gen(function* () {
    const typing = typedLines[Symbol.asyncIterator]()
    const told = new Set<string>()
    let accepted = ""
    let shown = 0
    while (true) {
      const statement = yield* Effect.promise(() => nextStatement(typing, prompt))
      if (statement === undefined) return
      // The 0 gives a value to a sheet that so far only defines functions.
      const sheet = `${accepted}${statement}\n;0`
      const envelope = yield* run(sheet)
      if (!envelope.success) {
        yield* Console.error(underItsLine(sheet, envelope.error))
        continue
      }
      const lines = linesOf(envelope).slice(0, -1)
      const notes = (envelope.details.notes ?? []).filter((sentence) => !told.has(sentence))
      for (const line of [...lines.slice(shown), ...notes]) yield* Console.log(line)
      for (const sentence of notes) told.add(sentence)
      accepted += `${statement}\n`
      shown = lines.length
    }
  })
