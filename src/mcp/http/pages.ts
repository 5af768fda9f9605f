/** `/`, `/<locale>/` and `/<locale>/<calculator>`. docs/pages.md lists the addresses. */
import * as Effect from "effect/Effect"
import type { Calculator } from "../../Calculator.js"
import { calculatorPage } from "../../reference/html/calculatorPage.js"
import { indexPage, notFoundPage, searchPage } from "../../reference/html/indexPage.js"
import { contentSecurityPolicy } from "../../reference/html/layout.js"
import { outcomeOf } from "../../reference/outcome.js"
import { fromForm, fromLink, ownAddress, type Question } from "../../reference/question.js"
import { csv, isList, type Run, tableOf, withWholeTable } from "../../reference/tables.js"
import { type AnyCalculator, calculators } from "../../tools/catalogue.js"
import type { ToolCaller } from "../../tools/envelope.js"
import type { Locale } from "../../tools/Tool.js"
import { FORM, mediaType, readBody } from "./body.js"
import { localeNamed, preferredLocale } from "./language.js"
import type { Pass, Route } from "./pass.js"
import { emptyReply, Refusal, reply, type Reply, wrongMethod } from "./replies.js"
import type { Visit } from "./visit.js"

const notAForm = new Refusal({ status: 415, message: `Send the form with Content-Type: ${FORM}.` })
const readOnly = wrongMethod("GET, HEAD")

/** Lets a browser keep the reply only for its Back button. With no-store, it would have to post a form again. */
const PRIVATE = "private, no-cache"

/** Asks a browser not to keep the page alive for its Back button, with the changed input beside the old answer. */
const FETCHED_AGAIN = "no-store"

const pageReply = (page: string, caching = PRIVATE, status = 200): Reply =>
  reply(page, "text/html; charset=utf-8", status, {
    "content-security-policy": contentSecurityPolicy,
    // With no-referrer, a browser would post the form with Origin: null.
    "referrer-policy": "same-origin",
    "cache-control": caching,
  })

const redirect = (location: string): Reply => emptyReply(302, { location, vary: "Origin, Accept-Language" })

/** Takes one of the page's own parameters out from among the calculator's arguments. */
const take = (fields: URLSearchParams, name: string): string | null => {
  const value = fields.get(name)
  fields.delete(name)
  return value
}

/** The table `key` of the answer, as a file. There is none if the calculator gives no such table. */
const download = (question: Question, key: string, run: Run): Effect.Effect<Reply | undefined> =>
  Effect.map(withWholeTable(question, key, run), (envelope) => {
    const rows = envelope.success ? envelope.details[key] : undefined
    if (!isList(rows)) return undefined
    return reply(csv(question, tableOf(key, rows)), "text/csv; charset=utf-8", 200, {
      "content-disposition": `attachment; filename="${question.tool.name}-${key}.csv"`,
      "cache-control": PRIVATE,
    })
  })

/** Makes a reply in the client's turn, and counts its memory. */
const inTurn = (pass: Pass, work: () => Effect.Effect<Reply>): ReturnType<Route> =>
  Effect.flatMap(pass.run(Effect.suspend(work)), (made) => {
    const refusal = pass.hold(2 * (made.body.contentLength ?? 0))
    return refusal ? Effect.fail(refusal) : Effect.succeed(made)
  })

export interface PageOptions {
  /** Whether the pages run calculations. */
  readonly hasForms: boolean
  readonly maxBodyBytes: number
}

