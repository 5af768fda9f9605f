// Expected values are from GNU units.
import { describe } from "vitest"
import { noted, refusals, sheets } from "./support.js"

describe("a unit or a variable", () => {
  sheets([
    ["m = 10 kg\nv = 10 m/s\n0.5*m*v^2 to J", "500 J"],
    ["m = 2 kg\n40 mL/kg * m", "80 mL"],
    [
      "h = 1; m = 1; g = 1; K = 1; s = 1\n[1 km/h, 1 N/m, 1 g/mol, 1 J/(g*K), 1 m/s^2, $1/h]",
      "[1 km/h, 1 N/m, 1 g/mol, 1 J/(g*K), 1 m/s^2, 1 USD/h]",
    ],
    ["weight = 70 kg\nweight/kg", "70"],
    ["42000 / s * 2 s", "84000"],
    ["1500 / (m^2 * s) * 1 m^2 * 1 min", "90000"],
    ["x = 5\nx km to m", "5000 m"],
    ["v = 36 km/h\nv / (m/s)", "10"],
    ["2 fl oz + 1 US gallon to fl oz", "130 fl oz"],
    ["60 miles per hour * 30 minutes", "30 miles"],
    ["3 kg m/s^2 to N", "3 N"],
    ["2 m3 to L", "2000 L"],
    ["5 uL + 3 ul", "8 uL"],
    ["0.5 M * 20 mL to mol", "0.01 mol"],
    ["12400 req/s * 185 ms", "2294"],
    ["2 min(3, 4)", "6"],
  ])
  noted([["L = 3 m\nL * 2 L", "6 m*L", "not the variable"]])
  refusals([
    ["t = 3 s\n9.81 m/s^2*«t»", "AmbiguousInput", "`9.81 m/s^2 * t`"],
    ["t = 3 s\n100 m/«t»", "AmbiguousInput", "`100 m/tonne`"],
    ["g = 9.8; h = 2\n2 «g» h", "AmbiguousInput", "`2 * g h`"],
    ["m = 2\n2«m»", "AmbiguousInput", "`2 * m`"],
    ["a = 1; b = 2; h = 3\n(a + b) «h»", "AmbiguousInput", "`(a + b) * h`"],
    ["m = 2; v = 3\n0.5 «m»*v^2", "AmbiguousInput"],
    ["g = 9.8 m/s^2\n700 N/«g»", "AmbiguousInput"],
    ["A = 2 m^2\n100 N/«A»", "AmbiguousInput"],
    ["months = 12\n$5000/«months»", "AmbiguousInput"],
    ["f(m) = 3 «m»\nf(1)", "AmbiguousInput"],
    ["dT = 2\n5 «dT»", "AmbiguousInput"],
    ["2 kg*«g»", "UnknownName", "const.g"],
    ["x = 2\n1 / (x * «m»)", "UnknownName"],
    ["8.314 J/mol*«K»", "AmbiguousInput", "`8.314 J/(mol*K)`"],
    ["d = 6; t = 2\nd / «t hours»", "AmbiguousInput"],
    ["v = 2 m/s\nv / «km»/h", "AmbiguousInput", "(km/h)"],
    ["5 m «^» 2", "AmbiguousInput"],
    ["5 «widgets» * 3", "UnknownUnit"],
    ["5 m to «furlongz»", "UnknownUnit"],
    ["5 km «in» miles", "SyntaxError", "`5 km to miles`"],
    ["x = 5 km\nx «in» miles", "SyntaxError", "`x to miles`"],
    ["a = 2 cm\n«(a + a) mm»", "AmbiguousInput", "to mm"],
  ])
})

