/** What the server hands the view. It is in a tool result's `_meta`, which a host does not pass on to the model. */

export const CONTENT_KEY = "reckoner/view"

export interface ViewContent {
  readonly html: string
  readonly locale: string
  /** The sheet or the draft, in which the places of the fields are counted. */
  readonly source?: string | undefined
  /** The sentences that the script needs, in that language. */
  readonly words: { readonly changed: string; readonly told: string; readonly failed: string }
}
