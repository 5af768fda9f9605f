export { loanPayment } from "./loanPayment.js"
