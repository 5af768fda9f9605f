/** The program that each of the pool's workers runs. */
import * as Effect from "effect/Effect"
import { parentPort } from "node:worker_threads"
import { pause, workDone } from "../budget/index.js"
import { Attached } from "../tools/Attached.js"
import { calculate } from "../tools/core/calculate.js"
import { checkMath } from "../tools/core/checkMath.js"
import { watched } from "../tools/Display.js"
import type { Tool } from "../tools/Tool.js"
import { readWanted } from "./folder.js"
import { type Ending, type Job, type Reply, toEnding } from "./messages.js"

const tools = new Map<string, Tool>([calculate, checkMath].map((tool) => [tool.name, tool]))

const answer = ({ name, args, mostWork, wanted, isWatched }: Job): Effect.Effect<Reply> => {
  const before = workDone()
  const work = (): number => workDone() - before
  const call = Effect.suspend(() => tools.get(name)?.handle(args) ?? Effect.dieMessage(`No worker runs ${name}`))
  const withFiles =
    wanted && Effect.flatMap(readWanted(wanted), (files) => Effect.provideService(call, Attached, { files }))
  const ended = Effect.map(Effect.exit(withFiles ?? call), toEnding)
  const givenUp = Effect.as(Effect.repeat(pause, { until: () => work() > mostWork }), undefined)
  const ending: Effect.Effect<Ending | undefined> = mostWork === Infinity ? ended : Effect.raceFirst(ended, givenUp)
  return isWatched
    ? Effect.map(watched(ending), ([ending, display]) => ({ ending, work: work(), display }))
    : Effect.map(ending, (ending) => ({ ending, work: work() }))
}

// The language and the units load with the first sheet, which no client should wait for.
await Effect.runPromise(calculate.handle(calculate.guide.examples[0].args))

parentPort?.on("message", (job: Job) =>
  Effect.runFork(Effect.map(answer(job), (reply) => parentPort?.postMessage(reply))),
)
parentPort?.postMessage("ready")
