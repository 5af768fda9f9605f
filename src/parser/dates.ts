export { checkNotDate } from "../text/index.js"
