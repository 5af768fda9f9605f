/** The view's HTML file, and an answer as the view gets it. It loads when a host first asks for either. */
import * as Effect from "effect/Effect"
import { viewBody, viewPage } from "../../reference/html/view.js"
import { words } from "../../reference/languages/index.js"
import { fromCall } from "../../reference/question.js"
import { loadCatalogue } from "../../tools/defaultTools.js"
import type { Display } from "../../tools/Display.js"
import type { Envelope } from "../../tools/envelope.js"
import type { Params } from "../jsonRpc.js"
import { CONTENT_KEY, type ViewContent } from "./Content.js"
import { VIEW_TYPE, VIEW_URI } from "./extension.js"

/** Set by the build, from script/main.ts. */
declare const RECKONER_VIEW_SCRIPT: string

/** It names no domain, so a host lets it reach none. */
export const viewResource = (): Params => ({
  contents: [
    {
      uri: VIEW_URI,
      mimeType: VIEW_TYPE,
      text: viewPage(RECKONER_VIEW_SCRIPT),
      _meta: { ui: { prefersBorder: true } },
    },
  ],
})

/** A longer one is left out, and the view shows the reply as it is. */
const LONGEST_HTML = 500_000

/** The `_meta` of a call's result. */
export const viewMeta = (name: string, args: unknown, envelope: Envelope, display: Display): Effect.Effect<Params> =>
  Effect.map(Effect.promise(loadCatalogue), ({ calculators }) => {
    const tool = calculators.get(name)
    if (tool === undefined) return {}
    const question = fromCall(tool, args, display)
    const { html, source } = viewBody(question, { envelope, display })
    const { changed, told, failed } = words[question.locale].view
    const content: ViewContent = { html, source, locale: question.locale, words: { changed, told, failed } }
    return html.length > LONGEST_HTML ? {} : { [CONTENT_KEY]: content }
  })
