/** A Node server that bounds its connections, the requests that wait on each, and how long either may stall. */
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http"
import type { Socket } from "node:net"
import { subscriber } from "./rateLimit.js"

export interface ConnectionLimits {
  readonly connections: number
  /** Requests that wait behind another on one connection. */
  readonly pipelined: number
  /** The same, on all connections together. Past it even a refusal would have to wait in memory, so the connection closes. */
  readonly allPipelined: number
  /** How long a client may send nothing of its request, or take nothing of its reply. */
  readonly stallMs: number
  /** How long a whole request may take to arrive. */
  readonly requestMs: number
}

export const LIMITS: ConnectionLimits = {
  connections: 1_000,
  pipelined: 128,
  allPipelined: 2_048,
  stallMs: 10_000,
  requestMs: 30_000,
}

/** Longer than the 60 s for which load balancers keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 65_000
/** Closing at once would reset the connection, and the client might lose the refusal. */
const LINGER_MS = 1_000

const FULL = "The server has too many connections. Try again in 1 s.\n"
const TURNED_AWAY =
  "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 1\r\n" +
  `Content-Type: text/plain\r\nContent-Length: ${FULL.length}\r\n\r\n${FULL}`

const hangUp = (response: ServerResponse, status: number, message: string): void => {
  response.writeHead(status, { connection: "close", "retry-after": "1", "content-type": "text/plain" })
  response.end(`${message}\n`)
}

/** When the server is full, the address with the most connections gives up its oldest to an address with fewer. */
const boundConnections = (server: Server, most: number): void => {
  const byClient = new Map<string, Set<Socket>>()
  let count = 0

  const forget = (client: string, socket: Socket): void => {
    const sockets = byClient.get(client)
    if (sockets?.delete(socket)) count--
    if (sockets?.size === 0) byClient.delete(client)
  }

  const makeRoom = (own: number): boolean => {
    const [client, sockets] = [...byClient].reduce((a, b) => (b[1].size > a[1].size ? b : a))
    const [oldest] = sockets
    if (oldest === undefined || sockets.size <= own + 1) return false
    forget(client, oldest.destroy())
    return true
  }

  // Node counts the connections that are being turned away too, so its own limit must be higher.
  server.maxConnections = 4 * most
  server.on("connection", (socket: Socket) => {
    const client = subscriber(socket.remoteAddress ?? "")
    const own = byClient.get(client) ?? new Set()
    if (count >= most && !makeRoom(own.size)) {
      socket.end(TURNED_AWAY)
      setTimeout(() => socket.destroy(), LINGER_MS).unref()
      return
    }
    byClient.set(client, own.add(socket))
    count++
    socket.once("close", () => forget(client, socket))
  })
}

/**
 * Node hands over pipelined requests all at once, buffers their replies, and does not tell them when the client goes.
 * Here each starts when the reply before it has been sent, so a client that has gone or does not read starts no more.
 */
const oneAtATime = (handler: RequestListener, limits: ConnectionLimits): RequestListener => {
  const queues = new WeakMap<Socket, Set<ServerResponse>>()
  let waiting = 0

  const queueOf = (socket: Socket): Set<ServerResponse> => {
    const known = queues.get(socket)
    if (known) return known
    const queue = new Set<ServerResponse>()
    queues.set(socket, queue)
    socket.once("close", () => {
      waiting -= queue.size
      queue.clear()
    })
    return queue
  }

  const wait = (socket: Socket, response: ServerResponse, start: () => void): void => {
    const queue = queueOf(socket).add(response)
    waiting++
    if (queue.size > limits.pipelined) {
      hangUp(response, 503, "Too many requests are waiting on this connection.")
      return
    }
    response.once("socket", () => {
      if (queue.delete(response)) waiting--
      // Node is still in the middle of handing over the socket.
      queueMicrotask(start)
    })
  }

  return (request, response) => {
    const { socket } = request
    // A connection that has been turned away still delivers its requests.
    const start = (): void => (socket.writable ? handler(request, response) : undefined)
    if (response.socket) start()
    else if (waiting >= limits.allPipelined) socket.destroy()
    else wait(socket, response, start)
  }
}

/** Node calls this when nothing has moved on the socket. While the call itself is waiting or running, that is no stall. */
function onStall(this: ServerResponse): void {
  if (this.headersSent) this.destroy()
  else if (!this.req.complete) hangUp(this, 408, "The request stalled.")
}

export const boundedServer = (handler: RequestListener, limits: ConnectionLimits): Server => {
  const server = createServer(
    {
      keepAliveTimeout: KEEP_ALIVE_MS,
      headersTimeout: limits.stallMs,
      requestTimeout: limits.requestMs,
      connectionsCheckingInterval: limits.stallMs / 10,
    },
    oneAtATime((request, response) => handler(request, response.on("timeout", onStall)), limits),
  )
  server.timeout = limits.stallMs
  boundConnections(server, limits.connections)
  return server
}
