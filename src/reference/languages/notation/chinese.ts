/** Chinese numbers, dates and everyday words. The calculators know Chinese units, 2025年3月14日 and full-width digits. */
import { print } from "../../../numeric/index.js"
import { marksThatFit } from "../../../text/index.js"
import { anyOf, Doubt, type Draft, FIXED, glossary, spanOf } from "./Draft.js"
import { arabic, HAN_DIGITS, HAN_SCALES, readNumeral } from "./hanNumerals.js"
import { type Field, isTabular } from "./kinds.js"
import { isoDate, type Notation } from "./Notation.js"

// prettier-ignore
const CURRENCIES = glossary({
  CNY: "元 块 块钱 元整 人民币 元人民币", USD: "美元 美金", EUR: "欧元", GBP: "英镑", JPY: "日元", HKD: "港元 港币",
})
const SIGNS = new Map(Object.entries({ CNY: "¥", USD: "$", EUR: "€", GBP: "£", JPY: "¥", HKD: "$" }))

const OWN_UNITS = glossary({ years: "年", months: "个月 月", days: "天 日", periods: "期", parts: "人 份" })

// prettier-ignore
const FREQUENCIES = glossary({
  1: "每年 按年", 2: "每半年", 4: "每季 每季度 按季", 12: "每月 按月", 52: "每周 按周", 365: "每天 每日 按日",
  continuous: "连续 连续复利",
})

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
const WEEKDAY = "(?:星期|周|礼拜)([一二三四五六日天])"
const weekday = (day: string): string => WEEKDAYS[Math.min(6, "一二三四五六日天".indexOf(day))] ?? ""

/** The 千 of 千克 and the 百 of 百帕 are parts of a unit's name. */
const PREFIXED = "(?:千(?:[克米瓦卡帕焦赫伏]|欧(?!元)|字节)|百帕|[千百]分(?!钟))"
const SCALE = `(?!${PREFIXED})[${HAN_SCALES}]`
const ARABIC = String.raw`\d{1,30}(?:\.\d{1,30})?`
/** 两 is a digit before a scale or a measure, and a weight after a number. */
const HAN_DIGIT = `(?:(?!两)[${HAN_DIGITS}]|两(?=${SCALE})|(?<![\\d${HAN_DIGITS}${HAN_SCALES}])两(?=\\p{sc=Han}))`
const MORE = String.raw`(?:\d|\.\d|${HAN_DIGIT}|${SCALE}){0,40}`
const LED_BY_DIGITS = String.raw`(?<![\d.]|[A-Za-z_]\d{0,9})(?:\d{1,3},(?=\d{3})){0,9}${ARABIC} ?${SCALE}${MORE}`
const ALL_HAN = `(?<![\\d.])(?:${HAN_DIGIT}|[十拾])${MORE}`
const DECIMALS = `(?:点[${HAN_DIGITS}]{1,30}[万亿]{0,2})?`

const plainNumber = (numeral: string): string | undefined => {
  const value = readNumeral(numeral)
  return value && print(value, 80)
}

const LONE_DIGIT = `(?![零〇0])[\\d${HAN_DIGITS}]`
const LEAD = String.raw`[\d.${HAN_DIGITS}十百千]{1,30}`

const refuseShortForms = ({ plain }: Draft): void => {
  // Speech leaves out the 万 of 1亿5千万.
  const tail = `(?:${LONE_DIGIT}[千百十]){1,3}`
  const large = new RegExp(`(${LEAD}亿)(${tail})(?![\\d${HAN_DIGITS}${HAN_SCALES}])`, "u").exec(plain)
  if (large) throw new Doubt(spanOf(large), [`${large[0]}万`, `${large[1]}零${large[2]}`])
  // The 千 of 1万5千米 may belong to the number or to the unit.
  const measure = new RegExp(`(${LEAD}(?:万${LONE_DIGIT}(?=千)|千${LONE_DIGIT}(?=百)))(${PREFIXED})`, "u").exec(plain)
  const [, numeral = "", unit = ""] = measure ?? []
  const number = measure && plainNumber(numeral)
  if (measure && number) throw new Doubt(spanOf(measure), [number + unit.slice(1), number + unit])
}

const readNumerals = (draft: Draft, field: Field): void => {
  refuseShortForms(draft)
  // A worksheet's names and a table's labels may start with a digit such as 一 or 三.
  const hasNames = field.kind === "sheet" || isTabular(field)
  const end = isTabular(field) ? `(?=${anyOf(CURRENCIES.keys())}|\\P{L}|$)` : ""
  const amount = isTabular(field) ? `|(?<!\\p{L})(?=[${HAN_DIGITS}十]+[百千万亿])${ALL_HAN}` : ""
  const all = hasNames ? amount : `|${ALL_HAN}${field.kind === "duration" ? "" : DECIMALS}`
  draft.rewrite(new RegExp(`(?:${LED_BY_DIGITS}${all})${end}`, "gu"), (match) => {
    const [numeral] = match
    const [digits = ""] = /^[\d,.]*/.exec(numeral) ?? []
    const span = spanOf(match)
    const before = draft.before(span.start)
    // In 3-5万, 1/2万 and 10^3万, the scale may be that of both numbers.
    const [joined] = /(?<![\d.])\d{1,3}(?:\.\d+)?[-~/^]$/.exec(before) ?? []
    const scale = numeral.slice(digits.length)
    if (
      joined !== undefined &&
      digits !== "" &&
      !/\p{sc=Han}/u.test(draft.typed.slice(span.start - joined.length, span.start))
    ) {
      const whole =
        joined.includes("^") || joined.includes("/")
          ? `(${joined}${digits}) * 1${scale}`
          : `${joined.slice(0, -1)}${scale} - ${numeral}`
      throw new Doubt({ start: span.start - joined.length, end: span.end }, [whole, `${joined}(${numeral})`])
    }
    if (digits.includes(",")) {
      const mayBeTwo = isTabular(field) ? !/[\t;|\n]/.test(draft.plain) : /[([][^)\]]*$/.test(before)
      if (mayBeTwo || !marksThatFit(digits).includes("."))
        throw new Doubt(span, [numeral.replaceAll(",", ""), numeral.replaceAll(",", ", ")])
    }
    return plainNumber(numeral.replace(/[, ]/g, ""))
  })
}

