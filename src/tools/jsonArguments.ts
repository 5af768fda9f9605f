/** A tool's arguments, sent as JSON text. */
import { grouped, tooMuch } from "../errors/index.js"
import * as Arg from "./arguments/core.js"
import { countValues, MOST_VALUES } from "./jsonSize.js"

/** A JSON string, or a number that a double might not hold. */
const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|(-?\d[\d.]{15,}(?:e[-+]?\d+)?)|[\d.]+/gis

/** Arguments that may still be JSON text. Throws `InvalidArgument` or `LimitExceeded`. */
export const readArguments = (sent: unknown): unknown => {
  if (typeof sent !== "string") return sent
  if (countValues(sent) > MOST_VALUES) {
    throw tooMuch(`The arguments hold more than ${grouped(MOST_VALUES)} JSON values.`, "Send less in one call.")
  }
  try {
    // The text still has every digit of its numbers, and quoting the long ones keeps them.
    return JSON.parse(sent.replace(STRING_OR_LONG_NUMBER, (match, long?: string) => (long ? `"${long}"` : match)))
  } catch {
    throw Arg.expected("a JSON object", sent, 'Send JSON with double quotes, such as {"principal": "1000"}.')
  }
}
