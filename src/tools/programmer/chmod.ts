import {
  applyClauses,
  readListing,
  readOctal,
  writeClauses,
  writeListing,
} from "../../formulas/programmer/permissions.js"
import { note } from "../../budget/index.js"
import { inArgument, invalid } from "../../errors/index.js"
import { fold } from "../../text/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const readUmask = (text: string): number => {
  if (!/^(0o|0)?[0-7]{1,3}$/.test(text.trim())) throw Arg.expected("an octal umask, such as 022", text)
  return Number.parseInt(text.trim().replace("o", ""), 8)
}

const input = {
  mode: Arg.parsed("A file mode: 755, rwxr-xr-x, drwxrwsr-t or u=rw,go=r.", fold),
  change: Arg.optional(Arg.parsed("A change to make to it: u+x,go-w.", fold)),
  umask: Arg.optional(Arg.parsed("Octal bits to clear from mode, or to keep out of a change such as +x.", readUmask)),
  directory: Arg.optional(Arg.flag("Whether it is a directory, which matters to X and to =.")),
}

type Details = Readonly<
  Record<"octal" | "symbolic" | "clauses", string> & Record<"setuid" | "setgid" | "sticky", boolean>
>

export const chmod: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "chmod",
  toolset: "programmer",
  description:
    "Converts Unix permissions from octal to rwx letters, or from letters to octal. With change or umask, gives the new mode in octal.",
  title: { en: "File permissions", de: "Dateirechte", zh: "文件权限" },
  summary: {
    en: "Converts Unix file modes between octal and letters, and applies a chmod change or a umask.",
    de: "Rechnet Unix-Dateirechte zwischen Oktalzahl und Buchstaben um und wendet eine Änderung oder umask an.",
    zh: "在八进制与字母形式之间转换 Unix 文件权限，并可应用 chmod 修改或 umask。",
  },
  formula:
    "digit = 4 × read + 2 × write + execute, for owner, group and others\nleading digit = 4 × setuid + 2 × setgid + sticky",
  conventions: [
    "Digits are always octal. Clauses sent as mode start from no permissions.",
    "A clause that names no class, such as +x, applies to all three, less the bits of umask.",
    "Changes follow GNU chmod: = leaves a directory's setuid and setgid bits alone.",
  ],
  input,
  examples: [
    { args: { mode: "4754" }, result: "rwsr-xr--", source: "GNU chmod and stat" },
    { args: { mode: "-rw-rw-r--", change: "u+x,g=u,o-r" }, result: "770", source: "GNU chmod and stat" },
  ],
  run: ({ mode, change, umask, directory }) => {
    const octalMode = readOctal(mode.trim())
    const absolute = octalMode ?? readListing(mode.trim())
    const isDirectory = directory ?? absolute?.isDirectory ?? false
    const apply = (argument: string, bits: number, clauses: string): number => {
      if (umask === undefined && /(?:^|[\s,])[-+=]/.test(clauses))
        note("No umask was applied. A shell's chmod applies its own to a clause such as +w.")
      return inArgument(argument, () => applyClauses({ bits, isDirectory }, clauses, umask ?? 0))
    }
    // A listing with a letter missing would otherwise read as clauses that take permissions away.
    if (!absolute && /^\s*-/.test(mode))
      throw invalid(
        `${Arg.shown(mode)} is not a file mode.`,
        "Send nine letters, as in rw-r--r--. A change such as -x goes in change.",
        "mode",
      )
    const start = absolute?.bits ?? apply("mode", 0, mode)
    if (!absolute && /[-+]/.test(mode))
      note("The clauses were applied to 000. To start elsewhere, send them as change.")
    const bits = change === undefined ? start & ~(absolute ? (umask ?? 0) : 0) : apply("change", start, change)
    const [octal, symbolic] = [bits.toString(8).padStart(3, "0"), writeListing(bits)]
    return {
      result: octalMode && change === undefined && umask === undefined ? symbolic : octal,
      details: {
        octal,
        symbolic,
        clauses: writeClauses(bits),
        setuid: (bits & 0o4000) !== 0,
        setgid: (bits & 0o2000) !== 0,
        sticky: (bits & 0o1000) !== 0,
      },
    }
  },
})
