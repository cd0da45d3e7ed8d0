import { EnvHttpProxyAgent } from "undici";

let shared: EnvHttpProxyAgent | undefined;

/**
 * Connections for every request that the product makes. It honours `HTTPS_PROXY`, `HTTP_PROXY` and
 * `NO_PROXY`, and leaves timeouts to the caller: the default would give up on headers after 300 s.
 */
export function dispatcher(): EnvHttpProxyAgent {
  const listed = process.env.no_proxy ?? process.env.NO_PROXY ?? "";
  const noProxy = listed === "*" ? listed : `${listed},localhost,127.0.0.1,[::1]`;
  shared ??= new EnvHttpProxyAgent({ headersTimeout: 0, bodyTimeout: 0, noProxy });
  return shared;
}
