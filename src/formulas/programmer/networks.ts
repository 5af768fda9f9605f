/** IP addresses with a prefix. ip-address reads and writes them; the arithmetic is on integers. */
import type * as Ip from "ip-address"
import { note, spend } from "../../budget/index.js"
import { ambiguous, invalid, InvalidArgument, quote } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"
import { blockAt, merged, type Run } from "./blocks.js"

export type Library = Pick<typeof Ip, "Address4" | "Address6">

export interface Network {
  readonly address: bigint
  readonly width: 32 | 128
  /** Absent if only an address was written. */
  readonly prefix: number | undefined
  /** What the address is set aside for. */
  readonly scope: string
}

const refusal = (text: string, wanted: string): InvalidArgument =>
  invalid(`${quote(text)} is not ${wanted}.`, "Write it as 192.168.1.0/24, 192.168.1.0 255.255.255.0 or 2001:db8::/32.")

const readAddress = (ip: Library, text: string): Ip.Address4 | Ip.Address6 => {
  if (/^\d+(\.\d+){3}$/.test(text) && /\b0\d/.test(text)) {
    throw ambiguous(
      `${quote(text)} has a leading zero, which some programs read as octal.`,
      `If it is decimal, write ${text.replace(/\b0+(?=\d)/g, "")}.`,
    )
  }
  const Address = text.includes(":") ? ip.Address6 : ip.Address4
  if (!Address.isValid(text)) throw refusal(text, "an IP address")
  return new Address(text)
}

const isLowBits = (mask: bigint): boolean => (mask & (mask + 1n)) === 0n

const readPrefix = (ip: Library, text: string, width: number): number => {
  if (/^\d{1,3}$/.test(text) && Number(text) <= width) return Number(text)
  if (width !== 32 || !text.includes(".") || text.includes(":"))
    throw refusal(text, `a prefix length from 0 to ${width}`)
  const mask = readAddress(ip, text).bigInt()
  const hostMask = BigInt.asUintN(32, ~mask)
  if (isLowBits(hostMask)) return 32 - Int.bitLength(hostMask)
  if (!isLowBits(mask)) throw refusal(text, "a netmask: its ones are not all together")
  note(`${text} was read as a wildcard mask.`)
  return 32 - Int.bitLength(mask)
}

const scopeOf = (address: Ip.Address4 | Ip.Address6): string => {
  if (address.isLoopback()) return "loopback"
  if (address.isLinkLocal()) return "link-local"
  if (address.isMulticast()) return "multicast"
  if (address.isCGNAT()) return "carrier-grade NAT"
  if (address.isDocumentation()) return "documentation"
  if (address.isPrivate()) return "private"
  return address.isGlobal() ? "public" : "reserved"
}

const LONGEST = 120

export const readNetwork = (ip: Library, text: string): Network => {
  if (text.length > LONGEST) throw refusal(text, "an IP address")
  const [host = "", mask, ...more] = text.trim().split(/\s*\/\s*|\s+(?:(?:net)?mask\s+)?/i)
  if (more.length > 0) throw refusal(text, "one address with one prefix")
  const address = readAddress(ip, host.replace(/^\[(.*)\]$/, "$1"))
  const width = host.includes(":") ? 128 : 32
  const prefix = mask === undefined ? undefined : readPrefix(ip, mask, width)
  return { address: address.bigInt(), width, prefix, scope: scopeOf(address) }
}

/** Whether a text is a range or a list, and not one network. */
export const isSeveral = (text: string): boolean => /[,;\r\n]|\sto\s|^[^%]*-/.test(text.trim())

const readRun = (ip: Library, text: string): Run & { readonly width: number } => {
  spend(100_000)
  const [start = "", end, ...more] = text.split(/-| to /, 3)
  const from = readNetwork(ip, start)
  const { width } = from
  if (end === undefined) return { ...blockAt(from.address, width - (from.prefix ?? width)), width }
  const to = readNetwork(ip, end)
  if (more.length > 0 || (from.prefix ?? to.prefix) !== undefined || to.width !== width || to.address < from.address) {
    throw invalid(
      `${quote(text)} is not a range of addresses.`,
      "Write two addresses with no prefix, the lower first: 10.0.0.5 - 10.0.0.20.",
    )
  }
  return { first: from.address, last: to.address, width }
}

/** The addresses of a list of networks and ranges, merged. */
export const readRuns = (ip: Library, text: string): { readonly runs: ReadonlyArray<Run>; readonly width: number } => {
  const runs = text.split(/[,;\r\n]+/).flatMap((item) => (item.trim() === "" ? [] : [readRun(ip, item.trim())]))
  const width = runs[0]?.width
  if (width === undefined || runs.some((run) => run.width !== width)) throw refusal(text, "a list in one IP version")
  return { runs: merged(runs), width }
}

export const writeAddress = (ip: Library, address: bigint, width: number): string =>
  (width === 32 ? ip.Address4 : ip.Address6).fromBigInt(address).correctForm()