export const makePageRoute = (call: ToolCaller<Calculator>, { hasForms, maxBodyBytes }: PageOptions): Route => {
  const rendered = new Map<string, Reply>()

  const once = (path: string, render: () => string): Effect.Effect<Reply> => {
    const page = rendered.get(path) ?? pageReply(render(), "max-age=300")
    rendered.set(path, page)
    return Effect.succeed(page)
  }

  const answered = (question: Question, table: string | null, caching = PRIVATE): Effect.Effect<Reply> => {
    const run: Run = (args) => call(question.tool, args)
    const page = Effect.map(outcomeOf(question, run), (outcome) =>
      pageReply(calculatorPage(question, true, outcome), caching),
    )
    if (table === null || question.failure) return page
    return Effect.flatMap(download(question, table, run), (file) => (file ? Effect.succeed(file) : page))
  }

  const opened = (tool: AnyCalculator, locale: Locale, { query }: Visit, pass: Pass): ReturnType<Route> => {
    const fields = new URLSearchParams(hasForms ? query : "")
    const [table, run] = [take(fields, "csv"), take(fields, "run")]
    const question = fromLink(tool, locale, fields)
    if (question.fields.size === 0 && !question.failure)
      return once(`${locale}/${tool.name}`, () => calculatorPage(question, hasForms))
    return inTurn(pass, () =>
      run === "no" && !question.failure
        ? Effect.succeed(pageReply(calculatorPage(question, true)))
        : answered(question, table, FETCHED_AGAIN),
    )
  }

  const posted = (tool: AnyCalculator, locale: Locale, visit: Visit, body: string): Effect.Effect<Reply> => {
    // A browser sends each line break as CR LF, which would change a text's length and hash.
    const fields = new URLSearchParams(body.replaceAll("%0D%0A", "%0A"))
    const changes = new URLSearchParams(visit.query)
    if (take(changes, "as") === "link") {
      const table = take(changes, "csv")
      for (const [name, value] of changes) fields.set(name, value)
      return answered(fromLink(tool, locale, fields), table)
    }
    const question = fromForm(tool, locale, fields)
    // A browser is sent on to the answer's own address. A program gets the page at once.
    const isBrowser = visit.request.headers["accept"]?.includes("text/html") === true
    const address = isBrowser && !tool.isConfidential ? ownAddress(question) : undefined
    if (address === undefined) return answered(question, null)
    return Effect.succeed(emptyReply(303, { location: `${visit.root}/${locale}/${address}` }))
  }

  return (visit, pass) => {
    const { request, path, query, root } = visit
    const isRead = request.method === "GET" || request.method === "HEAD"
    const parts = path.split("/").filter((part) => part !== "")
    const named = localeNamed(parts[0])
    const locale = named ?? preferredLocale(request.headers["accept-language"])
    const [name = "", ...deeper] = named ? parts.slice(1) : parts
    const tool = calculators.get(name)
    const fields = new URLSearchParams(query)

    if (deeper.length > 0 || (name !== "" && tool === undefined))
      return inTurn(pass, () =>
        Effect.map(notFoundPage(locale, root, parts.at(-1) ?? ""), (page) => pageReply(page, PRIVATE, 404)),
      )
    const asked = fields.get("q")?.trim() ?? ""
    if (path !== `/${locale}/${name}`) {
      const kept = tool ? fields : new URLSearchParams(asked === "" ? {} : { q: asked })
      return isRead
        ? Effect.succeed(redirect(`${root}/${locale}/${name}${kept.size > 0 ? `?${kept.toString()}` : ""}`))
        : Effect.fail(wrongMethod("GET, HEAD", "This address is a page. MCP is at /mcp."))
    }
    if (isRead && tool) return opened(tool, locale, visit, pass)
    if (isRead && asked === "") return once(locale, () => indexPage(locale))
    if (isRead) return inTurn(pass, () => Effect.map(searchPage(locale, asked), (page) => pageReply(page)))
    if (!hasForms || tool === undefined) return Effect.fail(readOnly)
    if (request.method !== "POST") return Effect.fail(wrongMethod("GET, HEAD, POST"))
    if (mediaType(request) !== FORM) return Effect.fail(notAForm)
    return Effect.flatMap(readBody(request, maxBodyBytes, pass.hold), (body) =>
      inTurn(pass, () => posted(tool, locale, visit, body)),
    )
  }
}
