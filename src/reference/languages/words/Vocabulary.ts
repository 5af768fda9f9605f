import type { MessageKey } from "../../../errors/index.js"
import type { en } from "./en.js"

/** A language has the keys that English has, and a hint wherever English has one. */
export type Vocabulary = Readonly<typeof en>

/** English can fall back on the message itself. Another language needs a sentence for each. */
export type Translation = Vocabulary & { readonly sentences: Readonly<Record<MessageKey, string>> }
