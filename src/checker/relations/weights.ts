/**
 * The weight of each clue, in bits, as scripts/checkerWeights.js fits them. "any" says whether a figure is a result,
 * "operand" and "way" count for every relation, and "spelt" for one that is spelt out. In a relation's own row, a plain
 * clue is of the result, one after .1. or .2. is of that operand, and one after .w. is of the way.
 */
const WEIGHTS = `
any: ,_ +1.0 :_ +0.9 _ -0.7 _) -0.3 _, +0.3 _. +0.8 _at +1.6 _each -0.5 _from +1.1 _in -0.3 _of +1.3 _per +0.8
  _the -0.9 _to +0.3 _units +0.8 _with -1.0 a_ -0.7 about +0.5 add_ +1.6 added -0.3 added_ -0.7 adds_ +1.6 adjusted +0.4
  after-and -0.4 after-at -1.4 after-of -2.1 after-restates +0.7 after-to +0.8 after_ -2.0 against_ -2.0 all_ +1.0
  also_ -2.8 always -6.5 an_ +0.6 and_ -1.3 another_ +0.5 apposed +1.5 around_ -1.2 at_ -1.1 average_ +0.4 bare -0.8
  base -1.4 bill_ +0.4 bound -0.9 cell -1.0 comes_ +1.3 compound +0.4 covers_ +0.2 d_ +1.3 date -2.3 day_ -1.0
  difference +1.7 down +0.5 due_ -1.4 each -0.3 each_ +0.5 elsewhere -0.5 explained -1.7 followsCondition +1.7
  followsLoose +0.9 followsResult +1.9 for_ -0.9 from_ -0.7 given -0.4 gives_ +1.1 gross_ +3.0 has_ -0.3 have_ -0.4
  i_ -0.3 if_ -1.2 in_ -0.4 isAmongGivens -1.4 isEarly -0.6 isFirst -0.9 isLast +1.5 isLate -1.1 isLong +0.8
  isMedium -0.5 isRepeat -1.1 isRound -0.3 isShort -0.9 is_ +1.2 it_ +1.0 leaves_ +1.3 leaving_ +1.0 limit -1.4
  listed -0.3 ll_ +0.8 made_ -1.2 margin +1.1 means_ +1.2 money +0.5 monthly_ +1.3 more_ -0.5 need_ +1.5 needs_ +1.8
  net_ +0.8 new_ -0.9 now_ -0.8 of_ +0.4 on_ -1.0 only_ +0.5 or_ +2.0 order_ +0.4 other_ +2.0 our_ -3.3 out_ +0.4
  payment_ +0.3 per_ +1.9 points +0.2 quiet -4.0 range -1.6 re_ +2.1 remaining_ +2.6 rest +1.3 result +2.7 roughly_ +1.7
  sales_ -1.0 save_ -0.4 saves_ +0.7 should_ +1.2 so +2.9 so_ +0.9 sold_ -0.6 stated +0.4 sum +2.4 takes_ +0.5
  target_ +1.9 tax_ -0.5 than_ -1.4 that_ +2.9 there_ +0.4 therefore_ +1.7 they_ +0.8 this_ +1.0 time -1.8 times +0.8
  to_ -0.7 under_ -1.1 up +0.9 us_ +0.3 value_ -0.2 week_ -0.3 were_ -0.7 which_ -0.4 whole +0.9 will +0.9 will_ +0.5
  with_ -1.5 within_ -2.0 worth_ +0.8 would_ +1.9 x_ +2.5 you_ +1.7 your_ -1.2
bothShares: always -2.9
column: always -0.8 .w.isLast +2.8 .w.passesOver -0.4
complement: always -2.3
compound: always +4.5 stated +0.4 .1.compound +0.6 .1.periodic +0.4 .3.given +1.2 .w.reversed +0.6
conversion: always +1.0 stated +0.8 .1.apposed -0.5 .1.aside -1.1 .w.skips -0.3
decay: always +4.1 .1.down +0.5 .w.tied-loosely +0.2
difference: added -0.8 after-and -0.5 after-list -0.2 after-of -0.2 aside -1.1 bare -0.5 base -1.3 cell -2.7 cost -0.6
  count +0.3 deducted +0.5 difference +2.3 down +1.3 each -0.4 given -0.2 margin +2.8 mean -0.2 prose +0.2 rest +2.6
  so +1.2 stated +0.2 sum -0.6 times -0.4 unit -0.3 up +1.1 whole +2.1 .1.added -0.8 .1.adjusted +0.4 .1.after-and -0.9
  .1.after-at +0.3 .1.after-list -1.4 .1.after-of +1.7 .1.after-restates +1.2 .1.after-to +0.8 .1.aside -0.8
  .1.cell -0.3 .1.deducted -1.0 .1.down +0.6 .1.limit +0.8 .1.range +1.1 .1.rest +0.4 .1.so +0.4 .1.up +0.4
  .2.added -2.0 .2.after-and -1.0 .2.after-at -1.0 .2.after-of -0.5 .2.cost +0.2 .2.count -0.7 .2.deducted +1.6
  .2.difference -1.5 .2.down +0.4 .2.each -1.5 .2.given +0.4 .2.limit +1.0 .2.listed -1.2 .2.quiet -0.2 .2.rest -1.3
  .2.sum +1.2 .2.will +0.5 .2.within +1.1 .w.backwards -1.0 .w.balanced +1.5 .w.descended -1.5 .w.fromLaterResult -1.2
  .w.inOrder +0.3 .w.leaves +0.3 .w.lopsided -1.8 .w.on-difference -1.0 .w.on-product -1.1 .w.on-quotient -0.4
  .w.selfContained -0.9 .w.skips -0.4 .w.stated -0.6 .w.tied-to +1.9 .w.twoKinds -1.1 .w.uneven -0.7 .w.word -0.5
elapsed: always -1.3 .2.time +0.4 .w.balanced +0.7 .w.inOrder +0.7
fall: always -1.4 aside +1.2 difference +1.8 down +1.9 margin +1.8 prose +0.4 result +0.8 so +0.5 stated +0.8
  .1.bare +0.8 .1.prose -0.5 .2.after-of +0.8 .2.down -0.2 .2.explained +0.2 .2.given -0.7 .2.share +0.7 .2.whole +1.1
  .w.lopsided -0.6 .w.on-raised +0.3 .w.oneKind +0.3 .w.oneTopic +0.8 .w.skips -0.5 .w.tied-of +0.7 .w.twoKinds -1.5
  .w.usedAlike +0.6
growthRate: always -1.4
interest: always +0.6 stated -0.8 .1.after-at +0.8 .1.share -0.8 .2.after-of -0.4 .w.reversed +0.6 .w.skips +1.8
  .w.tied-at +1.1
likeOthers: always +4.8 money +1.3 rest -0.6 sum +1.6 .w.passesOver +2.7 .w.selfContained -0.7
lowered: after-to +0.4 always +0.7 count +0.7 difference -0.7 limit +0.6 prose +0.2 rest +1.6 share -0.5 stated -0.5
  unit -0.3 .1.added -0.5 .1.after-at -1.0 .1.down +1.6 .1.net +0.3 .1.points +0.9 .1.prose -0.3 .1.up -1.3
  .2.after-restates +0.6 .2.base -1.6 .2.explained -0.6 .2.given +0.7 .2.limit +0.9 .2.sum -0.3 .w.descended +0.9
  .w.inOrder -1.5 .w.leaves -0.7 .w.lopsided -0.5 .w.oneTopic -0.7 .w.reversed +0.6 .w.tied-loosely +0.5
  .w.together +0.3 .w.uneven -0.5 .w.unitsWork +0.7 .w.usedAlike +1.5
mean: always +1.3 unit +0.7 .1.after-list +0.6 .1.cell +0.8 .w.allFresh +0.3 .w.column +2.1 .w.isMixed -0.4
  .w.list +1.3 .w.selfContained +1.5 .w.stated +0.4 .w.word +1.1
meanOfColumn: always +2.2
multiple: .1.after-of +1.7 .1.limit +1.2 .1.money +1.3 .1.share +0.8 .2.money +1.1 .w.twoNouns +0.8
netColumn: always +5.1
oddColumn: always +3.0 .w.passesOver -0.3 .w.skips -0.5 .w.stretched -0.8
oneMore: about -0.3 always +2.2 count -1.3 money +0.7 result +0.5 share -0.4 so +0.3 sum +2.6 .1.apposed +0.8
  .1.count -0.5 .1.prose +1.0 .1.stated +0.7 .w.allFresh +1.5 .w.even +0.7 .w.possible +0.7 .w.stretched -4.0
  .w.uneven -0.5 .w.unlikely -0.3
oneOther: % +2.2 always +5.2 apposed +2.2 aside +0.6 bare -1.3 count -0.3 difference +0.6 each +2.0 money +2.0
  prose +0.9 will -0.9 .1.bare +0.7 .1.periodic -1.9 .1.share +0.7 .w.blameless +0.4 .w.possible +0.5 .w.sameUnit +0.4
  .w.stated -1.5 .w.stretched -4.5
operand: about -0.9 adjacent +0.6 adjusted -0.5 after-restates -0.4 after-to -0.4 ahead -2.0 always -1.9 apposed -0.4
  base -0.4 beside +0.6 bound -0.4 buried -0.3 difference -0.5 elsewhere +0.4 far -0.7 labelled -0.4 listed -0.9
  mean -0.7 median -0.7 onTopic +0.7 periodic +0.2 quiet -1.1 remarked -1.1 remote -0.9 sum +0.5 summedGiven -0.8
  summedResult -0.8 time +1.8 up -0.4 usedGiven -0.5 whole -0.7 within +0.4 word -1.1
otherShare: always +0.7 .w.oneTopic +1.4
packs: always -4.0 so +1.8 .1.down +0.6 .1.stated +0.6 .w.allFresh +0.7 .w.inOrder +0.6 .w.oneNoun +2.2
  .w.tied-loosely +0.3 .w.twoNouns -0.2
part: about +0.4 after-of -0.8 always +0.9 apposed +1.3 aside +1.5 bare -0.2 deducted +0.6 down -0.8 each -0.9
  explained +0.8 given +0.4 labelled +1.2 mean +1.1 money +0.3 periodic +0.7 rest -1.7 share +0.2 whole -1.2 will +0.6
  .1.added +1.1 .1.after-at -1.4 .1.apposed -1.4 .1.aside -0.5 .1.difference -0.5 .1.explained +1.3 .1.given +0.5
  .1.so -0.5 .1.up -1.0 .2.each +0.6 .2.given +0.9 .2.money +0.5 .2.sum +0.8 .2.up +0.2 .w.allFresh +0.5
  .w.backwards -3.1 .w.descended -0.9 .w.even +0.8 .w.fromLaterResult -1.9 .w.inOrder -0.6 .w.reversed +0.6
  .w.skips -1.1 .w.twoNouns +0.8 .w.uneven -2.1 .w.word -0.8
payment: always +4.8 .1.difference +1.3 .w.allFresh +1.0 .w.reversed +0.8
period: after-restates +0.6 always +1.6 given +0.7 .1.difference +0.7 .1.periodic +1.8 .1.prose -0.8
  .w.selfContained +0.5
points: difference +2.2 margin -0.3 points +2.4 so +0.8 .1.apposed +1.1 .1.difference -0.6 .1.points -0.6 .1.up -0.7
  .2.aside +1.6 .2.stated -0.4 .w.balanced +0.4 .w.unsigned +0.3
product: about +0.7 after-and +0.6 after-list +0.5 after-to +0.3 always +0.8 apposed +1.0 cell +0.9 labelled +1.3
  quiet -2.8 rest -0.7 result -0.3 share -0.4 stated -0.5 .1.about +0.4 .1.added -0.5 .1.after-and +0.5
  .1.after-restates -0.5 .1.always -0.2 .1.bare -0.4 .1.base -0.5 .1.count +0.3 .1.difference +1.2 .1.explained +0.6
  .1.limit +0.3 .1.money -0.6 .1.periodic +0.9 .1.prose +0.3 .1.rest +0.6 .1.share +0.7 .1.so +0.6 .1.stated +0.3
  .1.sum +0.7 .1.times +1.3 .2.after-at +0.8 .2.after-of +0.7 .2.apposed -0.5 .2.aside +0.8 .2.cell -1.2 .2.cost -0.4
  .2.down -0.9 .2.each +0.7 .2.explained +0.5 .2.given +0.6 .2.quiet +0.2 .2.rest -0.8 .2.so -0.8 .2.sum -1.7
  .2.times +1.0 .2.word +0.3 .w.backwards -0.4 .w.balanced -0.8 .w.descended -0.8 .w.explained -1.7
  .w.fromLaterResult -2.7 .w.habit +0.5 .w.leaves -0.5 .w.moneyGained -0.6 .w.on-product +0.5 .w.on-quotient -1.2
  .w.on-sum -0.8 .w.oneKind -1.7 .w.oneTopic +0.6 .w.sameUnit +0.4 .w.selfContained +0.3 .w.skips -0.9 .w.stated -2.8
  .w.stretched +0.6 .w.tied-and -0.3 .w.tied-at +1.9 .w.tied-loosely +0.4 .w.twoKinds +0.3 .w.twoNouns +0.5
  .w.uneven -0.2 .w.unitUnknown -1.1 .w.unitUnsaid -1.0 .w.unitsWork +1.0 .w.word -0.3
products: always -1.6 .w.allFresh +1.9 .w.on-product +0.5 .w.selfContained +1.0
quotient: added -1.0 after-and +0.5 after-list +0.8 after-of -0.9 after-restates +0.4 apposed +1.3 aside -0.6
  bare +0.7 cost +0.7 down -0.6 each +0.8 given -1.7 mean +3.3 rest -1.3 so +0.5 stated +0.3 sum -0.8 times +2.6
  will +0.8 .1.about -0.9 .1.adjusted -0.6 .1.after-restates -0.8 .1.after-to +1.3 .1.base -0.4 .1.cell -0.7
  .1.down +0.5 .1.explained +1.2 .1.given +0.7 .1.labelled -0.5 .1.money -0.4 .1.net +0.3 .1.points +0.6 .1.prose -0.5
  .1.rest +0.7 .1.so +0.5 .1.sum +0.6 .1.up +0.8 .1.whole -0.7 .2.after-and -0.9 .2.after-of +1.9 .2.after-to +1.3
  .2.always +0.4 .2.base +1.1 .2.difference +0.7 .2.down -0.8 .2.each +0.4 .2.listed -0.2 .2.periodic +0.6 .2.prose +0.5
  .2.quiet -1.6 .2.stated -0.7 .2.times -0.5 .2.unit -0.5 .2.will -0.9 .2.word -0.6 .w.allFresh +0.6 .w.backwards -2.3
  .w.balanced -1.0 .w.descended -1.3 .w.direct +0.9 .w.explained -0.9 .w.habit +0.5 .w.hedged +0.5 .w.on-difference +0.4
  .w.on-product -1.1 .w.on-sum -0.4 .w.oneNoun +0.2 .w.per +1.1 .w.reversed -0.8 .w.sameUnit +0.3 .w.stretched +0.4
  .w.thousands -2.2 .w.tied-and -0.2 .w.tied-loosely +0.3 .w.together -0.4 .w.uneven -1.2 .w.unitUnknown -1.2
  .w.unitUnsaid +0.4 .w.unitsWork +1.0
raised: adjusted +1.3 after-to +1.0 down +0.7 each -1.5 given +0.5 rest -0.5 result +0.8 .1.added +3.0
  .1.after-restates -1.0 .1.always -0.3 .1.apposed -1.2 .1.difference +0.5 .1.down -1.8 .1.given +0.6 .1.periodic +1.4
  .1.rest +1.8 .1.share -1.6 .1.up +1.3 .1.will +0.4 .2.adjusted +1.1 .2.after-of -1.4 .2.base +0.5 .2.stated +0.3
  .2.sum +0.5 .w.backwards -0.9 .w.descended +0.5 .w.even +0.4 .w.habit +0.9 .w.inOrder -0.7 .w.oneTopic -0.8
  .w.passesOver -0.3 .w.tied-loosely +0.6 .w.together -0.6 .w.uneven -0.8 .w.usedAlike +1.0 .w.word +1.0
range: always -2.2 count -1.0 .1.after-list +1.3 .1.unit +0.3 .w.isOneSentence +0.2 .w.list +0.7
remainder: after-and +0.9 always -1.8 bare -1.4 count +0.2 rest +2.7 so +0.3 .1.added +0.5 .1.after-and +1.8
  .1.given -0.4 .1.share -0.4 .w.cut +0.8 .w.isMixed -0.7 .w.isOneSentence -1.2 .w.list -0.7 .w.passesOver -1.4
  .w.skips +0.5 .w.unsummedWhole +0.5
repeat: always +3.0 .w.passesOver +0.9
restOfColumn: always -1.7 rest +0.5 .w.isBarePair +0.4
rise: after-restates +0.6 always -0.5 apposed +1.0 difference +1.7 each -0.5 periodic -1.2 points -0.5 up +4.0
  will -0.6 .1.limit +1.8 .1.will -0.3 .2.cell +1.7 .2.rest +0.8 .2.sum +1.1 .w.backwards +1.6 .w.balanced +0.7
  .w.even -0.4 .w.hedged +0.3 .w.oneTopic +0.6 .w.selfContained -0.7 .w.tied-loosely +0.4
share: % +0.3 added -1.1 after-restates +1.2 always +0.7 apposed +1.5 aside +0.8 bare -1.3 difference -2.1 down -1.5
  given -0.8 limit -0.3 share +1.4 so +0.5 stated -0.3 up -1.1 .1.added -2.3 .1.after-and -0.7 .1.after-to -0.5
  .1.apposed -1.3 .1.bare +0.9 .1.cost -0.6 .1.count +0.6 .1.down +0.6 .1.each -0.3 .1.explained +1.7 .1.given -0.8
  .1.limit -0.5 .1.result +0.5 .1.sum +1.1 .1.up +0.8 .1.whole -0.6 .2.after-of +1.7 .2.apposed +1.1 .2.base +0.8
  .2.cell +0.6 .2.count +1.1 .2.limit +1.0 .2.result -0.8 .2.share +1.0 .2.sum +0.9 .2.whole +1.5 .2.will -0.5
  .w.allFresh -0.4 .w.backwards -0.5 .w.blameless -1.0 .w.descended +1.7 .w.even +0.5 .w.explained +0.8 .w.hedged +0.7
  .w.leaves -0.7 .w.on-product -0.7 .w.oneKind +1.3 .w.oneTopic +0.6 .w.passesOver +0.7 .w.selfContained +0.4
  .w.skips -0.8 .w.stated -1.9 .w.tied-and -0.9 .w.together -0.7 .w.twoKinds -1.3 .w.unsigned -1.2 .w.usedAlike -1.5
shareOfBoth: always -1.8 apposed -0.3 cell -0.7 share +0.5 stated +0.6 .1.bare +0.7 .1.cell +1.0 .1.given -0.4
  .1.limit +1.0 .1.money -0.8 .1.rest +1.8 .2.after-and +2.3 .2.bare +0.3 .2.cell +1.7 .2.cost +2.6 .2.given -0.5
  .2.money -0.7 .2.prose -0.4 .2.stated +0.6 .2.unit -0.6 .w.descended +1.3 .w.habit +1.1 .w.lopsided -0.9
  .w.oneNoun -0.6 .w.oneTopic +0.5 .w.reversed -0.2 .w.skips +1.5 .w.tied-loosely -0.7 .w.usedAlike +0.8
spelt: after-restates +2.5 always +3.2 apposed +1.6 aside +0.5 bold +0.8 cell -0.5 isBarePair -4.1 isBorneOut +1.8
  isRemarked -3.8 isSection -1.0 money +1.0 points +1.2 prose +1.2 stated +1.5 will -1.8
spread: always -3.3
stacked: always -5.3
sum: adjusted -0.8 after-and -0.4 after-at +1.2 after-of +1.3 always -0.7 aside -0.9 cell -2.9 difference -0.8
  explained -0.6 periodic +0.7 prose +0.4 rest -1.4 result +0.7 so +0.9 stated +0.2 sum +2.4 whole +2.0 will +0.5
  .1.after-at -1.5 .1.after-restates +0.7 .1.after-to +0.4 .1.always -0.2 .1.apposed +0.3 .1.count -0.6 .1.deducted -0.9
  .1.each -0.3 .1.given -1.0 .1.limit -0.7 .1.sum -0.6 .1.unit -0.6 .1.up +0.8 .2.about -1.0 .2.added +2.6
  .2.after-at -1.2 .2.after-of -0.9 .2.apposed +0.5 .2.aside +0.7 .2.bound +1.6 .2.cell -0.7 .2.cost -0.9 .2.each -0.9
  .2.explained -0.3 .2.limit -0.6 .2.listed -1.2 .2.sum -0.7 .2.unit -0.7 .2.will -0.9 .w.backwards -1.5
  .w.descended -0.8 .w.even +0.4 .w.habit -0.5 .w.leaves -0.5 .w.lopsided -1.9 .w.on-lowered +0.8 .w.on-sum +0.8
  .w.oneNoun -0.5 .w.oneTopic +0.6 .w.passesOver -0.9 .w.sameUnit +0.4 .w.selfContained -0.5 .w.stated +1.5
  .w.tied-and +0.8 .w.tied-list +0.8 .w.twoKinds -0.3 .w.unitUnsaid -1.0
total: adjusted -0.4 after-and -1.1 after-list -0.9 always -1.9 apposed -0.5 aside -0.7 bare -2.3 cost +1.2
  elsewhere +0.6 given +0.4 quiet -0.7 rest -1.9 sum +2.8 will -0.3 .1.% -1.0 .1.after-and +0.7 .1.after-at -0.3
  .1.after-restates -0.3 .1.apposed +1.0 .1.aside +1.2 .1.cell +1.2 .1.count -1.0 .1.each -0.8 .1.given -0.6
  .1.labelled +0.5 .1.listed -0.7 .1.quiet -1.2 .1.so -0.6 .1.sum -1.7 .w.allFresh +0.8 .w.allWhole +0.6 .w.column +1.3
  .w.cut -0.5 .w.isOneSentence +0.6 .w.stated -1.1 .w.uneven -0.9
unknown: % +0.4 ,_ -0.3 _ +1.0 _, +0.4 _. -0.6 _before -0.5 _for +0.8 _of +0.5 _per -0.6 about +0.8 added +0.6
  adds_ +0.9 after-restates +0.9 after-to -1.8 after_ +0.3 apposed -0.3 as_ +1.2 bare +0.7 bound -0.6 by_ -0.6 cell +1.2
  costs_ +0.7 count +0.6 date -1.2 deducted -0.9 down +0.3 each +0.6 explained +0.7 followsCondition -0.3
  followsLoose +1.3 followsResult -0.5 gross_ -0.4 has_ +1.4 in_ -0.9 isAmongGivens +2.7 isLate +2.3 isNewKind -0.8
  isShort +0.6 is_ +0.8 its_ +0.6 listed +0.6 money -0.4 on_ -0.6 only_ +0.4 pay_ -0.6 points +1.8 quiet +2.6 save_ +1.4
  so -1.2 so_ -1.0 takes_ +0.3 this_ +2.7 time -0.6 times +1.0 took_ +1.3 up_ -0.8 ve_ +1.8 which_ -0.2 whole +0.6
  will -0.5 worth_ -0.6 x_ -0.9 you_ -0.7
unlowered: always -3.0
unraised: always -4.0
unsaid: after-at -1.8 after-restates +0.6 always -3.0 apposed +2.1 count -1.7 difference -0.3 each +1.2 labelled +1.6
  money +1.0 periodic +1.2 result +2.5 so +1.2 stated +0.3 unit -0.2 will +2.0 .1.always -0.2 .1.difference +0.7
  .1.each +1.9 .1.labelled -0.9 .1.money +1.1 .1.periodic +0.8 .1.prose -1.4 .1.share +1.4 .1.stated -1.0 .1.sum +1.7
  .1.will +0.4 .w.allFresh +1.1 .w.direct -0.5 .w.leaves +0.8 .w.passesOver -1.2 .w.stretched -2.9 .w.uneven -2.0
  .w.word +2.8
way: allFresh +0.5 allWhole +0.3 backwards -2.3 balanced +0.7 blameless +0.7 column +2.9 cut -0.4 descended -0.9
  direct +0.8 even +0.5 explained -3.2 fromLaterResult -6.1 hedged +1.0 inOrder +0.2 isBarePair +0.3 isBorneOut +0.8
  isLast +1.7 isMixed -1.5 isOneSentence +1.0 list +2.1 moneyGained -2.7 on-difference -1.6 on-lowered -0.7 on-part -1.4
  on-product -0.8 on-quotient -2.0 on-sum -0.6 oneNoun +0.8 otherUnit -1.8 passesOver -0.7 possible +0.8 reversed +0.3
  sameUnit +0.6 skips -0.8 stated -1.4 stretched -3.5 thousands -2.9 tied-at +0.4 tied-loosely +0.5 tied-of +0.5
  tied-restates -3.6 uneven -1.8 unitDropped -3.1 unitUnknown -1.1 unitUnsaid -0.3 unitsWork +1.2 unsummed +0.5
  unsummedWhole +0.5 unusedWhole +0.5 usedAlike +0.4 word +0.5
whole: always -1.0 share -1.3 .2.stated +0.9 .w.inOrder -0.9 .w.oneTopic -0.7 .w.reversed +0.6 .w.sameUnit +0.4
  .w.selfContained -1.8 .w.together -2.3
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
