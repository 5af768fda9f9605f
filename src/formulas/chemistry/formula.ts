/** A chemical formula as a count of each element. */
import { note } from "../../budget/index.js"
import {
  ambiguous,
  corrected,
  invalidNumber,
  quote,
  type Span,
  syntax,
  tooMuch,
  unknownName,
  UnmatchedParen,
  unsupported,
} from "../../errors/index.js"
import { Rational } from "../../numeric/index.js"
import { atomicWeights } from "./elements.js"

type Atoms = Map<string, Rational>

const MAX_LENGTH = 1_000
const CLOSERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }))
const STATE = /\((?:aq|s|l|g|cr)\)$/
const CHARGE = /(?:\^\{?\d*[-+]\d*\}?|[⁰¹²³⁴-⁹]*[⁺⁻]| \d[-+]|\(\d?[-+]\)|[-+]\d|[-+]+)$/
/**
 * A digit before a charge's sign that could be a count: Fe3+ may be Fe³⁺ or Fe₃⁺, and SO42- hides both. NH4+ is clear.
 */
const UNCLEAR_CHARGE = /(?<=^[A-Z][a-z]?|\d|[\])])\d[-+]$/

/** The formula without its state and charge, which weigh nothing here. */
const bareFormula = (text: string): string => {
  const stateless = text.trimEnd().replace(STATE, "").trimEnd()
  const unclear = stateless.includes("^") ? null : UNCLEAR_CHARGE.exec(stateless)
  if (unclear) {
    const position = { start: unclear.index, end: stateless.length }
    const [digit = "", sign = ""] = unclear[0]
    throw ambiguous(
      "This digit may be the charge or a count of atoms.",
      `Write ${corrected(text, position, `^${digit}${sign}`)} for a charge, or ${corrected(text, position, `${digit}^${sign}`)} for a count.`,
      position,
    )
  }
  if (CHARGE.test(stateless)) note("The charge was left out: the mass of electrons is not counted.")
  return stateless.replace(CHARGE, "")
}

const addTo = (total: Atoms, atoms: Atoms, times: Rational): void => {
  for (const [symbol, count] of atoms) total.set(symbol, count.mul(times).add(total.get(symbol) ?? 0))
}

class Reader {
  private index = 0
  private readonly text: string

  constructor(private readonly sent: string) {
    this.text = bareFormula(sent).replace(/[₀-₉]/g, (digit) => digit.normalize("NFKC"))
  }

  private peek(pattern: RegExp): string | undefined {
    return pattern.exec(this.text.slice(this.index))?.[0]
  }

  private take(pattern: RegExp): string | undefined {
    const match = this.peek(pattern)
    this.index += match?.length ?? 0
    return match
  }

  private since(start: number): Span {
    return { start, end: this.index }
  }

  /** Parts joined by dots, each with its own multiplier, up to a closing bracket or the end. */
  parts(): Atoms {
    const total: Atoms = new Map()
    do {
      this.take(/^\s+/)
      const isFirst = this.index === this.text.search(/\S/)
      const times = this.number(/^(?:½|\d+\/[1-9]\d*|\d+(?:\.\d+)?)/)
      if (isFirst && !times.equals(1))
        note("The leading number multiplies the formula up to the first dot, if there is one.")
      addTo(total, this.groups(), times)
    } while (this.take(/^[*.]/) !== undefined)
    return total
  }

  private groups(): Atoms {
    const total: Atoms = new Map()
    do {
      this.take(/^\s*(?:[-=≡]\s*)?/)
      addTo(total, this.group(), this.count())
      this.take(/^\s+/)
    } while (this.peek(/^[^*.)\]}]/) !== undefined)
    return total
  }

  private group(): Atoms {
    const start = this.index
    const closer = CLOSERS.get(this.take(/^[([{]/) ?? "")
    if (closer !== undefined) {
      if (this.peek(/^\d+[A-Z][a-z]?\]/) !== undefined) {
        throw unsupported(
          "This names an isotope, and only standard atomic weights are built in.",
          "Send the formula with the plain element, and add the difference in mass yourself.",
          { start, end: this.text.indexOf("]", start) + 1 },
        )
      }
      const atoms = this.parts()
      if (this.take(/^./) !== closer) throw this.unmatched(start)
      return atoms
    }
    const symbol = this.take(/^[A-Za-z][a-z]*/)
    if (symbol === undefined) {
      const found = this.take(/^./su)
      throw syntax(
        `Expected an element, not ${found === undefined ? "the end of the formula" : quote(found)}.`,
        "Write one formula, with each count straight after its element, as in Ca(OH)2 or CuSO4·5H2O.",
        this.since(start),
      )
    }
    if (atomicWeights().has(symbol)) return new Map([[symbol, Rational.ONE]])
    throw unknownName(
      `${quote(symbol)} is not the symbol of an element.`,
      "Write a formula, not a name, with one capital letter to start each element: NaCl, CO for carbon monoxide, Co for cobalt.",
      this.since(start),
    )
  }

  /** A full stop between digits is a decimal point in Fe0.95O, and a hydrate's dot in CuSO4.5H2O. */
  private count(): Rational {
    const point = this.index + (this.peek(/^\d*/)?.length ?? 0)
    if (this.peek(/^[1-9]\d*\.(?:0\.\d+|\d+(?:\/\d+)?) ?H2O/) !== undefined) {
      note("The full stop was read as the dot of a hydrate.")
      return this.number(/^\d+/)
    }
    if (this.peek(/^[1-9]\d*\.\d+ ?[A-Z([]/) !== undefined && !/[A-Za-z)]0\.\d/.test(this.text)) {
      const position = { start: point, end: point + 1 }
      throw ambiguous(
        "This full stop may join two parts or be a decimal point.",
        `Write ${corrected(this.sent, position, "·")} to join parts. For a decimal, bracket the element with its count: (Li1.2).`,
        position,
      )
    }
    return this.number(/^\d+(?:\.\d+)?/)
  }

  private number(pattern: RegExp): Rational {
    const start = this.index
    const [above = "1", below = "1"] = this.take(pattern)?.replace("½", "1/2").split("/") ?? []
    const value = Rational.decimal(above).div(BigInt(below))
    if (!value.isZero() && !/^0\d/.test(above)) return value
    throw invalidNumber(
      "A count must be above zero, and cannot start with 0.",
      "For oxygen, write the letter O, as in CO2.",
      this.since(start),
    )
  }

  private unmatched(start: number): UnmatchedParen {
    return new UnmatchedParen({
      message: "This bracket has no partner.",
      suggestion: "Close each bracket with one of the same kind.",
      position: { start, end: start + 1 },
    })
  }

  whole(): Atoms {
    const atoms = this.parts()
    if (this.index < this.text.length) throw this.unmatched(this.index)
    return atoms
  }
}

/** The elements in order of appearance. `text` is folded, so a hydrate's dot is `*`. */
export const countAtoms = (text: string): ReadonlyMap<string, Rational> => {
  if (text.length > MAX_LENGTH) {
    throw tooMuch(
      "A formula can be at most 1,000 characters long.",
      "Collect each element into one count, as in C254H377N65O75S6.",
    )
  }
  if (text.trim() === "H20") note("H20 was read as twenty hydrogen atoms. Water is H2O, with the letter O.")
  return new Reader(text).whole()
}
