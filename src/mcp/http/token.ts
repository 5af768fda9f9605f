import { Refusal } from "./replies.js"

const unauthorized = new Refusal({
  status: 401,
  message: "This server needs its token, in the header Authorization: Bearer <token>.",
  headers: { "www-authenticate": 'Bearer realm="reckoner"' },
})

/** Looks at every character of the secret, so that the time taken does not tell how much of a guess was right. */
const isSame = (secret: string, guess: string): boolean => {
  let difference = secret.length ^ guess.length
  for (let index = 0; index < secret.length; index++) difference |= secret.charCodeAt(index) ^ guess.charCodeAt(index)
  return difference === 0
}

/** The refusal of an Authorization header that does not bear the token, if the server has one. */
export const checkToken = (token: string | undefined, authorization = ""): Refusal | undefined => {
  if (token === undefined) return undefined
  const guess = /^bearer +(\S.*)$/i.exec(authorization)?.[1]
  return guess !== undefined && isSame(token, guess) ? undefined : unauthorized
}
