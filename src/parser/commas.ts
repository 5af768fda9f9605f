export { checkComma, type Commas } from "../text/index.js"
