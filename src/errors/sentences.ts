/** A message, a suggestion or a note. One with a key can be translated, and acted on, whatever its English says. */
import { type MessageKey, messages, type ValuesOf } from "./messages.js"

export interface Phrase {
  readonly key: MessageKey
  readonly values: ReadonlyArray<Sentence | number | ReadonlyArray<string> | undefined>
  /** In English, as a reply has it. */
  readonly text: string
}

export type Sentence = string | Phrase

export const textOf = (sentence: Sentence): string => (typeof sentence === "string" ? sentence : sentence.text)

/** Wherever a message takes text, it takes a phrase too. */
type OrPhrase<Values> = { [Place in keyof Values]: Values[Place] | (string extends Values[Place] ? Phrase : never) }

export const isPhrase = (value: Phrase["values"][number]): value is Phrase =>
  typeof value === "object" && "key" in value

/** The sentence that messages.ts has under `key`, with these values. */
export const say = <Key extends MessageKey>(key: Key, ...given: OrPhrase<ValuesOf<Key>>): Phrase => {
  const values = given as Phrase["values"]
  const english = messages[key] as string | ((...texts: unknown[]) => string)
  const text = typeof english === "string" ? english : english(...values.map((one) => (isPhrase(one) ? one.text : one)))
  return { key, values, text }
}

/** A reply holds only English text. The sentences behind it are kept here, so that no client is sent them. */
const behind = new WeakMap<object, ReadonlyArray<Sentence>>()

export const withSentences = <Part extends object>(part: Part, sentences: ReadonlyArray<Sentence>): Part => {
  behind.set(part, sentences)
  return part
}

/** The `notes` of an answer. */
export const asNotes = (sentences: ReadonlyArray<Sentence>): ReadonlyArray<string> =>
  withSentences(sentences.map(textOf), sentences)

/** An answer's notes, with the keys that they had. */
export const notesIn = ({ notes = [] }: { readonly notes?: ReadonlyArray<string> }): ReadonlyArray<Sentence> =>
  behind.get(notes) ?? notes

/** The message and the suggestion of a reply's error, with the keys that they had. */
export const sentencesIn = (error: Readonly<Record<"message" | "suggestion", string>>): ReadonlyArray<Sentence> =>
  behind.get(error) ?? [error.message, error.suggestion]

/** The values of the first of these sentences that has `key`. */
export const valuesOf = <Key extends MessageKey>(
  key: Key,
  sentences: ReadonlyArray<Sentence>,
): OrPhrase<ValuesOf<Key>> | undefined =>
  sentences.filter(isPhrase).find((phrase) => phrase.key === key)?.values as OrPhrase<ValuesOf<Key>> | undefined
