/** The arguments of checksum that describe a CRC with no name. */
import type { Algorithm } from "../../formulas/programmer/checksums.js"
import { crcOf } from "../../formulas/programmer/crc.js"
import { prefixed } from "../../engines/index.js"
import { note, spend } from "../../budget/index.js"
import { ambiguous, invalid, quote } from "../../errors/index.js"
import * as Arg from "../arguments/index.js"
import type { Decoded } from "../arguments/input.js"

/** Data sheets print these in hex with no prefix, so digits alone do not settle the base. */
const bits = (description: string, usual?: number): Arg.Optional<bigint, Arg.Numeric> =>
  Arg.optional(
    Arg.make({ type: "string", description }, (sent) => {
      const text = typeof sent === "string" ? sent.trim() : ""
      if (!/^0*[1-9]\d{1,40}$/.test(text))
        return Arg.readInteger(/^(?!0b[01]+$)[\da-f]+$/i.test(text) ? `0x${text}` : sent, { min: 0 })
      throw ambiguous(
        `${quote(text)} could be hex or decimal.`,
        `Send 0x${text} if it is hex, or 0x${BigInt(text).toString(16)} if it is decimal.`,
      )
    }),
    usual,
  )

export const crcParameters = {
  poly: bits("In place of algorithm: a CRC's polynomial, not reflected, such as 0x1021."),
  width: Arg.optional(Arg.count("With poly: the CRC's bits.", 1, 128)),
  init: bits("With poly: the register's first value.", 0),
  refin: Arg.optional(Arg.flag("With poly: read each byte from its lowest bit.")),
  refout: Arg.optional(Arg.flag("With poly: reflect the result."), "as refin"),
  xorout: bits("With poly: XORed into the result.", 0),
}

/** The CRC that the arguments describe, if they describe one. */
export const describedCrc = (args: Decoded<typeof crcParameters>): Algorithm | undefined => {
  const { init = 0n, xorout = 0n, refin = false, refout = refin } = args
  if (args.poly === undefined) {
    Arg.unused(
      { width: args.width, init: init || undefined, refin, refout, xorout: xorout || undefined },
      "without poly",
    )
    return undefined
  }
  const width = Arg.needed("width", args.width, "with poly")
  const size = 1n << BigInt(width)
  // The highest term may be written or left out.
  const poly = args.poly >= size ? args.poly - size : args.poly
  for (const [name, value] of Object.entries({ poly, init, xorout })) {
    if (value >= size) throw invalid(`${name} does not fit in ${width} bits.`, `Correct ${name} or width.`, name)
  }
  if (poly % 2n === 0n) {
    const suggestion = "Send the normal form, such as 0x04C11DB7 for 0xEDB88320, and set refin to reflect."
    throw invalid("A CRC's polynomial is odd, so this one may be reflected or in Koopman's form.", suggestion, "poly")
  }
  if (poly === 0xa001n && width === 16) note("0xA001 is usually 0x8005 reflected. If so, send 0x8005 and set refin.")
  const hex = (value: bigint): string => prefixed(value, "hex", width)
  return {
    name: `width=${width} poly=${hex(poly)} init=${hex(init)} refin=${String(refin)} refout=${String(refout)} xorout=${hex(xorout)}`,
    width,
    of: (bytes) => {
      spend(200_000)
      return crcOf({ width, poly, init, refin, refout, xorout }, bytes)
    },
  }
}
