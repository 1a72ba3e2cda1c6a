import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { fixerHistory } from "./support/histories.js";
import { world } from "./support/world.js";

test("requests and git go through the proxy that the environment names", async () => {
  const { night, github } = await world(fixerHistory().repo);
  const asked = new Set();
  // Whatever host is asked for, this proxy only ever connects to the fake.
  const proxy = createServer((request, response) => {
    asked.add(request.url.replace(/\?.*/, ""));
    response.writeHead(404).end();
  }).on("connect", (request, socket) => {
    asked.add(request.url);
    const upstream = connect(github.server.address().port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const end of [socket, upstream]) end.on("error", () => {});
    socket.pipe(upstream).pipe(socket);
  });
  await new Promise((listening) => proxy.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void proxy.close());

  const env = {
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    GITHUB_API_URL: "http://github.invalid",
    GITHUB_GRAPHQL_URL: "http://github.invalid/graphql",
  };
  expect((await night({}, { env })).agent("fixer").merged).toBe(8);
  expect([...asked]).toEqual(["github.invalid:80", "http://github.invalid/acme/widgets.git/info/refs"]);
});
