/** Questions that a calculator answers, as people ask them in German. Model-written. */
export const de: Readonly<Record<string, string>> = {
  ascii_decode: `Was bedeutet 72 97 108 108 111 als Text?`,
  ascii_encode: `Welche Zahl steht für den Buchstaben A?`,
  basic_calculate: `Was ist 348 mal 27? Wie viel ergibt 1000 durch 7?`,
  calculate: `Ein Zug fährt 240 km in 3 Stunden; wie schnell ist er? Was kostet der Strom für ein Gerät, das
    täglich läuft? Was kostet die Fahrt bei 7 Litern Verbrauch?`,
  check_math: `Stimmen die Zahlen in meinem Angebot? Habe ich mich in diesem Absatz verrechnet?`,
  convert_base: `Was ist 255 im Hexadezimalsystem? Wie schreibt man 42 binär?`,
  convert_units: `Wie viele Kilometer sind 10 Meilen? Wie viel sind 70 Grad Fahrenheit? Wie viele cm sind 27 Zoll?`,
  scientific_calculator: `Was ist die Wurzel aus 2 auf 30 Stellen? Wie groß ist der Sinus von 37 Grad?`,
  amortization: `Wie viel schulde ich der Bank nach 10 Jahren noch? Wann bin ich schuldenfrei, wenn ich jedes Jahr
    5.000 € zusätzlich tilge?`,
  bond: `Was ist ein Papier mit 4 % Kupon und 10 Jahren Restlaufzeit wert?`,
  break_even: `Wie viele Tassen muss mein Café im Monat verkaufen, um die Kosten zu decken?`,
  compound_interest: `Was wird aus 10.000 Euro bei 4 % in 20 Jahren? Ich lege jeden Monat 200 € zurück; wie viel
    habe ich am Ende?`,
  depreciation: `Ein Firmenwagen kostet 30.000 € und hält 6 Jahre; wie viel setze ich jährlich ab?`,
  discount: `Die Schuhe kosten 120 € und sind um 25 % herabgesetzt; was zahle ich?`,
  growth_return: `Der Umsatz stieg in 6 Jahren von 2 auf 5 Millionen; wie viel ist das pro Jahr? Wann hat sich
    mein Geld verdoppelt?`,
  inflation: `Was sind 1.000 Euro in 20 Jahren noch wert, wenn die Preise jährlich um 3 % steigen?`,
  irr: `Ich investiere 50.000 € und erhalte über vier Jahre unterschiedliche Rückflüsse; welche Verzinsung ist
    das?`,
  loan_payment: `Ich nehme 300.000 Euro zu 3,8 % für 30 Jahre auf; was zahle ich monatlich? Wie hoch ist die Rate
    für das Auto oder die Wohnung?`,
  margin_markup: `Ich kaufe für 20 € ein und verkaufe für 35 €; wie viel verdiene ich daran?`,
  npv: `Eine Anlage kostet 100.000 € und bringt fünf Jahre lang 30.000 € ein; rechnet sich das bei 8 %? Wann hat
    sie sich amortisiert?`,
  progressive_tax: `Wie viel Steuern zahle ich auf 60.000 Euro Einkommen im Jahr?`,
  rate_convert: `Wie viel sind 1,5 % im Monat aufs Jahr gerechnet?`,
  sales_tax: `Wie viel Steuer steckt in 119 €? Was kostet es mit 19 % obendrauf?`,
  simple_interest: `Ein Kunde zahlt 45 Tage zu spät; wie viel Zinsen darf ich verlangen?`,
  split_amount: `Das Essen kostet 187 € und wir sind zu sechst; was zahlt jeder?`,
  tvm: `Ich will in 25 Jahren 500.000 Euro haben; was muss ich dafür zurücklegen? Wie lange dauert es, bis der
    Dispo abbezahlt ist?`,
  age: `Ich bin am 15. Mai 1990 geboren; wie alt bin ich heute?`,
  business_days: `Wie viele Arbeitstage hat der März? Wann kommt die Ware, wenn sie 10 Werktage braucht?`,
  date_add: `Der Vertrag beginnt am 1. Juni und läuft 18 Monate; wann endet er? Welcher Tag ist 6 Wochen vor dem
    Termin?`,
  date_diff: `Wie viele Tage liegen zwischen dem 3. März und dem 10. Oktober? Wie lange dauert es noch bis zum
    Urlaub?`,
  date_info: `Was für ein Tag war der 9. November 1989? Fällt Weihnachten auf ein Wochenende? In welcher
    Kalenderwoche liegt das Datum?`,
  duration: `Ich habe von 8:15 bis 17:40 Uhr gearbeitet, mit 45 Minuten Pause; wie viele Stunden sind das?`,
  timezone_convert: `Wenn es in Berlin 9 Uhr ist, wie viel Uhr ist es dann in Los Angeles?`,
  combinatorics: `Auf wie viele Arten kann man 5 aus 12 Spielern wählen oder 8 Bücher aufstellen?`,
  fraction: `Was ist 2/3 plus 3/4? Wie viel ist ein Drittel von einem Viertel?`,
  gcd_lcm: `Ein Bus fährt alle 12 Minuten, ein anderer alle 18; wann fahren beide wieder gleichzeitig?`,
  geometry: `Wie viel Wasser passt in einen runden Pool? Wie groß ist ein Zimmer von 4 mal 5 Metern?`,
  linear_system: `Zwei Kaffee und ein Brötchen kosten 7 €, ein Kaffee und drei Brötchen 6 €; was kostet jedes?`,
  percentage: `Was sind 18 % von 250? Die Miete stieg von 800 auf 880 Euro; um wie viel Prozent?`,
  polynomial_roots: `Löse x^2 - 5x + 6 = 0. Wo schneidet die Funktion die x-Achse?`,
  prime: `Ist 7919 prim? Durch welche Zahlen ist 360 teilbar?`,
  ratio: `5 Stifte kosten 8 €; was kosten 12? Das Rezept ist für 4; wie viel Mehl brauche ich für 6?`,
  round_number: `Runde 3,14159 auf zwei Stellen nach dem Komma.`,
  triangle: `Eine 5 m lange Leiter steht 1,5 m vor der Wand; wie hoch reicht sie? Wie lang ist die Diagonale oder
    die dritte Seite?`,
  confidence_interval: `Von 1.000 Befragten sagten 52 % ja; in welchem Bereich liegt der wahre Anteil?`,
  describe: `Was ist der Schnitt dieser Zahlen? Wie stark schwanken die Werte?`,
  distribution: `Wie wahrscheinlich ist achtmal Kopf bei zehn Würfen? Wie groß ist die Chance?`,
  hypothesis_test: `Ist Variante B wirklich besser, oder ist das Zufall? Wirkt das Medikament?`,
  percentile: `Unter welchem Wert liegen 90 % der Messungen?`,
  regression: `Hängen Werbeausgaben und Umsatz zusammen? Welche Gerade passt am besten zu den Punkten?`,
  sample_size: `Wie viele Leute muss ich befragen, damit das Ergebnis repräsentativ ist?`,
  weighted_mean: `Die Klausur zählt 60 % und die Hausarbeit 40 %; welche Endnote ergibt das?`,
  subnet: `Wie viele Geräte passen in ein /26-Netz?`,
  transfer_time: `Wie lange dauert es, 80 GB mit 50 Mbit/s zu laden?`,
  text_count: `Wie viele Wörter oder Zeichen hat dieser Text? Wie oft kommt das e darin vor?`,
  bmi: `Ich bin 1,80 m groß und wiege 90 kg; ist das gesund?`,
  decibel: `Wie laut sind zwei Maschinen mit je 80 dB zusammen?`,
  geo_distance: `Wie weit ist es von Berlin nach München in gerader Linie?`,
  molar_mass: `Wie viel wiegt ein Mol Kochsalz? Wie viel Mol sind 25 g Wasser?`,
  ohms_law: `Wie viel Strom zieht ein Gerät mit 2.000 W an 230 V? Hält die Sicherung?`,
}
