/** The arguments that one operation of a calculator takes, out of all that the calculator has. */
import * as Arg from "../../arguments/index.js"

type Given<Args, Name extends keyof Args> = { readonly [Key in Name]-?: Exclude<Args[Key], undefined> }

/** A function that returns the arguments it names, all of which must have been sent, and refuses any other. */
export const operands =
  <Args extends Readonly<Record<string, unknown>>>(args: Args, when: string) =>
  <Name extends keyof Args & string>(...names: Name[]): Given<Args, Name> => {
    const usage = `${when}, which takes ${names.join(", ")}`
    for (const name of names) Arg.needed(name, args[name], usage)
    Arg.unused(Object.fromEntries(Object.entries(args).filter(([key]) => !names.some((name) => name === key))), usage)
    return args as unknown as Given<Args, Name>
  }
