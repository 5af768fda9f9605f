/** A figure with each slip that people make: one digit off, two digits swapped, and an eighth too much. */
export const slipsOf = (figure) => {
  const digits = figure.replace(/\D/g, "")
  const first = digits.search(/[1-9]/)
  const at = Math.min(first + 1, digits.length - 1)
  const off = digits.slice(0, at) + (Number(digits[at]) + (digits[at] < "7" ? 2 : -2)) + digits.slice(at + 1)
  const from = Math.max(first, Math.min(first + 1, digits.length - 2))
  const swapped = digits.slice(0, from) + digits.slice(from).replace(/^(\d)(\d)/, "$2$1")
  const more = String(Math.round(Number(digits) * 1.125) + 1).padStart(digits.length, "0")
  const slips = [off, swapped, more].filter(
    (slip) => slip !== digits && slip.length === digits.length && slip[first] !== "0",
  )
  return [...new Set(slips)].map((slip) => {
    let next = 0
    return figure.replace(/\d/g, () => slip[next++])
  })
}
