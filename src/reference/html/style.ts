/** The pages' one stylesheet. It is inline, and the Content-Security-Policy admits it by its hash. */
export const style: string = `
:root { color-scheme: light dark; --ink: #1c2128; --soft: #555e69; --paper: #fff; --panel: #f4f6f8; --line: #d5dae0;
  --edge: #7b8591; --accent: #0b5cad; --good: #17693a; --bad: #b3261e; --mark: #ffd7d3 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e7ebf0; --soft: #a5afbb; --paper: #12161b; --panel: #1c222a; --line: #343d48; --accent: #82b9f5;
    --good: #72d196; --bad: #ff9b92; --mark: #6b211b }
}
* { box-sizing: border-box }
body { max-width: 70rem; margin: 0 auto; padding: 0 1rem; font: 1rem/1.55 system-ui, sans-serif; color: var(--ink);
  background: var(--paper); overflow-wrap: anywhere }
a { color: var(--accent) }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
header { display: flex; flex-wrap: wrap; justify-content: space-between; border-bottom: 1px solid var(--line) }
header a { display: inline-block; padding: .7rem 0 }
header > a, [aria-current] { font-weight: 700; color: inherit; text-decoration: none }
nav a + a { margin-left: 1rem }
footer { margin-top: 2.5rem; padding: 1rem 0 2rem; border-top: 1px solid var(--line) }
h1 { margin: 1.5rem 0 .25rem; font-size: 1.9rem; line-height: 1.2 }
h2 { margin: 1.75rem 0 .5rem; font-size: 1.2rem }
h3 { margin: 0; font-size: 1rem }
p, ul, dl, pre { margin: .5rem 0 }
ul { padding-left: 1.25rem }
li + li { margin-top: .3rem }
dd { margin: 0 }
code, pre, output, input, textarea, select { font-family: ui-monospace, Menlo, Consolas, monospace }
code, pre { font-size: .9rem }
pre { padding: .75rem; border-radius: .4rem; background: var(--panel); white-space: pre-wrap }
section > pre { text-indent: 2ch hanging each-line }
footer, small { color: var(--soft); font-size: .875rem }
.lead { max-width: 46rem; font-size: 1.1rem }
.index { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr)); gap: 1rem 2rem;
  padding: 0; list-style: none }
.index li { margin: 0 }
.index a { font-weight: 600 }
.index small, .field small, label { display: block }
.arguments dd { margin-bottom: .6rem }
.arguments dt > code, label code { font-weight: 700 }
.field { max-width: 36rem; margin-bottom: .9rem }
input, textarea, select { width: 100%; min-height: 2.75rem; margin-top: .2rem; padding: .5rem; font-size: 1rem;
  color: inherit; background: var(--paper); border: 1px solid var(--edge); border-radius: .4rem }
textarea { display: block; resize: vertical }
[aria-invalid] { border: 2px solid var(--bad) }
button { min-height: 2.75rem; padding: 0 1.5rem; font: inherit; font-weight: 600; color: var(--paper);
  background: var(--accent); border: 0; border-radius: .4rem; cursor: pointer }
#answer { margin-bottom: 1.25rem; padding: .75rem 1rem; background: var(--panel); border-left: 4px solid var(--good);
  border-radius: .4rem; scroll-margin-top: 3.5rem; outline: 0 }
#answer.failed { border-color: var(--bad) }
#answer.failed h3 { color: var(--bad) }
#answer pre { background: var(--paper) }
output { display: block; font-size: 1.4rem; font-weight: 700; white-space: pre-wrap }
mark { color: inherit; background: var(--mark); border-bottom: 2px solid var(--bad) }
mark:empty { padding: 0 .3em }
.values { font-size: .9rem }
.values > div { display: flex; flex-wrap: wrap; gap: 0 1rem; padding: .25rem 0; border-top: 1px solid var(--line) }
.values dt { min-width: 11rem; color: var(--soft) }
.values dd { min-width: 0; white-space: pre-wrap }
.values dd > * { margin: 0 }
.scrolls { overflow-x: auto; background: linear-gradient(var(--panel) 0 0) right / 1rem 100% no-repeat local,
  linear-gradient(to left, var(--edge), transparent) right / .6rem 100% no-repeat }
table { border-collapse: collapse; white-space: nowrap; font-variant-numeric: tabular-nums }
th, td { padding: .15rem .5rem; text-align: right }
@media (min-width: 56rem) {
  .columns:not(:has(table)) { display: grid; grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr); column-gap: 3rem }
  .run { grid-area: 1 / 2 / 3 }
}
`
