/** The draws that need no module's name. Their code loads with the first of them. */
import { onDemand } from "../budget/index.js"
import { each, type Family, type SheetFunction } from "./entry.js"

const draws = onDemand(async () => (await import("./random/index.js")).pythonRandom)

const python =
  (name: string): SheetFunction["run"] =>
  (args) =>
    (draws()[name] as SheetFunction).run(args)

export const drawing: Family = {
  random: each(
    "",
    "a draw from 0 up to 1. `random.gauss`, `np.random.normal` and their kin give others",
    python("random"),
    {
      aliases: ["rand"],
    },
  ),
  randbetween: each("low, high", "a whole number drawn from low to high, with both ends", python("randint"), {
    aliases: ["randint"],
  }),
}
