/** The German form. Values are the definitions of the words and units, or Python's fractions and datetime. */
import { expect, it } from "vitest"
import { readField, writeField } from "../../src/reference/languages/index.js"
import { calculators } from "../../src/tools/catalogue.js"
import { choicesFor, sent, typedAs } from "./forms.js"

it.each([
  ...[
    "350.000",
    "350 000",
    "350'000",
    "350.000,00",
    "350.000,- €",
    "EUR 350.000",
    "350 Tsd. Euro",
    "350 T€",
    "350 TEUR",
    "0,35 Mio.",
    "350,000.00",
    "３５０．０００",
  ].map((text) => ["amount", text, "350000.00"]),
  ["amount", "1.250.000,5", "1250000.50"],
  ["amount", "1234.56", "1234.56"],
  ["amount", "3,5 Mrd", "3500000000.00"],
  ["amount", "2 Billionen", "2000000000000.00"],
  ...["6,5", "6.5", "6,5 %", "6,5 Prozent"].map((text) => ["rate", text, "6.5"]),
  ["rate", "3,125", "3.125"],
  ["expression", "19 % von 1.200", "228"],
  ["expression", "(1,5 + 2,5) mal 1.000 : 8", "500"],
  ["expression", "Wurzel(2,25)", "1.5"],
  ["expression", "round(1.234,567; 2)", "1234.57"],
  ["expression", "max(1,5, 1,25)", "1.5"],
  ["expression", "max(1,2,3)", "3"],
  ["expression", "0b101 * 1,5e3", "7500"],
  ["sheet", "Miete = 1.200 # 1,5 Zimmer\nMiete * 12", "14400"],
  ["sheet", "a = 1,5; b = 2; a * b", "3"],
  ["sheet", "2 Mio. qm * 10 €/qm", "20000000"],
  ["sheet", "1 Million qm / 500 qm", "2000"],
  ["sheet", "1 1/2 Mio", "1500000"],
  ["sheet", "1.200 € * 3", "3600"],
  ["sheet", "1,859 € * 40", "74.36"],
  ["sheet", "f(x; y) = x * y\nf(1,5; 2)", "3"],
  ["sheet", "f(x) = 2x\nf(1,5)", "3"],
  ["sheet", "sum([1,5; 2,5])", "4"],
  ["sheet", "sum([k for k in 1..1.000])", "500500"],
  ["sheet", "[[1,2],[3,4]]", "[[1, 2], [3, 4]]"],
  ["sheet", "Tage = 3\n2 Tage", "6"],
  ["sheet", "5 Meilen in km", "8.04672"],
  ["sheet", "3 in in cm", "7.62"],
  ["sheet", "5 ft 3 in to cm", "160.02"],
  ["sheet", "20 Grad Celsius in Grad Fahrenheit", "68"],
  ["sheet", "10 Grad Kelvin in °C", "-263.15"],
  ["sheet", "02.07.2025 + 30 Tage", "2025-08-01"],
  ["data", "Name;Wert\nRaum 1.100;1.200\nRaum 2;1.300,5", "2500.5"],
  ["metres", "10 Meilen", "16093.44"],
  ["metres", "5 Fuß 11 Zoll", "1.8034"],
  ["kilograms", "1.500 Gramm", "1.5"],
  ...["500 gr", "500 gr.", "50 dag", "50 dkg", "0,005 dt"].map((text) => ["kilograms", text, "0.5"]),
  ["sheet", "2 EL + 1 TL in ml", "35"],
  ["sheet", "3 Tg in Stunden", "72"],
  ["sheet", "3000 U/min in Hz", "50"],
  ["sheet", "Rm = 4\n2 * Rm", "8"],
  ...["1,5; 2,5", "1,5 2,5", "1,5\n2,5", "1,5, 2,5", "1.5, 2.5", "1,2,3", "1, 2, 3"].map((text) => ["mean", text, "2"]),
  ["mean", "1.200 €\n980 €", "1090"],
  ["mean", "1,234\n2,346", "1.79"],
  ["mean", 'Name,Betrag\nA,"1.200,50"\nB,"3,5"', "602"],
  ["mean", "Name;Wert\nRaum 1b;3\nRaum 2b;4", "3.5"],
  ["transposed", "1,5 2; 3 1.000", "[[1.5, 3], [2, 1000]]"],
  ["equations", "1,5a + 2b = 5\n2b - a = 0", "a = 2, b = 1"],
  ...["02.07.2025", "2.7.2025", "2. Juli 2025", "Mittwoch, 2. Juli 2025", "2025-07-02"].map((text) => [
    "date",
    text,
    "2025-07-02",
  ]),
  ["date", "14. März 2025", "2025-03-14"],
  ["date", "02.07.2025, 14.30 Uhr", "2025-07-02T14:30:00"],
  ["afterNewYear", "1.000 Tage", "2027-09-28"],
  ["afterNewYear", "vor 1 Jahr und 2 Tagen", "2023-12-30"],
  ["duration", "8:00 bis 16:30 mit 30 Minuten Pause", "8:00:00"],
])("reads the %s %j as %s", async (kind, text, result) => {
  expect(await typedAs("de", kind, text)).toMatchObject({ result })
})

