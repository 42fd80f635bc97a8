import type { LookupFunction } from "node:net";
import { text } from "node:stream/consumers";
import { isInternalAddress } from "@tidelock/host-sideporch";
import { describe, expect, test } from "vitest";
import { publicOnly } from "../dist/http/guard.js";
import { loopbackServer, printed, startHost } from "./support.js";

const allowed = { allowPrivateNetworks: true };
const resolveTo =
  (...addresses: string[]): LookupFunction =>
  (_name, _options, callback) =>
    callback(
      null,
      addresses.map((address) => ({ address, family: 4 })),
    );

describe("the guard", () => {
  test("classifies the edges of each range", () => {
    const internal =
      `0.255.255.255 10.0.0.0 100.64.0.0 100.127.255.255 127.9.9.9 169.254.0.1 172.16.0.0
      172.31.255.255 192.0.0.255 192.0.2.1 192.168.255.255 198.18.0.0 198.19.255.255 198.51.100.1
      203.0.113.1 224.0.0.0 255.255.255.255 :: ::1 fc00:: fdff::1 fe80::1%eth0 febf::1 ff02::1
      64:ff9b::a00:1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::10.0.0.1 2002:a00:1:: 2001:0:1::`.split(/\s+/);
    const external =
      `1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0
      192.0.1.0 198.20.0.0 223.255.255.255 ::ffff:11.0.0.1 2600::1 2001:200::1`.split(/\s+/);
    expect(internal.filter((address) => !isInternalAddress(address))).toEqual([]);
    expect(external.filter(isInternalAddress)).toEqual([]);
  });

  test("hands the socket only the public addresses of a name", async () => {
    const lookup = publicOnly(resolveTo("10.0.0.1", "11.0.0.1"));
    const found = await new Promise((resolve) =>
      lookup("mixed.test", { all: true }, (_, it) => resolve(it)),
    );
    expect(found).toEqual([{ address: "11.0.0.1", family: 4 }]);
  });

  test("refuses loopback however it is spelt", async () => {
    let requests = 0;
    const { port } = await loopbackServer((_, response) => response.end(String(++requests)));
    const hosts = [
      "127.1",
      "2130706433",
      "0x7f.0.0.1",
      "0177.0.0.1",
      "[::ffff:127.0.0.1]",
      "localhost",
      "１２７.０.０.１",
      "a@127.0.0.1.",
    ];
    const log = await printed(
      hosts.map((host) => `try(sideporch.http.get, "http://${host}:${port}")`).join("\n"),
    );
    expect(
      log.filter((line) => /^sideporch.http: \S+ is an internal address; /.test(line)),
    ).toHaveLength(hosts.length);
    expect(requests).toBe(0);
  });

  test("judges a name by its address, also once a connection to it is open", async () => {
    const { port } = await loopbackServer((_, response) => response.end("inside"));
    const { host, add, say, posts, log } = await startHost({ lookup: resolveTo("127.0.0.1") });
    const id = await add(`sideporch.on_message(function(message)
      sideporch.reply(message, sideporch.http.get("http://public.test:${port}").body) end)`);
    for (const allowPrivateNetworks of [true, false]) {
      await host.store.configure({ allowPrivateNetworks });
      await say("go");
    }
    expect(posts()).toEqual(["inside"]);
    expect(log(id).at(-1)).toMatch("public.test is an internal address");
  });
});

test("sends what the script asks for, and nothing that belongs to the client", async () => {
  const seen: object[] = [];
  const { url, port } = await loopbackServer(async (request, response) => {
    seen.push({
      method: request.method,
      url: request.url,
      ...request.headers,
      body: await text(request),
    });
    response.writeHead(302, {
      location: "/next",
      "content-type": "application/x+json",
      "x-twice": ["a", "b"],
    });
    response.end('{"n":1}');
  });
  const log = await printed(
    `local options = { headers = { Host = "other", ["Content-Length"] = 99, ["X-Id"] = 7 } }
    local r = sideporch.http.post("${url}/a?key=1", { b = 1 }, options)
    print(r.status, r.ok, r.headers["x-twice"], r.body, r.json.n, options.method, options.json.b)
    sideporch.http.request({ url = "http://me:p%40ss@127.0.0.1:${port}", method = "put", body = "raw" })`,
    allowed,
  );
  expect(log.map((line) => line.replace(/\d+ ms/, "N ms"))).toEqual([
    `→ POST ${url}/a 302 (N ms)`,
    '302\tfalse\tb\t{"n":1}\t1\tPOST\t1',
    `→ PUT ${url} 302 (N ms)`,
  ]);
  expect(seen).toMatchObject([
    {
      ...{
        method: "POST",
        url: "/a?key=1",
        host: `127.0.0.1:${port}`,
        "x-id": "7",
        body: '{"b":1}',
      },
      ...{
        "content-type": "application/json",
        "user-agent": expect.stringMatching(/^Sideporch\//),
      },
    },
    { method: "PUT", body: "raw", authorization: `Basic ${btoa("me:p@ss")}` },
  ]);
});

test("says why a request failed", async () => {
  const { url } = await loopbackServer((request, response) => {
    if (request.url === "/big") response.end(Buffer.alloc(5 * 2 ** 20 + 1));
    else if (request.url === "/drip") response.write("never ends");
    else request.socket.destroy();
  });
  const log = await printed(
    `local http = sideporch.http
    try(http.request, {}) try(http.get, "nonsense") try(http.get, "file:///nothing")
    try(http.request, { url = "${url}", method = "A B" })
    try(http.post, "${url}", ("x"):rep(1024 * 1024 + 1))
    try(http.get, "${url}", { headers = { x = "a\\r\\nb: c" } })
    try(http.get, "${url}/big") try(http.get, "${url}/drip", { timeout = 0.2 }) try(http.get, "${url}/cut")`,
    allowed,
  );
  expect(
    log.filter((line) => !line.startsWith("→")).map((line) => line.replace("sideporch.http: ", "")),
  ).toEqual([
    "the request needs a url",
    "`nonsense` is not a valid URL",
    "only http and https URLs are allowed",
    "`A B` is not an HTTP method",
    "the request body is larger than 1 MB",
    "invalid x header",
    "the response is larger than 5 MB",
    "no answer within 0.2 seconds",
    "other side closed",
  ]);
});

test("a test run can switch requests off, and hides a URL that is a secret", async () => {
  const { url } = await loopbackServer((_, response) => response.end());
  const secrets = { HOOK: `${url}/private/path?key=1` };
  expect(
    await printed(`pcall(sideporch.http.get, sideporch.secret("HOOK"))`, { secrets, http: false }),
  ).toEqual(["→ GET [secret HOOK] failed: requests are switched off in this run"]);
});
