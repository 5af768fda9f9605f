/** The commands of LaTeX for arithmetic, as the tokens that they stand for. */
import type { TokenKind } from "./tokens.js"

export type Meaning =
  | { readonly kind: TokenKind; readonly text: string }
  /** `space` and `nothing` leave no token, `upright` starts \text{…}, and `bar` is one side of an absolute value. */
  | { readonly kind: "space" | "nothing" | "upright" }

const each = (names: string, meaning: (name: string) => Meaning): Array<readonly [string, Meaning]> =>
  names.split(" ").map((name) => [name, meaning(name)])

const symbol = (names: string, text: string) => each(names, () => ({ kind: "symbol", text }))
const name = (names: string, text: string) => each(names, () => ({ kind: "name", text }))

/** Functions whose argument needs no brackets. */
export const LATEX_FUNCTIONS: ReadonlyArray<string> =
  "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth ln log lg exp".split(" ")

export const LATEX: ReadonlyMap<string, Meaning> = new Map([
  ...symbol("cdot ast", "*"),
  ...symbol("times", "×"),
  ...symbol("div", "÷"),
  ...symbol("pm", "±"),
  ...symbol("%", "%"),
  ...symbol("le leq leqslant", "<="),
  ...symbol("ge geq geqslant", ">="),
  ...symbol("ne neq", "!="),
  ...symbol("lt", "<"),
  ...symbol("gt", ">"),
  ...symbol("{ lbrace", "{"),
  ...symbol("} rbrace", "}"),
  ...symbol("lbrack", "["),
  ...symbol("rbrack", "]"),
  ...symbol("lvert rvert vert", "|"),
  ...symbol("lfloor", "⌊"),
  ...symbol("rfloor", "⌋"),
  ...symbol("lceil", "⌈"),
  ...symbol("rceil", "⌉"),
  ...name("bmod mod", "mod"),
  ...name("to rightarrow", "to"),
  ...name("infty", "inf"),
  ...name("degree circ", "°"),
  ...name("pi", "π"),
  ...name("mu", "μ"),
  ...name("Omega", "Ω"),
  ...name("AA", "Å"),
  ...each(
    "alpha beta gamma delta epsilon varepsilon zeta eta theta kappa lambda nu xi rho sigma tau phi varphi chi psi omega " +
      "Gamma Delta Theta Lambda Phi Psi ell min max gcd det arg",
    (text) => ({ kind: "name", text }),
  ),
  ...each("$", (text) => ({ kind: "currency", text })),
  ...each("euro", () => ({ kind: "currency", text: "€" })),
  ...each("pounds", () => ({ kind: "currency", text: "£" })),
  ...each("frac dfrac tfrac cfrac", () => ({ kind: "command", text: "frac" })),
  ...each("binom dbinom tbinom", () => ({ kind: "command", text: "binom" })),
  ...each(["sqrt", ...LATEX_FUNCTIONS].join(" "), (text) => ({ kind: "command", text })),
  ...each(", ; : quad qquad thinspace enspace", () => ({ kind: "space" })),
  [" ", { kind: "space" }],
  ...each("! left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle textstyle ( ) [ ]", () => ({
    kind: "nothing",
  })),
  ...each("boxed mathbf boldsymbol", () => ({ kind: "nothing" })),
  ...each("text textrm textbf textit mathrm mbox operatorname", () => ({ kind: "upright" })),
])

export const COMMAND: RegExp = /\\([a-zA-Z]+|[^\n])/y
export const DEGREE: RegExp = /\^\s*(?:\\circ(?![a-z])|\{\s*\\circ\s*\})/y
/** Digits that LaTeX groups or points with `{,}`, `\,` or `,\!`. */
export const MARKED_DIGITS: RegExp = /\d+(?:(?:\{,\}|,\\!)\d+|\\[, ]\d{3}(?!\d))+(?:\.\d+)?/y
export const SUBSCRIPT: RegExp = /_(?:\{(?:\\(?:text|mathrm)\{([\w ]+)\}|(\w+))\}|(\w))/y
/** A line between dollar signs, which are then no currency. */
export const FORMULA_LINE: RegExp = /^([ \t]*)(\$\$?)([^$\n]*[^$\n\\\s][ \t]*)\2(?=[ \t\r]*$)/gm
