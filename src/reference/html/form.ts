/** A calculator's form, made from its input schema. */
import { clip } from "../../errors/index.js"
import type { AnyCalculator } from "../../tools/catalogue.js"
import { type ListedArgument, listedArguments } from "../arguments.js"
import { argumentWords, choiceName, fieldOf, words } from "../languages/index.js"
import { PICKED, type Question } from "../question.js"
import { fold, type Markup, markup, prose } from "./markup.js"
import { overLong } from "./onward.js"

/** The fields that say how to show an answer, and not what to work out. */
export const SETTINGS: ReadonlySet<string> = new Set(["precision", "decimals", "offset", "limit", "column", "steps"])

/** The optional fields to show, for the calculators whose examples are no guide to them. */
const USUAL = new Map([
  ["amortization", ["years", "extra_payment"]],
  ["convert_units", ["from"]],
  ["distribution", ["mean", "sd", "df", "n", "p"]],
  ["matrix", ["b"]],
  ["split_amount", ["parts", "tip_percent"]],
])

/** The fields that a person sees at first: those that are required, and those that the examples need. */
const mainFields = (tool: AnyCalculator): ReadonlySet<string> => {
  const all = listedArguments(tool)
  const subject = all.filter(({ name, isRequired }) => isRequired || !SETTINGS.has(name))
  // With no value required, a calculator works from whichever values a person has.
  const isOpen = !subject.some(({ isRequired, enum: options }) => isRequired && !options)
  const examples = tool.guide.examples.slice(0, isOpen ? undefined : 2)
  const isMain = ({ name, isRequired }: ListedArgument): boolean =>
    isRequired ||
    (USUAL.get(tool.name)?.includes(name) ??
      ((isOpen && subject.length <= 7) || examples.some(({ args }) => name in args)))
  return new Set(subject.filter(isMain).map(({ name }) => name))
}

/** An `input` drops the line breaks of whatever is pasted into it. */
const takesLines = ({ guide }: AnyCalculator, { name, type }: ListedArgument, value: string): boolean =>
  type === "array" ||
  name === "text" ||
  name === "data" ||
  name === "sheet" ||
  [value, ...guide.examples.map(({ args }) => args[name])].some(
    (sent) => typeof sent === "object" || (typeof sent === "string" && /[\r\n]/.test(sent)),
  )

/** A switch is a choice too, because an unticked box could not say whether it means false or the default. */
const optionsOf = ({ tool, locale }: Question, argument: ListedArgument): Map<string, string> | undefined => {
  const { yes, no } = words[locale]
  if (argument.type === "boolean") return new Map(Object.entries({ true: yes, false: no }))
  return (
    argument.enum && new Map(argument.enum.map((option) => [option, choiceName(tool, argument.name, option, locale)]))
  )
}

/** What the form calls this value of a field, if it is one of its options. */
export const optionName = (question: Question, name: string, value: string): string | undefined => {
  const argument = listedArguments(question.tool).find((one) => one.name === name)
  return argument && optionsOf(question, argument)?.get(value)
}

const LONGEST_OPTION = 100

const control = (question: Question, argument: ListedArgument, value: string, common: Markup): Markup => {
  const { tool } = question
  const required = argument.isRequired && markup` required`
  const options = value.length > LONGEST_OPTION ? undefined : optionsOf(question, argument)
  if (options) {
    // A link may have used another spelling of an option.
    if (value !== "" && !options.has(value)) options.set(value, value)
    return markup`<select ${common}${required}><option value="">—</option>${[...options].map(
      ([option, label]) => markup`<option value="${option}"${option === value && markup` selected`}>${label}</option>`,
    )}</select>`
  }
  const literal = markup`autocapitalize="off" spellcheck="false"${tool.isConfidential && markup` autocomplete="off"`}`
  if (!takesLines(tool, argument, value)) return markup`<input ${common} value="${value}" ${literal}${required}>`
  const fewest =
    argument.name === "sheet" || (tool.name === "check_math" && argument.isRequired) ? 9 : argument.isRequired ? 4 : 2
  const rows = Math.max(fewest, value.split("\n", 14).length)
  // A textarea is never `required`, since an empty text is data. HTML drops one line break after its start tag.
  return markup`<textarea ${common} rows="${rows}" ${literal}>\n${value}</textarea>`
}

/** Such a field has a calendar beside it, and may be left empty for that. */
const isOneDate = (tool: AnyCalculator, { name, type }: ListedArgument): boolean =>
  type !== "array" && name !== "weekend" && name !== "time" && fieldOf(tool, name).kind === "date"

const LONGEST_READING = 400

/** The form, filled with the question. `fault` names the field that the answer complains of. */
export const form = (question: Question, fault?: string): Markup => {
  const { tool, locale, fields } = question
  const say = words[locale]
  const [main, dropped] = [mainFields(tool), overLong(question)]

  const field = (argument: ListedArgument): Markup => {
    const { name } = argument
    const { label, hint } = argumentWords(tool, name, locale)
    // A changed question has other rows, so `offset` is cleared and its table starts from the first.
    const { typed = "", readAs } =
      (name === "offset" && name !== fault && "limit" in tool.inputSchema().properties
        ? undefined
        : fields.get(name)) ?? {}
    const isDropped = dropped.has(name)
    const state = name === fault && markup` aria-invalid="true"`
    // Without its long value, the form must not be sent as if the field had been left empty.
    const common = markup`id="field-${name}" name="${name}"${state} aria-describedby="${name === fault && "fault "}hint-${name}"${isDropped && !argument.isRequired && markup` required`}`
    const input = control(
      question,
      isOneDate(tool, argument) ? { ...argument, isRequired: false } : argument,
      isDropped ? "" : typed,
      common,
    )
    const remark = isDropped ? say.tooLongToRepeat : readAs
    return markup`<div class="field">
<label for="field-${name}">${label}</label>
${isOneDate(tool, argument) ? markup`<div class="dated">${input}<input type="date" name="${PICKED}${name}" aria-label="${say.pick(label)}"></div>` : input}
<small id="hint-${name}">${remark !== undefined && markup`<span class="reading">${prose(clip(remark, LONGEST_READING))}</span> `}${prose(hint)}</small>
</div>\n`
  }

  const isShown = ({ name }: ListedArgument): boolean =>
    main.has(name) || name === fault || dropped.has(name) || (fields.has(name) && !SETTINGS.has(name))
  const all = listedArguments(tool)
  const rest = all.filter((argument) => !isShown(argument))
  // On going back, a browser would otherwise put the changed input beside the answer to the old one.
  return markup`<form class="panel" id="ask" method="post" action="${tool.name}"${fields.size > 0 && markup` autocomplete="off"`}>
${all.filter(isShown).map(field)}${rest.length > 0 && fold(say.moreOptions, rest.map(field))}
<button>${say.calculate}</button>
${!tool.isConfidential && markup`<small>${say.notation}</small>`}
</form>`
}
