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
import { Database, type Session } from "./Database.js"
import { defaultPath, locate } from "./location.js"
import * as Scratchpads from "./scratchpads.js"
import { search } from "./searchIndex.js"
import type { Sql } from "./Sql.js"
import * as Workflows from "./workflows.js"

export interface SqliteOptions {
  /** The file. Default: `defaultPath()`. */
  readonly path?: string | undefined
  /** How many milliseconds a call waits for another process's lock. Default: 5,000. */
  readonly lockTimeout?: number | undefined
}

/** The classes of a union, from a list of them. */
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
  const write = <A, E>(errors: ErrorClasses<E>, work: (sql: Sql) => A, log: (result: A) => Effect.Effect<void>) =>
    Effect.tap(
      use(errors, (session) => session.write(work)),
      log,
    )

  return {
    createWorkflow: (workflow) =>
      write(refused, (sql) => Workflows.create(sql, workflow), logWorkflow("create workflow")),
    listWorkflows: (filter) => read(refused, (sql) => Workflows.list(sql, filter)),
    getWorkflow: (id) => read(notFound, (sql) => Workflows.get(sql, id)),
    latestActiveWorkflow: (scope) => read(notFound, (sql) => Workflows.latestActive(sql, scope)),
    setWorkflowActive: (id, isActive) =>
      write(notFound, (sql) => Workflows.setActive(sql, id, isActive), logWorkflow("update workflow")),
    create: (pad) =>
      write(
        oneOf(...refused, NotFound, WorkflowInactive),
        (sql) => Scratchpads.create(sql, pad),
        (created) => logPad("create scratchpad", created),
      ),
    list: (workflowId, page) => read(notFound, (sql) => Scratchpads.list(sql, workflowId, page)),
    get: (id) => read(notFound, (sql) => Scratchpads.get(sql, id)),
    edit: (id, edit, expectedVersion) =>
      write(
        oneOf(...editErrors, ...unwritable),
        (sql) => Scratchpads.edit(sql, id, edit, expectedVersion),
        ({ scratchpad }) => logPad(`edit scratchpad: ${edit.mode}`, scratchpad),
      ),
    delete: (id, expectedVersion) =>
      write(
        unwritable,
        (sql) => Scratchpads.remove(sql, id, expectedVersion),
        ({ scratchpad }) => logPad("delete scratchpad", scratchpad),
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
