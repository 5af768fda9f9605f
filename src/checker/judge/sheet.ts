import { spend } from "../../budget/index.js"
import type { Finished } from "../../language/index.js"
import { Real } from "../../numeric/index.js"
import type { Value } from "../../values/index.js"
import type { Figure } from "../find/Figure.js"
import { firstWhere } from "../find/Draft.js"
import { fitOf } from "../relations/evidence.js"

/** The values of a sheet that are looked at. A range may have any number. */
const MOST_VALUES = 200_000

/** Says whether a figure is one of a worksheet's inputs or values, rounded as shown. A sign is not compared. */
export const inSheet = ({ program, outcomes, machine }: Finished): ((figure: Figure) => boolean) => {
  const inputs = [...program.meanings.values()].flatMap((meaning) => (meaning.kind === "known" ? meaning.value : []))
  const named = Array.from(program.globals.variables.values(), ({ slot }) => machine.global(slot))
  const pending = [...inputs, ...named, ...outcomes.flatMap(({ last, printed }) => [last, ...printed.flat()])]
  /** As they are written, the same under their dimension, and under their dimension in base units. */
  const sizes = new Map<string, number[]>()
  const add = (key: string, size: number): unknown =>
    sizes.get(key)?.push(Math.abs(size)) ?? sizes.set(key, [Math.abs(size)])
  for (const value of pending) {
    spend(1_500)
    if (value?.kind === "quantity" && value.amount instanceof Real) {
      add("", value.amount.toNumber())
      add(`written ${value.measure.dimension.toString()}`, value.amount.toNumber())
      add(value.measure.dimension.toString(), value.amount.toNumber() * value.measure.size.toNumber())
    }
    const next = value?.kind === "text" ? undefined : value?.iterate?.()
    for (let item: Value | undefined; pending.length < MOST_VALUES && (item = next?.());)
      pending.push(value?.kind === "dict" ? value.item(item) : item)
  }
  for (const all of sizes.values()) all.sort((a, b) => a - b)
  const has = (figure: Figure, key: string, unit: number): boolean => {
    const [all, size] = [sizes.get(key) ?? [], Math.abs(figure.value) * unit]
    const place = (x: number): number => firstWhere(all, (other) => other >= x)
    // Among many values, one would round to a short figure by chance.
    const isCrowded = (place(1.5 * size) - place(size / 2) - 1) * figure.roughStep * unit > size / 4
    const shows = (x: number): boolean =>
      isCrowded ? x === size : fitOf(figure, (x / unit) * Math.sign(figure.value), 0)?.confirms === true
    return all.slice(Math.max(0, place(size) - 1), place(size) + 1).some(shows)
  }
  return (figure) => {
    if (!figure.unit) return has(figure, "", 1) || (figure.kind === "%" && has(figure, "", 100))
    // The sheet's 12.5 miles are not the text's 12.5 km.
    const key = figure.dimension.toString()
    return (
      has(figure, key, figure.size) ||
      (has(figure, "", 1) && (figure.dimension.isNone() || !has(figure, `written ${key}`, 1)))
    )
  }
}
