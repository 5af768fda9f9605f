import { describe } from "vitest"
import { gives, refuses } from "./support.js"

describe("a blank, a dash and N/A are missing", () => {
  gives("a,b,when\n10,1,2026-01-05\nN/A,2,-\n20,3,2026-01-09\n-,4,n/a\nnull,5,", [
    ['countif(a, ">5")', "2"],
    ["count(a)", "2"],
    ["mean(a)", "15"],
    ["sum(b[a > 5])", "4"],
    ["max(when) - min(when)", "4 day"],
  ])
  gives("country,n\nNA,1\nNone,2\nN/A,4", [["count(country)", "2"]])
})

describe("a stray word names its row and cell", () => {
  const named = ["InvalidArgument", 'Row 3, in the column a, holds "TBD"']
  refuses("a,b\n10,1\nTBD,2\n20,3", [
    ["«count(a)»", ...named],
    ["«sum(a)»", ...named],
    ["«max(a)»", ...named],
    ["«sort(a)»", ...named],
    ["«a * 2»", ...named],
    ["«a + a»", ...named],
    ['countif(a, «">5"»)', ...named],
  ])
  gives("a,b\n101,1\nA7,2\n101,3", [
    ['sumif(a, "101", b)', "4"],
    ["a[0] + a[2]", "202"],
  ])
  refuses("d,n\n2026-01-05,1\nsoon,2\n2026-01-07,3", [
    ["«max(d)»", "InvalidArgument", 'Row 3, in the column d, holds "soon"'],
  ])
})

describe("labels that differ only in case or outer spaces", () => {
  const data = "Country,HP\nUSA,130\nEurope,90\nUsa,150"
  const both = ["AmbiguousInput", '"USA"', '"Usa"']
  refuses(data, [
    ["«unique(country)»", ...both],
    ['sumif(country, «"USA"», hp)', ...both],
    ['«country == "USA"»', ...both],
    ["«{c: 1 for c in country}»", ...both],
    ["«{c for c in country}»", ...both],
    ['d = {"USA": 1}\n«d.get(country[2], 0)»', ...both],
    ['sumproduct((«country = "europe"») * hp)', "AmbiguousInput", '"Europe"', '"europe"'],
    ['x = "Europe "\n«x in country»', "AmbiguousInput", '"Europe "'],
  ])
  gives(data, [
    ['sum(hp[country == "Europe"])', "90"],
    ['sumif(country, "EUROPE", hp)', "90"],
    ['len({"a": 1, "A": 2})', "2"],
  ])
})
