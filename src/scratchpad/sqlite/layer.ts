import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import {
  Conflict,
  type ErrorClasses,
  InvalidArgument,
  isOneOf,
  LimitExceeded,
  NotFound,
  StorageError,
  WorkflowInactive,
} from "../../errors/index.js"
import { type Scratchpad, type ScratchpadService, ScratchpadStore, type Workflow } from "../ScratchpadStore.js"
import { editErrors } from "../text/edit.js"
import { Database } from "./Database.js"
import { defaultPath, locate } from "./location.js"
import * as Scratchpads from "./scratchpads.js"
import { search } from "./search.js"
import { type Indexer, writePad } from "./searchIndex.js"
import type { Session } from "./Session.js"
import type { Sql } from "./Sql.js"
import * as Workflows from "./workflows.js"

export interface SqliteOptions {
  /** The file. Default: `defaultPath()`. */
  readonly path?: string | undefined
  /** How many milliseconds a call waits for another process's lock. Default: 5,000. */
  readonly lockTimeout?: number | undefined
}

/** Types a list of error classes as the classes of their union. */
const oneOf = <const Classes extends ErrorClasses<unknown>>(...classes: Classes) =>
  classes as ErrorClasses<InstanceType<Classes[number]>>

const refused = oneOf(InvalidArgument, LimitExceeded)
const notFound = oneOf(NotFound)
const unwritable = oneOf(NotFound, WorkflowInactive, Conflict)

const logWorkflow = (action: string) => (workflow: Workflow) =>
  Effect.annotateLogs(Effect.logInfo(action), { workflow_id: workflow.id, is_active: workflow.is_active })

const logPad = (action: string, { id, version, size_bytes }: Scratchpad) =>
  Effect.annotateLogs(Effect.logInfo(action), { id, version, size_bytes })

const storeOn = (database: Database): ScratchpadService => {
  const use = <A, E>(errors: ErrorClasses<E>, work: (session: Session) => A): Effect.Effect<A, E | StorageError> =>
    Effect.async((resume, signal) => {
      database.use(work, signal).then(
        (result) => resume(Effect.succeed(result)),
        (thrown: unknown) =>
          resume(thrown instanceof StorageError || isOneOf(errors, thrown) ? Effect.fail(thrown) : Effect.die(thrown)),
      )
    })
  const read = <A, E>(errors: ErrorClasses<E>, work: (sql: Sql) => A) => use(errors, (session) => session.read(work))
  const workflowWrite = <E>(action: string, errors: ErrorClasses<E>, work: (sql: Sql) => Workflow) =>
    use(errors, (session) => session.write(work)).pipe(Effect.tap(logWorkflow(action)))
  const padWrite = <A, E>(errors: ErrorClasses<E>, work: (sql: Sql, indexer: Indexer) => A) =>
    use(errors, (session) => writePad(session, work))

  return {
    createWorkflow: (workflow) => workflowWrite("create workflow", refused, (sql) => Workflows.create(sql, workflow)),
    listWorkflows: (filter) => read(refused, (sql) => Workflows.list(sql, filter)),
    getWorkflow: (id) => read(notFound, (sql) => Workflows.get(sql, id)),
    latestActiveWorkflow: (scope) => read(notFound, (sql) => Workflows.latestActive(sql, scope)),
    setWorkflowActive: (id, isActive) =>
      workflowWrite("update workflow", notFound, (sql) => Workflows.setActive(sql, id, isActive)),
    create: (pad) =>
      padWrite(oneOf(...refused, NotFound, WorkflowInactive), (sql, indexer) =>
        Scratchpads.create(sql, indexer, pad),
      ).pipe(Effect.tap((created) => logPad("create scratchpad", created))),
    list: (workflowId, page) => read(notFound, (sql) => Scratchpads.list(sql, workflowId, page)),
    get: (id) => read(notFound, (sql) => Scratchpads.get(sql, id)),
    edit: (id, edit, expectedVersion) =>
      padWrite(oneOf(...editErrors, ...unwritable), (sql, indexer) =>
        Scratchpads.edit(sql, indexer, id, edit, expectedVersion),
      ).pipe(Effect.tap(({ scratchpad }) => logPad(`edit scratchpad: ${edit.mode}`, scratchpad))),
    delete: (id, expectedVersion) =>
      padWrite(unwritable, (sql, indexer) => Scratchpads.remove(sql, indexer, id, expectedVersion)).pipe(
        Effect.tap(({ scratchpad }) => logPad("delete scratchpad", scratchpad)),
      ),
    search: (request) => use(oneOf(...refused, NotFound), (session) => search(session, request)),
  }
}

/** The store in one SQLite file, which any number of processes may share. Nothing is loaded or made until first use. */
export const sqliteLayer = ({ path, lockTimeout = 5_000 }: SqliteOptions = {}): Layer.Layer<ScratchpadStore> =>
  Layer.scoped(
    ScratchpadStore,
    Effect.map(
      Effect.acquireRelease(
        Effect.sync(() => new Database(locate(path ?? defaultPath()), lockTimeout)),
        (database) => Effect.promise(() => database.close()),
      ),
      storeOn,
    ),
  )
