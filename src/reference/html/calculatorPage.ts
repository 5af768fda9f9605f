/** The page behind an answer's `source_url` and `answer_url`. */
import type { AnyCalculator } from "../../tools/catalogue.js"
import { answerUrl, asText } from "../../tools/links.js"
import { listedArguments } from "../arguments.js"
import { argumentWords, showResult, type Words, words, writeField } from "../languages/index.js"
import { addressOf, type Question } from "../question.js"
import { relatedTo } from "../related.js"
import { answer, type Outcome } from "./answer.js"
import { faultIn } from "./fault.js"
import { form, optionName } from "./form.js"
import { card } from "./indexPage.js"
import { layout } from "./layout.js"
import { bullets, type Content, fold, type Markup, markup, prose } from "./markup.js"
import { makeOnward } from "./onward.js"
import { namedValues } from "./values.js"

const workedExample = (question: Question, hasForms: boolean): Markup => {
  const { tool, locale } = question
  const say = words[locale]
  const [{ args, result, details = {}, source }] = tool.guide.examples
  const sent = Object.fromEntries(Object.entries(args).map(([name, value]) => [name, asText(value)]))
  const typed = Object.entries(sent).map(([name, value]) => {
    const shown = optionName(question, name, value) ?? writeField(tool, name, value, locale)
    return [argumentWords(tool, name, locale).label, shown] as const
  })
  const { text, unit, isShortened } = showResult(tool, sent, { result, details }, locale, 10)
  const address = hasForms ? answerUrl(tool.name, args) : undefined
  return markup`<section class="panel">
<h2>${say.example}</h2>
${namedValues([...typed, [say.result, markup`<strong>${isShortened && "≈ "}${`${text} ${unit}`.trimEnd()}</strong>`]], "example")}
<p class="actions">${address !== undefined && markup`<a href="${address}">${say.runExample}</a>`}<span>${say.checkedAgainst}: <span lang="en">${prose(source)}</span></span></p>
</section>`
}

const related = ({ tool, locale, args }: Question, keepsValues: boolean): Content => {
  const cards = relatedTo(tool, keepsValues ? args : {}).map((other) => {
    const fields = other.isComplete ? other.args : { ...other.args, run: "no" }
    return card(other.tool, locale, Object.keys(other.args).length > 0 ? addressOf(other.tool.name, fields) : undefined)
  })
  return cards.length > 0 && markup`<section><h2>${words[locale].related}</h2><ul class="cards">${cards}</ul></section>`
}

const apiReference = (tool: AnyCalculator, say: Words): Markup => {
  const entries = listedArguments(tool).map(({ name, kind, enum: options, description, isRequired }) => {
    const values = `${options?.join(" | ") ?? kind}${isRequired ? "" : ", optional"}`
    return markup`<dt><code>${name}</code> <small>${values}</small></dt><dd>${prose(description)}</dd>\n`
  })
  return fold(
    say.apiReference,
    markup`<div lang="en"><p><code>${tool.name}</code>: ${prose(tool.description)}</p>
<dl class="arguments">${entries}</dl>
<pre>${JSON.stringify(tool.guide.examples[0].args)}</pre></div>`,
  )
}

/** With no outcome, the form is only filled in. With no forms, the page only explains. */
export const calculatorPage = (question: Question, hasForms: boolean, outcome?: Outcome): string => {
  const { tool, locale } = question
  const { name, guide } = tool
  const [say, title] = [words[locale], tool.guide.title[locale]]
  const onward = outcome && makeOnward(question)
  const [panel, tables] = outcome && onward ? answer(question, outcome, onward) : []
  const envelope = outcome?.envelope
  const main = markup`<h1>${title}</h1>
<p class="lead">${tool.guide.summary[locale]}</p>
<div class="${!hasForms ? "stack" : panel ? "columns answered" : "columns"}">
${panel}
${hasForms && form(question, envelope?.success === false ? faultIn(question, envelope) : undefined)}
<div class="stack">
${panel ? tables : workedExample(question, hasForms)}
${related(question, envelope?.success === true)}
<section class="panel">
<h2>${say.formula}</h2>
<pre class="formula" lang="en">${guide.formula}</pre>
${fold(say.conventions, markup`<div lang="en">${bullets(guide.conventions.map(prose))}</div>`)}
${apiReference(tool, say)}
</section>
</div>
</div>`
  return layout({ locale, name, title, main, onward })
}
