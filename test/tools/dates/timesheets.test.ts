import { expect, test } from "vitest"
import { refuses, result } from "../../support/call.js"

test.each([
  ["1:00-5:00pm", "4"],
  ["9:00-5:00pm", "8"],
  ["9-5pm", "8"],
  ["9am-5:30", "8.5"],
  ["10pm - 6:00", "8"],
  ["9:00 to 9:00pm", "12"],
  ["noon to 5:30", "5.5"],
  ["from 9 to 5", "8"],
  ["9:00 to 5:30", "8.5"],
  ["12:30 to 1:15", "0.75"],
  ["22:00 to 6:00", "8"],
  ["0:00 to 24:00", "24"],
  ["9:00 - 5:00\n9:00 - 5:30\n8:30 - 4:30", "24.5"],
  ["09:00-17:30\r\n22:00-06:00\r\n08:00-02:00", "34.5"],
  ["- 9am to 5pm\n- 9am to 4pm", "15"],
  ["9:00-12:00, 1:00-5:00", "7"],
  ["Mon: 9-5\nTuesday - 9-4:30\nWed 6h", "21.5"],
  ["Mon 2024-03-04 9:00 – 17:30; 2024-03-05 9:00 – 17:00", "16.5"],
  ["9:00-17:30 (30 min break)", "8"],
  ["9-5 with a 30 minute lunch", "7.5"],
  ["9am-5pm with 1 hour for lunch and 15m break", "6.75"],
  ["9am-5pm, lunch break: 0:30", "7.5"],
  ["9am to 5pm - 30 min unpaid break", "7.5"],
  ["9am to 5pm less 1h 15min", "6.75"],
  ["9:00-17:00, lunch 12:30-1:15", "7.25"],
  ["9:00-17:00 - 12:00-12:30\n9:00-17:00 no lunch", "15.5"],
  ["Mon 9-5, 30 min lunch, Tue 9-5, 1h lunch", "14.5"],
  ["9-5 30 min lunch\n9-5\n1h lunch", "14.5"],
  ["9am to 5pm - 30 min, 9am to 4pm", "14.5"],
  ["10:30 - 6 min", "10.4"],
])("%j is %s hours", async (duration, hours) =>
  expect(await result("duration", { duration, unit: "hours" })).toBe(hours),
)

test.each([
  ["09:00 to 05:30", [0, 14], "am or pm"],
  ["9:00-17:00\n9:00-5:00", [11, 20], "am or pm"],
  ["8:00 to 8:00", [0, 12], "24 hours"],
  ["9:00 - 5:30 - 0:30", [5, 6], "9:00 to 5:30"],
  ["9:00 - 5:00 + 9:00 - 5:30", [5, 6], "9:00 to 5:00"],
  ["8:30 - 1:00\n9:00 - 1:00", [5, 6], "minus"],
  ["9am-5pm 30 min", [8, 14], "minus"],
  ["9:00\t17:00\n9:00\t17:30", [0, 10], "side by side"],
  ["9-12, 30 min lunch, 12:30-5", [6, 12], "leave it out"],
  ["9-12\nlunch 30 min\n12:30-5", [11, 17], "leave it out"],
  ["9-12, lunch 12-1, 1-5", [12, 16], "leave it out"],
  ["9-12, 1-5, 1h lunch", [11, 13], "leave it out"],
  ["9am-5pm + 30 min break", [10, 16], "leave it out"],
  ["Mon-Fri 9-5", [4, 7], "multiply_by"],
  ["Mon, Tue 9-5", [5, 8], "multiply_by"],
])("%j is ambiguous", (duration, at, mentions) =>
  refuses("duration", { duration }, { type: "AmbiguousInput", at, mentions }),
)

test.each([
  ["2 to 3 hours", [0, 4]],
  ["9am-5pm, 15 min paid break", [16, 20]],
  ["9am-5pm - lunch", [10, 15]],
  ["9am-5pm - (30 min + 15 min)", [10, 13]],
])("%j is refused", (duration, at) => refuses("duration", { duration }, { type: "InvalidArgument", at }))
