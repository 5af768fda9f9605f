/** The script of the view. The server renders each answer, so this only shows it, and sends changes back. */
import { App, applyDocumentTheme, applyHostStyleVariables, type McpUiHostContext } from "@modelcontextprotocol/ext-apps"
import { CONTENT_KEY, type ViewContent } from "../Content.js"

declare const RECKONER_VERSION: string

type Result = Awaited<ReturnType<App["callServerTool"]>>

const app = new App({ name: "reckoner", version: RECKONER_VERSION })
const [main, status] = ["main", "#status"].map((part) => document.querySelector(part)) as [HTMLElement, HTMLElement]

let args: Record<string, unknown> = {}
let shown: { readonly result: Result; readonly content: ViewContent } | undefined
/** The text that the model has seen. */
let known: string | undefined
/** Counts the calls, so that a slow answer cannot replace a later one. */
let latest = 0

const all = <T extends HTMLElement>(selector: string): T[] => Array.from(main.querySelectorAll<T>(selector))
const editor = (): HTMLTextAreaElement | null => main.querySelector("textarea")
const fields = (): HTMLInputElement[] => all("input[data-start]")
const replyIn = ({ content }: Result): string => content.map((part) => (part.type === "text" ? part.text : "")).join("")

const offerToTell = (): void => {
  const isNew = app.getHostCapabilities()?.message !== undefined && shown?.content.source !== known
  for (const button of all("#tell")) button.hidden = !isNew || main.classList.contains("stale")
}

const show = (result: Result): void => {
  const content = result._meta?.[CONTENT_KEY] as ViewContent | undefined
  main.classList.remove("stale")
  shown = content && { result, content }
  if (content === undefined) {
    main.replaceChildren(Object.assign(document.createElement("pre"), { textContent: replyIn(result) }))
    return
  }
  const focused = all("input, textarea, button").indexOf(document.activeElement as HTMLElement)
  const isEditing = editor()?.closest("details")?.open === true
  document.documentElement.lang = content.locale
  // The server has escaped every text in it.
  main.innerHTML = content.html
  if (isEditing) editor()?.closest("details")?.setAttribute("open", "")
  if (app.getHostCapabilities()?.serverTools === undefined) {
    for (const field of fields()) field.replaceWith(field.value)
    for (const part of all("#change")) part.remove()
  }
  offerToTell()
  all("input, textarea, button")[focused]?.focus()
}

/** The sheet with what its fields now hold. */
const filledIn = (source: string): string =>
  fields().reduceRight(
    (text, { value, dataset: { start, end } }) => text.slice(0, Number(start)) + value + text.slice(Number(end)),
    source,
  )

const workOut = async (source: string): Promise<void> => {
  if (shown === undefined) return
  const { words } = shown.content
  const { tool: name = "", argument = "" } = editor()?.dataset ?? {}
  // A model may have sent the text under another name that the tool takes for it.
  const others = Object.entries(args).filter(([key, value]) => key === "data" || value !== shown?.content.source)
  const sent = { ...Object.fromEntries(others), [argument]: source }
  const call = ++latest
  status.textContent = ""
  try {
    const result = await app.callServerTool({ name, arguments: sent })
    if (call !== latest) return
    args = sent
    show(result)
  } catch {
    if (call === latest) status.textContent = words.failed
  }
}

const tell = async (): Promise<void> => {
  if (shown === undefined) return
  const { source = "", words } = shown.content
  const text = `${words.changed}\n\n${source}\n\n${replyIn(shown.result)}`
  const { isError } = await app
    .sendMessage({ role: "user", content: [{ type: "text", text }] })
    .catch(() => ({ isError: true }))
  status.textContent = isError === true ? words.failed : words.told
  if (isError !== true) known = source
  offerToTell()
}

/** Until they are worked out again, the values are not those of the inputs, and are hidden. */
main.addEventListener("input", ({ target }) => {
  const [text, source = ""] = [editor(), shown?.content.source]
  latest++
  if (text && target !== text) text.value = filledIn(source)
  // Editing the whole text moves the spans that the fields replace, so the fields are locked.
  for (const field of target === text ? fields() : []) field.readOnly = true
  main.classList.add("stale")
  offerToTell()
})

const workOutEdited = (): void => void workOut(editor()?.value ?? "")

main.addEventListener("keydown", ({ key, target, isComposing }) => {
  if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) workOutEdited()
})

// A host's sandbox may forbid forms, and would take a link for a way out of the view.
main.addEventListener("click", (event) => {
  const clicked = (event.target as Element).closest("a, button")
  if (clicked === null) return
  event.preventDefault()
  if (clicked.id === "again") workOutEdited()
  else if (clicked.id === "tell") void tell()
  else {
    for (const mark of all(".found")) mark.classList.remove("found")
    const target = document.getElementById(clicked.getAttribute("href")?.slice(1) ?? "")
    target?.classList.add("found")
    target?.scrollIntoView({ block: "center" })
  }
})

const follow = ({ theme, styles }: McpUiHostContext = {}): void => {
  if (theme) applyDocumentTheme(theme)
  if (styles?.variables) applyHostStyleVariables(styles.variables)
}

app.addEventListener("hostcontextchanged", follow)
app.addEventListener("toolinput", (input) => (args = input.arguments ?? {}))
app.addEventListener("toolresult", (result) => {
  known = (result._meta?.[CONTENT_KEY] as ViewContent | undefined)?.source
  show(result)
})

await app.connect()
follow(app.getHostContext())
