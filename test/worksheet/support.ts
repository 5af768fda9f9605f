import { Effect } from "effect"
import { expect, test } from "vitest"
import { NO_GUARDS } from "../../src/language/guards/index.js"
import { work } from "../../src/language/stages.js"
import { answer, call, followRewrites } from "../support/call.js"

/** Checks that no line of a sheet that succeeded would have another value with the guards off. */
export const expectSameUnguarded = async (sheet, options) => {
  const values = async (...guards) => {
    const { result, details } = (await Effect.runPromise(work(sheet, options, ...guards))).answer
    return { result, ...details, notes: undefined }
  }
  expect(await values(() => NO_GUARDS)).toEqual(await values())
}

/** A sheet's result, with its unit after a space. */
export const valueOf = async (sheet, options = {}) => {
  const { result, details } = await answer("calculate", { sheet, ...options })
  return details.unit === undefined ? result : `${result} ${details.unit}`
}

/** Rows of a sheet and its result with its unit. */
export const sheets = (rows) =>
  test.each(rows)("%j", async (sheet, expected) => {
    expect(await valueOf(sheet)).toBe(expected)
    await expectSameUnguarded(sheet)
  })

/** Rows of a sheet, its result with its unit, and text that one of its notes holds. */
export const noted = (rows) =>
  test.each(rows)("%j, with a note", async (sheet, expected, mentions) => {
    expect(await valueOf(sheet)).toBe(expected)
    expect((await answer("calculate", { sheet })).details.notes).toContainEqual(expect.stringContaining(mentions))
    await expectSameUnguarded(sheet)
  })

/** Rows of a sheet with the error's span between « and », the error's type, and text that it mentions. */
export const refusals = (rows) =>
  test.each(rows)("%j is refused", async (marked, type, mentions = "") => {
    const position = { start: marked.indexOf("«"), end: marked.indexOf("»") - 1 }
    const sheet = marked.replace(/[«»]/g, "")
    const { error } = await call("calculate", { sheet })
    expect(error).toMatchObject({ type, position, suggestion: expect.stringMatching(/\w/) })
    expect(`${error.message} ${error.suggestion}`).toContain(mentions)
    await followRewrites("calculate", { sheet }, error)
  })
