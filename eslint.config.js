import js from "@eslint/js"
import tseslint from "typescript-eslint"

/** What each part of `src` may import. docs/architecture.md gives the reasons. */
const base = ["errors", "budget"]
const text = [...base, "numeric", "text"]
const engines = [...text, "functions", "syntax", "formulas", "units", "engines"]
const worksheet = [...engines, "table", "calculus", "syntax", "values", "language"]
const tools = [...worksheet, "checker", "Calculator.js", "scratchpad", "tools"]
const mayImport = {
  errors: ["errors"],
  budget: base,
  numeric: [...base, "numeric"],
  functions: worksheet,
  text,
  formulas: [...text, "formulas"],
  units: [...text, "units"],
  calculus: [...base, "numeric", "formulas", "calculus"],
  engines,
  table: [...engines, "table"],
  syntax: worksheet,
  values: worksheet,
  language: worksheet,
  checker: [...worksheet, "checker"],
  scratchpad: [...base, "scratchpad"],
  "Calculator.js": [...engines, "Calculator.js"],
  tools,
  reference: [...tools, "reference"],
  mcp: [...tools, "reference", "mcp"],
}
const parts = [...Object.keys(mayImport), "pool", "cli", "embed", "index.js", "http.js", "worker.js"]

const boundary = ([part, allowed]) => ({
  files: [part.endsWith(".js") ? `src/${part.replace(".js", ".ts")}` : `src/${part}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(${part.endsWith(".js") ? "\\./" : "(\\.\\./)+"})(${parts.filter((other) => !allowed.includes(other)).join("|")})(/|$)`,
            message: `${part} may import only ${allowed.join(", ")}.`,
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
  { ignores: ["dist", "coverage"] },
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
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unnecessary-condition": ["error", { allowConstantLoopConditions: true }],
    },
  },
  Object.entries(mayImport).map(boundary),
)
