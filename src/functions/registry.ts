/** Every function of a sheet. Resolving, did-you-mean, docs/worksheet-functions.md and a test of each derive from this. */
import { byName, scientificFunctions } from "../scalar/index.js"
import { algebra } from "./algebra.js"
import { calculusFunctions } from "./calculus.js"
import { capitals } from "./capitals.js"
import { cellTexts } from "./cellTexts.js"
import { chemistry } from "./chemistry.js"
import { complex } from "./complex.js"
import { criteria } from "./criteria.js"
import { dates } from "./dates.js"
import { distributions } from "./distributions.js"
import { distributionsWithUnits } from "./distributionsWithUnits.js"
import { drawing } from "./draws.js"
import type { Entry, Family } from "./entry.js"
import { failures } from "./failures.js"
import { finance } from "./finance.js"
import { assets } from "./financeAssets.js"
import { returns } from "./financeReturns.js"
import { fitting } from "./fits.js"
import { constraints } from "./linearPrograms.js"
import { lists } from "./lists.js"
import { logic } from "./logic.js"
import { lookups } from "./lookups.js"
import { numbers } from "./numbers.js"
import { differentialEquations } from "./ode.js"
import { programs } from "./programs.js"
import { rounding } from "./rounding.js"
import { asSheetFunction } from "./scientific.js"
import { statistics } from "./statistics.js"
import { pairStatistics } from "./statisticsPairs.js"
import { tables } from "./tables/index.js"
import { texts } from "./texts.js"
import { totals } from "./totals.js"
import { uncertainty } from "./uncertainty.js"
import { vectors } from "./vectors.js"

const own: Readonly<Record<string, Family>> = {
  Numbers: numbers,
  Rounding: rounding,
  Logic: logic,
  Lists: lists,
  Texts: { ...texts, ...cellTexts },
  Tables: tables,
  Lookups: { ...lookups, ...failures },
  Programs: programs,
  Totals: { ...totals, ...criteria },
  Calculus: calculusFunctions,
  Models: { ...uncertainty, ...fitting, ...differentialEquations, ...constraints, ...drawing },
  Algebra: algebra,
  Complex: complex,
  Dates: dates,
  Vectors: vectors,
  Statistics: { ...statistics, ...pairStatistics },
  Distributions: { ...distributionsWithUnits, ...distributions },
  Finance: { ...finance, ...returns, ...assets },
  Chemistry: chemistry,
}

const isExtended = (name: string): boolean => Object.values(own).some((family) => name in family)

/** The functions by the heading that they have in the docs. */
export const families: Readonly<Record<string, Family>> = {
  Scientific: Object.fromEntries(
    [...scientificFunctions.values()]
      .filter(({ name }) => !isExtended(name))
      .map((entry) => [entry.name, asSheetFunction(entry)]),
  ),
  ...own,
}

const entries = new Map(Object.values(families).flatMap((family) => [...byName(family)]))

/** A spreadsheet's functions that differ from ours of the same name. */
const inCapitals = capitals(entries)

export const findFunction = (spelling: string): Entry | undefined =>
  inCapitals.get(spelling) ?? entries.get(spelling.toLowerCase())

export const functionNames = (): Iterable<string> => entries.keys()
