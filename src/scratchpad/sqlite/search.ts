/** Search across pads. Each pad that is proposed is confirmed against its text, for as long as the budget lasts. */
import type { Found, Match, PartialMatch, Search } from "../ScratchpadStore.js"
import { padMatcher } from "../text/matches.js"
import { wordsOf } from "../text/query.js"
import { byWordCount, listedIn, ranked } from "./candidates.js"
import { waitingList } from "./format.js"
import { catchUp, PAD_BYTES, withIndex } from "./searchIndex.js"
import type { Session } from "./Session.js"
import type { Sql } from "./Sql.js"
import { storedPad } from "./storedPad.js"
import * as Workflows from "./workflows.js"

/** A search may pass over this many characters. It is a count and not a time, so the same search finds the same pads. */
const BUDGET = 200_000_000
/** Fetching and folding a text cost about as much as seeking this many words in it. */
const PASSES_TO_PREPARE = 12

/** What a search has found so far. */
class Findings {
  readonly exact: Match[] = []
  readonly loose: Match[] = []
  /** The pads that lack the fewest words. */
  partial: PartialMatch[] = []
  readonly damaged: string[] = []
  isCutShort = false
  private left = BUDGET
  private readonly seen = new Set<number>()
  private readonly matchIn: ReturnType<typeof padMatcher>

  constructor(
    private readonly sql: Sql,
    private readonly words: ReadonlyArray<string>,
  ) {
    this.matchIn = padMatcher(words)
  }

  get count(): number {
    return this.exact.length + this.loose.length
  }

  /** How many words each partial match has. */
  get mostWords(): number {
    return this.words.length - (this.partial[0]?.missing ?? this.words).length
  }

  /** Reads the pads that `propose` gives, until `isEnough` holds or the budget runs out. */
  readUntil(isEnough: () => boolean, propose: () => ReadonlyArray<number>): void {
    const isDone = (): boolean => this.isCutShort || isEnough()
    if (isDone()) return
    for (const number of propose()) {
      this.read(number)
      if (isDone()) return
    }
  }

  read(number: number): void {
    if (this.seen.has(number)) return
    this.isCutShort = this.left <= 0
    if (this.isCutShort) return
    this.seen.add(number)
    const pad = storedPad(this.sql, number)
    if (pad === undefined) return
    const { title, content, damage } = pad
    this.left -= (content.length + PAD_BYTES) * (PASSES_TO_PREPARE + this.words.length)
    if (damage !== undefined) {
      this.damaged.push(this.idsOf(number).id)
      return
    }
    const found = this.matchIn(title, content)
    if (found === undefined) return
    const { line, missing, isExact } = found
    const match = { ...this.idsOf(number), title, ...line }
    const wordCount = this.words.length - missing.length
    if (isExact) this.exact.push(match)
    else if (missing.length === 0) this.loose.push(match)
    else if (wordCount > this.mostWords) this.partial = [{ ...match, missing }]
    else if (wordCount === this.mostWords) this.partial.push({ ...match, missing })
  }

  private idsOf(number: number): Pick<Match, "id" | "workflow_id"> {
    const [ids] = this.sql.select({ id: "text", workflow_id: "text" }, "FROM scratchpads WHERE number = ?", number)
    return ids ?? { id: "", workflow_id: "" }
  }
}

const readPartial = (sql: Sql, search: Search, words: ReadonlyArray<string>, findings: Findings): void => {
  for (const { number, count } of byWordCount(sql, search, words)) {
    const needed = findings.mostWords + (findings.partial.length < search.limit ? 0 : 1)
    if (count < needed || findings.isCutShort) return
    findings.read(number)
  }
}

const readIndexed = (sql: Sql, search: Search, words: ReadonlyArray<string>, findings: Findings): void => {
  const hasExact = (): boolean => findings.exact.length > search.limit
  const hasAny = (): boolean => findings.count > search.limit
  findings.readUntil(hasExact, () => ranked(sql, search, words, "exact"))
  findings.readUntil(hasAny, () => ranked(sql, search, words, "loose"))
  findings.readUntil(hasExact, () => listedIn(sql, search, waitingList(sql)))
  if (findings.count === 0 && words.length > 1 && !findings.isCutShort) readPartial(sql, search, words, findings)
}

const find = (sql: Sql, search: Search, words: ReadonlyArray<string>, hasIndex: boolean): Found => {
  const { workflow_id, limit } = search
  if (workflow_id !== undefined) Workflows.get(sql, workflow_id)
  const findings = new Findings(sql, words)
  if (hasIndex) readIndexed(sql, search, words, findings)
  else
    findings.readUntil(
      () => findings.exact.length > limit,
      () => listedIn(sql, search, "scratchpads"),
    )
  const { exact, loose, partial, damaged } = findings
  return {
    matches: [...exact, ...loose].slice(0, limit),
    has_more: findings.count > limit,
    ...(findings.count === 0 && partial.length > 0 && { partial_matches: partial.slice(0, limit) }),
    ...(findings.isCutShort && { cut_short: true }),
    ...(damaged.length > 0 && { damaged }),
  }
}

export const search = (session: Session, request: Search): Found => {
  const words = wordsOf(request.query)
  return withIndex(session, (isUsable) => {
    if (isUsable) catchUp(session)
    return session.read((sql) => find(sql, request, words, isUsable))
  })
}
