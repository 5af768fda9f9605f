/** Colours in CSS's notations. culori converts them in doubles, so only their first few digits are printed. */
import type * as Culori from "culori"
import { note } from "../../budget/index.js"
import { invalid, quote } from "../../errors/index.js"
import { print, Rational } from "../../numeric/index.js"

type Library = typeof Culori

export const notations = ["hex", "rgb", "hsl", "hsv", "hwb", "cmyk", "lab", "lch", "oklab", "oklch"] as const
export type Notation = (typeof notations)[number]

export interface Color {
  readonly original: Culori.Color
  /** Clipped to sRGB. */
  readonly rgb: Culori.Rgb
  readonly alpha: number
  readonly isInGamut: boolean
}

/** Well above the error that a conversion leaves in a channel, and well below any digit that is printed. */
const NOISE = 1e-7

/** The two notations that CSS lacks. Their numbers are degrees and percentages. */
const readOthers = (text: string): Culori.Color | undefined => {
  const [, name, list = ""] = /^(hs[vb]|cmyk)\(([\d.%°,\s]+)\)$/.exec(text) ?? []
  const values = list
    .split(/[%°,\s]+/)
    .filter(Boolean)
    .map(Number)
  const [first = 0, second = 0, third = 0, fourth = 0] = values
  if (
    values.length !== (name === "cmyk" ? 4 : 3) ||
    !values.slice(name === "cmyk" ? 0 : 1).every((value) => value <= 100)
  )
    return undefined
  if (!list.includes("%")) note(`The amounts in ${quote(text)} were read as percentages.`)
  if (name !== "cmyk") return { mode: "hsv", h: first, s: second / 100, v: third / 100 }
  const light = (ink: number): number => (1 - ink / 100) * (1 - fourth / 100)
  return { mode: "rgb", r: light(first), g: light(second), b: light(third) }
}

const readCss = (culori: Library, text: string): Culori.Color | undefined => {
  const isTriple = /^[\d.]+([\s,]+[\d.]+){2}$/.test(text)
  try {
    return culori.parse(isTriple ? `rgb(${text})` : text.replace(text.includes("(") ? /°/g : /^0x| /g, ""))
  } catch (thrown) {
    // culori's parser fails in this way on some malformed functions.
    if (thrown instanceof TypeError) return undefined
    throw thrown
  }
}

/** The range of each channel that CSS clamps as it parses. culori has clamped alpha, lightness and chroma already. */
const RANGES = new Map<string, { readonly channels: ReadonlyArray<string>; readonly most: number }>([
  ["rgb", { channels: ["r", "g", "b"], most: 1 }],
  ["hsl", { channels: ["s", "l"], most: 1 }],
  ["hwb", { channels: ["w", "b"], most: Infinity }],
])

/** color(srgb …) alone may leave sRGB on purpose. */
const clamped = (color: Culori.Color | undefined, text: string): Culori.Color | undefined => {
  const range = color && !text.startsWith("color(") ? RANGES.get(color.mode) : undefined
  if (color === undefined || range === undefined) return color
  const outside = Object.entries(color).flatMap(([name, value]: [string, unknown]) =>
    typeof value === "number" && range.channels.includes(name) && (value < 0 || value > range.most)
      ? [[name, value < 0 ? 0 : range.most] as const]
      : [],
  )
  if (outside.length > 0) note(`A value in ${quote(text)} is out of range, and was clamped as CSS does.`)
  return { ...color, ...Object.fromEntries(outside) }
}

export const readColor = (culori: Library, written: string): Color => {
  const text = written.length > 100 ? "" : written.trim().toLowerCase().replace(/;$/, "")
  const original = readOthers(text) ?? clamped(readCss(culori, text), text)
  // A channel given as "none" is missing, and counts as zero.
  const { r = 0, g = 0, b = 0 }: Partial<Culori.Rgb> = culori.rgb(original) ?? {}
  const numbers = [r, g, b, ...Object.values(original ?? {}).filter((value) => typeof value === "number")]
  if (original === undefined || !numbers.every((value) => Math.abs(value) < 10_000)) {
    throw invalid(
      `${quote(written)} is not a colour.`,
      "Write it as in CSS: #FF8800, tomato, rgb(255 136 0), hsl(32 100% 50%) or oklch(0.74 0.18 56).",
    )
  }
  const isInGamut = [r, g, b].every((channel) => channel > -NOISE && channel < 1 + NOISE)
  if (!isInGamut) note(`${quote(written)} is outside sRGB. It was clipped, except in lab, lch, oklab and oklch.`)
  // In a grey, noise alone would give a hue and a saturation.
  const isGrey = Math.max(r, g, b) - Math.min(r, g, b) < NOISE
  const rgb = culori.clampRgb<Culori.Rgb>(isGrey ? { mode: "rgb", r: g, g, b: g } : { mode: "rgb", r, g, b })
  return { original, rgb, alpha: original.alpha ?? 1, isInGamut }
}

/** A double without its noise, so that 127.49999999999999 is the tie that it stands for. */
export const withoutNoise = (value: number): Rational => Rational.scaled(BigInt(Math.round(value * 1e9)), -9)

const to = (places: number, value = 0): string => print(withoutNoise(value).roundTo(places))
const percent = (value: number): string => `${to(2, value * 100)}%`
const hue = (degrees = 0): string => print(withoutNoise(degrees).roundTo(2).mod(360))
const byte = (value: number): bigint => withoutNoise(value * 255).round()

export const writeColor = (culori: Library, { original, rgb, alpha }: Color): Readonly<Record<Notation, string>> => {
  const css = (name: string, ...parts: string[]): string =>
    `${name}(${parts.join(" ")}${alpha < 1 ? ` / ${to(3, alpha)}` : ""})`
  const polar = (name: string, places: number, { l, c, h }: Culori.Lch | Culori.Oklch): string =>
    css(name, to(places, l), to(places, c), to(places, c) === "0" ? "0" : hue(h))
  const channels = [rgb.r, rgb.g, rgb.b]
  const [hsl, hsv, hwb, lab, oklab] = [
    culori.hsl(rgb),
    culori.hsv(rgb),
    culori.hwb(rgb),
    culori.lab(original),
    culori.oklab(original),
  ]
  const bytes = (alpha < 1 ? [...channels, alpha] : channels).map(byte)
  return {
    hex: `#${bytes.map((value) => value.toString(16).padStart(2, "0")).join("")}`.toUpperCase(),
    rgb: alpha < 1 ? `rgba(${bytes.slice(0, 3).join(", ")}, ${to(3, alpha)})` : `rgb(${bytes.join(", ")})`,
    hsl: css("hsl", hue(hsl.h), percent(hsl.s), percent(hsl.l)),
    hsv: css("hsv", hue(hsv.h), percent(hsv.s), percent(hsv.v)),
    hwb: css("hwb", hue(hwb.h), percent(hwb.w), percent(hwb.b)),
    cmyk: css("cmyk", ...channels.map((light) => percent(hsv.v === 0 ? 0 : 1 - light / hsv.v)), percent(1 - hsv.v)),
    lab: css("lab", to(2, lab.l), to(2, lab.a), to(2, lab.b)),
    lch: polar("lch", 2, culori.lch(original)),
    oklab: css("oklab", to(4, oklab.l), to(4, oklab.a), to(4, oklab.b)),
    oklch: polar("oklch", 4, culori.oklch(original)),
  }
}
