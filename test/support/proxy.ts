import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";

/** A proxy that tunnels every connection to one fake server. */
export async function fakeProxy(target) {
  const proxy = createServer().on("connect", (_, client) => {
    const upstream = connect(Number(new URL(target).port), "127.0.0.1");
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    for (const socket of [client, upstream]) socket.on("error", () => {});
    client.pipe(upstream).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${proxy.address().port}`, close: () => proxy.close() };
}
