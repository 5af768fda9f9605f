import { charging, Ledger, note } from "../budget/index.js"
import { evaluateErrors, isOneOf } from "../errors/index.js"
import type { Expression } from "../syntax/dialects/dialects.js"
import { cIntegers, isUnsigned, type Typed } from "./cIntegers.js"
import { foreign, type Semantics, Walk } from "./walk.js"

/** A cast, a suffix, or a hexadecimal or binary literal that is long enough to be unsigned. */
const MAY_BE_UNSIGNED = /u|0x[\da-f_']{8}|0b[01_']{32}/i

/** Notes what C gives for an expression with unsigned values, if that is defined and is not `value`. */
export const noteC = ({ root, text }: Expression, value: bigint): void => {
  if (!MAY_BE_UNSIGNED.test(text)) return
  const semantics = cIntegers(text)
  const operands: Typed[] = []
  const watched = (operand: Typed): Typed => {
    operands.push(operand)
    return operand
  }
  const watching: Semantics<Typed> = {
    ...semantics,
    number: (node) => watched(semantics.number(node)),
    call: (node, args) => watched(semantics.call?.(node, args) ?? foreign()),
  }
  try {
    // On its own ledger, so that its notes stay out of the reply.
    const inC = charging(new Ledger(), () => new Walk(watching, {}).evaluate(root).value)
    if (inC.value === value || !operands.some(({ type }) => isUnsigned(type))) return
    note(`In C this is ${inC.value}, of type ${inC.type}. For the rules of C, set int_type to "c".`)
  } catch (thrown) {
    if (!isOneOf(evaluateErrors, thrown)) throw thrown
  }
}
