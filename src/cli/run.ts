/** `reckoner run`: a worksheet from a file or stdin, or typed a statement at a time. */
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import { createInterface } from "node:readline"
import { Attached } from "../tools/Attached.js"
import { calculate } from "../tools/core/calculate.js"
import { callTool, type Envelope } from "../tools/envelope.js"
import { type Display, watched } from "../tools/Display.js"
import { Exit, FAILED } from "./exit.js"
import { read, readTableFile, workingOn } from "./files.js"
import { printEnvelope } from "./oneShot.js"
import { type Calculate, converse } from "./prompt.js"
import { beside, underItsLine } from "./sheetText.js"

export interface RunOptions {
  readonly file: string | undefined
  /** A file that holds a table. */
  readonly data: string | undefined
  readonly precision: string | undefined
  readonly json: boolean
}

const runSheet = (sheet: string, envelope: Envelope, display: Display): Effect.Effect<void, Exit> =>
  Effect.gen(function* () {
    const { text = "", rows = [] } = display.sheet ?? {}
    if (rows.length > 0) yield* Console.log(beside(text, rows))
    if (!envelope.success) return yield* new Exit({ code: FAILED, message: underItsLine(sheet, envelope.error) })
    for (const remark of envelope.details.notes ?? []) yield* Console.error(remark)
    return undefined
  })

export const runWorksheet = ({ file, data, precision, json }: RunOptions): Effect.Effect<void, Exit> =>
  Effect.gen(function* () {
    const table = data === undefined ? undefined : yield* readTableFile(data)
    const run: Calculate = (sheet) => {
      const call = callTool(calculate, { sheet, precision })
      return table ? workingOn(table, Effect.provideService(call, Attached, { data: table })) : call
    }
    if (file === undefined && process.stdin.isTTY) {
      const terminal = createInterface({ input: process.stdin, output: process.stdout })
      const prompt = (sign: string): void => {
        terminal.setPrompt(sign)
        terminal.prompt()
      }
      return yield* converse(terminal, prompt, run)
    }
    const sheet = yield* read(file ?? "-")
    if (json) return yield* Effect.flatMap(run(sheet), printEnvelope)
    return yield* runSheet(sheet, ...(yield* watched(run(sheet))))
  })
