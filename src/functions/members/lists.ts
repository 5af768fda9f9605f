/** The methods of a list. */
import { spend } from "../../budget/index.js"
import { NONE, number, placeIn } from "../../values/index.js"
import { type Family, whole } from "../entry.js"

export const listMembers: Family = {
  append: whole("list, x", "adds x at the end", (args) => {
    args.changing(0, 1).push(args.value(1))
    return NONE
  }),
  pop: whole("list, place?", "takes out the item at this place, or the last", (args) => {
    const { length } = args.list(0)
    const place = placeIn(length, args.values[1] ?? number(-1))
    spend(length - place)
    return args.changing(0).splice(place, 1)[0] ?? NONE
  }),
}
