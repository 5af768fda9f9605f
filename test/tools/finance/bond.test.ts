import { answers, noted, refusals, starts } from "../../support/tables.js"

const dated = {
  coupon_rate_percent: "5.75",
  yield_percent: "6.5",
  settlement: "2024-03-05",
  maturity: "2031-11-15",
  decimals: 10,
}
const five = { coupon_rate_percent: "5", yield_percent: "6" }

// Gnumeric's PRICE, YIELD, DURATION and MDURATION.
answers("bond", dated, [
  [
    {},
    "95.5039474334",
    { next_coupon: "2024-05-15", coupons: "16", accrued_interest: "1.7569444444", ...noted("30/360") },
  ],
  [{ basis: "actual/360" }, "95.4706950822"],
  [{ basis: "actual/365" }, "95.5117882717"],
  [{ basis: "30e/360" }, "95.5039474334"],
  [{ basis: "actual/actual", periods_per_year: "quarterly", redemption: "102" }, "96.7015603893"],
  [{ basis: "actual/actual", yield_percent: null, price: "95.5" }, starts("6.5006290728699")],
  [{ ...five, maturity: "2030-02-28", basis: "actual/actual" }, "95.0314190453", { next_coupon: "2024-08-31" }],
  [{ ...five, maturity: "2024-06-15" }, "99.7085610200", noted("simple interest")],
  [{ ...five, maturity: "2024-06-15", yield_percent: null, price: "99.5" }, starts("6.758696852567642")],
  [
    { ...five, settlement: "2024-01-15", maturity: "2034-01-15" },
    "92.5612625698",
    { macaulay_duration: starts("7.894997340182342"), modified_duration: starts("7.66504596134208") },
  ],
])

answers("bond", { years: 10 }, [
  [{ coupon_rate_percent: "5", price: "100" }, "5", { exact: true, current_yield_percent: "5" }],
  // A zero's duration is its term, and its convexity is n(n + 1)/(1 + y)².
  [
    { coupon_rate_percent: "0", yield_percent: "25", periods_per_year: 1 },
    "10.74",
    { macaulay_duration: "10", modified_duration: "8", convexity: "70.4" },
  ],
])

refusals("bond", dated, [
  [{ price: "95" }, "price"],
  [{ years: 5 }, "years"],
  [{ maturity: "2024-03-05" }, "maturity"],
  [{ periods_per_year: 5 }, "periods_per_year"],
  [{ maturity: "2900-01-01" }, undefined, "LimitExceeded"],
  [{ maturity: "2024-03-06", yield_percent: null, price: "150" }, "price", "NoSolution"],
])
