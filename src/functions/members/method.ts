import { NONE, type Value } from "../../values/index.js"
import type { Args } from "../Args.js"
import { type SheetFunction, type Traits, whole } from "../entry.js"

type Make<Owner> = (
  parameters: string,
  run: (owner: Owner, args: Args) => Value | undefined,
  traits?: Traits,
) => SheetFunction

/** Makes the members of one kind. `parameters` are those after the owner, and `undefined` is None. */
export const methodsOf =
  <Owner extends Value>(name: string): Make<Owner> =>
  (parameters, run, traits) =>
    whole(
      parameters === "" ? name : `${name}, ${parameters}`,
      "as in Python",
      (args) => run(args.value(0) as Owner, args) ?? NONE,
      traits,
    )

export const FIELD: Traits = { isField: true }
