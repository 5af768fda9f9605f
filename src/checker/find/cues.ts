/** The words that are evidence of how a figure was reached. They weigh relations, and never decide alone. */

/** Words that make the number after them a rough one. */
export const HEDGE: string = String.raw`(?:\b(?:[Aa]bout|[Aa]round|[Rr]oughly|[Aa]pprox(?:imately|\.)?|[Nn]early|[Aa]lmost|close to|just (?:over|under)|some|circa|ca\.|etwa|rund|ungefähr|environ) |[~≈] ?|约[为合]? ?)`
export const HEDGED: RegExp = new RegExp(String.raw`${HEDGE}(?:an? )?\W{0,3}$`)

/** For each cue, the words that may stand shortly before a figure, and those after it. A ~ stands for any ending. */
// prettier-ignore
const CUES = {
  so: ["so|thus|therefore|hence|that['’]s|(?:that|this) (?:is|was)|(?<!of )which|also|damit|somit|folglich|sodass|das (?:sind|ist|macht)|即|因此|所以"],
  result: [
    "c[oa]mes? (?:out )?(?:to|at)|coming|work~ out|giv~|gave|mak(?:es|ing)|mean(?:s|ing)|leav(?:es|ing)|bring~|brought|becom~|yield~|equal~|amount~ to|ends? up|finish~ (?:with|at)|for an?|looking at|(?:tak|put)~ (?:it|you|us|the)|.?[=≈→]|entspr[ie]ch~|erg[ie]b~|相当于|折合|等于",
  ],
  apposed: ["^[^.]*, (?:an?|or|for)|oder|.?[(—–]\\W*$"],
  will: ["will|would|should|~['’](?:d|ll)|now|then|expect~|final~|new|künftig|dann"],
  // It is a condition of what the sentence goes on to say.
  given: ["^\\W*(?:at|with|if|on|for|after|over|across|of|assum~|using|given|bei|mit|für|wenn|按)"],
  limit: ["target~|budget~|goal|limit|cap|plan~|quot~|list~|last|one before|previous~|prior|industry|benchmark|typical~|usual~|normal~|standard|threshold|recommend~|ziel~|目标|预算|上[个年月季]|去年", "target|budget|goal|limit|cap"],
  // It ends a statement, as a result does.
  stated: ["(?:is|are|was|were|be|to|costs?|pays?|needs?|holds?|takes?|gets?|has|have|adds?|earns?|uses?|owes?|worth|buy|for|ist|sind|beträgt|betrug|bei|koste[nt]|zahl(?:en|s?t)|brauch~|benötig~)(?: \\w+){0,2} \\W*$|[为是达需占][约到]? ?$"],
  sum: ["(?:sub)?total~|sum|(?:al)?together|in all|all[- ]in|combined|adds? up|overall|all ~s\\W*$|^all\\W*$|due|~summe|~gesamt~|zusammen|[合总小共累][计共需]|一共|总[额价]", "in all|total|altogether|combined|overall"],
  rest: ["leav~|still|left|remain~|rest|net|profit|balance|closing|ending|surplus|take-home|shortfall|netted|other|further|short|(?:ver)?bleib~|rest(?:betrag|lich~)|gewinn|saldo|[剩余]", "übrig|left|remain~|to go|spare|short|profit|unspent|deficit"],
  difference: ["differen~|gap|sav(?:e[sd]?|ings?)|spread|range|ahead|by $|um $|variance|change[ds]?|delta|extra|unterschied|~spar(?:en|s?t|nis)|[差省]|比.*(?:[多少高低贵]|便宜)", "mehr|weniger|günstiger|teurer|more|less|fewer|~er than|cheaper|extra|over|under|above|below|later|earlier|apart|points?"],
  mean: ["averag~|avg|mean|~schnitt~|mittel~|均", "average"],
  median: ["median"],
  each: ["each|per|split|every|pro|je(?:weils|de~)?|每|单价", "pro|je|each(?! way)|apiece|per|a (?:head|piece|person|day|week|month|year)"],
  up: ["(?<!(?:add|end|make|set|take)s? )up(?! to)|r[io]s(?:en?|es|ing)|gr[eo]w~|increas~|gain~|climb~|jump~|(?:up)?lift|rais~|~st(?:ei|ie)g~|~wachs~|erhöh~|ein~ plus|增[长加幅]|[上提][升高]|涨", "mehr|höher|rise|growth|increase|gain|jump|(?:up)?lift|raise|more|higher|larger|bigger"],
  down: ["down(?! payment)|f[ae]ll~|drop~|decreas~|declin~|reduc~|(?:discount|saving) of|cut~|shr[aiu]nk~|los[est]~|s[aiu]nk~|gesunken|rückgang|降|减少|跌", "weniger|niedriger|rabatt|fall|drop|decrease|decline|reduction|cut|loss|less|lower|smaller|fewer|cheaper|saving|discount|off"],
  added: ["add(?:s|ed|ing)?(?! up)|plus|tax|vat|gst|mwst|tip|markup|zzgl|zuzüglich|税", "mwst|ust|~steuer|trinkgeld|tax|vat|gst|tip|markup|service|fee|contingency"],
  plus: ["^ \\+(?: [a-z]+)+ $"],
  deducted: ["less|minus|discount~|deduct~|grant|trade-in|credit|refund~|rebate|coupon|deposit|paid|rabatt|skonto|abzüglich|take off|优惠|扣"],
  share: ["share|rate|margin|of|yield|makes? up|accounts? for|~anteil|~quote|[占率]", "der|des|of|share|rate|margin"],
  cost: ["costs?|expenses?"],
  points: ["(?!)", "points?|pp|pts|bps"],
  margin: ["margin", "margin"],
  compound: ["compound~|cagr", "compound~|cagr"],
  times: ["factor|ratio|multipl~|scal~|triple~|double~", "^ ?(?:times|[x×]|-?fold)"],
  // An amount before a percentage is added, the figure that a change starts from, and the one that a share is of.
  net: ["before|excl~|ex|pre-~|without|original~", "before|excl~|ex|pre-~"],
  base: ["(?:from|vs\\.?|versus|against|compared (?:to|with)|than|over ~['’]s|instead of|gegenüber|statt|von|从|由)(?: \\w+)?\\W*$"],
  whole: ["^\\W*(?:out )?of(?: the| our)? $"],
  // Something that the text puts no number on has gone into it, or the change is in something else.
  adjusted: ["(?<!^ )incl~|weighted|gewichtet~|加权|inkl~|含|^\\W*(?:with|after) [a-z]+,? (?:the|it|that|you|we)|(?:with|after|plus)(?: \\w+)? (?:tax~|vat|tip|fees?|interest|shipping|discounts?)", "^[^,]{0,16}?\\b(?:incl~|with(?! no )|after|plus|once|net of|excluding|if|in real)(?! ?$)"],
  // It is already in the row above it.
  within: ["of which|thereof|davon|darunter|其中"],
  elsewhere: ["(?:cut|raised|lifted|(?<=, )the) \\w+(?: is)? $", "^ \\w+ in(?! y?our )"],
  bound: ["(?:(?<=\\w )(?:over|under)|than|least|most|(?<!adds? )up to|within|above|below|[<>≤≥]) ?$", "^\\+"],
} satisfies Record<string, readonly [string, string?]>

