/** The pages' own words. The German and Chinese are model-translated. */
import type { Locale } from "../tools/Tool.js"

const en = {
  formula: "Formula",
  conventions: "Conventions",
  arguments: "Arguments",
  name: "Name",
  type: "Type",
  meaning: "Meaning",
  optional: "optional",
  example: "Worked example",
  result: "Result",
  checkedAgainst: "Checked against",
  translationNotice: "",
}

export type Words = Readonly<Record<keyof typeof en, string>>

export const words: Readonly<Record<Locale, Words>> = {
  en,
  de: {
    formula: "Formel",
    conventions: "Konventionen",
    arguments: "Argumente",
    name: "Name",
    type: "Typ",
    meaning: "Bedeutung",
    optional: "optional",
    example: "Rechenbeispiel",
    result: "Ergebnis",
    checkedAgainst: "Geprüft mit",
    translationNotice: "Von einem Sprachmodell übersetzt. Formeln, Konventionen und Argumente bleiben auf Englisch.",
  },
  zh: {
    formula: "公式",
    conventions: "约定",
    arguments: "参数",
    name: "名称",
    type: "类型",
    meaning: "含义",
    optional: "可选",
    example: "计算示例",
    result: "结果",
    checkedAgainst: "核对依据",
    translationNotice: "本页由模型翻译。公式、约定和参数说明保留英文。",
  },
}
