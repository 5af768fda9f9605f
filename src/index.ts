/** Reckoner as a library. Importing it loads no MCP, HTTP or SQLite code. */
export * from "./Calculator.js"
export * from "./checker/Checker.js"
export * from "./language/Worksheet.js"
export type { WorksheetError } from "./language/errors.js"

export { parse, tokenize } from "./language/expression.js"
export type { DialectName, Expression, Tokens } from "./syntax/dialects/dialects.js"
export type { IntType } from "./syntax/dialects/names.js"
export type { Node } from "./syntax/tree.js"
export type { Token } from "./syntax/tokens.js"
export {
  DecimalEngine,
  encode,
  encodeInteger,
  ProgrammerEngine,
  ScientificEngine,
  type AngleUnit,
  type DecimalContext,
  type DecimalRounding,
  type Encoded,
  type EvaluateOptions,
  type Evaluation,
  type IntegerDetails,
  type IntegerValue,
  type NumberDetails,
} from "./engines/index.js"
export { Rational, Real } from "./numeric/index.js"

export * from "./errors/errors.js"
export { Ledger } from "./budget/index.js"
export {
  limits,
  type CalculatorError,
  type EncodeError,
  type EvaluateError,
  type ExpressionError,
  type ParseError,
  type ReckonerError,
  type TokenizeError,
} from "./errors/index.js"

export { calculators } from "./tools/catalogue.js"
export type { CalculatorTool } from "./tools/define.js"
export { callTool, type Envelope } from "./tools/envelope.js"
export type { DecimalLike } from "./tools/arguments/decimalJs.js"
export { toDecimal } from "./tools/toDecimal.js"
export type { Answer, Tool } from "./tools/Tool.js"
export * from "./tools/core/index.js"
export * from "./tools/dates/index.js"
export * from "./tools/finance/index.js"
export * from "./tools/maths/index.js"
export * from "./tools/programmer/index.js"
export * from "./tools/science/index.js"
export * from "./tools/statistics/index.js"
export * from "./tools/text/index.js"
