/** `--files`: the folder whose tables `calculate` may read. */
import * as Effect from "effect/Effect"
import { realpathSync, statSync } from "node:fs"
import { quote } from "../errors/index.js"
import type { PoolOptions } from "../pool/layer.js"
import type { Exit } from "./exit.js"
import { type Flags, misuse, setting } from "./settings.js"

/** What a desktop client leaves in place of a setting that the user has not made. */
const UNSET = "${user_config.files}"

/** Its real path, if one was given. */
export const folderOf = (flags: Flags): Effect.Effect<string | undefined, Exit> =>
  Effect.flatMap(setting(flags, "files"), (path) => {
    if (path === undefined || path === UNSET) return Effect.succeed(undefined)
    const real = Effect.filterOrFail(
      Effect.try(() => realpathSync.native(path)),
      (found) => statSync(found).isDirectory(),
    )
    return Effect.mapError(real, () => misuse(`--files needs a folder that exists, not ${quote(path)}.`))
  })

/**
 * The workers' limits when files may be read. The ledger allows a call on the largest files some 25 s of work and 2.5
 * GB.
 */
export const roomFor = (folder: string | undefined): Partial<PoolOptions> =>
  folder === undefined ? {} : { memoryMb: 3_072, deadlineMs: 90_000 }
