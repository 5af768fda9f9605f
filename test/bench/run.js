/** `npm run bench` runs every benchmark, each in its own process. `npm run bench -- speed memory` runs those named. */
import { execFileSync } from "node:child_process"
import { availableParallelism, cpus } from "node:os"
import { here } from "./harness.js"

const all = [
  "speed",
  "sheets",
  "loops",
  "tables",
  "calculus",
  "numeric",
  "ode",
  "models",
  "memory",
  "scaling",
  "interfaces",
  "checker",
  "scratchpad",
  "limits",
  "pool",
  "stress",
]
const named = process.argv.slice(2)

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}\n`)
for (const name of named.length > 0 ? named : all) {
  execFileSync(process.execPath, ["--expose-gc", here(`${name}.js`)], { stdio: "inherit" })
}
