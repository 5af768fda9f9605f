/**
 * The English of the sentences that have keys. The pages translate each by its key and the order of its values, so the
 * wording is free to change. A sentence that no page translates needs no key, and stays where it is raised.
 */
/* eslint-disable @typescript-eslint/no-unused-vars -- A value whose name starts with _ is for the pages alone. */
import { grouped } from "./limits.js"
import { quote } from "./quoting.js"

export const messages = {
  missing: (field: string) => `${field} is missing.`,
  needed: (field: string, when: string) => `${field} is needed ${when}.`,
  unused: (field: string, when: string) => `${field} has no meaning ${when}.`,
  oneNeeded: (fields: ReadonlyArray<string>) => `One of ${fields.join(", ")} is needed.`,
  bothGiven: (field: string, other: string) => `${field} and ${other} cannot both be given.`,
  isBefore: (field: string, other: string) => `${field} is before ${other}.`,
  unpaired: (field: string, count: number, other: string, sent: number) =>
    `${field} has ${count} item${count === 1 ? "" : "s"} and ${other} has ${sent}.`,
  unpairedPredictors: (rows: number, columns: number, count: number) =>
    `predictors has ${rows} by ${columns} values, and y has ${count}.`,
  noTerm: "The term is missing.",
  brokenTerm: (count: string) => `The term makes ${count} payments, and must make a whole number above zero.`,
  termTwice: "years and months give the same length of time, so they could be one term or two to add.",
  emptyExpression: "The expression is empty.",
  earlyEnd: "The expression ends where a value is needed.",
  unclosed: "This bracket is never closed.",
  unopened: "This closing bracket has no opening partner.",
  divisionByZero: "Division by zero.",
  notANumber: (text: string) => `${quote(text)} is not a number.`,
  unknownFunction: (name: string) => `${quote(name)} is not a known function or constant.`,
  notDefined: (name: string) => `${quote(name)} is not defined.`,
  stray: (text: string) => `${quote(text)} is not part of an expression.`,
  notAUnit: (word: string) => `${quote(word)} is not a unit.`,
  unknownUnit: (word: string, remark: string) => `${quote(word)} is not a known unit.${remark}`,
  notConvertible: (from: string, fromKind: string, to: string, toKind: string) =>
    `${quote(from)} (${fromKind}) cannot be converted to ${quote(to)} (${toKind}).`,
  notAddable: (a: string, b: string, _unit: string, _other: string) => `Cannot add ${a} and ${b}.`,
  noUnit: "This number has no unit.",
  noSuchDate: (text: string, flaw: string) => `${quote(text)} is not a date: ${flaw}.`,
  notADate: (text: string, remark: string) => `${quote(text)} is not a date with a year, a month and a day.${remark}`,
  shortYear: (text: string) => `${quote(text)} does not give its year in full.`,
  dayOrMonthFirst: (text: string) => `${quote(text)} could have the day first or the month first.`,
  notAZone: (text: string) => `${quote(text)} is not a time zone.`,
  notATime: (text: string) => `${quote(text)} is not a time of day.`,
  notADuration: (text: string) => `${quote(text)} is not a length of time.`,
  rangeOrArithmetic: (text: string) => `${quote(text)} could be a range, a date or a code, or arithmetic.`,
  notWhole: (sent: string) => `Expected a whole number, not ${sent}.`,
  outOfRange: (kind: string, range: string, sent: string) => `Expected ${kind} ${range}, not ${sent}.`,
  above: (bound: string) => `above ${bound}`,
  min: (bound: string) => `of at least ${bound}`,
  below: (bound: string) => `below ${bound}`,
  max: (bound: string) => `of at most ${bound}`,
  and: (first: string, second: string) => `${first} and ${second}`,
  notAnOption: (wanted: string, sent: string) => `Expected ${wanted}, not ${sent}.`,
  pastMaximum: (most: number) => `The most that this argument takes is ${grouped(most)}.`,
  notAnArgument: (name: string) => `${quote(name)} is not an argument of this tool.`,
  shortList: (fewest: number, count: number) =>
    `The list needs at least ${fewest} value${fewest === 1 ? "" : "s"}, and has ${count}.`,
  inItem: (item: number, sentence: string) => `Item ${item}: ${sentence}`,
  inCell: (row: number, column: number, sentence: string) => `Row ${row}, column ${column}: ${sentence}`,
  inGroup: (group: number, item: number, sentence: string) => `Group ${group}, item ${item}: ${sentence}`,
  onLine: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
  whichColumn: (count: number, names: string) => `The table has ${count} columns that could be meant: ${names}.`,
  commaInDoubt: "This comma could be part of one number or separate two.",
  spaceInDoubt: "This space could be part of one number or separate two.",
  negativeBase: "This power or root of a negative number is not a real number.",
  logOfZero: "The logarithm of zero is undefined.",
  tooMuchWork: "This calculation needs more work than one call may do.",
  bracketsAsMinus: "A number in brackets was read as negative.",
  decimalComma: "The comma was read as a decimal comma.",
  smallRate: "A rate between 0 and 1 was read as less than 1%. If it is a fraction, multiply it by 100: 0.065 is 6.5%.",
  headingSkipped: (line: string) => `The line ${quote(line)} was skipped as a heading.`,
  columnTaken: (name: string) => `The list is column ${name}. The other columns were left out.`,
  blanksSkipped: "Blank cells and empty lines were skipped, not read as 0.",
  moreRows: (total: string, next: string, shown: string) => `${shown}. For more, set offset to ${next}.`,
  noHolidays: "No public holidays were taken off. List any in holidays.",
  sharesRounded: "The amount does not divide exactly, so some shares were rounded up and the rest down.",
  unitsRoundedUp: "The units were rounded up to a whole number.",
  yearOf365: "A year was counted as 365 days. Set basis for another day count.",
  sizeOfEachGroup: "The result is the size of each of the two groups.",
  weightsAsShares: "The weights do not add up to 1, so each was taken as a share of their total.",
  hoursAndMinutes: "A duration such as 1:30 was read as hours and minutes. For minutes and seconds, write 0:01:30.",
  breaksTakenOff: "Breaks were taken off.",
  readAsUtc: "The time was read as UTC. Set time_zone if it is local.",
  inKilograms: "The weight was read in kilograms.",
  inCentimetres: "The height was read in centimetres.",
  didYouMean: (name: string, advice: string) => `Did you mean \`${name}\`? ${advice}`,
  didYouMeanAny: (offers: ReadonlyArray<string>) => `Did you mean ${offers.join(" or ")}?`,
  claimsWrong: (wrong: number, checked: number) => `${wrong} of ${checked} claims ${wrong === 1 ? "is" : "are"} wrong`,
  claimWrong: (wrong: number) => `${wrong} of 1 claim is wrong`,
  noClaims: "No claim could be checked",
  firstWrongListed: (listed: number, _all: number) => `Only the first ${listed} wrong claims are listed.`,
  checkerScope: "Only the arithmetic that is written out was checked, not the reasoning or the facts.",
  percentAsHundredths: "% was read as percent: hundredths.",
  scaleWord: (word: string, factor: string) => `${word} after a number was read as times ${factor}.`,
  usualUnit: (name: string, meaning: string, others: string, remark: string) =>
    `${name} was read as ${meaning}. ${remark}For another, write ${others}.`,
  commasSeparate: (what: string) =>
    `A comma before three digits was read as separating ${what}, not as grouping digits.`,
  reciprocalUnits: "These units are reciprocal: more of one is less of the other.",
  wrapped: (type: string) => `A value did not fit ${type}, and wrapped around.`,
  zoneRules: (version: string) => `Time zone rules are from the IANA database, version ${version}.`,
  clocksChangeBetween: (zone: string) => `The clocks change in ${zone} between start and end.`,
  clocksChangeOnTheWay: (zone: string) =>
    `The clocks change in ${zone} on the way. Days keep the time on the clock, and hours do not.`,
  lastDayUsed: (month: string, day: number) => `${month} has no day ${day}, so its last day was used.`,
  leapBirthday:
    "In years with no 29 February, the birthday was taken as 28 February. leap_birthday can make it 1 March.",
  twoTriangles: "Two triangles have these parts. details.second_solution is the other.",
  noYates: "Yates's continuity correction was not applied. For it, set continuity_correction to true.",
  extrapolated: "predict is outside the data, so the prediction assumes that the fit holds there.",
  slopeNotPrediction: (y: string) => `The result is the slope. The predicted y, about ${y}, is details.prediction.`,
  evenPayback: "Payback takes a period's flow to arrive evenly through it. If flows come at period ends, round it up.",
  noOverhead: "No protocol overhead was allowed for. efficiency_percent sets it.",
  addedByPower: "The sources were taken as independent, and added by power.",
  ibanScope:
    "Only the IBAN's length and check digits were checked, not the national format of its bank code and account.",
} satisfies Record<string, string | ((...values: never[]) => string)>

export type MessageKey = keyof typeof messages

export type ValuesOf<Key extends MessageKey> = (typeof messages)[Key] extends (...values: infer Values) => string
  ? Values
  : []
