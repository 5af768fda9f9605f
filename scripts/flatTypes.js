/** Writes TypeScript types out in full, so that their declarations import nothing. */
import ts from "typescript"

export const docComment = (text) => (text ? `/** ${text.replaceAll("*/", "*\\/")} */\n` : "")

/** The declarations of the types that `file` exports. They refer to each other by name, and to nothing else. */
export const flatTypes = (program, file) => {
  const checker = program.getTypeChecker()
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
  const names = new Map(exported.map((symbol) => [checker.getDeclaredTypeOfSymbol(symbol), symbol.name]))
  const docsOf = (symbol) => docComment(ts.displayPartsToString(symbol.getDocumentationComment(checker)))

  const member = (symbol, outer) => {
    const optional = symbol.flags & ts.SymbolFlags.Optional ? "?" : ""
    const key = /^[a-z_]\w*$/i.test(symbol.name) ? symbol.name : JSON.stringify(symbol.name)
    return `${docsOf(symbol)}readonly ${key}${optional}: ${write(checker.getTypeOfSymbol(symbol), outer)}`
  }

  const spellOut = (type, outer) => {
    const inner = [...outer, type]
    if (type.isUnion()) {
      const parts = type.types.map((part) => write(part, inner))
      return parts.join(" | ").replace("false | true", "boolean")
    }
    const isData = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !type.getCallSignatures().length
    if (!isData) return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation)
    if (type.symbol?.name === "Uint8Array") return "Uint8Array"
    const items = () => checker.getTypeArguments(type).map((item) => write(item, inner))
    if (checker.isTupleType(type)) return `readonly [${items().join(", ")}]`
    if (checker.isArrayType(type)) return `${type.symbol.name}<${items()[0]}>`
    const members = checker.getPropertiesOfType(type).map((symbol) => member(symbol, inner))
    const index = type.getStringIndexType()
    // Apart, because the members of an intersection need not fit its index.
    const parts = members.length > 0 ? [`{\n${members.join("\n")}\n}`] : []
    if (index) parts.push(`{ readonly [key: string]: ${write(index, inner)} }`)
    return parts.join(" & ") || "object"
  }

  // A type that holds itself, and has no name here, cannot be written out.
  const write = (type, outer) => names.get(type) ?? (outer.includes(type) ? "unknown" : spellOut(type, outer))

  return [...names]
    .map(([type, name], i) => `${docsOf(exported[i])}export type ${name} = ${spellOut(type, [])}\n`)
    .join("\n")
}
