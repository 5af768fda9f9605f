/** Everything that a page works out for a question. */
import * as Effect from "effect/Effect"
import { watched } from "../tools/Display.js"
import type { Outcome } from "./html/answer.js"
import { pictureOf } from "./pictures/pictures.js"
import type { Question } from "./question.js"
import type { Run } from "./tables.js"

export const outcomeOf = (question: Question, run: Run): Effect.Effect<Outcome> =>
  Effect.gen(function* () {
    if (question.failure) return { envelope: question.failure, display: {} }
    const [envelope, display] = yield* watched(run(question.args))
    const picture = envelope.success ? yield* pictureOf(question, envelope, run) : undefined
    return { envelope, display, picture }
  })
