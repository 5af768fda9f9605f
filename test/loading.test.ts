import { build } from "esbuild"
import { expect, test } from "vitest"

/** The files that loading `entry` loads at once, leaving out what is behind a dynamic import. */
const loadedBy = async (entry) => {
  const options = { bundle: true, splitting: true, format: "esm", platform: "node", external: ["libsql", "effect"] }
  const { metafile } = await build({
    ...options,
    entryPoints: [entry],
    outdir: "unwritten",
    write: false,
    metafile: true,
  })
  const loaded = new Set([entry])
  for (const file of loaded) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? []) if (kind !== "dynamic-import") loaded.add(path)
  }
  return [...loaded]
}

const LIBRARIES = /(^|node_modules\/)(moment|decimal\.js|@noble|@scure|js-crc|ip-address|culori|n2words|nzh|libsql)/

test("the package's root loads Effect, and no other package", async () => {
  const files = await loadedBy("src/index.ts")
  expect(files).toContain("src/tools/finance/loanPayment.ts")
  expect(
    files.filter(
      (file) => /^src\/(mcp|scratchpad|cli)|@modelcontextprotocol|@effect\/|^node:/.test(file) || LIBRARIES.test(file),
    ),
  ).toEqual([])
})

test("a worksheet loads the algorithms of calculus only when it calls one", async () => {
  const files = (await loadedBy("src/language/stages.ts")).filter((file) => file.startsWith("src/calculus"))
  expect(files.sort()).toEqual(["src/calculus/ComplexTerm.ts", "src/calculus/Term.ts"])
})

test("starting the server loads no calculator's library, no SQLite, no HTTP and no page", async () => {
  const files = await loadedBy("src/cli/main.ts")
  expect(files).toContain("src/mcp/stdio.ts")
  expect(files).not.toContain("src/tools/catalogue.ts")
  expect((await loadedBy("src/tools/catalogue.ts")).filter((file) => LIBRARIES.test(file))).toEqual([])
  expect(
    files.filter((file) => /^src\/(mcp\/http|scratchpad|reference)|@effect\//.test(file) || LIBRARIES.test(file)),
  ).toEqual([])
})