const readDates = (draft: Draft, { kind }: Field): void => {
  const part = `(\\d\\d?|[${HAN_DIGITS}十]{1,3})`
  const number = (text = ""): string => (/\d/.test(text) ? text : (plainNumber(text) ?? "0"))
  draft.rewrite(
    new RegExp(
      `(?<!\\d)([\\d${HAN_DIGITS}]{4}) ?年 ?${part} ?月 ?${part} ?[日号](?: ?\\(?${WEEKDAY}\\)?)?(?=(\\d)?)`,
      "gu",
    ),
    ([, year = "", month, day, name, digit]) =>
      (name && kind === "date" ? `${weekday(name)} ` : "") +
      isoDate(arabic(year), number(month), number(day)) +
      (digit === undefined ? "" : " "),
    "date",
  )
}

const readTimes = (draft: Draft): void => {
  draft.rewrite(
    // 晚上1点 is after midnight, and which day that is is not clear.
    /(?:早上|早晨|凌晨|(晚上|傍晚)(?! ?[1-4][点时:]))(?= ?(?:[1-9]|1[01])[点时:])/g,
    ([, late]) => (late ? "下午" : "上午"),
    "tidying",
  )
  draft.rewrite(/(?<=\d点)半/g, () => "30分", "tidying")
}

const translate = (
  draft: Draft,
  before: string,
  words: ReadonlyMap<string, string>,
  after: string,
  as = (meaning: string): string => meaning,
): void =>
  draft.rewrite(new RegExp(`${before}(${anyOf(words.keys())})${after}`, "gu"), ([, word = ""]) =>
    as(words.get(word) ?? ""),
  )

const read = (draft: Draft, field: Field): void => {
  const { kind } = field
  if (kind === "zone") return
  if (kind !== "date" && !isTabular(field)) draft.keep(FIXED)
  readDates(draft, field)
  if (kind === "date" || kind === "duration") readTimes(draft)
  if (kind === "date") {
    draft.rewrite(new RegExp(WEEKDAY, "g"), ([, day = ""]) => weekday(day))
    draft.rewrite(/[、和]|^无$/g, ([word]) => (word === "无" ? "none" : ", "), "tidying")
    return
  }
  if (kind === "duration") {
    draft.keep(new RegExp(WEEKDAY, "g"))
    draft.rewrite(
      new RegExp(`(?<![\\d.])(?:(\\d{1,9}|[${HAN_DIGITS}十]{1,3})个)?半个?(?=小时|[天年月])`, "g"),
      (match) => {
        const [, count = "0"] = match
        const whole = /\d/.test(count) ? count : plainNumber(count)
        return whole === undefined || /[\d\p{sc=Han}]$/u.test(draft.before(match.index)) ? undefined : `${whole}.5`
      },
    )
  }
  // An input method gives a full stop for the point.
  if (!isTabular(field)) {
    draft.rewrite(new RegExp(String.raw`(?<![\d.])\d{1,30}。\d{1,30}(?:${SCALE}){0,2}`, "gu"), ([text]) =>
      plainNumber(text.replace("。", ".")),
    )
    draft.rewrite(new RegExp(`百分之(${ARABIC}|${ALL_HAN}${DECIMALS})`, "gu"), ([, numeral = ""]) => {
      const number = plainNumber(numeral)
      return number && `${number}%`
    })
  }
  if (kind === "coordinate") return
  readNumerals(draft, field)
  // Screens and wheels are measured in inches, and called 寸 all the same.
  const inch = kind === "quantity" ? /(?<!\p{L})寸/u : /(?<=\d ?|to )寸(?![\p{L}\d_])/u
  const open = kind === "quantity" || kind === "sheet" ? inch.exec(draft.plain) : null
  // After 尺 it is the old unit: 三尺五寸.
  if (open && !/\d ?市?尺/.test(draft.before(open.index))) throw new Doubt(spanOf(open), ["英寸", "市寸"])
  const ends = String.raw`(?![\p{L}\d])`
  if (kind === "sheet") translate(draft, String.raw`(?<=[\d)]) ?`, CURRENCIES, ends, (code) => ` ${code}`)
  if (kind !== "number") return
  translate(draft, "^ *", FREQUENCIES, " *$")
  draft.rewrite(/^ *负(?=\d)/g, () => "-")
  const [other] = [...draft.plain.matchAll(new RegExp(anyOf(CURRENCIES.keys()), "g"))].filter(
    ([word], _, all) => word !== all[0]?.[0],
  )
  // The signs do not tell all currencies apart, so two of them are left for the calculator to refuse.
  if (other === undefined) translate(draft, String.raw`(?<=[\d)]) ?`, CURRENCIES, ends, (code) => SIGNS.get(code) ?? "")
}

export const chinese: Notation = {
  decimalMark: ".",
  groupMark: ",",
  read,
  terms: OWN_UNITS,
  days: glossary({ 0: "今天 今日 现在", 1: "明天", "-1": "昨天" }),
  writeDate: (year, month, day) => `${year}年${Number(month)}月${Number(day)}日`,
}
