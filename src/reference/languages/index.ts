/** What a page needs to speak a language: reading and filling its form, showing values, and naming things. */
export { type FieldReading, type FormReading, readField, readForm, typedSpan, writeField } from "./fields.js"
export { explainError, explainNote, type Explained, type Sentence } from "./messages.js"
export { fieldOf } from "./notation/kinds.js"
export { argumentWords, choiceName, detailName } from "./names.js"
export { showDetail, showResult, type ShownResult } from "./results.js"
export { showDate, showNumber, type Shown, showUnits, showValue } from "./show.js"
export { type Words, words } from "./words/index.js"
