/** The command for licence holders, against a made-up server that has only Foundry's licence page. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";

const folder = mkdtempSync(join(tmpdir(), "made-up-foundry-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SERVER = `
import { createServer } from "node:http";
import { existsSync } from "node:fs";
const option = (name) => process.argv.find((each) => each.startsWith("--" + name + "=")).split("=")[1];
const server = createServer((request, response) => {
  request.on("data", (body) => console.log("posted " + body));
  request.on("end", () => response.writeHead(request.url === "/" ? 302 : 200, { location: "/license" }).end());
}).listen(option("port"), () => {
  console.log("listening on " + server.address().address);
  console.log("data in " + option("dataPath"));
  console.log("has system " + existsSync(option("dataPath") + "/Data/systems/scaramuccia/system.json"));
});`;

function run(given, env = {}) {
  const script = inProject("tests/evening/in-foundry.ts");
  const clean = { FOUNDRY_LICENSE_KEY: "", FOUNDRY_ACCEPT_LICENSE: "", FOUNDRY_REPORT: folder };
  return spawnSync(process.execPath, ["--import", "tsx", script, ...given], {
    encoding: "utf8",
    env: { ...process.env, ...clean, ...env },
  });
}

test("without Foundry it says what it needs, and fails", () => {
  expect(run([])).toMatchObject({ status: 1, stderr: expect.stringContaining("FOUNDRY_LICENSE_KEY") });
  expect(run([folder])).toMatchObject({ status: 1, stderr: expect.stringContaining("holds no Foundry") });
});

test.each([
  ["", false],
  ["yes", true],
])("it starts on loopback, and with consent %j accepts the licence: %s", (consent, accepts) => {
  writeFileSync(join(folder, "main.mjs"), SERVER);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ release: { generation: 14, build: 367 } }));
  const { status, stderr } = run([folder], {
    FOUNDRY_LICENSE_KEY: "MADE-UP-KEY",
    FOUNDRY_ACCEPT_LICENSE: consent,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("no signed licence")]);

  const report = readFileSync(join(folder, "foundry-report/index.html"), "utf8");
  expect(report).toContain("Failed: Foundry starts");
  expect(report).toContain("listening on 127.0.0.1");
  expect(report).toContain("has system true");
  expect(report).toContain("posted licenseKey");
  expect(report).not.toContain("MADE-UP-KEY");
  expect(report.includes("posted agree")).toBe(accepts);
  expect(existsSync(/data in (.*)/.exec(report)[1])).toBe(false);
});