describe("quantities", () => {
  sheets([
    ["400 mg / 5 mL", "80 mg/mL"],
    ["3/4 cup * 2", "1.5 cup"],
    ["10^3 m + 1 km", "2000 m"],
    ["-5 ft 6 in * 2 to in", "-132 in"],
    ["5'6\" to cm", "167.64 cm"],
    ["40° 26' 42\" to deg", "40.445 deg"],
    ["1 m + 50 cm", "1.5 m"],
    ["2 ft * 6 in", "1 ft^2"],
    ["1 km / 250 m", "4"],
    ["45 mg/kg * 20 kg", "900 mg"],
    ["5 mg/kg/day * 3 day", "15 mg/kg"],
    ["1000 kg/m^3 * 2 L", "2 kg"],
    ["1.5 kW * 3 h * $0.15/kWh", "0.675 USD"],
    ["60 mph * 30 min", "30 mi"],
    ["500 GB / 100 Mbps", "40000 s"],
    ["sqrt(2 kg / (8 N/m))", "0.5 s"],
    ["sqrt(4 m) * 3 m^(1/2)", "6 m"],
    ["5 L / 80 km to L/100km", "6.25 L/(100*km)"],
    ["120 / min to 1/s", "2 1/s"],
    ["310 lb*ft * 4500 rpm to hp", "265.60737889441 hp"],
    ["400 km / 20 L to L/100km", "5 L/(100*km)"],
    ["500 calories * 3", "1500 calories"],
    ["1025 kg m-3 * 2 m^3", "2050 kg"],
    ["5 m-3 cm", "4.97 m"],
    ["x = 1 m\n5 m-3*x", "2 m"],
    ["3725 s to h:m:s", "1 h 2 m 5 s"],
    ["12.51 deg to ° ' \"", "12° 30' 36\""],
    ["3725 s to h min s", "1 h 2 min 5 s"],
    ["167.64 cm to ft in", "5 ft 6 in"],
    ["2 N * 3 m to ft lbf to N*m", "6 N*m"],
    ["total = 0\ntotal + 5 kg > 0", "true"],
    ["100 min // 1 h + 100 min mod 1 h / 1 min", "41"],
  ])
  refusals([
    ["a = 5 m\nb = 3 s\n«a + b»", "IncompatibleUnits"],
    ["«5 m + 2»", "IncompatibleUnits"],
    ["«5 m to s»", "IncompatibleUnits"],
    ["«5 min/km to km/h»", "IncompatibleUnits", "1/x"],
    ["«5 lb to N»", "IncompatibleUnits", "lbf"],
    ["«5 ft*lb + 1 N*m»", "IncompatibleUnits", "lbf"],
    ["«500 calories to kJ»", "AmbiguousInput", "food calorie"],
    ["«500 calories + 1 kcal»", "AmbiguousInput", "food calorie"],
    ["«5 ML / 1 L»", "AmbiguousInput", "milliliter"],
    ["3000 frames / 25 «fps»", "AmbiguousInput", "`3000 frames / 25 Hz`"],
    ["t = 2 s\n0.5 s«-»1 * t", "AmbiguousInput", "`0.5 s^-1 * t`"],
    ["m = 3\n2 «m»-1", "AmbiguousInput"],
    ["5 feet «and» 6 inches", "AmbiguousInput", "`5 feet  6 inches`"],
    ["5 ft 11 «inhces»", "SyntaxError", "`5 ft 11 inches`"],
    ["5 ft «11»", "SyntaxError", "no unit"],
    ["5 feet «squared»", "AmbiguousInput"],
    ["«30 deg to %»", "IncompatibleUnits", "tangent"],
    ["«1200 rpm to 1/min»", "AmbiguousInput", "2π"],
    ["«-500 °C to K»", "DomainError", "absolute zero"],
    ["«3 N to kg»", "IncompatibleUnits", "kgf"],
    ["«2^(3 s)»", "IncompatibleUnits"],
    ["«(2 m)^pi»", "IncompatibleUnits"],
    ["exp(«2 m»)", "IncompatibleUnits"],
    ["«max(1 m, 1 s)»", "IncompatibleUnits"],
    ["1 m to «in ft»", "IncompatibleUnits"],
    ["1/2.5 «ms»", "AmbiguousInput", "`1/(2.5 ms)`"],
  ])
})

