/** The arguments of `update-scratchpad` that say which edit to make. */
import { invalid } from "../../errors/index.js"
import type { Edit } from "../../scratchpad/index.js"
import * as Arg from "../arguments/core.js"
import type { Decoded } from "../arguments/input.js"
import { positive } from "./shared.js"

type Mode = Exclude<Edit["mode"], "append" | "chop">

export const modeArguments: {
  readonly mode: Arg.Argument<Mode, Mode>
  readonly content: Arg.Argument<string, string>
  readonly line_number: Arg.Optional<number, number | string>
  readonly start_line: Arg.Optional<number, number | string>
  readonly end_line: Arg.Optional<number, number | string>
  readonly section_marker: Arg.Optional<string, string>
  readonly old_text: Arg.Optional<string, string>
  readonly replace_all: Arg.Optional<boolean, boolean>
} = {
  mode: Arg.choice("How to edit.", ["replace", "insert_at_line", "replace_lines", "append_section", "replace_text"], {
    insert_at_line: ["insert", "insert_line"],
    replace_lines: ["replace_line", "replace_range"],
    append_section: ["append_to_section"],
    replace_text: ["str_replace"],
    replace: ["overwrite"],
  }),
  content: Arg.text("The new text."),
  line_number: Arg.optional(positive("For insert_at_line: the line to insert before. One past the last appends.")),
  start_line: Arg.optional(positive("For replace_lines: the first line to replace.")),
  end_line: Arg.optional(positive("For replace_lines: the last line to replace.")),
  section_marker: Arg.optional(Arg.text("For append_section: a whole line, a heading's text, or part of one line.")),
  old_text: Arg.optional(Arg.text("For replace_text: the text to replace.")),
  replace_all: Arg.optional(Arg.flag("For replace_text: replace every match.")),
}

const OWNERS = [
  ["line_number", "insert_at_line"],
  ["start_line", "replace_lines"],
  ["end_line", "replace_lines"],
  ["section_marker", "append_section"],
  ["old_text", "replace_text"],
  ["replace_all", "replace_text"],
] as const

/** Clients in a strict mode fill in every field. */
const asksSomething = (value: unknown): boolean => value !== undefined && value !== false && value !== ""

/** An argument of another mode is refused: with `replace`, ignoring it would overwrite the whole pad. */
export const editOf = (args: Decoded<typeof modeArguments>): Edit => {
  const { mode, content } = args
  for (const [name, owner] of OWNERS) {
    if (owner !== mode && asksSomething(args[name])) {
      throw invalid(
        `${name} belongs to the mode ${owner}, not ${mode}.`,
        `Set mode to ${owner}, or leave ${name} out.`,
        name,
      )
    }
  }
  const own = <Name extends (typeof OWNERS)[number][0]>(name: Name) =>
    Arg.needed(name, args[name], `for the mode ${mode}`) as NonNullable<(typeof args)[Name]>
  switch (mode) {
    case "replace":
      return { mode, content }
    case "insert_at_line":
      return { mode, content, line_number: own("line_number") }
    case "replace_lines":
      return { mode, content, start_line: own("start_line"), end_line: own("end_line") }
    case "append_section":
      return { mode, content, section_marker: own("section_marker") }
    case "replace_text":
      return { mode, content, old_text: own("old_text"), replace_all: args.replace_all }
  }
}
