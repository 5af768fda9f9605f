import { expect, test } from "vitest"
import { call } from "../support/call.js"
import { valueOf } from "../worksheet/support.js"

/** Rows of a sheet and its result with its unit, on this `data`. */
export const gives = (data, rows) =>
  test.each(rows)("%j", async (sheet, expected) => expect(await valueOf(sheet, { data })).toBe(expected))

/** Rows of a sheet with the error's span between « and », the error's type, and texts that it mentions. */
export const refuses = (data, rows) =>
  test.each(rows)("%j is refused", async (marked, type, ...mentions) => {
    const position = { start: marked.indexOf("«"), end: marked.indexOf("»") - 1 }
    const { error } = await call("calculate", { sheet: marked.replace(/[«»]/g, ""), data })
    expect(error).toMatchObject({ type, position })
    for (const text of mentions) expect(`${error.message} ${error.suggestion}`).toContain(text)
  })
