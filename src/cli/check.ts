/** `reckoner check`: the wrong arithmetic in files or stdin, as a linter prints it. */
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import { type CheckDetails, Checker, type UnconfirmedFigure, type WrongClaim } from "../checker/Checker.js"
import { Exit, FAILED } from "./exit.js"
import { read } from "./files.js"

type Flags = { readonly json: boolean; readonly unconfirmed: boolean }

/** Lines and columns count from 1, and columns in UTF-16 units. */
type Located<A> = A & { readonly line: number; readonly column: number }

type FileReport = { readonly file: string } & (
  | {
      readonly success: true
      readonly result: string
      readonly details: Omit<CheckDetails, "wrong" | "unconfirmed"> & {
        readonly wrong: ReadonlyArray<Located<WrongClaim>>
        readonly unconfirmed: ReadonlyArray<Located<UnconfirmedFigure>> | undefined
      }
    }
  | {
      readonly success: false
      readonly error: { readonly type: string; readonly message: string; readonly suggestion: string }
    }
)

/** `findings` are in the order of the text. */
const located = <A extends WrongClaim | UnconfirmedFigure>(
  text: string,
  findings: ReadonlyArray<A>,
): Array<Located<A>> => {
  let [line, last, next] = [1, -1, text.indexOf("\n")]
  return findings.map((finding) => {
    for (; next >= 0 && next < finding.position.start; line++) [last, next] = [next, text.indexOf("\n", next + 1)]
    return { ...finding, line, column: finding.position.start - last }
  })
}

const reportOn = (file: string, text: string, flags: Flags): Effect.Effect<FileReport> =>
  Effect.match(Checker.standard.check(text), {
    onSuccess: ({ result, details }): FileReport => {
      const unconfirmed = flags.unconfirmed ? located(text, details.unconfirmed) : undefined
      return { file, success: true, result, details: { ...details, wrong: located(text, details.wrong), unconfirmed } }
    },
    onFailure: ({ _tag: type, message, suggestion }): FileReport => ({
      file,
      success: false,
      error: { type, message, suggestion },
    }),
  })

const lineFor = (file: string, finding: Located<WrongClaim | UnconfirmedFigure>): string => {
  const said =
    "figure" in finding
      ? `${finding.figure} is unconfirmed`
      : `${finding.claim}: ${finding.stated} should be ${finding.computed}`
  // A claim may run over lines, and a file's escape codes must not reach the terminal.
  return `${file}:${finding.line}:${finding.column}: ${said.replace(/[\s\p{Cc}]+/gu, " ")}`
}

const print = (report: FileReport): Effect.Effect<void> => {
  if (!report.success) return Console.error(`${report.file}: ${report.error.message} ${report.error.suggestion}`)
  const { wrong, unconfirmed = [] } = report.details
  return Effect.forEach([...wrong, ...unconfirmed], (finding) => Console.log(lineFor(report.file, finding)), {
    discard: true,
  })
}

/** A file that is too large to check fails the command, but does not keep the others from being checked. */
export const checkFiles = (paths: ReadonlyArray<string>, flags: Flags): Effect.Effect<void, Exit> =>
  Effect.gen(function* () {
    const reports = yield* Effect.forEach(paths.length > 0 ? paths : ["-"], (path) =>
      Effect.flatMap(read(path), (text) => reportOn(path === "-" ? "<stdin>" : path, text, flags)),
    )
    yield* flags.json ? Console.log(JSON.stringify(reports, undefined, 2)) : Effect.forEach(reports, print)
    const isClean = reports.every((report) => report.success && report.details.wrong.length === 0)
    return isClean ? undefined : yield* new Exit({ code: FAILED })
  })
