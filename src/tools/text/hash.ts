import { note, spend } from "../../budget/index.js"
import type { Texts } from "../answers.js"
import * as Arg from "../arguments/index.js"
import { type CalculatorTool, defineCalculator } from "../define.js"

const functions = [
  "md5",
  "sha1",
  "sha224",
  "sha256",
  "sha384",
  "sha512",
  "sha512-224",
  "sha512-256",
  "sha3-224",
  "sha3-256",
  "sha3-384",
  "sha3-512",
  "keccak256",
  "ripemd160",
] as const
const keyed = ["hmac-md5", "hmac-sha1", "hmac-sha256", "hmac-sha384", "hmac-sha512"] as const

const input = {
  algorithm: Arg.withDefault(
    Arg.choice("With a key, any of them gives its HMAC.", [...functions, ...keyed], {
      "sha512-224": ["sha512/224"],
      "sha512-256": ["sha512/256"],
      sha224: ["sha2-224"],
      sha256: ["sha2-256"],
      sha384: ["sha2-384"],
      sha512: ["sha2-512"],
      "hmac-sha256": ["hmac"],
    }),
    "sha256",
  ),
  text: Arg.optional(Arg.text("The text to hash, as UTF-8.")),
  hex: Arg.optional(Arg.hexBytes("In place of text: bytes in hexadecimal.")),
  key: Arg.optional(Arg.text("The HMAC key, as UTF-8.")),
  key_hex: Arg.optional(Arg.hexBytes("In place of key: its bytes in hexadecimal.")),
  expected: Arg.optional(Arg.text("A digest to compare with, in hexadecimal or Base64. Sets details.matches.")),
}

type Details = Texts<"algorithm" | "base64" | "bytes"> & { readonly matches?: boolean }

const bytesOf = ({ name, value }: { readonly name: string; readonly value: string | Uint8Array }): Uint8Array => {
  if (typeof value !== "string") return value
  if (value.endsWith("\n")) note(`The line break that ends ${name} is part of what was hashed.`)
  return Arg.utf8(value, name)
}

/** Base64 without what its two alphabets and its padding leave open. */
const bareBase64 = (text: string): string =>
  text
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .replace(/={1,2}$/, "")

export const hash: CalculatorTool<typeof input, Details> = defineCalculator({
  name: "hash",
  toolset: "text",
  description:
    "The MD5, SHA-1, SHA-2 or SHA-3 digest of text or bytes in hexadecimal, or with a key their HMAC. For a CRC, use checksum.",
  title: { en: "Hash", de: "Hashwert", zh: "哈希值" },
  summary: {
    en: "The cryptographic digest or HMAC of a text or of bytes.",
    de: "Der kryptografische Hashwert oder HMAC eines Textes oder einer Bytefolge.",
    zh: "计算文本或字节的加密摘要或 HMAC。",
  },
  formula: "digest = H(bytes)\nHMAC = H((key ⊕ opad) ‖ H((key ⊕ ipad) ‖ bytes))  (RFC 2104)",
  conventions: [
    "Text is hashed as UTF-8 exactly as sent, up to 1 MiB: it is not trimmed or normalised, and no line break is added.",
    "An empty key counts as no key. For the HMAC of the empty key, send key_hex 00, which pads to the same block.",
    "keccak256 is the function that Ethereum uses, and differs from sha3-256. MD5 and SHA-1 have known collisions.",
  ],
  input,
  examples: [
    {
      args: { algorithm: "sha256", text: "abc" },
      result: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
      details: { base64: "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=" },
      source: "Python's hashlib",
    },
    {
      args: { algorithm: "sha256", text: "what do ya want for nothing?", key: "Jefe" },
      result: "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843",
      source: "Python's hmac",
    },
  ],
  load: () => import("../../formulas/text/hashes.js"),
  run: ({ algorithm, text, hex, key, key_hex, expected }, library) => {
    const name = algorithm.replace("hmac-", "") as (typeof functions)[number]
    const bytes = bytesOf(Arg.exactlyOne({ text, hex }))
    const isKeyed = name !== algorithm || key !== undefined || key_hex !== undefined
    const secret = isKeyed ? bytesOf(Arg.exactlyOne({ key, key_hex })) : undefined
    spend(50 * (bytes.length + (secret?.length ?? 0)))
    const digest = secret ? library.hmac(library.hashes[name], secret, bytes) : library.hashes[name](bytes)
    const [result, base64] = [library.hex.encode(digest), library.base64.encode(digest)]
    const details = { algorithm: secret ? `hmac-${name}` : name, base64, bytes: String(bytes.length) }
    if (expected === undefined) return { result, details }
    // Webhooks and subresource integrity put the function's name first: sha256=… and sha256-….
    const other = expected.trim().replace(new RegExp(`^${name}[-=:]`, "i"), "")
    const matches = other.toLowerCase().replace(/^0x|[\s:]/g, "") === result || bareBase64(other) === bareBase64(base64)
    return { result, details: { ...details, matches } }
  },
})
