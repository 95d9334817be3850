/** The command for licence holders, against made-up servers on loopback that have only the pages which it uses. */
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { launchBrowser } from "../browser.ts";
import { logIn } from "../evening/licensed-foundry.ts";

const folder = mkdtempSync(join(tmpdir(), "made-up-foundry-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** It leaves its lock behind and will not start on one. Once licensed and started again, it hangs up on the join page. */
const SERVER = `
import { createServer } from "node:http";
import { existsSync, mkdirSync } from "node:fs";
const option = (name) => process.argv.find((each) => each.startsWith("--" + name + "=")).split("=")[1];
const [lock, signed] = ["options.json.lock", "signed"].map((name) => option("dataPath") + "/Config/" + name);
mkdirSync(lock);
if (existsSync(signed)) console.log("started with a licence");
const server = createServer((request, response) => {
  if (request.url === "/join") return request.destroy();
  request.on("data", (body) => {
    console.log("posted " + body);
    if (String(body).startsWith("agree")) mkdirSync(signed);
  });
  const status = request.url === "/" && !existsSync(signed) ? 302 : 200;
  request.on("end", () => response.writeHead(status, { location: "/license" }).end());
}).listen(option("port"), () => {
  console.log("listening on " + server.address().address);
  console.log("data in " + option("dataPath"));
  console.log("has system " + existsSync(option("dataPath") + "/Data/systems/scaramuccia/system.json"));
});`;

const manifest = (generation) => JSON.stringify({ release: { generation, build: 367 } });

function install(generation) {
  writeFileSync(join(folder, "main.mjs"), SERVER);
  writeFileSync(join(folder, "package.json"), manifest(generation));
}

/** This Node, giving another version as its own. */
function nodeClaiming(major) {
  const path = join(folder, `node-${major}`);
  const script = `#!/bin/sh\n[ "$1" = --version ] && echo v${major}.1.0 && exit\nexec "${process.execPath}" "$@"\n`;
  writeFileSync(path, script, { mode: 0o755 });
  return path;
}

function run(given, env = {}, script = "in-foundry.ts") {
  const clean = {
    FOUNDRY_LICENSE_KEY: "",
    FOUNDRY_ACCEPT_LICENSE: "",
    FOUNDRY_NODE: "",
    FOUNDRY_REPORT: folder,
  };
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      ["--import", "tsx", inProject(`tests/evening/${script}`), ...given],
      { env: { ...process.env, ...clean, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function serve(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const failure = (words) => ({ status: 1, stderr: expect.stringContaining(words) });

test("without Foundry it says what it needs, and fails", async () => {
  expect(await run([])).toMatchObject(failure("FOUNDRY_LICENSE_KEY"));
  expect(await run([folder])).toMatchObject(failure("holds no Foundry"));
});

// The made-up Node is a shell script.
describe.skipIf(process.platform === "win32")("starting", () => {
  test.each([
    [13, 18, "needs Node 22"],
    [13, 24, "needs Node 22"],
    [14, 22, "needs Node 24"],
  ])("v%i is not started on Node %i", async (generation, major, words) => {
    install(generation);
    expect(await run([folder], { FOUNDRY_NODE: nodeClaiming(major) })).toMatchObject(failure(words));
  });

  test("a FOUNDRY_NODE that cannot be run is named", async () => {
    install(14);
    const missing = join(folder, "none");
    expect(await run([folder], { FOUNDRY_NODE: missing })).toMatchObject(failure(`${missing} is no Node`));
  });

  async function reportOf(generation, major, consent) {
    install(generation);
    const { stderr } = await run([folder], {
      FOUNDRY_LICENSE_KEY: "MADE-UP-KEY",
      FOUNDRY_ACCEPT_LICENSE: consent,
      FOUNDRY_NODE: nodeClaiming(major),
    });
    const report = readFileSync(join(folder, "foundry-report/index.html"), "utf8");
    expect(report).toContain("listening on 127.0.0.1");
    expect(report).toContain("has system true");
    expect(report).toContain("posted licenseKey");
    expect(report).not.toContain("MADE-UP-KEY");
    expect(existsSync(/data in (.*)/.exec(report)[1])).toBe(false);
    return { report, stderr };
  }

  test("without consent it starts on loopback, and does not accept the licence", async () => {
    const { report, stderr } = await reportOf(13, 22, "");
    expect(stderr).toContain("no signed licence");
    expect(report).toContain("Failed: Foundry starts");
    expect(report).not.toContain("posted agree");
  });

  test("with consent it accepts the licence, and starts again despite the lock that was left", async () => {
    const { report } = await reportOf(14, 24, "yes");
    expect(report).toContain("started with a licence");
    expect(report).toContain("Passed: Foundry starts");
    expect(report).toContain("Failed: Gamemaster logs in");
  });
});

test.each([
  ["a list of users", '<select name="userid"><option>Bob</option><option>Ann</option></select>', "userid"],
  ["a field for the name", '<input name="username">', "username"],
])("it logs in on a join page with %s, which comes after the page has loaded", async (_, control, field) => {
  const form = JSON.stringify(`<form action="/players">${control}<button name="join">Join</button></form>`);
  let joinedAs;
  const origin = await serve((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    if (pathname === "/players") joinedAs = searchParams.get(field);
    const script =
      pathname === "/join"
        ? `setTimeout(() => (document.body.innerHTML = ${form}), 200)`
        : "game = { ready: true }";
    response.writeHead(200, { "content-type": "text/html" }).end(`<body><script>${script}</script>`);
  });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await logIn(page, origin, "Ann");
  expect([joinedAs, page.url()]).toEqual(["Ann", `${origin}/game`]);
});

describe("the workflow", () => {
  const fetchFrom = async (answer) =>
    run(
      [mkdtempSync(join(folder, "unpacked-"))],
      { FOUNDRY_ZIP_URL: `${await serve(answer)}/foundry.zip?signature=MADE-UP` },
      "fetch-foundry.ts",
    );

  test.each([
    [13, 22],
    [14, 24],
  ])("unpacks v%i and asks for Node %i", async (generation, node) => {
    const app = { "main.mjs": strToU8(""), "package.json": strToU8(manifest(generation)) };
    const zip = zipSync({ resources: { app } });
    expect(await fetchFrom((_, response) => response.end(zip))).toMatchObject({
      status: 0,
      stdout: `node=${node}\n`,
    });
  });

  test.each([403, 200])(
    "explains an address that has expired with a %i, and does not print it",
    async (status) => {
      const outcome = await fetchFrom((_, response) => response.writeHead(status).end("Request has expired"));
      expect(outcome).toMatchObject(failure("expires"));
      expect(outcome.stderr).not.toContain("MADE-UP");
    },
  );

  test("has each of its secrets in the manual's list of them", () => {
    const read = (path) => readFileSync(inProject(path), "utf8");
    const secrets = new Set(read(".github/workflows/foundry.yml").match(/(?<=secrets\.)FOUNDRY\w+/g));
    const listed = /^\| Secret[^]*?\n\n/m.exec(read("docs/foundry-checks.md"))?.[0].match(/FOUNDRY\w+/g);
    expect([secrets.size, new Set(listed)]).toEqual([3, secrets]);
  });
});
