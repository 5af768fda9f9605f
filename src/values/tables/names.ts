/** The names that headings and files go by in a sheet. */

/** `Unit price` and `UnitPrice` are `unit_price`, and `2024` is `_2024`. */
export const snakeCase = (heading: string): string =>
  heading
    .normalize("NFC")
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, "_")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]+/gu, "_")
    .replace(/^_|_$/g, "")
    .replace(/^\d/, "_$&")

/** A name for each heading. An empty or repeated heading is named by its place instead: `column_2`. */
export const namesFor = (headings: ReadonlyArray<string>, noun = "column"): string[] => {
  const taken = new Set([""])
  return headings.map((heading, place) => {
    let name = snakeCase(heading)
    if (taken.has(name)) name = `${noun}_${place + 1}`
    while (taken.has(name)) name += "_"
    taken.add(name)
    return name
  })
}

interface Named {
  readonly name: string
  readonly heading: string
}

/** The one that goes by this name or heading, or else by the name that it would be given. */
export const named = <One extends Named>(all: ReadonlyArray<One>, word: string): One | undefined => {
  const exact = all.find(({ name }) => name === word) ?? all.find(({ heading }) => heading === word)
  // "Price ($)" is not the column "Price (€)", though both would be named price.
  if (exact || !/^[\p{L}\p{M}\d_ ]+$/u.test(word)) return exact
  const wanted = snakeCase(word)
  return all.find(({ name }) => name === wanted)
}
