import { describe } from "vitest"
import { tablesFor } from "../support/expressions.js"

const basic = tablesFor("basic_calculate")
const programmer = tablesFor("programmer_calculate")
const scientific = tablesFor("scientific_calculator")
const nested = (depth) => `${"(".repeat(depth)}1${")".repeat(depth)}`

describe("precedence", () => {
  basic.gives([
    ["2 + 3 * 4", "14"],
    ["-2^2", "-4"],
    ["2^3^2", "512"],
    ["2**-1", "0.5"],
    ["10 - 3 - 2", "5"],
    ["--+5", "5"],
    ["2 * [3 + {4}]", "14"],
    ["2(3+4)", "14"],
    ["(1+2)(3+4)", "21"],
    ["(1+2)3", "9"],
    ["2^3(4)", "32"],
    ["1 + 1 == 2", "true"],
    ["(1 < 2)", "true"],
    ["½ of 10", "5"],
  ])
  basic.notes([
    ["6/2(1+2)", "9", "left to right"],
    [nested(200), "1", "cut"],
  ])
  scientific.gives([
    ["2^3!", "64"],
    ["-3!", "-6"],
    ["√16 + 9", "13"],
    ["2√9", "6"],
    ["∛27", "3"],
    ["2sqrt(4)", "4"],
    ["max([1 + 2] * 3, 4)", "9"],
    ["sum[1, 2]", "3"],
    ["mean([1, 2], [6],)", "3"],
  ])
  programmer.gives([
    ["1 + 2 << 3", "24"],
    ["1 | 2 ^ 3 & 4", "3"],
    ["4 & 4 == 4", "0"],
    ["1 || 0 && 0", "1"],
    ["1 < 2 == 1", "1"],
    ["-2**2", "-4"],
    ["!0 + !5", "1"],
    ["6 xor 3", "5"],
    ["7 % ~-4", "1"],
    ["3 > 2 > 1", "0"],
  ])
})

describe("percent and modulo", () => {
  basic.gives([
    ["7 % 3", "1"],
    ["7%(1+2)", "1"],
    ["10 % -3", "-2"],
    ["-8 MOD 3", "1"],
  ])
  basic.notes([
    ["200 * 15% + 50", "80", "percent"],
    ["15% of 240", "36", "percent"],
    ["15% x 240", "36", "percent"],
    ["6%/12", "0.005", "percent"],
    ["1000*(1+5%)^2", "1102.5", "percent"],
    ["1 - 5% - 3%", "0.92", "percent"],
    ["5% + 3%", "0.08", "percent"],
    ["6%/12 + 1%", "0.015", "percent"],
    ["10% - 3", "-2.9", "percent"],
    ["200 + 10% of 200", "220", "percent"],
  ])
  basic.fails("AmbiguousInput", [
    ["200 + 10%", [6, 9], "`200 * (1 + 10%)`"],
    ["2 * 100 - 10%", [10, 13], "`(2 * 100) * (1 - 10%)`"],
    ["10%-3", [2, 4], "`10 mod -3`"],
  ])
})

