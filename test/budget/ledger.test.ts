import { expect, test } from "vitest"
import { aside, charging, held, hold, Ledger, note, releaseTo, spend } from "../../src/budget/index.js"

test("the parts of a call share one memory account, and a refusal charges nothing", () => {
  const call = new Ledger()
  charging(call.child(), () => hold(30_000_000))
  charging(call.child(), () => {
    expect(() => hold(18_000_001)).toThrow("more than the 48 MB")
    hold(18_000_000)
    releaseTo(1_000)
    releaseTo(2_000)
    expect(held()).toBe(1_000)
  })
  expect(charging(new Ledger(), held)).toBe(0)
})

test("the call pays for work done aside, and does not get its notes", () => {
  const call = new Ledger(100)
  charging(call, () => {
    aside(() => {
      note("Not for the reply.")
      spend(60)
    })
    expect([call.work, call.notes]).toEqual([40, []])
    expect(() => aside(() => spend(60))).toThrow("more work than one call may do")
  })
})
