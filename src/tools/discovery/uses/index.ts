/** The part of each calculator's guide that only a search reads, so it loads with the search. */
import type { Locale } from "../../Tool.js"
import { de as deQuestions } from "./questions.de.js"
import { en as enQuestions } from "./questions.en.js"
import { zh as zhQuestions } from "./questions.zh.js"
import { de as deTopics } from "./topics.de.js"
import { en as enTopics } from "./topics.en.js"
import { zh as zhTopics } from "./topics.zh.js"

type ByCalculator = Readonly<Record<Locale, Readonly<Record<string, string>>>>

export const topics: ByCalculator = { en: enTopics, de: deTopics, zh: zhTopics }

export const questions: ByCalculator = { en: enQuestions, de: deQuestions, zh: zhQuestions }
