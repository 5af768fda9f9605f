/** The signs and codes of currencies. There are no exchange rates. */
import { codesByDecimals } from "./currencyCodes.js"

/** Signs with one customary meaning. ¥ has two. */
const SIGNS = new Map(
  Object.entries({
    $: "USD",
    US$: "USD",
    "€": "EUR",
    "£": "GBP",
    "₹": "INR",
    "₩": "KRW",
    "₿": "BTC",
    元: "CNY",
    RMB: "CNY",
    A$: "AUD",
    AU$: "AUD",
    C$: "CAD",
    CA$: "CAD",
    HK$: "HKD",
    MX$: "MXN",
    NZ$: "NZD",
    R$: "BRL",
    S$: "SGD",
  }),
)

const DECIMALS = new Map(
  Object.entries(codesByDecimals).flatMap(([decimals, codes]) =>
    codes.split(" ").map((code) => [code, Number(decimals)] as const),
  ),
)

/** How many decimals an amount usually has, or `undefined` if this is no code of ISO 4217. */
export const currencyDecimals = (code: string): number | undefined => DECIMALS.get(code)

const USED_LIKE_CODES = new Set(["RMB", "BTC", "ETH"])

/** Whether it is a code of ISO 4217, or one of the few that are used like them. */
export const isCurrencyCode = (text: string): boolean => DECIMALS.has(text) || USED_LIKE_CODES.has(text)

/** The code that a sign customarily stands for. */
export const codeOfSign = (sign: string): string | undefined => SIGNS.get(sign)
