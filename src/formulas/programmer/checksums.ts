/** Checksums by name: the CRCs of Greg Cook's catalogue, from js-crc, and the simple sums. */
import { note } from "../../budget/index.js"
import { ambiguous, InvalidArgument, quote, slipOf } from "../../errors/index.js"

export interface Algorithm {
  readonly name: string
  readonly width: number
  readonly of: (bytes: Uint8Array) => bigint
}

/**
 * The scheme of Fletcher and Adler: a running sum in the low bits, and the sum of its successive values in the high
 * bits.
 */
const twoSums = (bytes: Uint8Array, start: number, modulus: number, shift: bigint): bigint => {
  let [low, high] = [start, 0]
  for (const byte of bytes) {
    low = (low + byte) % modulus
    high = (high + low) % modulus
  }
  return (BigInt(high) << shift) | BigInt(low)
}

const sum = (bytes: Uint8Array): bigint => BigInt(bytes.reduce((total, byte) => total + byte, 0))

/** RFC 1071: the complement of the ones' complement sum of big-endian words. */
const internet = (bytes: Uint8Array): bigint => {
  const total = bytes.reduce((words, byte, i) => words + (i % 2 === 0 ? byte * 256 : byte), 0)
  return BigInt(0xffff - (total === 0 ? 0 : ((total - 1) % 0xffff) + 1))
}

const SUMS: ReadonlyArray<Algorithm> = [
  { name: "ADLER-32", width: 32, of: (bytes) => twoSums(bytes, 1, 65_521, 16n) },
  { name: "FLETCHER-16", width: 16, of: (bytes) => twoSums(bytes, 0, 255, 8n) },
  { name: "INTERNET", width: 16, of: internet },
  { name: "SUM-8", width: 8, of: (bytes) => sum(bytes) & 0xffn },
  { name: "LRC", width: 8, of: (bytes) => -sum(bytes) & 0xffn },
  { name: "XOR-8", width: 8, of: (bytes) => BigInt(bytes.reduce((total, byte) => total ^ byte, 0)) },
]

const keyOf = (name: string): string => name.toLowerCase().replace(/[-_/\s]/g, "")

/** js-crc exports each CRC under its catalogue name, and then under its aliases. */
const byName = (models: Readonly<Record<string, (bytes: Uint8Array) => string>>): Map<string, Algorithm> => {
  const names = new Map(SUMS.map((algorithm) => [keyOf(algorithm.name), algorithm]))
  const seen = new Map<unknown, Algorithm>()
  for (const [key, model] of Object.entries(models)) {
    const [, width, ...variant] = key.toUpperCase().split("_")
    const algorithm = seen.get(model) ?? {
      name: `CRC-${width ?? ""}/${variant.join("-")}`,
      width: Number(width),
      of: (bytes: Uint8Array) => BigInt(`0x${model(bytes)}`),
    }
    seen.set(model, algorithm)
    names.set(keyOf(key), algorithm)
  }
  return names
}

const SHORT_NAMES = new Map(
  Object.entries({ modbus: "crc16modbus", xor: "xor8", ip: "internet", crcccittfalse: "crc16ccittfalse" }),
)

const find = (names: ReadonlyMap<string, Algorithm>, name: string): Algorithm => {
  const key = keyOf(name)
  if (/^crc(16)?ccitt$/.test(key)) {
    throw ambiguous(
      `${quote(name)} is used for three different CRCs.`,
      "Send CRC-16/CCITT-FALSE (starts at 0xFFFF), CRC-16/XMODEM (starts at 0) or CRC-16/KERMIT (reflected).",
    )
  }
  const algorithm = names.get(SHORT_NAMES.get(key) ?? key)
  if (algorithm) {
    if (/^crc(8|16|64)$/.test(key))
      note(`There are several CRCs of ${algorithm.width} bits. This is ${algorithm.name}.`)
    if (algorithm.name === "CRC-32/CKSUM")
      note("The cksum command also feeds in the length, so it prints another value.")
    return algorithm
  }
  const near = names.get(slipOf(key, names.keys()) ?? "")
  const all = [...new Set(names.values())]
  const family = all.filter(({ width }) => String(width) === /^crc(\d+)/.exec(key)?.[1]).map((crc) => crc.name)
  const known = family.length > 0 ? family : ["CRC-32", "CRC-32C", "CRC-16/MODBUS", ...SUMS.map((other) => other.name)]
  throw new InvalidArgument({
    message: `${quote(name)} is not a known checksum.`,
    suggestion: `${near ? `Did you mean ${near.name}? ` : ""}Known ones include ${known.join(", ")}. For MD5 or SHA, use hash.`,
    fix: { tool: "hash" },
  })
}

export const loadChecksums = async (): Promise<(name: string) => Algorithm> => {
  const names = byName((await import("js-crc/models")).default)
  return (name) => find(names, name)
}
