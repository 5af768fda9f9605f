/** The arguments of a verb, worked out over a table. Inside them, a column's name stands for its cells. */
import { ambiguous, amending, invalid, quote, type Span, spanOf } from "../../errors/index.js"
import type { Node } from "../../syntax/tree.js"
import { childrenOf, namesIn, ungrouped } from "../../syntax/walk.js"
import type { Value } from "../../values/index.js"
import { byRow, type Cells, cellsFor, type Field, orderAmong, type Table } from "../../values/tables/index.js"
import type { Binding, FormCall } from "../entry.js"
import { type IsColumn, totalsIn } from "./aggregates.js"

/** The binding of a verb whose arguments, from this place on, see its table's columns. */
export const openFrom = (first: number, args: ReadonlyArray<Node>): Binding => ({
  names: [],
  bodies: Array.from(args.keys()).slice(first),
  unevaluated: [],
  isOpen: true,
})

/** Runs `work`, and puts any error that has no place yet on this node. */
export const blaming = <A>(node: Node | undefined, work: () => A): A =>
  amending(({ position, argument }) => (position || argument || !node ? {} : { position: spanOf(node) }), work)

export const asTable = (value: Value, verb: string, at?: Node): Table => {
  if (value.kind === "table") return value
  throw invalid(
    `${verb} needs a table here, not ${value.described}.`,
    value.kind === "workbook" ? value.advice : "Give it data, or make a table as in table(x = xs, y = ys).",
    at,
  )
}

/** In `region == region`, one side is meant for a variable, which the column hides. */
const checkNotHidden = (node: Node, isColumn: IsColumn): void => {
  for (const child of childrenOf(node)) checkNotHidden(child, isColumn)
  if (node.kind !== "comparison" || node.first.kind !== "name" || !isColumn(node.first.text)) return
  const { text } = node.first
  if (!node.links.some(({ operand }) => operand.kind === "name" && operand.text === text)) return
  throw ambiguous(`Here ${text} is the column on both sides.`, "Give the variable a name that no column has.", node)
}

/** The spans of errors that already list a table's columns, so that an outer verb does not add its own table's. */
const advised = new WeakSet<Span>()

export class Over {
  constructor(
    readonly call: FormCall,
    readonly table: Table,
  ) {}

  readonly fieldNamed = (word: string): Field | undefined => {
    const { fields } = this.table
    return fields.find(({ name }) => name === word) ?? fields.find(({ heading }) => heading === word)
  }

  readonly isColumn = (word: string): boolean => this.fieldNamed(word) !== undefined

  /** The column that an argument is, by its name or by its heading in quotes. */
  fieldOf(argument: Node): Field | undefined {
    const node = ungrouped(argument)
    if (node.kind === "string") return blaming(node, () => this.table.named(node.text))
    return node.kind === "name" ? this.fieldNamed(node.text) : undefined
  }

  /** The value of an argument, with these values for its names. A name that has none keeps its meaning. */
  evaluate(argument: Node, values: ReadonlyArray<Value | undefined>): Value {
    const isAtName = ({ start, end }: Span): boolean =>
      namesIn(argument).some((name) => name.start === start && name.end === end)
    return amending(
      ({ _tag, position }) => {
        if (_tag !== "UnknownName" || !position || !isAtName(position) || advised.has(position)) return {}
        advised.add(position)
        return { suggestion: `There is no such column in this table. ${this.table.listing}` }
      },
      () => this.call.evaluate(argument, values),
    )
  }

  /** An argument's value in each row. `what` names it, as in "A key of sort". */
  each(argument: Node, what: string, takesList = true): Cells {
    const { call, table } = this
    const field = this.fieldOf(argument)
    if (field) return field.cells
    const total = totalsIn(argument, this.isColumn, call.host).find(({ isOfRows }) => isOfRows)
    if (total) {
      throw ambiguous(
        `${what} sees one row at a time, and ${total.call.callee.text} needs many.`,
        `For the whole column, name its table, as in ${total.call.callee.text}(t.${table.fields[0]?.name ?? "qty"}).`,
        total.call,
      )
    }
    checkNotHidden(argument, this.isColumn)
    const fields = call.namesIn(argument).map(this.fieldNamed)
    const used = fields.filter((one) => !!one)
    if (used.length === 0) return this.given(argument, what, takesList)
    const valueIn = (values: ReadonlyArray<Value>): Value => {
      let next = 0
      const value = this.evaluate(
        argument,
        fields.map((one) => one && values[next++]),
      )
      if (value.snapshot === undefined || (value.kind === "list" && value.flavor === "tuple")) return value
      throw invalid(
        `${what} must have one value for each row, and has ${value.described}.`,
        `Write the table's columns by their names alone. ${table.listing}`,
        argument,
      )
    }
    const columns = used.map(({ cells }) => cells)
    return byRow(columns, table.length, valueIn, call.host)
  }

  /** An argument that names no column may still be a list with an item for each row, as `t.qty > 5` is. */
  private given(argument: Node, what: string, takesList: boolean): Cells {
    const { table } = this
    const value = this.evaluate(argument, [])
    blaming(argument, () => orderAmong([value], table.rowOrder))
    if (value.kind === "text" && ungrouped(argument).kind === "name")
      return blaming(argument, () => table.named(value.text).cells)
    if (value.kind === "list" && value.length === table.length && takesList)
      return blaming(argument, () => cellsFor(value, table.length, what))
    throw invalid(`${what} names no column of this table.`, table.listing, argument)
  }

  /** A named argument that is one of some words. */
  choice<Word extends string>(name: string, words: readonly [Word, ...Word[]]): Word {
    const node = this.call.node.keywords.find(({ text }) => text === name)?.value
    const value = node && this.call.evaluate(node)
    const word = value ? words.find((one) => value.kind === "text" && value.text === one) : words[0]
    if (word !== undefined) return word
    throw invalid(`${name} has no such option.`, `Use ${words.map((one) => quote(one)).join(", ")}.`, node)
  }
}
