import { isSeveral } from "../../formulas/programmer/networks.js"
import { fold } from "../../text/index.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"
import { type Details, lookFor, ofOne, ofSeveral, subnetsOf } from "./subnetParts.js"

const input = {
  cidr: Arg.make<string, Arg.Listed<string>>(
    {
      type: "string",
      description:
        "An address with its prefix or mask: 192.168.1.130/26, 10.0.0.1 255.0.0.0, 2001:db8::/48. A range (10.0.0.5-10.0.0.20) or a list gives the fewest blocks that hold it.",
    },
    (sent) => fold(Arg.readText(Array.isArray(sent) ? sent.map((item) => Arg.readText(item)).join("\n") : sent)),
  ),
  hosts: Arg.optional(
    Arg.integer("Gives the smallest subnet at that address with room for this many hosts.", { min: 1 }),
  ),
  contains: Arg.optional(
    Arg.parsed("An address or network to look for in it. The result is then true or false.", fold),
  ),
  split_prefix: Arg.optional(Arg.count("A longer prefix, to list the subnets of that size.", 0, 128)),
  offset: Arg.optional(Arg.integer("With split_prefix: the subnets to skip.", { min: 0 })),
  limit: Arg.optional(Arg.count("With split_prefix: the subnets to list.", 1, 1_024), 64),
}

export const subnet: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "subnet",
  toolset: "programmer",
  description:
    "The IPv4 or IPv6 network of an address. details has the mask, broadcast, host range and counts. It also tests membership, splits and merges networks, and sizes one for a number of hosts.",
  title: { en: "IP subnet", de: "IP-Subnetz", zh: "子网计算" },
  summary: {
    en: "The network, mask and range of hosts for an IPv4 or IPv6 address and prefix.",
    de: "Netz, Maske und Hostbereich zu einer IPv4- oder IPv6-Adresse mit Präfix.",
    zh: "根据 IPv4 或 IPv6 地址及前缀求网络地址、掩码和主机范围。",
  },
  formula: "size = 2^(address bits − prefix)\nnetwork = address − address mod size\nbroadcast = network + size − 1",
  conventions: [
    "In IPv4, the network and broadcast addresses are not hosts. A /31 has two hosts (RFC 3021) and a /32 one, and neither has a broadcast address.",
    "IPv6 has no broadcast, and every address is counted as a host. Addresses that a cloud provider reserves are not taken off.",
    "For a range or a list, the result holds exactly its addresses, and details describes the smallest single network around them.",
    "With hosts, an IPv4 subnet is at least a /30. If cidr has a prefix, details also lists the subnets of that size in it.",
    "An IPv4 number with a leading zero is refused, because programs disagree on whether it is octal.",
  ],
  input,
  examples: [
    {
      args: { cidr: "192.168.1.130/26" },
      result: "192.168.1.128/26",
      details: { broadcast: "192.168.1.191", netmask: "255.255.255.192", usable_hosts: "62" },
      source: "Python's ipaddress",
    },
    {
      args: { cidr: "2001:db8:abcd:12::1/47", split_prefix: 48 },
      result: "2001:db8:abcc::/47",
      details: { subnets: ["2001:db8:abcc::/48", "2001:db8:abcd::/48"], total_addresses: "2417851639229258349412352" },
      source: "Python's ipaddress",
    },
    {
      args: { cidr: "10.0.0.5-10.0.0.11, 10.0.0.12/30" },
      result: "10.0.0.5/32, 10.0.0.6/31, 10.0.0.8/29",
      source: "Python's ipaddress: summarize_address_range and collapse_addresses",
    },
    {
      args: { cidr: "10.1.0.0", hosts: "500" },
      result: "10.1.0.0/23",
      details: { usable_hosts: "510" },
      source: "Python's ipaddress",
    },
  ],
  load: () => import("ip-address").then((loaded) => loaded.default),
  run: ({ cidr, contains, hosts, split_prefix, offset, limit }, ip) => {
    const several = isSeveral(cidr)
    if (several) Arg.unused({ hosts, split_prefix }, "with a range or a list")
    if (hosts !== undefined) Arg.unused({ split_prefix }, "with hosts")
    const { runs, parent, width, result, details } = several ? ofSeveral(ip, cidr) : ofOne(ip, cidr, hosts)
    const found = contains === undefined ? undefined : lookFor(ip, contains, runs, width)
    const answer = {
      result: found ? String(found.isInside) : result,
      details: { ...details, ...(found && { overlaps: found.overlaps }) },
    }
    const prefix = hosts === undefined ? split_prefix : Number(details.prefix)
    if (prefix === undefined || parent === undefined) {
      Arg.unused({ offset, limit }, "without split_prefix")
      return answer
    }
    return { ...answer, details: { ...answer.details, ...subnetsOf(ip, parent, width, prefix, offset, limit) } }
  },
})
