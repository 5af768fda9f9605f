/** A name with several meanings: its spellings as in a `Row`, the unit that it is taken for, and the rest of the note. */
import { say, type Sentence } from "../../errors/index.js"

export type Usual = readonly [names: string, symbols: string, meaning: string, remark: string | Noting]

type Noting = (spelling: string, meaning: string) => Sentence

const or =
  (others: string, remark = ""): Noting =>
  (spelling, meaning) =>
    say("usualUnit", spelling, meaning, others, remark)

export const usual: ReadonlyArray<Usual> = [
  ["gallon, gal", "加仑", "US gallon", or("imperial gallon or dry gallon")],
  ["quart, qt", "", "US quart", or("imperial quart or dry quart")],
  ["pint", "pt pts", "US pint", or("imperial pint or dry pint")],
  ["cup", "", "US cup", or("metric cup, imperial cup or US legal cup")],
  ["gill", "", "US gill", or("imperial gill")],
  ["fluid ounce, fl oz, fluid oz, fl ounce, oz fl", "", "US fluid ounce", or("imperial fl oz")],
  ["fluid dram, fl dr", "", "US fluid dram", or("imperial fluid dram")],
  ["minim", "", "US minim", or("imperial minim")],
  ["tablespoon, tbsp, tbs, tbl", "", "US tablespoon", or("metric tablespoon or Australian tablespoon")],
  ["teaspoon, tsp", "", "US teaspoon", or("metric teaspoon")],
  ["bushel", "bu", "US bushel", or("imperial bushel")],
  ["peck", "pk", "US peck", or("imperial peck")],
  ["barrel, bbl", "", "oil barrel", or("beer barrel, liquid barrel, dry barrel or imperial barrel")],
  ["hogshead", "", "US hogshead", "That is 63 US gallons."],
  ["firkin", "", "imperial firkin", "That is 9 imperial gallons."],
  ["mpg", "", "US mpg", or("imperial mpg")],
  ["ounce, oz", "盎司", "avoirdupois ounce", or("troy ounce or fl oz")],
  ["ton", "", "short ton", or("tonne or long ton", "That is the US ton of 2,000 lb. ")],
  ["ton force, tonf", "", "short ton force", or("tonne force or long ton force")],
  ["cable, cable length", "", "international cable", or("US cable")],
  ["mil", "", "thou", or("NATO mil or mrad", "That is 0.001 inch. ")],
  ["point", "", "PostScript point", or("printers point", "That is 1/72 inch. ")],
  ["pica", "", "PostScript pica", or("printers pica")],
  ["", "kt", "knot", or("kilotonne")],
  ["", "-cal", "thermochemical calorie", "That is 4.184 J. The Calorie of food labels is kcal."],
  ["BTU, British thermal unit", "", "IT BTU", or("thermochemical BTU")],
  ["therm", "thm", "US therm", or("EC therm")],
  ["horsepower, horse power, hp", "", "mechanical horsepower", or("metric horsepower or electric horsepower")],
  ["", "马力", "metric horsepower", or("mechanical horsepower")],
  ["", "KB", "kilobyte", "That is 1,000 bytes. For 1,024, write KiB."],
  ["", "Ki", "kibibyte", "That is 1,024 bytes, as in Kubernetes."],
  ["", "Mi", "mebibyte", "That is 1,024 KiB, as in Kubernetes. For miles, write mi."],
  ["", "Gi", "gibibyte", "That is 1,024 MiB, as in Kubernetes."],
  ["", "Ti", "tebibyte", "That is 1,024 GiB, as in Kubernetes."],
  ["", "-FLOPs", "flop", "That is a count of operations. For a rate, write FLOPS."],
  ["pcf", "", "weight pcf", "That is lbf/ft^3. For a density, write lb/ft^3."],
  ["year, yr, annum", "y -yr 年", "Julian year", or("common year or Gregorian year", "That is 365.25 days. ")],
  ["month", "mo mos 月 个月", "Julian month", "That is a twelfth of 365.25 days. For calendar months, use date_diff."],
  ["decade", "", "Julian decade", "A year is 365.25 days."],
  ["century", "", "Julian century", "A year is 365.25 days."],
  ["millennium", "", "Julian millennium", "A year is 365.25 days."],
]

/**
 * Spellings with two meanings that are both likely, and of one kind, so that no check of units would catch the wrong
 * one. Such a spelling can label a value, but is refused as soon as its size matters. A prefix takes the first meaning.
 */
export const doubtful: ReadonlyArray<readonly [names: string, symbols: string, first: string, second: string]> = [
  ["calorie", "卡 卡路里", "thermochemical calorie", "food calorie"],
  ["", "mt MT", "tonne", "megatonne"],
  ["", "gr", "grain", "gram"],
  ["ppt", "", "part per trillion", "permille"],
  ["hundredweight, cwt", "", "short hundredweight", "long hundredweight"],
  ["catty", "", "Hong Kong catty", "jin"],
  ["tael", "", "Hong Kong tael", "liang"],
]
