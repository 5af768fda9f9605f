/** Texts, and showing values along the way. */
import { text } from "../values/index.js"
import { type Family, whole } from "./entry.js"
import { python } from "./programs.js"

export const texts: Family = {
  concatenate: whole("text…", "the texts joined into one", (args) =>
    text(args.values.map((_, index) => args.text(index)).join("")),
  ),
  print: whole(
    "x?…",
    "shows values in the statement's line. The last that a sheet prints is its result, if no value follows",
    (args) => python().print(args),
    { keywords: ["sep", "end"], takesIterators: true },
  ),
}
