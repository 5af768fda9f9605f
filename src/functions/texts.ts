/** Texts, and showing values along the way. */
import { NONE, text } from "../values/index.js"
import { type Family, whole } from "./entry.js"

export const texts: Family = {
  concatenate: whole("text…", "the texts joined into one", (args) =>
    text(args.values.map((_, index) => args.text(index)).join("")),
  ),
  print: whole(
    "x?…",
    "shows values in the statement's line. The last that a sheet prints is its result, if no value follows",
    ({ host, values }) => {
      host.print(values)
      return NONE
    },
    { keywords: ["sep", "end"], takesIterators: true },
  ),
}
