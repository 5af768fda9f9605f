/** Money and quantities that take several steps. */
import type { ExampleSheet } from "./ExampleSheet.js"

export const everyday: ReadonlyArray<ExampleSheet> = [
  {
    about: "prorate, prorated, proration, pro rata rent, partial month, part of a month",
    questions: `I move in on the 18th; what do I owe for the rest of the month? What is the refund for the unused
      days of a subscription?`,
    sheet:
      "rent = $1,450\nmove_in = 2026-03-18\nlast = eomonth(move_in, 0)\nround(rent * (day(last) - day(move_in) + 1) / day(last), 2)",
    result: "654.84",
  },
  {
    about: `projection, project revenue, churn, runway, burn rate, budget, financial model, year by year, scenario,
      lifetime value, recurrence, loop`,
    questions: `We lose 3% of our users a month and gain 200; how many will we have in two years? How many months
      of cash does the startup have left?`,
    sheet: "customers = 1200\nfor year in 1..5:\n  customers = customers * (1 - 8%) + 300\nrevenue = customers * $480",
    result: "993284.2156032",
  },
  {
    about: `running cost, electricity cost, electricity bill, energy cost, kwh cost, appliance, battery life,
      solar panel, cloud cost, token cost`,
    questions: `What does it cost to leave a fridge, a dryer or a computer on all year? How many hours will a
      battery power this load? What does charging the car cost?`,
    sheet: "power = 2 kW\ntariff = 0.28 USD/kWh\ncost = power * 5 h * 30 * tariff to USD",
    result: "84",
  },
  {
    about: "fuel cost, gas cost, petrol, road trip, travel time, average speed, mileage",
    questions: `What will petrol or diesel cost for a 500 mile drive? When do we arrive at this speed? How far can
      I go on a full tank?`,
    sheet: "distance = 600 km\nconsumption = 6.5 L / (100 km)\ncost = distance * consumption * 1.80 EUR/L to EUR",
    result: "70.2",
  },
  {
    about: "currency, exchange rate, dollars euros, usd, eur, forex",
    questions: `How much is 200 dollars in euros, pounds or yen at this rate?`,
    sheet: "rate = 1.0873 USD/EUR  # There are no live rates: write your own.\n250 EUR * rate to USD",
    result: "271.825",
  },
  {
    about: "overtime, hourly wage, hourly rate, payroll, paycheck, invoice total, unit price",
    questions: `I worked 46 hours at $22 an hour with time and a half; what is my pay? What is my yearly salary
      per hour?`,
    sheet: "wage = 24 USD/h\npay = wage * 40 h + 1.5 * wage * 6.5 h",
    result: "1194",
  },
  {
    about: `black scholes, option price, wacc, capm, sharpe ratio, dividend discount, economic order quantity, eoq,
      safety stock, elasticity`,
    questions: `What is a call option worth? How much stock should we order at a time, and when? What is the
      firm's cost of equity?`,
    sheet: "demand = 12000\norder_cost = 50\nholding_cost = 3\nquantity = sqrt(2 * demand * order_cost / holding_cost)",
    result: "632.455532033676",
  },
  {
    about: "paint, tiles, flooring, concrete, gravel, mulch, coverage, materials",
    questions: `How many cans or bags, boards, bricks or rolls do I need for a wall, a floor, a slab or a lawn,
      with some waste?`,
    sheet: "wall = 2 * (4 m + 5 m) * 2.4 m\npaint = 2 * wall / (12 m^2/L) to L",
    result: "7.2",
  },
]
