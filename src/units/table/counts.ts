import { BASE, type Group } from "./row.js"

/** Information, counts and ratios. */
export const counts: ReadonlyArray<Group> = [
  {
    source: "IEC 80000-13",
    rows: [
      ["bit", "-bit -b -bits 比特", BASE],
      ["byte, octet", "-B 字节", "8 bit"],
      ["nibble, nybble", "", "4 bit"],
      ["bit per second", "-bps", "bit/s"],
      ["byte per second", "-Bps", "B/s"],
    ],
  },
  {
    source: "ISO 80000-1 and common use",
    rows: [
      ["pi", "π", BASE],
      ["percent, per cent", "%", "0.01"],
      ["permille, per mille", "‰", "0.001"],
      ["basis point", "bp ‱", "0.0001"],
      ["part per million, ppm", "", "1e-6"],
      ["part per billion, ppb", "", "1e-9"],
      ["part per trillion", "", "1e-12"],
      ["karat", "", "1/24"],
      ["each, count", "", "1"],
      ["unit", "-U", "1"],
      ["pair", "", "2"],
      ["dozen, doz", "", "12"],
      ["bakers dozen", "", "13"],
      ["score", "", "20"],
      ["gross", "", "12 dozen"],
      ["great gross", "", "12 gross"],
      ["quire", "", "25"],
      ["ream", "", "20 quire"],
      ["hundred", "", "100"],
      ["thousand", "", "1000"],
      ["lakh", "", "100000"],
      ["million", "", "1000000"],
      ["crore", "", "100 lakh"],
      ["billion", "", "1000 million"],
      ["trillion", "", "1000 billion"],
    ],
  },
]