/**
 * The rest are for a hedge, brackets, a colon, either end of a range, a list that goes on, a time in a named zone, and a row whose words hold a
 * figure in brackets, which may have gone into its amounts.
 */
export type Cue =
  | keyof typeof CUES
  | "about"
  | "aside"
  | "labelled"
  | "explained"
  | "periodic"
  | "bold"
  | "range"
  | "listed"
  | "zoned"
  | "remarked"

const pattern = (words: string): RegExp => new RegExp(`(?<![a-z])(?:${words.replaceAll("~", "\\w*")})(?![a-z])`, "i")
const PATTERNS = Object.entries(CUES).map(([cue, [lead, trail]]) => ({
  cue: cue as Cue,
  lead: pattern(lead),
  trail: trail ? pattern(trail) : undefined,
}))

export const cuesIn = (before: string, after = ""): Set<Cue> => {
  const cues = new Set<Cue>(HEDGED.test(before) || /^ ?(?:or so|-?ish)\b/.test(after) ? ["about"] : [])
  for (const { cue, lead, trail } of PATTERNS) if (lead.test(before) || (after && trail?.test(after))) cues.add(cue)
  return cues
}

export const isResult = (cues: ReadonlySet<Cue>): boolean =>
  (["so", "result", "apposed", "labelled"] as const).some((cue) => cues.has(cue))

/** What may stand between two figures, after the first one's unit. */
const TIES = {
  range: /^(?:[-–]| ?– ?)$/,
  list: /^(?:, ?|,? and |,? und |\p{sc=Han}{0,2}[、和])$/u,
  restates:
    /^\.? ?(?:\((?:or |= ?)?|,? (?:or|which is|that is|i\.e\.,?) |(?:is|are|equals|is equal to|[=≈/]) )(?:[a-z]+ |[~≈] ?)?$/,
  of: /^(?:(?:(?: [\w-]+){0,2} (?:out of|on|off|of(?= [a-z]))| of)(?: (?:the|an?|y?our|their|its|all|last)(?: [a-z’']+)?)? |\/)$/,
  to: /(?:\bto|\bauf|→|->) (?:[a-z]+ )?$|[至到] ?$/,
  at: /(?: at| @| by| [x×]| zu je| à) $/,
  and: /^(?: \p{L}[\p{L}-]*){1,3}(?:,|,? and| und) $/u,
}

export type Tie = keyof typeof TIES

export const tieOf = (between: string): Tie | undefined =>
  between.length > 40 ? undefined : (Object.keys(TIES) as Tie[]).find((tie) => TIES[tie].test(between))

const PERIODS = ["hour", "day", "week", "month", "quarter", "year"]
const PERIOD =
  /\b(?:per|an?|each|every)(?: full| whole)? (hour|day|week|month|quarter|year)\b|\b(hour|dai|week|month|quarter|year)ly\b|\/(h|d|w|mo|y)/i

const YEARLY = /annual(?:ly)?|annum|(?:for|over) the (?:full )?year|jährlich|(?:im|pro) jahr|每年|全年/i
const MONTHLY = /monatlich|(?:im|pro) monat|每月/i

export const periodIn = (text: string): string | undefined => {
  const initial = PERIOD.exec(text.replace(YEARLY, " a year ").replace(MONTHLY, " a month "))
    ?.slice(1)
    .join("")
    .charAt(0)
  return PERIODS.find((period) => period.startsWith(initial?.toLowerCase() ?? "?"))
}
