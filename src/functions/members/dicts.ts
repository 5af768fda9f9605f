/** The methods of a dict. */
import { type Dict, list, NONE, tuple, type Value } from "../../values/index.js"
import type { Args } from "../Args.js"
import { type Family, whole } from "../entry.js"

const owner = (args: Args): Dict => args.value(0) as Dict

const listed =
  (part: (key: Value, value: Value) => Value) =>
  (args: Args): Value =>
    list(Array.from(owner(args).members.values(), ({ key, value }) => part(key, value)))

export const dictMembers: Family = {
  get: whole(
    "dict, key, default?",
    "the key's value, or the default",
    (args) => owner(args).get(args.value(1)) ?? args.values[2] ?? NONE,
  ),
  keys: whole(
    "dict",
    "its keys",
    listed((key) => key),
  ),
  values: whole(
    "dict",
    "its values",
    listed((_, value) => value),
  ),
  items: whole(
    "dict",
    "pairs of a key and its value",
    listed((key, value) => tuple([key, value])),
  ),
}
