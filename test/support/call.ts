import { ManagedRuntime } from "effect"
import { expect, vi } from "vitest"
import { Calculator } from "../../src/Calculator.js"
import { corrected, replaceCorrected } from "../../src/errors/quoting.js"
import { toolsOf } from "../../src/tools/toolsets.js"
import { calculatorToolsets } from "../../src/tools/Tool.js"
import { callTool } from "../../src/tools/envelope.js"

const runtime = ManagedRuntime.make(Calculator.layer)
const tools = new Map(toolsOf(calculatorToolsets).map((tool) => [tool.name, tool]))

/** A tool's envelope, as a page gets it: its sentences still have their keys. */
export const envelopeOf = (name, args) => runtime.runPromise(callTool(tools.get(name), args))

/** A tool's envelope, as a client would read it from JSON. */
export const call = async (name, args) => JSON.parse(JSON.stringify(await envelopeOf(name, args)))

/** The envelope of a call that must succeed. */
export const answer = async (name, args) => {
  const envelope = await call(name, args)
  expect(envelope.error).toBeUndefined()
  return envelope
}

export const result = async (name, args) => (await answer(name, args)).result

/** Each rewrite in a call's suggestion, beside the text that it corrects. `corrected` makes them all, and no mere example. */
const rewritesOf = async (name, args) => {
  const [own, spy] = [corrected, vi.fn(corrected)]
  replaceCorrected(spy)
  const { suggestion } = (await call(name, args).finally(() => replaceCorrected(own))).error
  const made = spy.mock.calls.map(([text], index) => [text, spy.mock.results[index].value])
  return made.filter(([, quoted]) => suggestion.includes(quoted) && !quoted.includes("…"))
}

/** What was sent, with the part that was corrected replaced. That may be a line, a list's item, or all of it. */
const withRewrite = (sent, text, rewrite) => {
  if (Array.isArray(sent))
    return sent.map((item) => (String(item).includes(text) ? withRewrite(item, text, rewrite) : item))
  return sent.includes(text) ? sent.replace(text, () => text.match(/^[ \t]*/)[0] + rewrite) : rewrite
}

/**
 * Sends each rewrite that the error of this call offers, and checks that it succeeds. Where an input is ambiguous in several
 * places, each choice may lead to the next, and all are followed. Gives the results.
 */
export const followRewrites = async (name, args, { type, suggestion, argument }, choicesLeft = 2) => {
  if (!suggestion.includes("`")) return []
  const target = /` to (\w+_calculat\w+)/.exec(suggestion)?.[1] ?? name
  const key = /` in (\w+)\?/.exec(suggestion)?.[1] ?? argument ?? Object.keys(args)[0]
  const results = []
  for (const [text, quoted] of await rewritesOf(name, args)) {
    const rewritten = { ...args, [key]: withRewrite(args[key], text, quoted.slice(1, -1)) }
    const { error, result } = await call(target, rewritten)
    const isNextChoice = type === "AmbiguousInput" && error?.type === type && choicesLeft > 0
    const reached = isNextChoice ? await followRewrites(target, rewritten, error, choicesLeft - 1) : []
    if (reached.length === 0) expect(error, `following ${quoted}`).toBeUndefined()
    results.push(...(error ? reached : [result]))
  }
  return results
}

/**
 * Checks that a call fails with this `type`, in this `argument` and at this span, `at: [start, end]`. A missing `at`
 * asserts that there is no span. `mentions` is text that the message or the suggestion must hold. Every rewrite that
 * the suggestion offers must succeed.
 */
export const refuses = async (name, args, { type, at, argument, mentions = "" }) => {
  const { error } = await call(name, args)
  expect({ type: error?.type, at: error?.position && [error.position.start, error.position.end] }).toEqual({ type, at })
  if (argument !== undefined) expect(error.argument).toBe(argument)
  expect(error.suggestion).not.toBe("")
  expect(`${error.message} ${error.suggestion}`).toContain(mentions)
  await followRewrites(name, args, error)
  return error
}
