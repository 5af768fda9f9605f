/** Questions that a calculator answers, as people ask them in German. Model-written. */
export const de: Readonly<Record<string, string>> = {
  basic_calculate: `Was ist 348 mal 27? Wie viel ergibt 1000 durch 7?`,
  calculate: `Ein Zug fährt 240 km in 3 Stunden; wie schnell ist er? Was kostet der Strom für ein Gerät, das
    täglich läuft? Was kostet die Fahrt bei 7 Litern Verbrauch?`,
  convert_units: `Wie viele Kilometer sind 10 Meilen? Wie viel sind 70 Grad Fahrenheit? Wie viele cm sind 27 Zoll?`,
  amortization: `Wie viel schulde ich der Bank nach 10 Jahren noch? Wann bin ich schuldenfrei, wenn ich jedes Jahr
    5.000 € zusätzlich tilge?`,
  break_even: `Wie viele Tassen muss mein Café im Monat verkaufen, um die Kosten zu decken?`,
  compound_interest: `Was wird aus 10.000 Euro bei 4 % in 20 Jahren? Ich lege jeden Monat 200 € zurück; wie viel
    habe ich am Ende?`,
  depreciation: `Ein Firmenwagen kostet 30.000 € und hält 6 Jahre; wie viel setze ich jährlich ab?`,
  discount: `Die Schuhe kosten 120 € und sind um 25 % herabgesetzt; was zahle ich?`,
  growth_return: `Der Umsatz stieg in 6 Jahren von 2 auf 5 Millionen; wie viel ist das pro Jahr? Wann hat sich
    mein Geld verdoppelt?`,
  inflation: `Was sind 1.000 Euro in 20 Jahren noch wert, wenn die Preise jährlich um 3 % steigen?`,
  loan_payment: `Ich nehme 300.000 Euro zu 3,8 % für 30 Jahre auf; was zahle ich monatlich? Wie hoch ist die Rate
    für das Auto oder die Wohnung?`,
  margin_markup: `Ich kaufe für 20 € ein und verkaufe für 35 €; wie viel verdiene ich daran?`,
  progressive_tax: `Wie viel Steuern zahle ich auf 60.000 Euro Einkommen im Jahr?`,
  sales_tax: `Wie viel Steuer steckt in 119 €? Was kostet es mit 19 % obendrauf?`,
  split_amount: `Das Essen kostet 187 € und wir sind zu sechst; was zahlt jeder?`,
  tvm: `Ich will in 25 Jahren 500.000 Euro haben; was muss ich dafür zurücklegen? Wie lange dauert es, bis der
    Dispo abbezahlt ist?`,
  age: `Ich bin am 15. Mai 1990 geboren; wie alt bin ich heute?`,
  date_add: `Der Vertrag beginnt am 1. Juni und läuft 18 Monate; wann endet er? Welcher Tag ist 6 Wochen vor dem
    Termin?`,
  date_diff: `Wie viele Tage liegen zwischen dem 3. März und dem 10. Oktober? Wie lange dauert es noch bis zum
    Urlaub?`,
  duration: `Ich habe von 8:15 bis 17:40 Uhr gearbeitet, mit 45 Minuten Pause; wie viele Stunden sind das?`,
  timezone_convert: `Wenn es in Berlin 9 Uhr ist, wie viel Uhr ist es dann in Los Angeles?`,
  combinatorics: `Auf wie viele Arten kann man 5 aus 12 Spielern wählen oder 8 Bücher aufstellen?`,
  geometry: `Wie viel Wasser passt in einen runden Pool? Wie groß ist ein Zimmer von 4 mal 5 Metern?`,
  percentage: `Was sind 18 % von 250? Die Miete stieg von 800 auf 880 Euro; um wie viel Prozent?`,
  ratio: `5 Stifte kosten 8 €; was kosten 12? Das Rezept ist für 4; wie viel Mehl brauche ich für 6?`,
  describe: `Was ist der Schnitt dieser Zahlen? Wie stark schwanken die Werte?`,
  distribution: `Wie wahrscheinlich ist achtmal Kopf bei zehn Würfen? Wie groß ist die Chance?`,
  hypothesis_test: `Ist Variante B wirklich besser, oder ist das Zufall? Wirkt das Medikament?`,
  bmi: `Ich bin 1,80 m groß und wiege 90 kg; ist das gesund?`,
}
