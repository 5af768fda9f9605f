/** The parts of subnet's answer. */
import { blockAt, blocksOf, hostBitsOf, type Run, sizeOf } from "../../formulas/programmer/blocks.js"
import { type Library, readNetwork, readRuns, writeAddress } from "../../formulas/programmer/networks.js"
import { note, spend } from "../../budget/index.js"
import { inArgument, invalid, say } from "../../errors/index.js"
import { Int } from "../../numeric/index.js"

export type Details = Readonly<
  Record<
    "network" | "prefix" | "netmask" | "wildcard" | "first_host" | "last_host" | "total_addresses" | "usable_hosts",
    string
  > &
    Partial<
      Record<"broadcast" | "address_scope" | "subnet_count" | "block_count" | "addresses_in_blocks", string | undefined>
    >
> & { readonly overlaps?: boolean; readonly subnets?: ReadonlyArray<string> }

interface Described {
  readonly result: string
  readonly details: Details
  readonly width: number
  /** The addresses of the result. */
  readonly runs: ReadonlyArray<Run>
  /** The network that may be split. */
  readonly parent?: Run | undefined
}

const writeBlock = (ip: Library, block: Run, width: number): string => {
  spend(50_000)
  return `${writeAddress(ip, block.first, width)}/${width - hostBitsOf(block)}`
}

const detailsOf = (ip: Library, block: Run, width: number, scope?: string): Details => {
  const write = (value: bigint): string => writeAddress(ip, value, width)
  const size = sizeOf(block)
  const reserved = width === 32 && size > 2n ? 1n : 0n
  return {
    network: write(block.first),
    prefix: String(width - hostBitsOf(block)),
    netmask: write((1n << BigInt(width)) - size),
    wildcard: write(size - 1n),
    broadcast: reserved === 0n ? undefined : write(block.last),
    first_host: write(block.first + reserved),
    last_host: write(block.last - reserved),
    total_addresses: String(size),
    usable_hosts: String(size - 2n * reserved),
    address_scope: scope,
  }
}

const bitsFor = (hosts: bigint, width: number, prefix: number): number => {
  const bits = Int.bitLength(width === 32 ? hosts + 1n : hosts - 1n)
  if (bits <= width - prefix) return bits
  throw invalid(`A /${prefix} has no room for so many hosts.`, "Send fewer hosts, or a larger network.", "hosts")
}

export const ofOne = (ip: Library, cidr: string, hosts: bigint | undefined): Described => {
  const { address, width, prefix, scope } = inArgument("cidr", () => readNetwork(ip, cidr))
  const written = blockAt(address, width - (prefix ?? width))
  const block = hosts === undefined ? written : blockAt(address, bitsFor(hosts, width, prefix ?? 0))
  if (prefix === undefined && hosts === undefined) note(`With no prefix, the address was taken alone, as /${width}.`)
  const parent = prefix === undefined && hosts !== undefined ? undefined : written
  return {
    result: writeBlock(ip, block, width),
    details: detailsOf(ip, block, width, scope),
    width,
    runs: [block],
    parent,
  }
}

export const ofSeveral = (ip: Library, cidr: string): Described => {
  const { runs, width } = inArgument("cidr", () => readRuns(ip, cidr))
  const blocks = runs.flatMap((run) => blocksOf(run).map((block) => writeBlock(ip, block, width)))
  const [first, last] = [runs[0]?.first ?? 0n, runs.at(-1)?.last ?? 0n]
  const around = blockAt(first, hostBitsOf({ first, last }))
  if (blocks.length > 1)
    note(`details describes ${writeBlock(ip, around, width)}, the smallest single network around them.`)
  const details = {
    ...detailsOf(ip, around, width),
    block_count: String(blocks.length),
    addresses_in_blocks: String(runs.reduce((count, run) => count + sizeOf(run), 0n)),
  }
  return { result: blocks.join(", "), details, width, runs }
}

export const lookFor = (
  ip: Library,
  contains: string,
  runs: ReadonlyArray<Run>,
  width: number,
): { readonly isInside: boolean; readonly overlaps: boolean } => {
  const other = inArgument("contains", () => readNetwork(ip, contains))
  if (other.width !== width)
    throw invalid("One address is IPv4 and the other IPv6.", "Send both in the same version.", "contains")
  const { first, last } = blockAt(other.address, width - (other.prefix ?? width))
  return {
    isInside: runs.some((run) => run.first <= first && last <= run.last),
    overlaps: runs.some((run) => run.first <= last && first <= run.last),
  }
}

/** There may be 2^128 subnets, so only the page is made. */
export const subnetsOf = (
  ip: Library,
  parent: Run,
  width: number,
  prefix: number,
  offset = 0n,
  limit = 64,
): Pick<Details, "subnet_count" | "subnets"> => {
  const own = width - hostBitsOf(parent)
  if (prefix < own || prefix > width)
    throw invalid(`A /${own} has no /${prefix} subnets.`, `Send ${own} to ${width}.`, "split_prefix")
  const count = 1n << BigInt(prefix - own)
  const subnets: string[] = []
  let index = offset
  for (; index < count && subnets.length < limit; index++)
    subnets.push(writeBlock(ip, blockAt(parent.first + (index << BigInt(width - prefix)), width - prefix), width))
  if (index < count)
    note(say("moreRows", String(count), String(index), `${subnets.length} of ${String(count)} subnets are listed`))
  return { subnet_count: String(count), subnets }
}
