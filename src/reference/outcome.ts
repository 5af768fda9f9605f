/** Everything that a page works out for a question. */
import * as Effect from "effect/Effect"
import type { Outcome } from "./html/answer.js"
import { pictureOf } from "./pictures/pictures.js"
import type { Question } from "./question.js"
import type { Run } from "./tables.js"

const statementsIn = (sheet: string | undefined): Effect.Effect<NonNullable<Outcome["statements"]>> =>
  sheet === undefined
    ? Effect.succeed([])
    : Effect.flatMap(
        Effect.promise(() => import("../language/stages.js")),
        ({ statementSpans }) => statementSpans(sheet),
      )

export const outcomeOf = (question: Question, run: Run): Effect.Effect<Outcome> =>
  Effect.gen(function* () {
    if (question.failure) return { envelope: question.failure }
    const envelope = yield* run(question.args)
    const picture = envelope.success ? yield* pictureOf(question, envelope, run) : undefined
    return { envelope, picture, statements: yield* statementsIn(question.args["sheet"]) }
  })
