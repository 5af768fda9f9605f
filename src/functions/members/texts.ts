/** The methods of a text. Places count code points, as in Python. */
import { hold, spend } from "../../budget/index.js"
import { invalid, outside, unsupported } from "../../errors/index.js"
import {
  asCount,
  checkLength,
  leaves,
  list,
  NONE,
  number,
  strideOf,
  type Text,
  text,
  truth,
  tuple,
  type Value,
} from "../../values/index.js"
import type { Args } from "../Args.js"
import type { Family, SheetFunction } from "../entry.js"
import { padded } from "../python/layouts.js"
import { withHolesFilled } from "../python/templates.js"
import { methodsOf } from "./method.js"

const plainMethod = methodsOf<Text>("text")

const method = (parameters: string, run: (content: string, args: Args) => Value | string | boolean): SheetFunction =>
  plainMethod(
    parameters,
    (owner, args) => {
      spend(10 * owner.text.length)
      const result = run(owner.text, args)
      return typeof result === "string" ? text(result) : typeof result === "boolean" ? truth(result) : result
    },
    { keywords: parameters.includes("maxsplit") ? ["maxsplit"] : [] },
  )

const SPACES =
  "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000"
const WORD = new RegExp(`[^${SPACES}]+`, "g")
const LINE_ENDS = "\n\v\f\r\x1c\x1d\x1e\x85\u2028\u2029"

const optionalText = (args: Args, index: number): string | undefined =>
  (args.values[index] ?? NONE).kind === "none" ? undefined : args.text(index)

const texts = (parts: ReadonlyArray<string>): Value => {
  checkLength(parts.length)
  return list(parts.map(text))
}

const stripping = (left: boolean, right: boolean): SheetFunction =>
  method("characters?", (content, args) => {
    const [points, unwanted] = [Array.from(content), new Set(optionalText(args, 1) ?? SPACES)]
    const isKept = (point: string): boolean => !unwanted.has(point)
    if (!points.some(isKept)) return ""
    return points
      .slice(left ? points.findIndex(isKept) : 0, right ? points.findLastIndex(isKept) + 1 : undefined)
      .join("")
  })

const separatorAt = (args: Args): string => {
  if (args.text(1) !== "") return args.text(1)
  throw invalid("A separator cannot be empty.", "For the characters, write list(text).", args.node.args[1])
}

const backwards = (content: string): string => Array.from(content).reverse().join("")

const split = (content: string, separator: string | undefined, most: number): string[] => {
  if (separator !== undefined) {
    const parts = content.split(separator)
    return most < 0 || parts.length <= most + 1 ? parts : [...parts.slice(0, most), parts.slice(most).join(separator)]
  }
  const words = [...content.matchAll(WORD)]
  const last = most < 0 ? undefined : words[most]
  return last ? [...words.slice(0, most).map(([word]) => word), content.slice(last.index)] : words.map(([word]) => word)
}

const splitting = (isFromRight: boolean): SheetFunction =>
  method("sep?, maxsplit?", (content, args) => {
    const separator = optionalText(args, 1) === undefined ? undefined : separatorAt(args)
    const most = asCount(args.values[2] ?? args.option("maxsplit") ?? number(-1), "maxsplit")
    if (!isFromRight) return texts(split(content, separator, most))
    return texts(
      split(backwards(content), separator && backwards(separator), most)
        .map(backwards)
        .reverse(),
    )
  })

/** The part between the bounds in the third and fourth arguments, and where it starts. */
const between = (content: string, args: Args): readonly [string, number] => {
  if (!args.has(2)) return [content, 0]
  const points = Array.from(content)
  const { first, count } = strideOf(points.length, args.values.slice(2))
  if (count === 0 && leaves([args.value(1)]).some((part) => part.length === 0))
    throw unsupported("A worksheet does not look for an empty text in an empty part.", "Test the length first.")
  return [points.slice(first, first + count).join(""), first]
}

const finding = (search: "indexOf" | "lastIndexOf", mustFind: boolean): SheetFunction =>
  method("part, from?, to?", (content, args) => {
    const [part, first] = between(content, args)
    const place = part[search](args.text(1))
    if (place >= 0) return number(first + Array.from(part.slice(0, place)).length)
    if (mustFind) throw outside("This part is not in the text.", "Use find, which gives -1 then.")
    return number(-1)
  })

const atEnd = (test: "startsWith" | "endsWith"): SheetFunction =>
  method("part, from?, to?", (content, args) => {
    const [part] = between(content, args)
    return leaves([args.value(1)]).some((one) => part[test](args.with([one]).text(0)))
  })

/** Python's tables of digits, and its rules of title case, differ from JavaScript's beyond ASCII. */
const inAscii = (content: string, unsure: RegExp, { name }: Args): string => {
  if (!unsure.test(content.replace(/[ -~]/g, ""))) return content
  throw unsupported(`${name} does not take some of these characters.`, "Compare with the characters that you expect.")
}

