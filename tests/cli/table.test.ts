import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { BIN, expectRefusal, publishedCopy, scaramuccia } from "./bin.ts";

function start(words: string[], bin = BIN) {
  const server = spawn(process.execPath, [bin, "--port", "0", "--no-open", ...words]);
  onTestFinished(() => void server.kill());
  return server;
}

async function firstLine(stream: NodeJS.ReadableStream): Promise<string> {
  const [line] = await once(createInterface(stream), "line");
  return line;
}

async function openTable(bin = BIN): Promise<{ url: string; port: number }> {
  return JSON.parse(await firstLine(start(["--json"], bin).stdout));
}

test("with no command, the published package serves the table and everything that its page loads", async () => {
  const { url, port } = await openTable(publishedCopy().bin);
  expect(url).toBe(`http://127.0.0.1:${port}/`);

  const page = await (await fetch(url)).text();
  expect(page).toBe(readFileSync(inProject("dist/table/index.html"), "utf8"));
  const script = await fetch(new URL(/<script[^>]* src="(\.\/[^"]+)"/.exec(page)![1]!, url));
  expect([script.status, script.headers.get("content-type")]).toEqual([200, "text/javascript"]);
});

test("people are told the address", async () => {
  const line = await firstLine(start([]).stdout);
  expect((await fetch(/http:\S+/.exec(line)![0])).status).toBe(200);
});

test("a browser must check its copy of the page, so that an upgrade shows at once", async () => {
  const { url } = await openTable();
  expect((await fetch(url)).headers.get("cache-control")).toBe("no-cache");
});

test("only the table's own folder is served", async () => {
  const { url } = await openTable();
  for (const path of ["cli/scaramuccia.js", "..%2Fcli%2Fscaramuccia.js", "%zz"]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
});

test("a busy port is refused, since another port would hide the saved game", async () => {
  const { port } = await openTable();
  expectRefusal(scaramuccia(["table", "--no-open", "--port", `${port}`]), `Port ${port} is in use`);
});

test.each(["abc", "", "-1", "65536", "80.5", "0x50"])("the port %j is refused", (port) => {
  expectRefusal(scaramuccia(["table", "--no-open", "--port", port]), "whole number from 0 to 65535");
});

test("a table that is not built says how to build it", () => {
  const { folder, bin } = publishedCopy();
  rmSync(join(folder, "dist/table"), { recursive: true });
  expectRefusal(scaramuccia(["table", "--no-open", "--port", "0"], { bin }), "npm run build");
});
