/**
 * The weight of each clue, in bits, as scripts/checkerWeights.js fits them. "any" says whether a figure is a result,
 * "operand" and "way" count for every relation, and "spelt" for one that is spelt out. In a relation's own row, a plain
 * clue is of the result, one after .1. or .2. is of that operand, and one after .w. is of the way.
 */
const WEIGHTS = `
any: ,_ +0.7 :_ +0.7 _ -1.3 _. +0.3 _and -0.6 _in -0.5 _of +0.5 _per +1.5 adjusted -0.7 after-at -0.7 after-of -2.5
  after-restates +0.9 always -6.8 an_ +0.7 and_ -1.5 apposed +1.2 at_ -0.7 bare -0.5 base -2.0 bound -1.4 by_ -0.4
  cell -1.9 date -0.7 difference +1.7 explained -0.3 followsCondition +1.9 followsGiven +0.6 followsLoose +0.5
  followsResult +2.4 for_ -1.2 from_ -0.5 given -0.4 has_ -1.5 have_ -0.4 isAmongGivens -2.5 isFirst -1.1 isLast +1.7
  isLate -1.4 isLong +0.9 isRepeat -1.1 isRound -0.4 isShort -0.4 is_ +0.5 it_ +1.7 limit -1.1 margin +0.8 mean +0.8
  money +0.7 opensLine +1.3 or_ +1.3 out_ +0.9 quiet -2.5 rate_ -0.5 rest +1.9 result +2.7 s_ -0.3 share +0.2 so +4.1
  stated +0.8 sum +1.9 that_ +2.7 to_ -0.9 up +1.3 will +1.6 with_ -1.9 x_ +2.0 you_ +1.6 your_ -0.8
bothShares: always -2.4
column: always -0.7
complement: always -4.4
compound: always +5.4
conversion: always +0.3 aside +0.2 explained -0.7 .w.isAkin +0.5
decay: always +6.0
difference: about -0.8 after-and -0.5 always -0.4 bare -0.3 base -0.9 cell -1.4 cost -0.3 difference +2.0 down +2.4
  each -0.2 explained +0.8 given +0.6 margin +1.1 prose +0.5 rest +3.8 result +0.4 so +0.8 up +1.8 .1.added -1.0
  .1.after-and -0.3 .1.bare -0.6 .1.down +0.6 .1.each -0.2 .1.labelled -0.4 .1.limit +1.2 .1.net +0.5 .1.result +0.3
  .1.so +0.3 .1.stated +0.3 .2.after-and -0.7 .2.after-list -0.5 .2.always -0.2 .2.count -0.6 .2.deducted +1.5
  .2.difference -2.3 .2.each -1.8 .2.limit +0.8 .2.rest -1.2 .2.sum +1.9 .2.will +1.2 .w.backwards -0.3 .w.balanced +1.4
  .w.descended -0.7 .w.lopsided -0.6 .w.oneNoun +0.7 .w.passesOver -1.0 .w.reversed -0.5 .w.sameUnit +0.4 .w.skips -0.7
  .w.tied-to +0.5 .w.twoNouns -0.6 .w.uneven -0.6 .w.usedAlike +0.9 .w.word -0.2
fall: always -1.3 margin +0.3 .1.each +1.4 .2.after-restates +0.3 .2.each +1.0 .2.whole +0.3 .w.allFresh +0.4
  .w.inOrder +0.7 .w.oneKind +0.6
growthRate: always -1.2
interest: always +0.5
likeOthers: % -0.4 always +9.9
lowered: always +1.4 rest +1.3 .1.down +1.1 .1.stated +0.3 .2.base -0.6 .2.count +0.7 .w.inOrder -1.4 .w.reversed +0.4
mean: always +3.4 .w.list +0.3 .w.stated +1.1 .w.word +0.4
meanOfColumn: always +2.0
multiple: always +1.0
netColumn: always +6.0
oddColumn: always -1.9
oneMore: always -1.8 sum +0.8 .1.money +0.3 .w.allFresh +1.1 .w.passesOver +0.2
oneOther: always +1.1 .w.skips -0.3
operand: % -0.8 about -0.3 adjacent +0.2 adjusted -0.7 after-restates -0.7 ahead -3.4 always -1.5 apart -0.4 bare -0.3
  base -0.3 beside +0.6 cell -0.7 far -0.8 labelled -0.3 listed -1.0 mean -1.2 onTopic +0.5 periodic +0.4 quiet -1.7
  remote -1.5 sum +0.2 summedGiven -0.4 summedResult -1.2 time +0.6 usedGiven -0.5 word -1.0
otherShare: always +2.6 .w.oneTopic +0.4
packs: always -1.0 so +0.4 .w.oneNoun +2.3
part: added +0.5 always +1.9 apposed +1.0 aside +1.2 each -0.6 share +0.4 .1.added +0.9 .1.apposed -1.2 .1.aside -0.5
  .1.share -0.4 .2.count -1.5 .2.given +0.8 .2.labelled +0.2 .2.sum +1.3 .w.allFresh +0.5 .w.backwards -0.7
  .w.direct +0.3 .w.even +1.1 .w.fromLaterResult -0.5 .w.oneTopic +0.4 .w.passesOver +0.6 .w.reversed +0.5
  .w.sameUnit +0.4 .w.selfContained -0.5 .w.skips -0.3 .w.twoNouns +0.8 .w.uneven -0.8
payment: always +4.8
period: after-restates +0.4 always +1.6 .1.periodic +1.3
points: always +1.9 difference +1.1 points +0.7 .1.apposed +1.2 .1.aside +1.0 .2.apposed +1.0 .2.aside +0.3
  .2.stated -0.6
product: after-and +1.5 always +0.6 apposed +0.6 count -0.6 labelled +0.9 prose +0.4 quiet -1.2 stated -0.5
  .1.after-and +0.6 .1.cell +0.5 .1.difference +0.8 .1.money -0.7 .1.prose +0.3 .1.so +0.3 .1.stated +0.3 .1.sum +0.7
  .1.unit +0.3 .1.up +0.7 .2.after-at +1.5 .2.after-restates -0.9 .2.bare -0.4 .2.cell -0.2 .2.count -0.5 .2.each +0.4
  .2.given +0.5 .2.rest -0.6 .2.result -0.8 .2.so -0.4 .2.word +0.6 .w.backwards +1.3 .w.balanced -0.7 .w.even +0.3
  .w.fromLaterResult -1.7 .w.inOrder +0.3 .w.oneKind -2.1 .w.sameUnit +1.1 .w.selfContained +1.1 .w.stated -1.7
  .w.twoKinds +0.5 .w.uneven -0.6 .w.unitUnknown -0.6 .w.unitsWork +0.7
products: always +0.4
quotient: after-and +0.5 after-at +0.3 always +0.4 apposed +0.6 aside -0.8 cost +1.0 each +0.9 given -1.1 mean +2.9
  so +0.7 times +1.8 will +0.7 .1.after-to +0.4 .1.always -0.5 .1.cost +0.3 .1.count -0.3 .1.points +0.5 .1.rest +0.5
  .1.so +0.5 .2.after-and -0.3 .2.base +0.5 .2.each +0.4 .2.periodic +0.5 .2.stated -1.3 .2.up -0.3 .2.will -0.7
  .w.backwards -0.9 .w.descended -1.8 .w.direct +0.2 .w.even +0.6 .w.fromLaterResult -0.8 .w.habit +0.9 .w.inOrder +0.7
  .w.on-sum -0.4 .w.oneNoun +0.4 .w.per +0.9 .w.reversed -0.6 .w.sameUnit +0.5 .w.skips -0.5 .w.stated -0.6
  .w.thousands -1.4 .w.tied-loosely +0.5 .w.twoKinds +0.3 .w.uneven -0.5 .w.unitsWork +0.9 .w.usedAlike +0.5
raised: after-to +0.7 always +0.3 .1.added +2.9 .1.after-at +0.3 .1.compound +1.4 .1.difference +1.4 .1.share -0.8
  .2.after-of -0.8 .2.unit +0.2 .w.reversed +0.3 .w.sameUnit +0.3 .w.tied-of -0.4 .w.word +0.9
range: always -1.2 .1.after-list +1.0 .w.list +0.6
remainder: after-and +0.8 always -2.4 .1.after-and +0.5
repeat: always -5.1
restOfColumn: always -1.3
rise: always +0.9 up +2.9 .1.limit +0.7 .2.cell +1.3 .w.tied-loosely +0.4 .w.tied-to -1.1
share: apposed +1.4 bare -0.9 difference -1.5 prose +0.4 share +1.1 .1.after-and -0.7 .1.always +0.6 .1.bare +0.7
  .1.count +0.6 .1.down +0.2 .1.explained +1.5 .1.given -0.8 .1.limit -0.6 .1.sum +1.0 .1.unit -0.2 .2.apposed +1.5
  .2.count +0.9 .2.rest -0.3 .2.share +0.6 .2.whole +0.8 .w.balanced +1.1 .w.blameless -1.1 .w.descended +1.0
  .w.direct +0.7 .w.explained +1.1 .w.oneKind +1.9 .w.tied-and -1.0 .w.together -0.5 .w.twoKinds -0.3 .w.unsigned -0.8
  .w.usedAlike -0.4
shareOfBoth: always -1.8 stated +0.6 .2.after-and +1.5 .w.habit +1.0 .w.oneTopic +0.4 .w.twoNouns +0.9
  .w.usedAlike +0.7
spelt: after-restates +1.1 always +2.8 apposed +0.9 bare -0.8 bold +0.9 column -0.4 isBarePair -2.2 isRemarked -2.0
  isSection -0.4 prose +1.6 share -0.7 stated +0.8
spread: always -2.3
stacked: always -3.1
sum: after-to +0.7 prose +0.4 rest -1.4 result +0.9 stated +0.6 sum +2.4 up -0.2 .1.after-at -1.0 .1.cell -1.0
  .1.count -1.1 .1.down +0.5 .1.given -0.8 .1.limit -0.9 .1.money +0.2 .1.periodic -0.5 .2.added +3.0 .2.after-at -0.4
  .2.always -0.5 .2.apposed +0.3 .2.aside +0.2 .2.cell -1.0 .2.each -0.9 .2.periodic -0.6 .2.prose +0.2 .2.share -1.0
  .2.sum -0.7 .2.unit -1.3 .w.habit -1.1 .w.lopsided -1.4 .w.on-sum +1.1 .w.passesOver -1.2 .w.sameUnit +0.4
  .w.selfContained -0.6 .w.twoNouns -0.2 .w.unitUnsaid -0.4 .w.word +0.6
total: always -1.3 bare -1.1 share +0.4 sum +2.7 unit +1.3 .1.apposed +0.6 .1.count -0.3 .1.quiet -1.5 .1.share -0.4
  .1.unit +0.6 .w.column +1.2 .w.isMixed -1.2 .w.unsummedWhole +0.4 .w.unused +0.6
unknown: _ +1.5 _of +1.3 a_ -0.6 after-at -0.4 after-to -0.7 always -0.8 at_ -0.5 bare +0.7 difference +0.7 each +0.7
  explained +0.4 followsCondition +0.4 followsLoose +0.7 isAmongGivens +3.0 isLate +3.4 isNewKind -1.2 isRepeat +2.0
  isShort +0.6 is_ +1.3 money -0.5 opensLine -0.5 prose -0.5 quiet +2.7 so -1.5
unlowered: always -3.2
unraised: always -3.5
unsaid: always -5.2 apposed +1.6 each +1.2 .1.count -0.4 .w.allFresh -0.3 .w.blameless -0.5 .w.direct -0.2
way: allFresh +0.6 allWhole +0.5 backwards -3.9 balanced +0.6 blameless -1.6 column +3.2 cut -1.0 descended -0.7
  direct +0.8 even +0.6 explained -3.1 fromLaterResult -6.0 habit +0.3 hedged +1.1 isAkin +1.4 isLast +1.0 isMixed -2.0
  isOneSentence +1.1 leaves -1.0 list +2.1 moneyGained -1.9 on-difference -1.8 on-product -0.3 on-quotient -2.3
  oneTopic +0.7 otherUnit -1.2 passesOver -0.5 per +0.2 reversed +0.2 sameUnit +0.4 skips -1.3 stated -2.4
  stretched -1.7 thousands -2.7 tied-at +0.3 tied-loosely +0.6 tied-restates -2.8 tied-to -0.6 together -0.4
  twoKinds -0.5 uneven -2.1 unitDropped -1.3 unitUnknown -2.0 unitUnsaid -0.3 unitsWork +1.7 unsigned -0.6
  unsummedWhole +0.7 unusedWhole +0.4 usedAlike +0.6
whole: always -7.6
`

const ROWS = new Map<string, Map<string, number>>()
for (const [, name = "", entries = ""] of WEIGHTS.matchAll(/^(\S+):(.*(?:\n .*)*)/gm))
  for (const [, part = "", clue = "", weight] of entries.matchAll(/(\.\w\.|)(\S+) (\S+)/g))
    ROWS.set(name + part, (ROWS.get(name + part) ?? new Map<string, number>()).set(clue, Number(weight)))

export const weightOf = (row: string, clues: ReadonlyArray<string>): number => {
  const weights = ROWS.get(row)
  return weights ? clues.reduce((bits, clue) => bits + (weights.get(clue) ?? 0), 0) : 0
}
