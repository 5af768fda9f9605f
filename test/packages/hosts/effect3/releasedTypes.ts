// A host may switch over these types exhaustively, or provide exactly these Layers. So they stay as in release 0.1.0.
import type { Layer } from "effect"
import type * as Now from "reckoner-mcp"
import type { Assert, Same } from "./same.js"

type Engines = Now.DecimalEngine | Now.ProgrammerEngine | Now.ScientificEngine

export type Checks = [
  Assert<Same<Now.DialectName, "basic" | "programmer" | "scientific">>,
  Assert<Same<Now.IntType, `${"u" | "i"}${8 | 16 | 32 | 64 | 128}`>>,
  Assert<Same<typeof Now.Calculator.layerWithoutEngines, Layer.Layer<Now.Calculator, never, Engines>>>,
  Assert<Same<typeof Now.Calculator.layer, Layer.Layer<Now.Calculator>>>,
]