describe("angles", () => {
  sheets([
    ["sin(30 deg) + cos(60°)", "1"],
    ["30 deg * 2", "60 deg"],
    ["2 m * 90 deg / pi", "1 m"],
    ["acos(0.5) to deg", "60 deg"],
    ["degrees(90 deg) + radians(90 deg) / radians(90)", "91"],
    ["theta = 30\nsin(theta°)", "0.5"],
    ["f = 50 Hz\n(2*pi*f to rad/s) / pi", "100 1/s"],
    ["w = 100*pi rad/s\nw / (2*pi) to Hz", "50 Hz"],
    ["1 kW / (30 rpm) * pi to N*m", "1000 N*m"],
  ])
  noted([
    ["1800 rpm to Hz", "30 Hz", "revolution"],
    ["50 Hz to rpm", "3000 rpm", "revolution"],
    ["1800 rpm to rad/s", "188.495559215388 rad/s", "2π"],
    ["cos(60)", "-0.952412980415156", "radians"],
  ])
  refusals([
    ["theta = 30 deg\n«90 - theta»", "AmbiguousInput"],
    ["theta = 60\nsin(theta/«2 deg»)", "AmbiguousInput", "(theta/2) deg"],
    ["D = 0.1 m; n = 1200 rpm\n«pi * D * n»", "AmbiguousInput", "twice"],
  ])
})

describe("temperatures", () => {
  sheets([
    ["-40 °C to °F", "-40 °F"],
    ["300 K to degC", "26.85 degC"],
    ["80 degF - 62 degF to K", "10 K"],
    ["30 °C - 20 °C to °F", "18 Δ°F"],
    ["20 °C + 9 Δ°F + 5 K", "30 °C"],
    ["5 K + 20 °C", "25 °C"],
    ["300 K - 20 °C", "6.85 K"],
    ["15 °C - 6.5 K/km * 2 km", "2 °C"],
    ["4.18 J/g°C * 10 g * (30 °C - 20 °C)", "418 J"],
    ["418 J / (4.18 J/(g*degC) * 10 g) to degC", "10 Δ°C"],
    ["a = 20 °C; b = 86 °F\n(a + b) / 2", "25 °C"],
    ["20 °C < 300 K", "true"],
    ["(25 °C to K) * 2", "596.3 K"],
  ])
  refusals([
    ["«2 kg * 4186 J/(kg*K) * 25 degC» to kJ", "AmbiguousInput", "to K"],
    ["«20 °C - 5 K»", "AmbiguousInput"],
    ["«20 °C + 5 °C»", "AmbiguousInput"],
    ["«sum([20, 5] °C)»", "AmbiguousInput"],
    ["T = 5 °C\n«-T»", "AmbiguousInput"],
    ["«350 K - 300 K to degC»", "AmbiguousInput"],
    ["«5 Δ°C - 20 °C»", "IncompatibleUnits"],
    ["«20 °C to Δ°F»", "IncompatibleUnits"],
    ["«max(20 °C, 5 Δ°C)»", "IncompatibleUnits"],
  ])
})

describe("money and percentages", () => {
  sheets([
    ["$5 + 2", "7 USD"],
    ["-$260 + $-40", "-300 USD"],
    ["€10 * 1.1 USD/EUR", "11 USD"],
    ["£1 + 2 GBP + GBP 3 + 4£", "10 GBP"],
    ["$100 CAD + C$5", "105 CAD"],
    ["$1200/year to $/month", "100 USD/month"],
    ["$3/1M tokens * 2M tokens", "6 USD"],
    ["15%", "0.15"],
    ["15% of 240", "36"],
    ["3/20 to %", "15 %"],
    ["x = 1/8 to %\n[round(x), x * 8]", "[13%, 1]"],
    ["r = 5%\n1 + r - 2%", "1.03"],
    ["w = 0.6 * 10% + 0.4 * 5%\nw - 3%", "0.05"],
    ["4% * 50000 + 6.5% * 10", "2000.65"],
  ])
  noted([
    ["$200 + 10%", "220 USD", "share"],
    ["r = mean(10%, 30%)\n5 kg - r", "4 kg", "share"],
    ["spread = 25 bps\n4% + spread", "0.0425", "basis points"],
    ["$1M * 25 bps", "2500 USD", "basis points"],
    ["0.5% to bps", "50 bp", "basis points"],
  ])
  refusals([
    ["«200 + 10%»", "AmbiguousInput"],
    ["r = 10%; x = 200\n«x - r»", "AmbiguousInput"],
    ["tax = 9.99 * 8%\n«$20 + tax»", "AmbiguousInput"],
    ["«$5 + €5»", "IncompatibleUnits", "exchange"],
    ["«10% + $5»", "IncompatibleUnits"],
  ])
})
