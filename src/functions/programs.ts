/** Python's built-in functions that any sheet has. Their code loads when a sheet first calls one. */
import { onDemand } from "../budget/index.js"
import { type Entry, type Family, type SheetFunction, each, type Traits, whole } from "./entry.js"

export const python: () => typeof import("./python/index.js") = onDemand(() => import("./python/index.js"))

type Name = keyof ReturnType<typeof python>["runs"]

const loaded = (name: Name, parameters: string, meaning: string, traits?: Traits): Family => ({
  [name]: whole(parameters, meaning, (args) => python().runs[name](args), traits),
})

const forEach = (name: Name, parameters: string, meaning: string): Record<string, SheetFunction> => ({
  [name]: each(parameters, meaning, (args) => python().runs[name](args)),
})

const takesIterators = true

export const programs: Family = {
  ...loaded("str", "x?", "x as a text", { takesIterators }),
  ...loaded("repr", "x", "x as a program would write it", { takesIterators }),
  ...loaded("format", "x, layout?", 'x as a text in one of Python\'s layouts, such as ",.2f". It keeps trailing zeros'),
  ...forEach("float", "x?", "the number that a text stands for"),
  ...loaded("bool", "x?", "whether x holds as a condition", { takesIterators }),
  ...forEach("complex", "re, im?", "the complex number with these parts"),
  ...loaded("tuple", "items?", "a list that cannot change, and so can be a key"),
  ...loaded("set", "items?", "a set of the items", { ignoresOrder: true, aggregates: "first" }),
  ...loaded("dict", "pairs?", "a dict of these pairs, and of any named arguments", { keywords: "any" }),
  ...loaded("dict.fromkeys", "keys, value?", "a dict with this value, or None, for each key"),
  ...loaded("isinstance", "x, type", "whether x is an int, float, str, bool, list, tuple, dict or set", {
    takesIterators,
  }),
  ...loaded("ord", "character", "its code point"),
  ...loaded("chr", "n", "the character with this code point"),
  ...forEach("bin", "n", 'n in binary, as a text such as "0b101"'),
  ...forEach("oct", "n", "n in octal, as a text"),
  ...forEach("hex", "n", "n in hexadecimal, as a text"),
  ...loaded("divmod", "x, y", "x // y and the remainder"),
  ...loaded("map", "f, list…", "f of each item", { takesIterators }),
  ...loaded("iter", "items", "an iterator, which gives each item once", { takesIterators }),
  ...loaded("next", "iterator, default?", "the next item of an iterator or a generator", {
    takesIterators,
    changes: true,
  }),
}

/** In a sheet with `def` or `import`, these stand in for our functions of the same names. */
export const findPythonFunction = (name: string): Entry | undefined => python().builtIns.get(name)
