/** A sheet's lines as plain data, for whatever shows them to a person. It can be sent to another thread. */
import type { Span } from "../../errors/index.js"
import type { Plot, Samples } from "../../values/index.js"

/** One value that holds no others, as a line prints it. */
export interface Cell {
  /** `other` is a value that is written as code, such as a set or a function. */
  readonly kind: "number" | "date" | "text" | "blank" | "other"
  /** A text has no quotes. A percentage is in hundredths, with the unit %. */
  readonly text: string
  readonly unit: string
  readonly exact: boolean
  /** The two numbers in the text of an uncertain one. */
  readonly apart?: { readonly value: string; readonly uncertainty: string } | undefined
  /** For money: the decimals of its currency. */
  readonly decimals?: number | undefined
}

/** `count` is how many items or rows the value has. Only the first are here. */
export type Layout =
  | { readonly kind: "single"; readonly cell: Cell; readonly inOneUnit?: Cell | undefined }
  | {
      readonly kind: "list"
      readonly cells: ReadonlyArray<Cell>
      readonly count: number
      /** If its items are real numbers of one unit. */
      readonly samples?: Omit<Samples, "name"> | undefined
    }
  | {
      readonly kind: "table"
      /** A matrix and a dict have none. */
      readonly headings?: ReadonlyArray<string> | undefined
      readonly rows: ReadonlyArray<ReadonlyArray<Cell>>
      readonly count: number
    }

export interface RowValue {
  /** None for a bare expression. */
  readonly name: string | undefined
  /** As the reply's line has it. */
  readonly text: string
  /** None if it would be too much work, or the sheet has laid out too much already. */
  readonly layout: Layout | undefined
}

/** What one statement gave. A definition has no values. */
export interface Row {
  readonly span: Span
  /** If the statement gives a name a value that rests on nothing else: the place of that value. */
  readonly input: Span | undefined
  /** Whether it is a loop or a branch, whose own text does not say which value is whose. */
  readonly isBlock: boolean
  readonly values: ReadonlyArray<RowValue>
  /** Whether it changed more names than it shows. */
  readonly hasMore: boolean
  /** Of the last model that it made. */
  readonly plot: Plot | undefined
  /** A line for each of the first calls of `print`, and how many calls there were. */
  readonly printed: ReadonlyArray<string>
  readonly printCount: number
}
