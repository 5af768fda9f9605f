/** The calculators for a problem in English, German or Chinese, ranked by MiniSearch's BM25. */
import MiniSearch, { type SearchResult } from "minisearch"
import { locales } from "../Tool.js"
import { type Document, documentsFor } from "./documents.js"
import type { Catalogue, Match, Search } from "./reach.js"
import { isSpelled, termsOf, wordsOf } from "./terms.js"

const BOOST = { subject: 1, text: 0.25 }
/** MiniSearch's own, but for a higher k, so that a repeated term goes on counting. */
const BM25 = { k: 2, b: 0.7, d: 0.5 }
const LONGEST_QUERY = 300
/** A match is dropped below this share of the best one's score. */
const WEAK = 0.5
/** A shorter word is a slip away from some other by chance, or is part of one: mile and mil, rent and parent. */
const SHORTEST_GUESS = 5

/** MiniSearch is handed terms that are ready, with this between them. */
const BETWEEN = "\n"

/** The terms of each phrase and sentence. No pair of words reaches across two. */
const phrasesIn = (texts: Document["text"]): string[][] =>
  locales.flatMap((locale) =>
    (texts[locale] ?? "").split(/[,，;?？]|\.\s/).map((phrase) => termsOf(wordsOf(phrase), locale)),
  )

/** A query's language is not known, so it has the terms of both that have stems. */
const termsFor = (words: ReadonlyArray<string>): string[] => [...termsOf(words, "en"), ...termsOf(words, "de")]

export const makeSearch = <R>(calculators: Catalogue<R>["calculators"]): Search<R> => {
  const documents = documentsFor(calculators.values())
  const index = new MiniSearch({ fields: Object.keys(BOOST), tokenize: (terms) => terms.split(BETWEEN) })
  const vocabulary = new Set<string>()
  /** For each document, the terms that are a whole title or topic of it. */
  const headwords = documents.map((document, id) => {
    const [title, topics] = [phrasesIn(document.title), phrasesIn(document.topics)]
    // MiniSearch judges a term's rarity field by field, so these share one, and weigh by being repeated.
    const subject = [title, title, title, topics, topics, phrasesIn(document.questions)].flat(2)
    const text = phrasesIn(document.text).flat()
    index.add({ id, subject: subject.join(BETWEEN), text: text.join(BETWEEN) })
    for (const term of [...subject, ...text]) vocabulary.add(term)
    return new Set([...title, ...topics].filter(({ length }) => length === 1).flat())
  })

  const isKnown = (word: string): boolean => termsFor([word]).some((term) => vocabulary.has(term))
  /** The longest known words at the two ends of a compound: Hypothek and Zinsen in Hypothekenzinsen. */
  const partsOf = (word: string): string[] => {
    const lengths = Array.from({ length: word.length - SHORTEST_GUESS }, (_, less) => word.length - less - 1)
    const ends = [lengths.map((length) => word.slice(0, length)), lengths.map((length) => word.slice(-length))]
    return ends.flatMap((parts) => wordsOf(parts.find(isKnown) ?? ""))
  }

  const matching = (query: string): Document[] => {
    const words = wordsOf(query.slice(0, LONGEST_QUERY))
    const unknown = new Set(words.filter((word) => isSpelled(word) && word.length >= SHORTEST_GUESS && !isKnown(word)))
    const terms = new Set([...termsFor(words), ...termsFor([...unknown].flatMap(partsOf)), ...unknown])
    // Drops a match on a single minor word, if the query is a sentence with no figures and so may be about something
    // else.
    const isMoreThanChance = ({ id, terms: found }: SearchResult): boolean =>
      words.length < 3 || /\d/.test(query) || found.length > 1 || found.some((term) => headwords[Number(id)]?.has(term))
    const scored = index.search([...terms].join(BETWEEN), {
      boost: BOOST,
      bm25: BM25,
      prefix: (term) => unknown.has(term),
      fuzzy: (term) => unknown.has(term) && 0.2,
      filter: isMoreThanChance,
    })
    const least = WEAK * (scored[0]?.score ?? 0)
    return scored.flatMap(({ id, score }) => (score >= least && documents[Number(id)]) || [])
  }

  const byName = new Map(
    [...calculators].flatMap(([name, { guide }]) =>
      [name, ...Object.values(guide.title)].map((called) => [called.toLowerCase(), name] as const),
    ),
  )

  return (query) => {
    const called = { name: byName.get(query.trim().toLowerCase()) ?? "", example: undefined }
    const matches = new Map<string, Match<R>>()
    for (const { name, example } of [called, ...matching(query)]) {
      const tool = calculators.get(name)
      if (tool && !matches.has(name)) matches.set(name, { tool, example: example ?? tool.guide.examples[0] })
    }
    return [...matches.values()]
  }
}
