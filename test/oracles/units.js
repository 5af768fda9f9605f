// Compares every unit of the table with GNU units 2.22: node test/oracles/units.js
// It fails on a difference that unitsKnown.js does not explain, and on an explanation that is no longer needed.
import { buildSync } from "esbuild"
import { spawnSync } from "node:child_process"
import { absent, different, spelt } from "./unitsKnown.js"

const contents = `
  export { groups } from "./table/index.js"
  export { lookUp, nameOf } from "./names.js"
  export { sizeOfNamed } from "./find.js"
  export * as Size from "./Size.js"
  export { print } from "../numeric/index.js"`
const resolveDir = new URL("../../src/units", import.meta.url).pathname
const [bundle] = buildSync({ stdin: { contents, resolveDir }, bundle: true, format: "esm", write: false }).outputFiles
const { groups, lookUp, nameOf, sizeOfNamed, Size, print } = await import(
  `data:text/javascript;base64,${Buffer.from(bundle.contents).toString("base64")}`
)

/** GNU units works in doubles. */
const TOLERANCE = 1e-14

/** The size of one of GNU's units in these base units, or NaN if it is unknown or measures something else. */
const gnu = (unit, base) => {
  const options = { encoding: "utf8", env: { PATH: process.env.PATH, LC_ALL: "C.UTF-8", UNITS_ENGLISH: "US" } }
  const { stdout, status, error } = spawnSync("units", ["--terse", "--strict", "-o", "%.17g", unit, base], options)
  if (error) throw error
  return status === 0 ? Number(stdout) : NaN
}

const counts = { units: 0, agree: 0, different: 0, absent: 0, unexplained: 0 }
const sizes = new Set()
for (const name of groups.flatMap(({ rows }) => rows).map(nameOf)) {
  const size = sizeOfNamed(lookUp(name))
  const [ours, base] = [print(Size.magnitude(size), 20), size.dimension.toString()]
  const theirs = gnu(spelt[name] ?? name.replaceAll(" ", "").toLowerCase(), base.replace("rad", "radian"))
  const gap = Math.abs(theirs / Number(ours) - 1)
  const found = Number.isNaN(gap) ? "absent" : gap <= TOLERANCE ? "agree" : "different"
  const [bound = 0, reason = ""] = different[name] ?? []
  const expected = absent.includes(name) ? "absent" : name in different ? "different" : "agree"
  const outcome = found === expected && !(found === "different" && gap > bound) ? found : "unexplained"
  if (outcome === "different") console.log(`${name}: off by ${gap.toPrecision(2)}. ${reason}`)
  if (outcome === "unexplained") console.log(`UNEXPLAINED ${name}: ${ours} ${base}, GNU ${theirs}`)
  sizes.add(`${ours} ${base}`)
  counts.units++
  counts[outcome]++
}
console.log({ ...counts, distinctSizes: sizes.size })
process.exitCode = counts.unexplained === 0 ? 0 : 1
