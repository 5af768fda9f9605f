import { Either } from "effect"
import fc from "fast-check"
import { expect, test } from "vitest"
import { applyEdit } from "../../src/scratchpad/index.js"
import { finder } from "../../src/scratchpad/text/finder.js"
import { SEPARATOR } from "./support.js"

const insert = (line_number, content = "X") => ({ mode: "insert_at_line", line_number, content })
const lines = (start_line, end_line, content = "X") => ({ mode: "replace_lines", start_line, end_line, content })
const section = (section_marker) => ({ mode: "append_section", section_marker, content: "X" })
const append = (content) => ({ mode: "append", content })
const chop = (count, unit) => ({ mode: "chop", unit, count })
const CRLF_SEPARATOR = SEPARATOR.replaceAll("\n", "\r\n")

test.each([
  ["a\r\n", { mode: "replace", content: "b\n" }, "b\n"],
  ["", insert(1, "X\n"), "X"],
  ["a", insert(2), "a\nX"],
  ["a\n", insert(2), "a\nX\n"],
  ["a\nb", insert(2, "\n"), "a\n\nb"],
  ["a\nb", insert(2, "X\n\n"), "a\nX\n\nb"],
  ["a\nb", insert(3, ""), "a\nb"],
  ["a\r\nb", insert(3, "X\nY\r\nZ\r\n"), "a\r\nb\r\nX\r\nY\r\nZ"],
  ["a\r\nb\nc \t\r\n", lines(2, 2), "a\r\nX\nc \t\r\n"],
  ["a\rb\u2028c\nd", lines(2, 2, "$& $1"), "a\rb\u2028c\n$& $1"],
  ["a\r\nb", lines(2, 2, ""), "a"],
  ["a\nb\n", lines(1, 2, ""), ""],
  [" \n", append("X"), "X"],
  ["a\r\n", append("X\nY"), `a\r\n${CRLF_SEPARATOR}X\r\nY`],
  [`a\r\n${CRLF_SEPARATOR}X`, chop(1, "blocks"), "a\r\n"],
  [`a${SEPARATOR}b${SEPARATOR}c\n\n---\nd`, chop(2, "blocks"), "a"],
  [`a${SEPARATOR}\`\`\`\nb${SEPARATOR}c`, chop(1, "blocks"), `a${SEPARATOR}\`\`\`\nb`],
  [`a${SEPARATOR}b`, chop(2, "blocks"), ""],
  ["a\nb", chop(9, "lines"), ""],
  ["", chop(1, "lines"), ""],
  ["# Plan\nplan\n## B", section("plan"), "# Plan\nplan\nX\n## B"],
  ["the plan\n# Plan ##\n## B\nb\n \n# C", section("plan"), "the plan\n# Plan ##\n## B\nb\nX\n \n# C"],
  ["# A\n## A\n1\n# B", section("## a"), "# A\n## A\n1\nX\n# B"],
  ["# C#\n# C", section("c#"), "# C#\nX\n# C"],
  ["# A\nTODO: soon\n- 1\n\n### B", section("TODO"), "# A\nTODO: soon\n- 1\nX\n\n### B"],
  ["- a\n  - a\n# B\n", section("  - a"), "- a\n  - a\nX\n# B\n"],
  ["\uFEFF# A \r\n1\r\n\r\n# B\r\n", section("# A"), "\uFEFF# A \r\n1\r\nX\r\n\r\n# B\r\n"],
  ["# Cafe\u0301\n# B", section("CAFÉ"), "# Cafe\u0301\nX\n# B"],
  ["#\u3000任务\n1\n# B", section("任务"), "#\u3000任务\n1\nX\n# B"],
  [`# A\n1\n\n---\n2${SEPARATOR}3`, section("A"), `# A\n1\n\n---\n2\nX${SEPARATOR}3`],
  ["# A\n#tag\n    # code\n# B", section("A"), "# A\n#tag\n    # code\nX\n# B"],
  ["````\n```\n# A\n````\n~~~\n# A\n~~~\n# A", section("# A"), "````\n```\n# A\n````\n~~~\n# A\n~~~\n# A\nX"],
  ["# A\n- ```sh\n  # c\n  ```\n# B", section("A"), "# A\n- ```sh\n  # c\n  ```\nX\n# B"],
  ["```x``` is inline\n# A", section("A"), "```x``` is inline\n# A\nX"],
  [`\`\`\`${SEPARATOR}# A`, section("A"), `\`\`\`${SEPARATOR}# A\nX`],
])("%j with %j", (pad, edit, after) => expect(Either.getOrThrow(applyEdit(pad, edit)).content).toBe(after))

test.each([
  ["a\n", insert(3), "InvalidArgument", "line_number", "from 1 to 2"],
  ["a\nb", insert(1.5), "InvalidArgument", "line_number", "2 lines"],
  ["", lines(1, 1), "InvalidArgument", "start_line", "insert_at_line"],
  ["a\nb", lines(1, 3), "InvalidArgument", "end_line", "from 1 to 2"],
  ["a\nb", lines(2, 1), "InvalidArgument", "end_line", "before start_line"],
  ["a", chop(0, "blocks"), "InvalidArgument", "blocks", "1 or more"],
  ["a", section(" "), "InvalidArgument", "section_marker", "blank"],
  ["```\n# A\n```", section("# A"), "NotFound", "section_marker", "no headings"],
  ["x\n## Tasks", section("## Taks"), "NotFound", "section_marker", '"## Tasks" (line 2). Did you mean `Tasks`?'],
  ["# a\n".repeat(25), section("b"), "NotFound", "section_marker", "(line 20) and 5 more"],
  ["# A\n## a", section("a"), "AmbiguousInput", "section_marker", '"# A" (line 1), "## a" (line 2)'],
  ["a\r# Bb", section("bb"), "NotFound", "section_marker", "CRs without an LF"],
  ["one x\ntwo x", section("x"), "AmbiguousInput", "section_marker", "2 lines"],
  ["a", append("\0"), "InvalidArgument", "content", "NUL"],
  ["a", append("😀\ud83d"), "InvalidArgument", "content", "surrogate"],
])("%j refuses %j", (pad, edit, _tag, argument, mentions) => {
  const error = Either.getOrThrow(Either.flip(applyEdit(pad, edit)))
  expect([error._tag, error.argument]).toEqual([_tag, argument])
  expect(`${error.message} ${error.suggestion}`).toContain(mentions)
})

test("the limit is 1 MiB of UTF-8, after the edit", () => {
  const pad = "中".repeat(349_524)
  expect(Buffer.byteLength(Either.getOrThrow(applyEdit(pad, insert(2, "abc"))).content)).toBe(2 ** 20)
  expect(applyEdit(pad, insert(2, "abcd")).left._tag).toBe("LimitExceeded")
})

test("the finder agrees with indexOf", () => {
  const text = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom("a", "a", "b"), minLength, maxLength, size: "max" })
  fc.assert(
    fc.property(text(0, 80), text(1, 8), fc.nat(20), (hay, needle, from) => {
      expect(finder(needle)(hay, from)).toBe(hay.indexOf(needle, from))
      expect(finder(needle, (_, start) => start >= from)(hay)).toBe(hay.indexOf(needle, from))
    }),
    { seed: 6, numRuns: 2_000 },
  )
})
