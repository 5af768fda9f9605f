/**
 * The weight of each clue, in bits, as scripts/checkerWeights.js fits them. "any" says whether a figure is a result,
 * "operand" and "way" count for every relation, and "spelt" for one that is spelt out. In a relation's own row, a plain
 * clue is of the result, one after .1. or .2. is of that operand, and one after .w. is of the way.
 */
const WEIGHTS = `
any: ,_ +0.9 _ -0.7 _) -0.2 _. +0.3 _in -0.7 _of +0.5 _per +1.3 a_ -0.5 after-at -0.5 after-of -2.8
  after-restates +0.6 always -7.1 an_ +0.6 and_ -1.3 apposed +1.4 at_ -0.8 average_ +0.5 bare -0.5 base -1.8 bound -1.5
  by_ -0.5 cell -2.4 count -0.3 d_ +0.5 date -1.1 difference +1.6 followsCondition +1.9 followsLoose +0.6
  followsResult +2.0 for_ -0.5 from_ -0.6 has_ -0.9 have_ -0.8 isAmongGivens -2.9 isFirst -1.3 isLast +1.7 isLate -1.6
  isLong +0.9 isRepeat -1.2 isRound -0.3 isShort -0.6 is_ +0.8 it_ +1.7 limit -1.4 listed -0.7 margin +0.6 money +0.8
  need_ +0.8 opensLine +1.2 or_ +1.5 our_ -0.9 out_ +1.0 pay_ +0.5 points +0.8 prose +0.6 quiet -2.5 rate_ -0.5
  rest +1.6 result +3.0 share +0.5 so +4.0 so_ +0.7 stated +0.5 sum +2.4 that_ +2.8 to_ -1.0 up +0.9 will +1.3
  with_ -2.2 would_ +0.8 x_ +1.9 year_ -0.6 you_ +1.7 your_ -1.1
bothShares: always -2.8
column: always -0.5 .w.isLast +0.5
complement: always -4.4
compound: always +5.7 .w.tied-at +0.3
conversion: .1.aside -0.7
decay: always +5.7 .1.down +0.3
difference: about -0.9 after-and -0.2 always -0.3 base -0.9 cell -0.9 cost -0.7 count +0.3 difference +2.2 down +2.9
  explained +0.8 margin +1.3 rest +3.8 result +0.6 so +0.7 up +2.3 will +0.2 .1.added -0.8 .1.after-and -0.5
  .1.after-list -0.5 .1.after-of +0.9 .1.after-restates +0.5 .1.bare -0.4 .1.down +0.9 .1.limit +0.9 .1.net +0.6
  .1.result +0.3 .1.stated +0.4 .1.up +0.6 .2.added -0.8 .2.after-and -0.6 .2.after-at -0.7 .2.after-list -0.8
  .2.cost +0.3 .2.count -0.5 .2.deducted +1.9 .2.difference -2.3 .2.each -1.9 .2.given +0.3 .2.limit +0.7 .2.listed -0.5
  .2.money +0.4 .2.rest -1.1 .2.sum +1.6 .2.will +1.3 .w.backwards -1.0 .w.balanced +1.5 .w.descended -0.5
  .w.direct +0.2 .w.lopsided -1.2 .w.oneNoun +0.6 .w.passesOver -0.4 .w.reversed -0.3 .w.skips -1.0 .w.tied-to +0.8
  .w.together -0.4 .w.twoKinds -0.4 .w.uneven -0.3
fall: always -1.0 down +0.8 .1.each +1.8 .2.each +0.3 .2.share +0.5 .w.inOrder +0.7 .w.oneKind +0.9
growthRate: always -0.8
interest: always +0.5
likeOthers: % -0.9 always +10.5
lowered: after-and +0.4 always +0.9 rest +2.0 share -0.3 .1.apposed -0.3 .1.down +1.7 .2.count +0.8 .2.share +0.2
  .w.allFresh -0.4 .w.descended +0.4 .w.inOrder -1.5 .w.reversed +0.8 .w.skips +0.6 .w.usedAlike +0.9
mean: always +3.5 .w.isMixed -0.5 .w.stated +1.1 .w.word +0.4
meanOfColumn: always +2.2
multiple: always +0.8 .w.selfContained +0.6
netColumn: always +6.6
oddColumn: always -1.4
oneMore: always -2.4 stated +0.4 sum +0.8 .w.allFresh +1.2
oneOther: always +0.6 .1.money -0.5 .w.skips -0.5
operand: % -0.4 about -0.2 after-restates -1.1 ahead -3.1 always -1.9 beside +0.8 cell -0.5 cost -0.5 far -0.9
  freshResult +0.4 labelled -0.3 listed -0.9 margin -0.6 mean -1.0 onTopic +0.6 periodic +0.4 points +0.3 quiet -2.0
  remote -2.0 sum +0.3 summedResult -0.8 time +0.5 usedGiven -0.7 usedResult +0.3 word -1.0
otherShare: always +2.7
packs: always -1.5 .w.oneNoun +0.4 .w.twoNouns -0.2
part: always +1.6 apposed +1.3 aside +1.1 each -0.8 money +0.5 prose +0.5 rest -0.6 .1.added +1.3 .1.apposed -1.1
  .1.aside -0.7 .1.difference -0.3 .1.explained +0.6 .1.rest +0.3 .1.share -0.8 .1.stated -0.2 .2.count -1.2
  .2.given +0.9 .2.result +0.2 .2.sum +1.3 .w.backwards -0.8 .w.even +0.8 .w.fromLaterResult -0.8 .w.inOrder -0.8
  .w.oneTopic +0.6 .w.sameUnit +1.0 .w.selfContained -0.9 .w.skips -0.6 .w.twoNouns +0.7 .w.uneven -0.7
payment: always +5.9
period: after-restates +0.6 always +1.6 .1.periodic +1.4
points: always +2.1 difference +0.5 points +0.7 .1.apposed +1.3 .1.aside +0.8 .1.difference -0.5 .1.up -0.3
  .2.apposed +0.8 .2.stated -0.8
product: after-and +2.0 after-at -0.4 after-restates +0.2 always +0.7 apposed +0.8 count -1.0 labelled +1.6 quiet -1.1
  share -0.7 .1.after-and +0.8 .1.aside +0.5 .1.cell +0.7 .1.difference +0.8 .1.money -0.7 .1.periodic +0.4 .1.rest +0.4
  .1.unit +0.4 .1.up +1.0 .2.after-and -0.3 .2.after-at +0.6 .2.after-restates -0.4 .2.apposed -0.8 .2.bare -1.1
  .2.base +1.0 .2.count -0.3 .2.each +1.0 .2.explained +0.6 .2.given +0.5 .2.periodic -0.3 .2.rest -0.7 .2.result -0.8
  .2.share +0.6 .2.so -0.7 .2.times +0.7 .2.will -0.4 .2.word +0.9 .w.allFresh +0.2 .w.direct +1.0
  .w.fromLaterResult -1.3 .w.habit +0.5 .w.on-product +0.2 .w.oneKind -2.1 .w.passesOver -0.4 .w.sameUnit +1.2
  .w.selfContained +0.9 .w.skips -0.3 .w.stated -1.6 .w.tied-at +0.8 .w.uneven -1.0 .w.unitUnknown -0.6
  .w.unitsWork +0.8 .w.word -0.2
products: always -0.3
quotient: after-at +0.2 after-restates +0.4 apposed +0.4 aside -0.9 cost +0.6 each +1.2 given -1.3 mean +3.0
  result +0.5 so +1.0 times +1.8 will +0.7 .1.after-to +0.4 .1.cost +0.5 .1.elsewhere +0.5 .1.points +0.8 .1.prose -0.3
  .1.rest +0.7 .1.so +0.6 .2.after-and -0.7 .2.after-to +0.4 .2.apposed -0.4 .2.count +0.6 .2.difference +0.3
  .2.each +0.5 .2.periodic +0.4 .2.quiet -0.4 .2.stated -1.6 .2.will -0.6 .w.backwards -2.0 .w.balanced -0.6
  .w.descended -1.7 .w.direct +0.8 .w.habit +1.0 .w.inOrder +0.7 .w.on-quotient -0.4 .w.oneNoun +0.9 .w.per +1.2
  .w.reversed -0.3 .w.sameUnit +0.7 .w.skips -0.5 .w.stated -0.3 .w.thousands -1.6 .w.tied-loosely +0.3 .w.together -0.4
  .w.uneven -0.8 .w.unitUnsaid -0.4 .w.unitsWork +1.2 .w.usedAlike +0.4
raised: after-to +0.9 .1.added +3.0 .1.after-at +0.3 .1.apposed -1.0 .1.compound +0.7 .1.difference +1.6 .1.down -0.9
  .1.periodic +1.0 .2.after-of -0.7 .2.after-to +0.4 .w.backwards -0.4 .w.even +0.7 .w.inOrder -0.8 .w.reversed +0.6
  .w.tied-of -0.4 .w.together -0.4 .w.usedAlike +1.1 .w.word +0.8
range: always -1.7 .1.after-list +1.6
remainder: after-and +0.4 always -2.0 .1.after-and +0.9 .w.passesOver -0.5
repeat: always -4.8
restOfColumn: always -1.7
rise: always +1.0 up +2.7 .1.limit +1.1 .2.cell +2.1 .2.sum +0.8 .2.unit -0.2 .w.balanced +0.4 .w.tied-loosely +0.4
  .w.tied-to -1.7
share: % +0.4 always +0.9 apposed +1.9 bare -0.9 difference -1.9 down -0.3 explained -0.8 share +1.3 .1.after-and -1.1
  .1.after-to -0.4 .1.always +0.5 .1.bare +0.4 .1.down +0.4 .1.each -0.4 .1.explained +1.5 .1.given -0.4 .2.always +0.5
  .2.apposed +1.3 .2.cost +0.5 .2.count +1.3 .2.rest -0.3 .2.share +0.6 .2.whole +1.2 .w.backwards -0.7 .w.balanced +1.0
  .w.blameless -1.3 .w.descended +1.0 .w.explained +0.9 .w.oneKind +1.6 .w.reversed +0.4 .w.stated -0.3 .w.tied-and -0.9
  .w.together -0.7 .w.twoKinds -0.6 .w.uneven -0.4 .w.unsigned -0.6 .w.usedAlike -1.3
shareOfBoth: always -2.6 stated +1.0 .2.after-and +1.9 .w.habit +1.2 .w.inOrder +0.3 .w.oneTopic +1.0 .w.twoNouns +0.9
  .w.usedAlike +0.6
spelt: after-restates +1.6 always +3.0 apposed +1.2 bare -0.6 bold +1.0 cell -1.2 isBarePair -2.3 isRemarked -2.6
  prose +0.8 share -0.5 stated +1.0
spread: always -2.7
stacked: always -3.9
sum: after-to +0.8 cell -0.7 rest -1.4 result +0.6 so +0.4 stated +0.7 sum +2.3 unit -0.9 up -0.4 .1.after-at -1.1
  .1.cell -1.0 .1.count -0.9 .1.difference -1.1 .1.down +1.1 .1.given -1.1 .1.limit -0.5 .1.share +0.3 .2.added +3.2
  .2.after-restates +1.1 .2.apposed +0.8 .2.cell -0.8 .2.cost -0.9 .2.each -0.9 .2.periodic -0.8 .2.result -0.4
  .2.share -1.2 .2.sum -0.2 .2.unit -1.2 .w.backwards -0.5 .w.habit -1.5 .w.lopsided -1.8 .w.on-sum +0.5
  .w.passesOver -0.9 .w.sameUnit +0.5 .w.selfContained -0.8 .w.twoNouns -0.5 .w.unitUnsaid -0.2 .w.word +0.5
total: always -2.1 bare -1.2 base +0.8 share +0.5 sum +2.8 unit +1.0 .1.apposed +0.4 .1.aside +0.6 .1.cell +0.6
  .1.labelled +0.3 .1.listed -0.9 .1.quiet -1.5 .1.sum -0.4 .1.unit +0.4 .w.allFresh +0.7 .w.column +1.4 .w.isMixed -0.6
  .w.uneven -0.2 .w.unsummed +0.3 .w.unsummedWhole +0.7
unknown: ,_ -0.7 _ +1.7 _and -0.6 _of +1.0 a_ -0.9 after-restates +0.7 always -0.8 an_ +0.3 and_ -0.7 bare +1.2
  by_ -0.2 count +1.3 d_ +0.2 difference +0.8 each +1.4 explained +0.4 followsCondition +0.4 followsLoose +0.6
  isAmongGivens +2.3 isEarly +0.3 isLate +3.8 isMedium -0.5 isNewKind -1.2 isRepeat +2.0 isRound +0.3 is_ +1.1
  money -0.3 opensLine -1.0 points +0.3 prose -0.9 quiet +3.1 so -1.1 stated +0.3
unlowered: always -3.2
unraised: always -3.3
unsaid: always -5.7 apposed +1.7 each +1.5 prose -0.5
way: allFresh +0.5 allWhole +0.9 backwards -2.5 balanced +0.5 blameless -1.9 column +2.9 cut -0.8 descended -1.1
  direct +0.7 even +0.5 explained -2.0 fromLaterResult -5.8 hedged +0.8 isLast +0.8 isMixed -2.2 isOneSentence +1.3
  leaves -1.1 list +2.4 moneyGained -2.0 on-difference -1.9 on-part -0.6 on-quotient -2.3 on-sum -0.7 oneNoun +0.3
  oneTopic +0.6 otherUnit -1.3 passesOver -0.7 per +0.2 sameUnit +0.6 skips -1.3 stated -2.4 stretched -1.5
  thousands -2.4 tied-and -0.4 tied-loosely +0.4 tied-restates -2.8 tied-to -0.8 uneven -2.3 unitDropped -1.1
  unitUnknown -1.6 unitUnsaid -0.3 unitsWork +1.8 unsigned -0.8 unsummedWhole +1.2 unused +0.6 usedAlike +0.4 word +0.3
whole: always -8.8
`

const ROWS = new Map<string, Map<string, number>>()
for (const [, name = "", entries = ""] of WEIGHTS.matchAll(/^(\S+):(.*(?:\n .*)*)/gm))
  for (const [, part = "", clue = "", weight] of entries.matchAll(/(\.\w\.|)(\S+) (\S+)/g))
    ROWS.set(name + part, (ROWS.get(name + part) ?? new Map<string, number>()).set(clue, Number(weight)))

export const weightOf = (row: string, clues: ReadonlyArray<string>): number => {
  const weights = ROWS.get(row)
  let bits = 0
  if (weights) for (const clue of clues) bits += weights.get(clue) ?? 0
  return bits
}
