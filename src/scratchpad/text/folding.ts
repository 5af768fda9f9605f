/**
 * The differences that a search ignores, in two steps: text that is alike after `fold` has the same spelling, and text
 * that is alike only after `loosen` ranks lower. The index holds the output of both, so they are part of the file's format.
 */

/** Normalising takes quadratic time on a run of marks, and no language stacks this many. */
const STACKED_MARKS = /([\p{M}\uFF9E\uFF9F]{16})[\p{M}\uFF9E\uFF9F]+/gu
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu
/** Ligatures, and full-width and half-width forms. Some other compatibility characters expand eighteenfold. */
const WIDTH_FORMS = /[\uFB00-\uFB06\uFF01-\uFFEE]+/g

/** Text without case, width or invisible characters. It keeps every newline, so lines keep their numbers. */
export const fold = (text: string): string =>
  text
    .replace(INVISIBLE, "")
    .replace(STACKED_MARKS, "$1")
    .replace(WIDTH_FORMS, (forms) => forms.normalize("NFKC"))
    .toLowerCase()
    .normalize("NFC")
    .replaceAll("ς", "σ")
    .replaceAll("’", "'")

/** The accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic. Other marks are spelling. */
const ACCENTS =
  // eslint-disable-next-line no-misleading-character-class -- The class is of combining marks, each matched alone.
  /(?=\p{Mn})[\u0300-\u036F\u0591-\u05C7\u064B-\u065F\u0670\u1AB0-\u1AFF\u1DC0-\u1DFF](?<=[\p{L}\p{M}].)/gu
/** Letters that Unicode does not decompose, as people type them on a keyboard that lacks them. */
const TYPED_AS: Readonly<Record<string, string>> = { æ: "ae", œ: "oe", ø: "o", đ: "d", ħ: "h", ł: "l", ς: "σ" }
const UNDECOMPOSED = new RegExp(`[${Object.keys(TYPED_AS).join("")}]`, "g")
/** ASCII, and the punctuation, kana and ideographs of East Asia, have no accents and no case left to fold. */
const MAY_LOOSEN = /[\u0080-\u1FFF\u2C00-\u2DFF\uA640-\uABBF\uFB13-\uFB4F]/

/** Folded text without its accents, and with case folded fully: `straße` is `strasse`. It keeps all white space. */
export const loosen = (folded: string): string =>
  MAY_LOOSEN.test(folded)
    ? folded
        .normalize("NFD")
        .replace(ACCENTS, "")
        .toUpperCase()
        .toLowerCase()
        .replace(UNDECOMPOSED, (letter) => TYPED_AS[letter] ?? letter)
        .normalize("NFC")
    : folded
