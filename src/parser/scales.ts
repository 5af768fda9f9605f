export { SCALE_SUFFIXES, SCALE_WORDS } from "../text/index.js"
