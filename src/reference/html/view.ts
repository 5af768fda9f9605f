/** The view in a chat: the answer's panel of a page, with fields for its inputs. docs/view.md describes it. */
import { limits } from "../../errors/index.js"
import { argumentWords, words } from "../languages/index.js"
import type { Question } from "../question.js"
import { answer, type Outcome } from "./answer.js"
import { fold, Markup, markup } from "./markup.js"
import { DARK, LIGHT, style } from "./style.js"

/** The host's theme, colours and type come first, where it gives them. */
const viewStyle = `
:root[data-theme=light] { ${LIGHT} }
:root[data-theme=dark] { ${DARK} }
body { --ink: var(--color-text-primary, var(--own-ink)); --paper: var(--color-background-primary, var(--own-paper));
  max-width: none; padding: .85rem 1rem; background: var(--paper); font-size: .9375rem;
  font-family: var(--font-sans, system-ui, sans-serif) }
html { --own-ink: var(--ink); --own-paper: var(--paper) }
h1 { position: absolute; clip-path: inset(50%) }
#answer, #answer.failed { padding: 0; border: 0 }
h2 { margin: 0; font-size: 1rem }
.result { font-size: 1.9rem }
.draft { max-height: 28rem; overflow: auto }
#change { margin-top: -1px }
#change textarea { font-size: .875rem }
.buttons { position: sticky; bottom: 0; display: flex; flex-wrap: wrap; gap: .5rem; margin: 0; padding-top: .5rem }
.buttons button { min-height: 2.25rem }
main:not(.stale) #again { display: none }
.stale :is(.result, .badge, .value, .below, .values, .findings, .notes) { visibility: hidden }
.found { outline: 2px solid var(--bad); outline-offset: 2px }
#status { margin: 0; font-size: .875rem; color: var(--soft) }
`

/** One file that needs nothing else. Its `main` is filled when the host hands over an answer. */
export const viewPage = (script: string): string =>
  markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Reckoner</title>
<style>${new Markup(style + viewStyle)}</style>
</head>
<body>
<main></main>
<p id="status" role="status"></p>
<script type="module">${new Markup(script)}</script>
</body>
</html>
`.html

/** The answer and its editor, and the text that the editor holds. A text that is too long has none. */
export const viewBody = (
  question: Question,
  outcome: Outcome,
): { readonly html: string; readonly source: string | undefined } => {
  const { tool, locale, args } = question
  const [argument = ""] = tool.inputSchema().required ?? []
  const [say, sent] = [words[locale], args[argument]]
  const source = sent !== undefined && sent.length <= limits.expressionLength ? sent : undefined
  const [panel] = answer(question, outcome)
  const editor =
    source !== undefined &&
    markup`<div id="change">${fold(say.edit, markup`<textarea rows="${Math.max(3, source.split("\n", 16).length)}" aria-label="${argumentWords(tool, argument, locale).label}" data-tool="${tool.name}" data-argument="${argument}" autocapitalize="off" spellcheck="false">\n${source}</textarea>`, !outcome.envelope.success)}</div>
<p class="buttons"><button id="again">${say.calculate}</button><button id="tell" hidden>${say.view.tell}</button></p>`
  return { html: markup`<h1>${tool.guide.title[locale]}</h1>\n${panel}\n${editor}`.html, source }
}
