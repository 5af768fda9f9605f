import js from "@eslint/js"
import tseslint from "typescript-eslint"

/** The parts of `src` in order. Each may import those before it. docs/architecture.md gives their jobs. */
const ladder = (
  "errors budget numeric text units formulas calculus scalar models syntax engines table values functions language " +
  "checker Calculator.js scratchpad tools pool reference mcp"
).split(" ")
const parts = [...ladder, "cli", "embed", "index.js", "http.js", "worker.js"]

const mayImport = (part) =>
  part === "scratchpad" ? ["errors", "budget", part] : ladder.slice(0, ladder.indexOf(part) + 1)

/** The rules for a part's files that are `depth` folders below `src`. */
const boundary = (part, depth) => ({
  files: [depth === 0 ? `src/${part.replace(".js", ".ts")}` : `src/${part}/${"*/".repeat(depth - 1)}*.ts`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^${"\\.\\./".repeat(depth) || "\\./"}(${parts.filter((other) => !mayImport(part).includes(other)).join("|")})(/|$)`,
            message: `${part} may import only ${mayImport(part).join(", ")}.`,
          },
          { regex: "^effect$", message: "Import effect/<Module>: the index loads all of Effect." },
          ...(part === "mcp"
            ? []
            : [{ regex: "^(@modelcontextprotocol|@effect)/", message: "Only mcp and cli know the protocol." }]),
          ...(part === "scratchpad" ? [] : [{ regex: "^libsql", message: "Only scratchpad knows SQLite." }]),
          ...(part === "scratchpad" || part === "mcp"
            ? []
            : [{ regex: "^node:", message: "This code also runs in Workers." }]),
        ],
      },
    ],
    "no-restricted-syntax": [
      "error",
      {
        selector: "MemberExpression[object.name='Effect'][property.name=/^run(Sync|Promise|Fork|Callback)/]",
        message: "Only cli and the entry files start a runtime.",
      },
    ],
  },
})

export default tseslint.config(
  { ignores: ["dist", "coverage", ".compiled"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { "no-undef": "off", "no-eval": "error", "no-new-func": "error", eqeqeq: "error" } },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/no-unnecessary-condition": ["error", { allowConstantLoopConditions: true }],
    },
  },
  ladder
    .filter((part) => part !== "pool")
    .flatMap((part) => (part.endsWith(".js") ? [0] : [1, 2, 3, 4]).map((depth) => boundary(part, depth))),
)
