import type * as Culori from "culori"
import {
  type Color,
  type Notation,
  notations,
  readColor,
  withoutNoise,
  writeColor,
} from "../../formulas/programmer/colors.js"
import { note } from "../../budget/index.js"
import { inArgument, invalid } from "../../errors/index.js"
import { printFixed, Rational } from "../../numeric/index.js"
import { fold } from "../../text/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const input = {
  color: Arg.parsed(
    "A CSS colour: #FF8800, tomato, rgb(255 136 0), hsl(32 100% 50%), oklch(…). Also hsv(…) and cmyk(…).",
    fold,
  ),
  to: Arg.optional(
    Arg.choice("The notation of the result. Default: hex, or rgb from hex.", notations, {
      rgb: ["rgba"],
      hsl: ["hsla"],
      hsv: ["hsb"],
    }),
  ),
  background: Arg.optional(
    Arg.parsed("A second colour. Without to, the result is then their WCAG contrast ratio.", fold),
  ),
}

type Contrast = { readonly ratio: string } & Readonly<Record<"aa" | "aa_large" | "aaa" | "aaa_large", boolean>>

type Details = Texts<Notation | "luminance"> & {
  readonly exact: boolean
  readonly in_srgb: boolean
  readonly contrast: Contrast | undefined
}

const contrastOf = (culori: typeof Culori, { rgb, alpha }: Color, back: Color): Contrast => {
  if (back.alpha < 1)
    throw invalid(
      "The contrast depends on what is behind a translucent background.",
      "Send an opaque colour.",
      "background",
    )
  if (alpha < 1) note("The translucent colour was blended over the background.")
  const blend = (channel: "r" | "g" | "b"): number => rgb[channel] * alpha + back.rgb[channel] * (1 - alpha)
  const ratio = withoutNoise(
    culori.wcagContrast({ mode: "rgb", r: blend("r"), g: blend("g"), b: blend("b") }, back.rgb),
  )
  const reaches = (threshold: string): boolean => {
    const isMet = ratio.compare(Rational.decimal(threshold)) >= 0
    if (!isMet && ratio.roundTo(2).equals(Rational.decimal(threshold)))
      note(`The ratio rounds to ${threshold}, but is below it.`)
    return isMet
  }
  return {
    ratio: printFixed(ratio, 2),
    aa: reaches("4.5"),
    aa_large: reaches("3"),
    aaa: reaches("7"),
    aaa_large: reaches("4.5"),
  }
}

export const colorConvert: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "color_convert",
  toolset: "programmer",
  description:
    "Converts a colour between hex, RGB, HSL, OKLCH and others. With background, gives the WCAG contrast ratio.",
  title: { en: "Colour and contrast", de: "Farbe und Kontrast", zh: "颜色转换与对比度" },
  summary: {
    en: "Writes a colour in other notations, and checks its contrast against a background.",
    de: "Schreibt eine Farbe in anderen Notationen und prüft ihren Kontrast zu einem Hintergrund.",
    zh: "把颜色转换为其他表示法，并检查它与背景色的对比度。",
  },
  formula:
    "contrast = (lighter luminance + 0.05) / (darker luminance + 0.05)\nluminance = 0.2126 R + 0.7152 G + 0.0722 B, in linear sRGB",
  conventions: [
    "Conversions follow CSS Color 4, so lab and lch use the D50 white, and a value past its range in rgb(), hsl() or hwb() is clamped. CMYK is the plain formula, with no printer's profile.",
    "They are computed in floating point, and rounded to whole RGB levels, to 4 decimals for OKLab's axes and luminance, and otherwise to 2.",
    "A colour outside sRGB is clipped channel by channel, with a note. lab, lch, oklab and oklch keep the original.",
    "WCAG 2 asks for 4.5 at level AA and 7 at AAA, or 3 and 4.5 for large text. The ratio is compared before it is rounded.",
  ],
  input,
  examples: [
    {
      args: { color: "#FF8800", to: "hsl" },
      result: "hsl(32 100% 50%)",
      details: { rgb: "rgb(255, 136, 0)", oklch: "oklch(0.7442 0.1812 56.46)" },
      source: "Python's colorsys, and Ottosson's OKLab matrices in mpmath",
    },
    {
      args: { color: "#777", background: "white" },
      result: "4.48",
      details: { contrast: { aa: false, aa_large: true } },
      source: "WCAG 2's formula in mpmath",
    },
  ],
  load: () => import("culori"),
  run: ({ color, to, background }, culori) => {
    const front = inArgument("color", () => readColor(culori, color))
    const back = background === undefined ? undefined : inArgument("background", () => readColor(culori, background))
    const contrast = back && contrastOf(culori, front, back)
    const written = writeColor(culori, front)
    const notation = to ?? (/^\s*(#|0x)?[\da-f]{3,8};?$/i.test(color.trimEnd()) ? "rgb" : "hex")
    const ratio = to === undefined ? contrast?.ratio : undefined
    const { r, g, b } = front.rgb
    const isWhole =
      front.isInGamut && front.alpha === 1 && [r, g, b].every((channel) => withoutNoise(channel * 255).isInteger())
    return {
      result: ratio ?? written[notation],
      details: {
        exact: ratio === undefined && isWhole && (notation === "hex" || notation === "rgb"),
        ...written,
        in_srgb: front.isInGamut,
        luminance: printFixed(withoutNoise(culori.wcagLuminance(front.rgb)), 4),
        contrast,
      },
    }
  },
})
