import { Effect, Logger, ManagedRuntime, Layer } from "effect"
import Libsql from "libsql"
import { copyFileSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { expect, onTestFinished } from "vitest"
import { sqliteLayer } from "../../src/scratchpad/index.js"
import { callTool } from "../../src/tools/envelope.js"
import { scratchpadTools } from "../../src/tools/scratchpad/index.js"
import { connect } from "../support/command.js"

export const SEPARATOR = "\n\n---\n<!--- block start --->\n"

/** A path in a folder that is removed after the test. */
export const temporary = (name = "pads.db") => {
  const folder = mkdtempSync(join(tmpdir(), "reckoner-"))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return join(folder, name)
}

/** A copy of a file in `fixtures`. */
export const fixture = (name) => {
  const path = temporary()
  copyFileSync(new URL(`fixtures/${name}.db`, import.meta.url), path)
  return path
}

/** Shorthands over a function from a tool's name and arguments to its envelope. */
export const session = (call) => {
  const ok = async (name, args) => {
    const envelope = await call(name, args)
    expect(envelope.error).toBeUndefined()
    return envelope
  }
  const workflow = async (args = {}) => (await ok("create-workflow", { name: "work", ...args })).details.workflow.id
  return {
    call,
    ok,
    workflow,
    pad: async (content, { title = "pad", workflow_id } = {}) =>
      (await ok("create-scratchpad", { workflow_id: workflow_id ?? (await workflow()), title, content })).details
        .scratchpad.id,
    read: async (id) => (await ok("get-scratchpad", { id, max_content_chars: 2 ** 20 })).result,
    found: async (query, args) =>
      (await ok("search-scratchpads", { query, ...args })).details.matches.map(({ id }) => id),
    fails: async (name, args, { mentions = "", ...expected }) => {
      const { error } = await call(name, args)
      expect(error).toMatchObject({ ...expected, suggestion: expect.stringMatching(/\w/) })
      expect(error.position).toEqual(expected.position)
      expect(`${error.message} ${error.suggestion}`).toContain(mentions)
    },
  }
}

/** The tools in this process, on a store that is closed after the test. */
export const open = (path = temporary(), options = {}) => {
  const silent = Logger.replace(Logger.defaultLogger, Logger.none)
  const runtime = ManagedRuntime.make(Layer.merge(sqliteLayer({ path, ...options }), silent))
  onTestFinished(() => runtime.dispose())
  const call = (name, args) => {
    const tool = scratchpadTools.find((tool) => tool.name === name)
    return runtime.runPromise(Effect.map(callTool(tool, args), (envelope) => JSON.parse(JSON.stringify(envelope))))
  }
  return { ...session(call), path, runtime }
}

/** The tools in a process of the built command, which is closed after the test. */
export const serve = async (path) => {
  const client = await connect(["--toolsets", "scratchpad", "--db", path])
  onTestFinished(() => client.close())
  return {
    ...session(async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent),
    client,
  }
}

/** Another program's connection to a file. */
export const sqlite = (path) => {
  const database = new Libsql(path)
  onTestFinished(() => void database.close())
  return database
}

export const expectIntact = (path) => {
  const database = sqlite(path)
  expect(database.prepare("PRAGMA integrity_check").all()).toEqual([{ integrity_check: "ok" }])
  expect(database.prepare("PRAGMA foreign_key_check").all()).toEqual([])
  expect(() => database.exec("INSERT INTO search (search, rank) VALUES ('integrity-check', 1)")).not.toThrow()
  const numbers = (source) => database.prepare(`${source} ORDER BY 1`).pluck().all()
  expect(numbers("SELECT rowid FROM search UNION SELECT number FROM unindexed")).toEqual(
    numbers("SELECT number FROM scratchpads"),
  )
}
