export const LIGHT: string = `--ink: #18202b; --soft: #566170; --page: #f4f5f7; --paper: #fff; --well: #f4f5f7;
  --line: #dfe3e8; --edge: #858f9c; --accent: #1557c0; --wash: #e8f0fd; --good: #14663a; --good-wash: #dff4e6;
  --second: #a8500a; --second-wash: #fdf1dc; --bad: #b3261e; --mark: #ffdad6; --shadow: #18202b50`

export const DARK: string = `--ink: #e8ecf1; --soft: #a3aebc; --page: #0f1318; --paper: #191f27; --well: #11161c; --line: #2d3642;
  --edge: #6b7787; --accent: #8ab8ff; --wash: #1d2d47; --good: #7fdca4; --good-wash: #15331f; --second: #f5b56b;
  --second-wash: #33270f; --bad: #ffa39b; --mark: #66221c; --shadow: #e8ecf150`

/** The pages' one stylesheet. It is inline, and the Content-Security-Policy admits it by its hash. */
export const style: string = `
:root { color-scheme: light dark; ${LIGHT};
  --mono: ui-monospace, Menlo, Consolas, "Liberation Mono", monospace }
@media (prefers-color-scheme: dark) {
  :root { ${DARK} }
}
* { box-sizing: border-box }
body { max-width: 72rem; margin: 0 auto; padding: 0 1rem; color: var(--ink); background: var(--page); overflow-wrap: anywhere;
  font: 1rem/1.5 -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif }
a, .link, summary { color: var(--accent); text-underline-offset: .15em }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
header, nav { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0 1rem }
header > a, nav > *, nav > .link { padding: .75rem 0 }
header > a { font-size: 1.1rem; font-weight: 700; color: inherit; text-decoration: none }
header > a::before { content: "=" / ""; display: inline-block; width: 1.6rem; margin-right: .5rem; line-height: 1.6rem;
  text-align: center; color: var(--paper); background: var(--accent); border-radius: .4rem }
nav { font-size: .9rem }
footer { margin-top: 2.5rem; padding: 1rem 0 2rem; border-top: 1px solid var(--line) }
footer, small, .actions, figcaption, dt, th { color: var(--soft); font-size: .875rem }
h1 { margin: 1rem 0 .25rem; font-size: clamp(1.5rem, 4vw, 2rem); line-height: 1.2; letter-spacing: -.01em }
h2 { margin: 2rem 0 .75rem; font-size: 1.25rem }
h3 { margin: 1.5rem 0 .5rem; padding-bottom: .25rem; font-size: 1rem; border-bottom: 1px solid var(--line) }
p, ul, dl, pre, figure { margin: .5rem 0 }
ul { padding-left: 1.25rem }
dd { margin: 0; white-space: pre-wrap }
code, pre, samp, textarea, .source, .comment { font-family: var(--mono); font-size: .875rem }
pre { padding: .75rem; white-space: pre-wrap; background: var(--well); border-radius: .5rem }
.formula { text-indent: 2ch hanging each-line }
.lead { max-width: 46rem; margin: 0 0 1.25rem; color: var(--soft) }
.actions { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1.25rem; margin: .25rem 0 0 }
.actions > *, .actions > .link { padding: .35rem 0 }
details { border-top: 1px solid var(--line) }
details[open] { padding-bottom: .5rem }
summary { padding: .55rem 0; font-size: .9rem; cursor: pointer }

.panel, .cards li { padding: 1rem 1.25rem; background: var(--paper); border: 1px solid var(--line); border-radius: .75rem }
.columns, .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; align-content: start }
.columns h2, .stack h2 { margin: 0 0 .5rem; font-size: 1rem }
.opening { padding: 1rem 0 .5rem }
[role=search] { display: flex; gap: .5rem; max-width: 42rem; margin: 1rem 0 }
[role=search] button { flex: none }
.cards, .index { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); gap: .75rem;
  padding: 0; list-style: none }
.index { gap: .75rem 2rem }
.leading, .stack .cards { grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)) }
.cards li, .index li { position: relative }
.cards small, .index small { display: block }
.cards li:hover { border-color: var(--accent) }
.cards a, .index a { display: block; font-weight: 600; text-decoration: none }
.cards a::after, .index a::after { content: ""; position: absolute; inset: 0 }
.index a:hover { text-decoration: underline }
.leading a { font-size: 1.25rem }
.leading li { display: flex; flex-direction: column }
.leading pre { flex: 1; margin: .75rem 0 0; background: var(--wash) }
.arguments dt { color: inherit }
.arguments dd { margin-bottom: .6rem }

.field { margin-bottom: .9rem }
label { font-weight: 600; font-size: .925rem }
#ask small, .reading { display: block; font-size: .8125rem; line-height: 1.35 }
#ask > button { width: 100%; margin: .25rem 0 .6rem }
.reading { margin-bottom: .15rem; color: var(--good) }
.reading code { font-size: inherit; font-weight: 600 }
input, textarea, select { display: block; width: 100%; min-height: 2.75rem; padding: .5rem .65rem; font-size: 1rem;
  color: inherit; background: var(--paper); border: 1px solid var(--edge); border-radius: .5rem }
input, select { font-family: inherit }
.field > :is(input, textarea, select) { margin: .2rem 0 .25rem; scroll-margin-top: 3rem }
.dated { display: flex; gap: .5rem; margin: .2rem 0 .25rem }
.dated > * { min-width: 0; scroll-margin-top: 3rem }
.dated [type=date] { flex: none; width: 9.75rem; color: var(--soft) }
::placeholder { color: var(--soft) }
textarea { resize: vertical }
[aria-invalid] { border: 2px solid var(--bad) }
button { min-height: 2.75rem; padding: 0 1.25rem; font: inherit; font-weight: 600; color: var(--paper);
  background: var(--accent); border: 0; border-radius: .5rem; cursor: pointer }
.link { min-height: 0; font-weight: inherit; color: var(--accent); text-decoration: underline; background: none }

#answer { border-top: 4px solid var(--accent); scroll-margin-top: 10rem }
/* Chromium keeps a page alive for its Back button, changed fields and all. The notice must not move the form's button. */
#answer { position: relative }
.outdated { display: none; position: absolute; inset: 0 0 auto; z-index: 1; margin: 0; padding: .85rem 1.25rem;
  font-weight: 600; background: var(--second-wash); border-radius: .5rem .5rem 0 0 }
.answered:has(#ask :user-valid) .outdated { display: block }
.answered:has(#ask :user-valid) .outdated ~ * { opacity: .4 }
#answer.failed { border-top-color: var(--bad) }
.failed h2 { color: var(--bad); font-size: 1.15rem }
.ways { display: flex; flex-wrap: wrap; gap: .5rem }
.ways a { padding: .55rem 1rem; font-weight: 600; text-decoration: none; background: var(--wash); border-radius: .5rem }
#fault code { white-space: pre-wrap }
.heading { display: flex; align-items: baseline; justify-content: space-between; gap: 1rem }
.heading h2 { margin: 0 auto 0 0 }
.edit { font-size: .875rem }
.badge { flex: none; padding: .1rem .65rem; font-size: .8125rem; font-weight: 600; color: var(--accent);
  background: var(--wash); border-radius: 1rem }
.exact { color: var(--good); background: var(--good-wash) }
.unsure { color: var(--second); background: var(--second-wash) }
.result { margin: .25rem 0; font-size: clamp(1.9rem, 6vw, 2.75rem); font-weight: 700; line-height: 1.2; white-space: pre-wrap }
.result.long { font-size: 1.35rem }
.result.longest { font: 1rem/1.4 var(--mono) }
.unit { font-size: max(.55em, 1rem); font-weight: 400; color: var(--soft) }
.given { display: flex; flex-wrap: wrap; gap: .35rem; margin-bottom: 1rem; font-size: .875rem }
.given div { padding: .15rem .55rem; background: var(--well); border-radius: .4rem }
.given dt, .given dd { display: inline }
.given dt { margin-right: .4em }
.notes { margin: .75rem 0; padding: .1rem .75rem; font-size: .9rem; background: var(--second-wash); border-radius: .5rem }
.values { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(8.25rem, 100%), 1fr)); gap: .75rem 1rem; margin: 1rem 0 }
.values .wide { grid-column: 1 / -1 }
.values dd { font-weight: 600 }
.example div { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; padding: .3rem 0;
  border-top: 1px solid var(--line) }
mark { color: inherit; background: var(--mark); border-bottom: 2px solid var(--bad) }
mark:empty { padding: 0 .3em }
.findings { margin: .75rem 0; padding-left: 1.5rem }
.findings li { margin-bottom: .5rem }
.findings a { font-weight: 600 }
.findings div { font-size: .9rem }
.states { font-size: .875rem }
.states > * { margin-right: .5rem }
.confirmed { color: var(--good); background: var(--good-wash); border-bottom: 2px solid }
.unconfirmed { border-bottom: 2px dotted var(--edge) }
.wrong { background: var(--mark) }
mark:target { outline: 2px solid var(--bad); outline-offset: 2px; scroll-margin: 30vh }
.draft { margin: .5rem 0 .75rem; padding: .25rem .85rem; line-height: 1.7; border: 1px solid var(--line); border-radius: .5rem }
.draft p { white-space: pre-line }
.draft pre { width: max-content; min-width: 100%; white-space: pre }
.draft .title { font-weight: 700 }
.draft blockquote { margin: 0; padding-left: .75rem; border-left: 3px solid var(--line) }
.item { display: flex; gap: .5rem }
.item > span { flex: none }
.item > div { min-width: 0 }
.item p { margin: 0 }
ins { padding: .1rem .4rem; font-weight: 600; text-decoration: none; color: var(--good); background: var(--good-wash);
  border-radius: .3rem }

/* The first two layers move with the content, and cover the shadow of a side that has nothing more to show. */
.scrolls { overflow: auto; background: linear-gradient(90deg, var(--paper) 50%, #0000) 0 / 3rem 100% local,
  linear-gradient(270deg, var(--paper) 50%, #0000) 100% / 3rem 100% local,
  linear-gradient(90deg, var(--shadow), #0000) 0 / 1.25rem 100%, linear-gradient(270deg, var(--shadow), #0000) 100% / 1.25rem 100%;
  background-repeat: no-repeat }
.scrolls::-webkit-scrollbar { width: .5rem; height: .5rem }
.scrolls::-webkit-scrollbar-thumb { background: var(--edge); border-radius: .25rem }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .5rem; text-align: right; border-bottom: 1px solid var(--line) }
th { font-weight: 400; vertical-align: bottom; overflow-wrap: normal }
tr:last-child td { border: 0 }
.scrolls td { white-space: nowrap }
th:only-child, td:only-child { text-align: left }
.matrix { width: auto; margin: .5rem 0; font-size: 1.25rem; font-weight: 600; border-collapse: separate;
  border-inline: 2px solid; border-radius: .5rem }
.matrix td { padding: .2rem .75rem; border: 0 }
.data { width: auto; min-width: min(100%, 20rem) }
.data thead th { position: sticky; top: 0; background: var(--paper); border-color: var(--edge) }
.data :is(th, td):first-child { padding-left: 0 }
.data .words { text-align: left }
:is(.sheet, details) .scrolls { max-height: 24rem }
.sheet { margin: .75rem 0; font-size: .9rem; font-variant-numeric: tabular-nums }
.step { display: flex; flex-wrap: wrap; align-items: baseline; gap: .15rem 1rem; padding: .35rem 0;
  border-top: 1px solid var(--line) }
.source, .comment { max-width: 100%; white-space: pre-wrap }
.comment { padding: .6rem 0 .2rem }
.value { margin-left: auto; text-align: right }
.value, .items { font-weight: 600; color: var(--accent) }
.value code, .value small { font-weight: 400; color: var(--soft) }
.items span { display: inline-block; margin: .1rem 0; padding: 0 .35rem; background: var(--wash); border-radius: .3rem }
.below { flex: 0 0 100%; min-width: 0 }
.below .matrix { font-size: 1rem }
.sheet i { font-style: normal; color: var(--soft) }
.source input { display: inline-block; width: auto; max-width: 100%; min-height: 1.9rem; padding: 0 .4rem; font: inherit;
  border-radius: .35rem }

figure { margin: 1.25rem 0 .75rem }
.plot { display: flex; padding: 1rem .75rem 1.75rem 0 }
.plot > svg { flex: none }
.plot > svg + svg { flex: 1; min-width: 0; height: 12rem }
.plot svg { overflow: visible }
.plot text { font-size: 12px; fill: var(--soft) }
.plot line { stroke: var(--line) }
.axis { margin: 0; font-size: .8125rem; text-align: center; color: var(--soft) }
.axis.up { margin: .5rem 0 -.25rem; text-align: left }
.ranking { display: grid; grid-template-columns: fit-content(45%) minmax(0, 1fr); gap: .3rem .6rem; align-items: center;
  margin-top: .5rem; font-size: .8125rem; line-height: 1.2 }
.ranking svg { width: 100% }
.main { --tone: var(--accent) }
.second { --tone: var(--second) }
.third { --tone: var(--good) }
.third .line { stroke-dasharray: 2 3 }
.key.third::before { border-top-style: dotted }
.faint { --tone: var(--edge); opacity: .55 }
.solid, .area, .shade { fill: var(--tone) }
.area { opacity: .14 }
.shade { opacity: .4 }
.line { fill: none; stroke: var(--tone); stroke-width: 2.5; stroke-linejoin: round; vector-effect: non-scaling-stroke }
.second .line { stroke-dasharray: 7 4 }
.key { display: inline-block; margin-left: .75rem }
.key::before { content: ""; display: inline-block; width: 1.1rem; margin-right: .35rem; vertical-align: middle;
  border-top: 3px solid var(--tone) }
.key.second::before { border-top-style: dashed }

@media (max-width: 30rem) {
  body { padding: 0 .75rem }
  .panel, .cards li { padding: .85rem }
}
@media (min-width: 56rem) {
  .columns { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); align-items: start }
  .answered { grid-template: auto 1fr / minmax(0, 5fr) minmax(0, 3fr) }
  .answered:has(.sheet, .draft) { grid-template-columns: minmax(0, 4fr) minmax(0, 3fr) }
  textarea { font-size: .875rem; line-height: 1.5 }
  .edit { display: none }
  .answered > form { grid-area: 1 / 2 / 3 }
}
@media print { nav, form, .actions { display: none } .columns { display: block } }
`
