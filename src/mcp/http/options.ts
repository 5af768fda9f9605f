/** How the server meets the outside world. With none of these set, it answers only requests addressed to loopback. */
export interface HttpOptions {
  /** Where clients reach the server. `source_url` starts with it, and its host and origin are allowed. */
  readonly publicUrl?: string | undefined
  /** The path that the routes are under, such as `/calc`. Default: the path of `publicUrl`. */
  readonly basePath?: string | undefined
  /** More host names to answer to: `calc.example.com`, `*.example.com` or `*`. Ports do not count. */
  readonly allowedHosts?: ReadonlyArray<string> | undefined
  /** Other sites whose scripts may call the server: `https://app.example.com` or `*`. */
  readonly allowedOrigins?: ReadonlyArray<string> | undefined
  /** Requests per client per second. Default: no limit. Clients whose address is unknown share one allowance. */
  readonly rateLimit?: number | undefined
  /** Whether to believe the last entry of `X-Forwarded-For`, `X-Forwarded-Host` and `X-Forwarded-Proto`. */
  readonly trustProxy?: boolean | undefined
  /** A header in which the platform gives the client's address, such as `CF-Connecting-IP`. */
  readonly clientAddressHeader?: string | undefined
  /** A bearer token that `POST /mcp` needs. With one, the pages have no forms. */
  readonly token?: string | undefined
  /** The largest request body. Default: 2 MiB. */
  readonly maxBodyBytes?: number | undefined
}

export const MIB: number = 2 ** 20
