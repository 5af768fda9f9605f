/** Unix file modes: their three spellings, and the changes that POSIX chmod makes. */
import { spend } from "../../budget/index.js"
import { invalid, quote } from "../../errors/index.js"

export interface Mode {
  /** The twelve permission bits. */
  readonly bits: number
  readonly isDirectory: boolean
}

/** Where each class's rwx sits, its special bit, and the letter that ls shows for that bit. */
const CLASSES = [
  { who: "u", shift: 6, special: 0o4000, letter: "s" },
  { who: "g", shift: 3, special: 0o2000, letter: "s" },
  { who: "o", shift: 0, special: 0o1000, letter: "t" },
] as const

/** Three or four digits, or the five or six of stat and git, which start with the file's type. */
export const readOctal = (text: string): Mode | undefined => {
  const digits = /^(?:0o)?(0?(?:1[024]|0?[1246]|00)?[0-7]{4}|[0-7]{1,3})$/i.exec(text)?.[1]
  if (digits === undefined) return undefined
  const value = Number.parseInt(digits, 8)
  return { bits: value & 0o7777, isDirectory: value >> 12 === 4 }
}

/** As `ls -l` shows a mode, with or without the type before it and the mark after it. */
export const readListing = (text: string): Mode | undefined => {
  const [, type, letters] = /^([-dlbcps])?((?:[r-][w-][xsS-]){2}[r-][w-][xtT-])[.+@]?$/.exec(text) ?? []
  if (letters === undefined) return undefined
  let bits = 0
  for (const { shift, special } of CLASSES) {
    const triple = letters.slice(6 - shift, 9 - shift)
    const rwx = (triple.includes("r") ? 4 : 0) | (triple.includes("w") ? 2 : 0) | (/[xst]/.test(triple) ? 1 : 0)
    bits |= (rwx << shift) | (/[st]/i.test(triple) ? special : 0)
  }
  return { bits, isDirectory: type === "d" }
}

/** The letters of one class's three bits, with `absent` for each that is clear. */
const lettersOf = (rwx: number, absent = ""): string =>
  Array.from("rwx", (letter, i) => (rwx & (4 >> i) ? letter : absent)).join("")

export const writeListing = (bits: number): string =>
  CLASSES.map(({ shift, special, letter }) => {
    const plain = lettersOf(bits >> shift, "-")
    return bits & special ? plain.slice(0, 2) + (plain.endsWith("x") ? letter : letter.toUpperCase()) : plain
  }).join("")

export const writeClauses = (bits: number): string =>
  CLASSES.map(
    ({ who, shift, special, letter }) => `${who}=${lettersOf(bits >> shift)}${bits & special ? letter : ""}`,
  ).join()

const PERMISSIONS = { r: 0o444, w: 0o222, x: 0o111, s: 0o6000, t: 0o1000 }

const named = (letters: string, { bits, isDirectory }: Mode): number => {
  const copied = CLASSES.find(({ who }) => who === letters)
  if (copied) return ((bits >> copied.shift) & 7) * 0o111
  const searchable = letters.includes("X") && (isDirectory || (bits & 0o111) !== 0) ? 0o111 : 0
  return Object.entries(PERMISSIONS).reduce(
    (all, [letter, mask]) => all | (letters.includes(letter) ? mask : 0),
    searchable,
  )
}

const CLAUSE = /^([ugoa]*)((?:[-+=](?:[ugo]|[rwxXst]*))+)$/

/** The bits after clauses such as `u+x,go-w`. `umask` limits only a clause that names no class. */
export const applyClauses = ({ bits: start, isDirectory }: Mode, clauses: string, umask: number): number => {
  spend(1_000 * clauses.length)
  let bits = start
  for (const { 0: clause, index } of clauses.matchAll(/[^\s,]+|^[\s,]*$/g)) {
    const [, whom, actions] = CLAUSE.exec(clause) ?? []
    if (whom === undefined || actions === undefined) {
      throw invalid(
        `${quote(clause)} is not a clause such as u+x.`,
        "In mode, send octal, as 755, or letters, as rwxr-xr-x. In change, send clauses, as u+x,go-w.",
        { start: index, end: index + clause.length },
      )
    }
    const classes = CLASSES.filter(({ who }) => whom === "" || whom.includes("a") || whom.includes(who))
    const scope = classes.reduce((all, { shift, special }) => all | (7 << shift) | special, 0)
    for (const [, operator, letters = ""] of actions.matchAll(/([-+=])(\w*)/g)) {
      const mask = named(letters, { bits, isDirectory }) & scope & ~(whom === "" ? umask : 0)
      const cleared = scope & ~(isDirectory ? PERMISSIONS.s : 0)
      bits = operator === "+" ? bits | mask : operator === "-" ? bits & ~mask : (bits & ~cleared) | mask
    }
  }
  return bits
}
