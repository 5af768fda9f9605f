/** Checks between arguments that each read well, for a handler to make. */
import { invalid, say } from "../../errors/index.js"

/** The value of an optional argument that this call needs. `when` completes "… is needed", as in `for op "xor"`. */
export const needed = <A>(argument: string, value: A | undefined, when: string): A => {
  if (value === undefined) throw invalid(say("needed", argument, when), `Add ${argument}.`, argument)
  return value
}

/** Refuses any of these arguments that was sent: ignoring one would give a wrong answer. A flag that is off asks nothing. */
export const unused = (args: Readonly<Record<string, unknown>>, when: string): void => {
  const name = Object.keys(args).find((key) => args[key] !== undefined && args[key] !== false)
  if (name !== undefined) throw invalid(say("unused", name, when), `Leave ${name} out.`, name)
}

type Present<Args> = { [Name in keyof Args]-?: { name: Name; value: Exclude<Args[Name], undefined> } }[keyof Args]

/** The one of these alternatives that was sent. */
export const exactlyOne = <Args extends Readonly<Record<string, unknown>>>(args: Args): Present<Args> => {
  const names = Object.keys(args)
  const [name, other] = names.filter((key) => args[key] !== undefined)
  if (name !== undefined && other === undefined) return { name, value: args[name] } as Present<Args>
  const message = name === undefined ? say("oneNeeded", names) : say("bothGiven", name, other ?? "")
  throw invalid(message, `Send exactly one of ${names.join(", ")}.`, other ?? names[0])
}

/** Refuses every argument that was sent and is not one of `used`. */
export const onlyThese = (args: Readonly<Record<string, unknown>>, used: ReadonlyArray<string>, when: string): void =>
  unused(Object.fromEntries(Object.entries(args).filter(([name]) => !used.includes(name))), when)

type Given<Args, Name extends keyof Args> = { readonly [Key in Name]-?: Exclude<Args[Key], undefined> }

/** A function that returns the arguments it names, all of which must have been sent, and refuses any other. */
export const operands =
  <Args extends Readonly<Record<string, unknown>>>(args: Args, when: string) =>
  <Name extends keyof Args & string>(...names: Name[]): Given<Args, Name> => {
    const usage = `${when}, which takes ${names.join(", ")}`
    const extra = Object.keys(args).find((key) => args[key] !== undefined && !names.some((name) => name === key))
    const missing = names.find((name) => args[name] === undefined)
    if (missing !== undefined && extra !== undefined) {
      throw invalid(say("needed", missing, usage), `Add ${missing}, and leave ${extra} out.`, missing)
    }
    for (const name of names) needed(name, args[name], usage)
    onlyThese(args, names, usage)
    return args as unknown as Given<Args, Name>
  }

/** Refuses the second of two lists if it does not pair off with the first. */
export const checkPaired = (lists: Readonly<Record<string, ReadonlyArray<unknown>>>): void => {
  const [first = "", second = ""] = Object.keys(lists)
  const [wanted = 0, sent = 0] = Object.values(lists).map(({ length }) => length)
  if (sent === wanted) return
  throw invalid(say("unpaired", first, wanted, second, sent), `Send one for each of ${first}.`, second)
}
