/** The peers are installed in a temporary folder, so that they are no dependency of ours. */
import { execFileSync } from "node:child_process"
import { mkdirSync } from "node:fs"
import { createRequire } from "node:module"
import { tmpdir, userInfo } from "node:os"
import { join } from "node:path"
import { pathToFileURL } from "node:url"

const folder = join(tmpdir(), `reckoner-bench-peers-${userInfo().username}`)

mkdirSync(folder, { recursive: true, mode: 0o700 })
execFileSync("npm", [
  "install",
  "--prefix",
  folder,
  "--ignore-scripts",
  "--silent",
  "@coo-quack/calc-mcp@2.1.1",
  "mathjs@15",
  "@pydantic/monty@0.0.18",
])

export const calcMcp = join(folder, "node_modules/@coo-quack/calc-mcp/dist/index.js")

const require = createRequire(join(folder, "index.js"))
export const mathjs = () => require("mathjs")
export const monty = () => import(pathToFileURL(join(folder, "node_modules/@pydantic/monty/wrapper.js")))
