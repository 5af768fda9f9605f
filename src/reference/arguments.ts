import type { Property, Tool } from "../tools/Tool.js"

export interface ListedArgument extends Property {
  readonly name: string
  readonly description: string
  readonly isRequired: boolean
  /** Its type, with its range if it has one. */
  readonly kind: string
}

/** The arguments that a page shows: all but `locale`, which only picks the page. */
export const listedArguments = <R>(tool: Tool<R>): ReadonlyArray<ListedArgument> => {
  const { properties, required = [] } = tool.inputSchema()
  return Object.entries(properties)
    .filter(([name]) => name !== "locale")
    .map(([name, property]) => {
      const { type, description = "", minimum = 0, maximum } = property
      const kind = maximum === undefined ? type : `${type} ${minimum}–${maximum}`
      return { ...property, name, description, kind, isRequired: required.includes(name) }
    })
}