it("fills the form with a unit's full name where its symbol would be read as German", () => {
  expect(writeField(calculators.get("convert_units"), "from", "TL", "de")).toBe("teraliter")
  expect(writeField(calculators.get("calculate"), "sheet", "2 EL to L # EL", "de")).toBe("2 exaliter to L # EL")
})

it("reads the names of units in fields of their own", async () => {
  const fields = { value: "37,5", from: "Grad Celsius", to: "Grad Fahrenheit" }
  expect(await sent("de", "convert_units", fields)).toMatchObject({ result: "99.5" })
})

it.each([
  ["amount", "350,000", "350,000", "350000.00", "350.00"],
  ["amount", "1 Billion", "Billion", "1000000000.00", "1000000000000.00"],
  ["amount", "350 T", "T", "350000.00", "350000000000000.00"],
  ["rate", "3.125", "3.125", "3125", "3.125"],
  ["expression", "1.250 + 2.5", "1.250", "1252.5", "3.75"],
  ["expression", "max(1,5)", "1,5", "1.5", "5"],
  ["expression", "round(2.567, 2)", "2.567", "2567", "2.57"],
  ["sheet", "sum([1,2])", "1,2", "1.2", "3"],
  ["sheet", "€2B", "B", "2000000000", "2000000000000"],
  ["sheet", "3 Pfund in kg", "Pfund", "1.36077711", "1.5"],
  ["kilograms", "3 Pfund", "Pfund", "1.36077711", "1.5"],
  ["kilograms", "3 Zentner", "Zentner", "150", "300"],
  ["metres", "3 Rm", "Rm", "3000000000000000000000000000"],
  ["sheet", "2e27 rm in m", "rm", "2"],
  ["expression", "max(0,005,0)", "0,005,0", "0.005", "5"],
  ["mean", "1,05,2", "1,05,2", "1.525", "2.666666666666666666666666666666667"],
  ["mean", "3,50€,4€", "3,50", "3.75", "19"],
  ["sheet", "3 Tsd. Pfund in kg", "Pfund", "1360.77711", "1500"],
  ["mean", "1,2", "1,2", "1.2", "1.5"],
  ["mean", "1.200\n2.5", "1.200", "601.25", "1.85"],
  ["duration", "1.30 Std", "1.30", "1:30:00", "1:18:00"],
])("refuses the %s %j, and offers both readings of %s", async (kind, text, ...choices) => {
  expect(await choicesFor("de", kind, text)).toEqual(choices)
})

it.each([
  ["amount", "3.50.000", "InvalidNumber", 0, 8],
  ["sheet", "[1, 2; 3, 4]", "SyntaxError", 5, 6],
  ["sheet", "[[1,5];[2,5]]", "AmbiguousInput", 2, 5],
  ["transposed", "1,2\n3,4", "AmbiguousInput", 0, 3],
  ["date", "02/07/2025", "AmbiguousInput", 0, 10],
])("refuses the %s %j", async (kind, text, type, start, end) => {
  expect((await typedAs("de", kind, text)).error).toMatchObject({ type, position: { start, end } })
})

it.each([
  ["loan_payment", "principal", "350.000", "So gelesen: `350.000` → 350000 (Tausenderpunkt)."],
  ["date_info", "date", "02.07.2025", "So gelesen: `02.07.2025` → 2. Juli 2025."],
  ["date_info", "date", "14. März 2025", "So gelesen: `14. März 2025` → 2025-03-14."],
  ["loan_payment", "years", "30", undefined],
  ["hash", "text", "1.000,5 Meilen", undefined],
  ["subnet", "cidr", "10.100.200.100/24", undefined],
])("says how it read %s's %s %j", (name, field, text, sentence) => {
  expect(readField(calculators.get(name), field, text, "de").readAs).toBe(sentence)
})
