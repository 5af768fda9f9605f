/** The pages that lead to a calculator: the index, its search, and the page for a wrong address. */
import * as Effect from "effect/Effect"
import { clip } from "../../errors/index.js"
import { type AnyCalculator, calculators, search } from "../../tools/catalogue.js"
import { calculatorToolsets, type Locale } from "../../tools/Tool.js"
import { words } from "../languages/index.js"
import { addressOf } from "../question.js"
import { layout } from "./layout.js"
import { type Content, type Markup, markup } from "./markup.js"

// prettier-ignore
const EVERYDAY = ["percentage", "convert_units", "loan_payment", "compound_interest", "sales_tax", "split_amount", "date_diff", "timezone_convert", "describe"]

const LONGEST_QUERY = 200
const MOST_MATCHES = 9

const named = (names: Iterable<string>): AnyCalculator[] => [...names].flatMap((name) => calculators.get(name) ?? [])

export const card = (tool: AnyCalculator, locale: Locale, address = tool.name, sample?: string): Markup =>
  markup`<li><a href="${address}">${tool.guide.title[locale]}</a>
<small>${tool.guide.summary[locale]}</small>${sample !== undefined && markup`<pre>${sample}</pre>`}</li>\n`

const cards = (tools: ReadonlyArray<AnyCalculator>, locale: Locale, folder = "", kind = "cards"): Content =>
  tools.length > 0 && markup`<ul class="${kind}">${tools.map((tool) => card(tool, locale, folder + tool.name))}</ul>\n`

const searchForm = (locale: Locale, query: string, folder = "./"): Markup => {
  const say = words[locale]
  return markup`<form role="search" action="${folder}">
<input type="search" name="q" value="${query}" maxlength="${LONGEST_QUERY}" aria-label="${say.searchLabel}" placeholder="${say.searchHint}">
<button>${say.search}</button>
</form>`
}

const leading = (locale: Locale): Markup => {
  const samples = new Map(Object.entries(words[locale].samples))
  return markup`<ul class="cards leading">${named(samples.keys()).map((tool) => card(tool, locale, tool.name, samples.get(tool.name)))}</ul>`
}

export const indexPage = (locale: Locale): string => {
  const say = words[locale]
  const sections = calculatorToolsets.map((toolset) => {
    const tools = [...calculators.values()].filter((tool) => tool.toolset === toolset)
    return markup`<h3 id="${toolset}">${say.toolsets[toolset]}</h3>\n${cards(tools, locale, "", "index")}`
  })
  const main = markup`<div class="opening"><h1>${say.calculators}</h1>
<p class="lead">${say.introduction}</p>
${searchForm(locale, "")}</div>
${leading(locale)}
<h2>${say.everyday}</h2>
${cards(named(EVERYDAY), locale)}
<h2>${say.allCalculators}</h2>
${sections}`
  return layout({ locale, name: "", title: say.calculators, main })
}

const found = (query: string, most: number): Effect.Effect<AnyCalculator[]> =>
  Effect.map(search(query), (matches) => matches.slice(0, most).map(({ tool }) => tool))

export const searchPage = (locale: Locale, asked: string): Effect.Effect<string> =>
  Effect.gen(function* () {
    const say = words[locale]
    const query = clip(asked, LONGEST_QUERY)
    const matches = yield* found(query, MOST_MATCHES)
    const sheet = /\d/.test(query) && query === asked && addressOf("calculate", { sheet: query, run: "no" })
    const main = markup`<div class="opening"><h1>${say.calculators}</h1>
${searchForm(locale, query)}</div>
<h2>${matches.length > 0 ? say.matches : say.noMatches}</h2>
${cards(matches, locale) || leading(locale)}
<p class="actions">${sheet && markup`<a href="${sheet}">${say.intoWorksheet}</a>`}<a href="./">${say.allCalculators}</a></p>`
    return layout({ locale, name: `?${new URLSearchParams({ q: query }).toString()}`, title: say.matches, main })
  })

/** `root` is the path that the pages are under, and `wanted` the part of the address that may name a calculator. */
export const notFoundPage = (locale: Locale, root: string, wanted: string): Effect.Effect<string> =>
  Effect.gen(function* () {
    const say = words[locale]
    const folder = `${root}/${locale}/`
    const name = wanted.slice(0, LONGEST_QUERY)
    const guesses = yield* found(calculators.has(name) ? name : name.replace(/%..|[\W_]/g, " "), 3)
    const main = markup`<div class="opening"><h1>${say.notFound}</h1>
${searchForm(locale, "", folder)}</div>
${guesses.length > 0 && markup`<h2>${say.didYouMean}</h2>${cards(guesses, locale, folder)}`}
<p><a href="${folder}">${say.allCalculators}</a></p>
<p><small>${say.mcpIsAt} <code>${root}/mcp</code></small></p>`
    return layout({ locale, name: "", title: say.notFound, main, root })
  })
