/** What a search looks through. To make something else findable, add its documents to `documentsFor`. */
import type { Example, GuidedTool, Translated } from "../Tool.js"
import { type ExampleSheet, exampleSheets } from "./sheets/index.js"
import { questions, topics } from "./uses/index.js"

export interface Document {
  /** The calculator that it leads to. */
  readonly name: string
  /** What it is called. */
  readonly title: Partial<Translated>
  /** What it is for, in phrases with commas between them. */
  readonly topics: Partial<Translated>
  /** Problems that it solves, as people put them. */
  readonly questions: Partial<Translated>
  /** Everything else that is said of it. */
  readonly text: Partial<Translated>
  /** To show in place of the calculator's first example. */
  readonly example?: Pick<Example, "args" | "result">
}

const ofCalculator = <R>({ name, description, guide, inputSchema }: GuidedTool<R>): Document => {
  const { title, summary, formula, conventions, examples } = guide
  const fields = Object.entries(inputSchema().properties).flatMap(([key, field]) => [
    key,
    field.description,
    field.enum,
  ])
  const sent = examples.map(({ args }) => Object.values(args))
  return {
    name,
    title: { ...title, en: `${title.en}, ${name}` },
    topics: {
      en: [topics.en[name], summary.en].join(", "),
      de: [topics.de[name], summary.de].join(", "),
      zh: [topics.zh[name], summary.zh].join(", "),
    },
    questions: { en: questions.en[name] ?? "", de: questions.de[name] ?? "", zh: questions.zh[name] ?? "" },
    text: { en: [description, formula, conventions, fields, sent].join(", ") },
  }
}

const ofSheet = ({ about, questions = "", sheet, result }: ExampleSheet): Document => ({
  name: "calculate",
  title: {},
  topics: { en: about },
  questions: { en: questions },
  text: { en: sheet },
  example: { args: { sheet }, result },
})

export const documentsFor = <R>(calculators: Iterable<GuidedTool<R>>): ReadonlyArray<Document> => [
  ...Array.from(calculators, ofCalculator),
  ...exampleSheets.map(ofSheet),
]
