/** HTML that is safe by construction: whatever is put into `markup` is escaped, unless `markup` made it. */

export class Markup {
  constructor(readonly html: string) {}
}

export type Content = Markup | string | number | false | undefined | ReadonlyArray<Content>

const render = (content: Content): string => {
  if (content === undefined || content === false) return ""
  if (typeof content === "number") return String(content)
  if (typeof content === "string") return content.replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`)
  return content instanceof Markup ? content.html : content.map(render).join("")
}

/** Not named `html`, because Prettier would then move the white space inside `pre` and `textarea`. */
export const markup = (parts: TemplateStringsArray, ...contents: ReadonlyArray<Content>): Markup =>
  new Markup(parts.reduce((html, part, index) => html + render(contents[index - 1]) + part))

/** A sentence whose `backticks` mark code. */
export const prose = (text: string): Content =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? markup`<code>${part}</code>` : part))

export const bullets = (items: ReadonlyArray<Content>): Markup =>
  markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`

/** Something that is one click away. */
export const fold = (summary: string, content: Content, isOpen = false): Markup =>
  markup`<details${isOpen && markup` open`}><summary>${summary}</summary>${content}</details>`

/** Something that may be wider than the screen. The keyboard can scroll it too. */
export const scrolling = (label: string, content: Content): Markup =>
  markup`<div class="scrolls" role="group" aria-label="${label}" tabindex="0">${content}</div>`