describe("mistakes", () => {
  basic.fails("UnmatchedParen", [
    ["(2 + 3", [0, 1], "`(2 + 3)`"],
    ["2 + 3)", [5, 6], "`2 + 3`"],
    ["((1)", [0, 1]],
    ["2 * (", [4, 5]],
    [")", [0, 1]],
    ["[1 + 2)", [0, 1]],
  ])
  basic.fails("SyntaxError", [
    ["", [0, 0], "empty"],
    ["2 +", [3, 3]],
    ["2 + * 3", [4, 5], "`2 +  3`"],
    ["2 3", [2, 3], "`2 * 3`"],
    ["(2 3)", [3, 4]],
    ["()", [1, 2]],
    ["2+2=4", [3, 4], "`2+2==4`"],
    ["2 plus 2", [2, 6], "`2 + 2`"],
    ["1, 2", [1, 2]],
    ["1 < 2 < 3", [0, 5]],
    ["(1 < 2) + 1", [0, 7]],
    ["|3|", [0, 1], "abs"],
    [`${"1 + ".repeat(200)}* 2`, [800, 801], "…"],
  ])
  basic.fails("UnknownName", [
    ["price * 2", [0, 5]],
    ["constructor", [0, 11]],
    ["sqtr(4)", [0, 4], "`sqrt(4)` to scientific_calculator"],
  ])
  basic.fails("LimitExceeded", [
    [nested(201), [200, 201]],
    [`${"-".repeat(401)}1`, [401, 402]],
    [`2${"%".repeat(201)}`, [201, 202]],
  ])
  scientific.fails("UnknownName", [
    ["sqtr(4)", [0, 4], "`sqrt(4)`"],
    ["1 + factorail(3)", [4, 13], "factorial"],
  ])
  scientific.fails("SyntaxError", [
    ["sin 30", [0, 3], "`sin(30)`"],
    ["sin^2(1)", [0, 3]],
    ["5!!!", [3, 4]],
    ["sqrt(1 < 2)", [5, 10]],
  ])
  scientific.fails("InvalidArgument", [
    ["sqrt(4, 5)", [0, 10], "sqrt(x)"],
    ["max()", [0, 5]],
    ["log(1, 2, 3)", [0, 12], "1 or 2"],
  ])
  scientific.fails("AmbiguousInput", [["sin(180/6°)", [8, 10], "`sin((180/6)°)`"]])
  programmer.fails("UnknownName", [["FF & 1", [0, 2], "`0xFF & 1`"]])
})

describe("what belongs to another tool", () => {
  basic.fails("UnsupportedOperation", [
    ["sqrt(16)", [0, 4], "scientific_calculator"],
    ["max(1,2)", [0, 3], "scientific_calculator"],
    ["2pi", [1, 3], "scientific_calculator"],
    ["5!", [1, 2], "scientific_calculator"],
    ["√4", [0, 1], "scientific_calculator"],
    ["30 deg", [3, 6], "scientific_calculator"],
    ["6 & 3", [2, 3], "programmer_calculate"],
    ["~5", [0, 1], "programmer_calculate"],
    ["hex(5)", [0, 3], "programmer_calculate"],
    ["0xF0 ^ 0x0F", [5, 6], "programmer_calculate"],
    ["2 ^ (0b11)", [2, 3], "`2 ** (0b11)`"],
  ])
  programmer.fails("UnsupportedOperation", [
    ["5%", [1, 2], "basic_calculate"],
    ["5!", [1, 2], "scientific_calculator"],
  ])
})

describe("forms from elsewhere", () => {
  programmer.notes([
    ["2^32-1", "29", "XOR"],
    ["3*2^10", "12", "XOR"],
  ])
  basic.notes([["0.1(6)", "0.6", "repeating"]])
  basic.fails("AmbiguousInput", [
    ["0.(3)", [0, 5], "fraction"],
    ["1,5 + 2,5", [0, 3], "`1.5 + 2.5`"],
  ])
  basic.fails("SyntaxError", [
    ["1 1/2 + 2 3/4", [2, 3], "`(1 + 1/2) + (2 + 3/4)`"],
    ["3;4", [1, 2], "calculate"],
    ["2 @ 3", [2, 3], "operator"],
    ["2 \\times 3", [2, 3], "LaTeX"],
  ])
  programmer.fails("UnknownName", [
    ["uint8_t(300)", [0, 7], "u8(300)"],
    ["popcount(7)", [0, 8], "bit_operation"],
  ])
  scientific.gives([["np.mean([2, 4, 6])", "4"]])
  scientific.notes([
    ["sin(pi/6) > 0", "true", "read as degrees", { angle: "deg" }],
    ["degrees(0)", "0", "from radians", { angle: "deg" }],
  ])
  scientific.fails("AmbiguousInput", [
    ["sum($1,200,$300)", [6, 7]],
    ["sum(1,000, 2,000)", [5, 6], "`sum(1000, 2000)`"],
  ])
  scientific.fails("SyntaxError", [
    ["np.mean([2, 4, 6], 0)", [17, 18]],
    ["sin 30°", [0, 3], "`sin(30°)`"],
    ["sin⁻¹(0.5)", [0, 3], "asin(x)"],
    ["³√27", [0, 1], "root(x, 3)"],
    ["10 choose 3", [3, 9], "comb(n, k)"],
  ])
  scientific.fails("UnknownName", [["math.fmod(-7, 3)", [0, 9], "trunc"]])
})