const ofDigits = (pattern: RegExp): SheetFunction =>
  method("", (content, args) => pattern.test(inAscii(content, /[\p{N}\p{Script=Han}]/u, args)))

const SPECIAL_CASE = /[^\p{Script=Latin}\P{Cased}]|[ßŉǄ-ǌǰ-ǳİẖ-ẚﬀ-ﬆ]/u
const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()

const justified = (align: string): SheetFunction =>
  method("width, fill?", (content, args) => {
    const [width, fill] = [asCount(args.value(1), "A width"), optionalText(args, 2) ?? " "]
    if (Array.from(fill).length !== 1) throw invalid("The fill is one character.", 'Use one such as "0".')
    // Python's center puts the odd place on the left when the width is odd.
    const isOdd = align === "^" && width % 2 === 1 && Array.from(content).length % 2 === 0
    return padded(isOdd && width > Array.from(content).length ? fill + content : content, width, align, fill)
  })

const replace = method("old, new, count?", (content, args) => {
  const [old, replacement, most] = [args.text(1), args.text(2), asCount(args.values[3] ?? number(-1), "A count")]
  const parts = old === "" ? ["", ...Array.from(content), ""] : content.split(old)
  hold(2 * parts.length * replacement.length)
  if (most < 0 || parts.length <= most + 1) return parts.join(replacement)
  return parts.slice(0, most + 1).join(replacement) + old + parts.slice(most + 1).join(old)
})

export const textMembers: Family = {
  upper: method("", (content) => content.toUpperCase()),
  lower: method("", (content) => content.toLowerCase()),
  capitalize: method("", (content, args) => capitalized(inAscii(content, SPECIAL_CASE, args))),
  title: method("", (content, args) => inAscii(content, SPECIAL_CASE, args).replace(/\p{Cased}+/gu, capitalized)),
  strip: stripping(true, true),
  lstrip: stripping(true, false),
  rstrip: stripping(false, true),
  split: splitting(false),
  rsplit: splitting(true),
  splitlines: method("", (content) => {
    const lines = content.split(new RegExp(`\r\n|[${LINE_ENDS}]`))
    return texts(lines.at(-1) === "" ? lines.slice(0, -1) : lines)
  }),
  partition: method("sep", (content, args) => {
    const [before = "", after] = split(content, separatorAt(args), 1)
    return tuple([before, after === undefined ? "" : args.text(1), after ?? ""].map(text))
  }),
  join: method("texts", (content, args) => {
    const parts = args.list(1).items.map((item) => {
      if (item.kind === "text") return item.text
      throw invalid(
        `join needs texts, not ${item.described}.`,
        'Write ", ".join(str(x) for x in xs).',
        args.node.args[1],
      )
    })
    hold(2 * parts.reduce((length, part) => length + part.length + content.length, 0))
    return parts.join(content)
  }),
  replace,
  find: finding("indexOf", false),
  rfind: finding("lastIndexOf", false),
  index: finding("indexOf", true),
  rindex: finding("lastIndexOf", true),
  count: method("part, from?, to?", (content, args) => {
    const [part] = between(content, args)
    return number(args.text(1) === "" ? Array.from(part).length + 1 : part.split(args.text(1)).length - 1)
  }),
  startswith: atEnd("startsWith"),
  endswith: atEnd("endsWith"),
  removeprefix: method("part", (content, args) =>
    content.slice(content.startsWith(args.text(1)) ? args.text(1).length : 0),
  ),
  removesuffix: method("part", (content, args) =>
    content.slice(0, content.length - (content.endsWith(args.text(1)) ? args.text(1).length : 0)),
  ),
  isdigit: ofDigits(/^\d+$/),
  isdecimal: ofDigits(/^\d+$/),
  isnumeric: ofDigits(/^\d+$/),
  isalnum: method("", (content) => /^[\p{L}\p{N}]+$/u.test(content)),
  isalpha: method("", (content) => /^\p{L}+$/u.test(content)),
  isspace: method("", (content) => content !== "" && content.match(WORD) === null),
  isupper: method("", (content) => /\p{Uppercase}/u.test(content) && !/[\p{Lowercase}\p{Lt}]/u.test(content)),
  islower: method("", (content) => /\p{Lowercase}/u.test(content) && !/[\p{Uppercase}\p{Lt}]/u.test(content)),
  zfill: method("width", (content, args) => {
    const sign = /^[-+]?/.exec(content)?.[0] ?? ""
    return sign + padded(content.slice(sign.length), asCount(args.value(1), "A width") - sign.length, ">", "0")
  }),
  ljust: justified("<"),
  rjust: justified(">"),
  center: justified("^"),
  format: {
    ...method("values?…", (content, { values, keywords, host }) =>
      withHolesFilled(content, values.slice(1), keywords, host),
    ),
    keywords: "any",
  },
}
