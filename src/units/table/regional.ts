import type { Group } from "./row.js"

/** Traditional units whose sizes were later fixed in metric terms. */
export const regional: ReadonlyArray<Group> = [
  {
    source: "The Chinese market system (市制), as fixed in 1929 and revised in 1959",
    rows: [
      ["li", "里 市里", "500 m"],
      ["zhang", "丈 市丈", "li/150"],
      ["chi", "尺 市尺", "zhang/10"],
      ["cun", "寸 市寸", "chi/10"],
      ["mu", "亩 畝 市亩", "60 zhang^2"],
      ["qing", "顷 頃", "100 mu"],
      ["jin", "斤 市斤", "500 g"],
      ["liang", "两 兩 市两", "jin/10"],
      ["qian", "钱 錢", "liang/10"],
      ["dan", "担 擔 市担", "100 jin"],
      ["dou", "斗 市斗", "10 L"],
    ],
  },
  {
    source: "Weights and Measures Ordinance (Hong Kong), chapter 68",
    rows: [
      ["Hong Kong catty", "", "0.60478982 kg"],
      ["Hong Kong tael", "", "Hong_Kong_catty/16"],
      ["Hong Kong picul", "", "100 Hong_Kong_catty"],
    ],
  },
  {
    source: "Weights and Measures Act 1891 (Japan)",
    rows: [
      ["shaku", "", "10 m/33"],
      ["Japanese sun", "", "shaku/10"],
      ["ken", "", "6 shaku"],
      ["Japanese ri", "", "2160 ken"],
      ["tsubo, ping, pyeong", "坪", "ken^2"],
      ["sho", "", "2401 L/1331"],
      ["koku", "", "100 sho"],
      ["momme", "匁", "3.75 g"],
      ["Japanese kin", "", "160 momme"],
      ["kan", "貫", "1000 momme"],
    ],
  },
  {
    source: "Conventional values in Russia, Thailand and India",
    rows: [
      ["arshin", "", "28 inch"],
      ["vershok", "", "arshin/16"],
      ["sazhen", "", "3 arshin"],
      ["verst", "", "500 sazhen"],
      ["rai", "", "1600 m^2"],
      ["ngan", "", "rai/4"],
      ["tola", "", "180 grain"],
    ],
  },
]
