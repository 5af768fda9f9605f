import { type Sentence, type Span, textOf } from "../errors/index.js"

/**
 * The work that one call may do, in units of about a nanosecond. Work is counted and not timed, so that an answer does
 * not depend on the machine's load, and because a Worker's clock stands still while it computes.
 */
export const WORK_BUDGET = 160_000_000

/**
 * The bytes of values that one call may hold at once. A Cloudflare Worker has 128 MB for all its requests, which leaves
 * room for the program and two such calls.
 */
export const MEMORY_BUDGET = 48_000_000

/** The allowance for closed forms: some 10,000 operations on them, which also bounds the memory that they hold. */
const FORM_ALLOWANCE = 60_000_000
/** What a part of a call gets for closed forms when the call's allowance is gone: enough for any ordinary line. */
const LEAST_FORM_ALLOWANCE = 500_000

/** The share of a ledger's work that is kept back from a hard decision, such as the sign of a value very near zero. */
const RESERVED_SHARE = 1 / 4

const MAX_NOTES = 12
/** Places beyond `MAX_NOTES` that only a guess may take, so that other notes cannot crowd it out. */
const GUESS_NOTES = 4

/** A convention that changed an answer, and the text that it is about. */
export interface Note {
  readonly sentence: string
  /** The same, with its key if it has one. */
  readonly said: Sentence
  readonly span?: Span | undefined
}

const NO_NOTES: ReadonlyArray<Note> = []

/** What the stages of one call share: the work and the memory it has left, and the notes for its reply. */
export class Ledger {
  /** The work left. It starts as NaN, so that V8 holds it as a double and not as a boxed number. */
  work = NaN
  /** The notes, each with its place. */
  placedNotes: ReadonlyArray<Note> = NO_NOTES
  /** Whether a value was taken for a rounding tie, or for zero, without proof. What rests on it is not exact. */
  guessed = false
  /** Whether this part of the call has drawn a random number. */
  hasDrawn = false
  /** The work left for closed forms. It is apart from `work`, so that neither can starve the other. */
  formWork: number = FORM_ALLOWANCE
  /** The bytes that the call's values take, and the most that they may. Only the whole call's ledger counts them. */
  held = 0
  mostHeld: number = MEMORY_BUDGET
  /** The work that it started with. */
  readonly allowance: number
  /** What `perCall` keeps for this call. */
  state: unknown[] | undefined
  /** The work that a hard decision must leave. */
  readonly reserve: number
  /** The text being worked on, for a note that names no span. */
  place: (() => Span | undefined) | undefined

  constructor(
    work: number = WORK_BUDGET,
    /** The ledger of the whole call, which pays for this one's work as well. */
    readonly cap?: Ledger,
  ) {
    this.work = this.allowance = work
    this.reserve = Math.min(work, WORK_BUDGET) * RESERVED_SHARE
  }

  get notes(): string[] {
    return this.placedNotes.map(({ sentence }) => sentence)
  }

  /** A ledger for one part of a call, with its own allowance and notes. Its work is charged to the whole call too. */
  child(work: number = WORK_BUDGET): Ledger {
    const cap = this.cap ?? this
    const child = new Ledger(work, cap)
    child.restart()
    return child
  }

  /** Resets a child ledger for the next part of its call, and returns the notes of the last part. */
  restart(): ReadonlyArray<Note> {
    this.work = this.allowance
    this.guessed = this.hasDrawn = false
    this.formWork = Math.max((this.cap ?? this).formWork, LEAST_FORM_ALLOWANCE)
    const { placedNotes } = this
    this.placedNotes = NO_NOTES
    return placedNotes
  }

  /** Adds a note. Repeats are dropped. */
  note(sentence: Sentence, span?: Span): void {
    if (this.placedNotes.length < MAX_NOTES) this.add(sentence, span)
  }

  /** Records that a value was taken without proof, with a note that says so. */
  guess(sentence: Sentence, span?: Span): void {
    this.guessed = true
    if (this.placedNotes.length < MAX_NOTES + GUESS_NOTES) this.add(sentence, span)
  }

  private add(said: Sentence, span: Span | undefined): void {
    const sentence = textOf(said)
    if (this.placedNotes.some((other) => other.sentence === sentence)) return
    this.placedNotes = [...this.placedNotes, { sentence, said, span: span ?? this.place?.() }]
  }
}
