/** Starts a user's own Foundry on loopback, with a scratch data folder, our system and a new world. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { inProject } from "../../scripts/project.ts";
import system from "../../system.json" with { type: "json" };

const WORLD = "evening";
const START_UP_SECONDS = 120;

/** The major versions of Node that each generation runs on, and the one to install for it. */
export const NODES = { 13: { least: 20, most: 23, usual: 22 }, 14: { least: 24, most: Infinity, usual: 24 } };

/** The Node.js download has its program at the top, and the desktop ones further down. */
export function findFoundry(folder) {
  const root = ["", "resources/app", "Contents/Resources/app"]
    .map((within) => join(folder, within))
    .find((each) => existsSync(join(each, "main.mjs")) && existsSync(join(each, "package.json")));
  if (!root) throw new Error(`${folder} holds no Foundry: it has no main.mjs and package.json.`);
  const { generation, build } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).release ?? {};
  if (!(generation in NODES)) throw new Error(`${folder} is not Foundry v13 or v14.`);
  return { main: join(root, "main.mjs"), generation, version: `${generation}.${build}` };
}

/** The Node to run a Foundry with: FOUNDRY_NODE, or else this one. */
export function nodeFor({ generation }) {
  const node = process.env.FOUNDRY_NODE || process.execPath;
  const version = spawnSync(node, ["--version"], { encoding: "utf8" }).stdout ?? "";
  const major = Number(/^v(\d+)\./.exec(version)?.[1]);
  const { least, most, usual } = NODES[generation];
  if (major >= least && major <= most) return node;
  const found = Number.isNaN(major) ? "is no Node that can be run" : `is Node ${major}`;
  throw new Error(
    `Foundry v${generation} needs Node ${usual}, and ${node} ${found}. Set FOUNDRY_NODE to the path of Node ${usual}.`,
  );
}

function writeJson(folder, name, data) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), JSON.stringify(data));
}

export function layOutData(data, { version }) {
  cpSync(inProject("dist/system"), join(data, "Data/systems", system.id), { recursive: true });
  writeJson(join(data, "Config"), "options.json", { upnp: false, telemetry: false });
  writeJson(join(data, "Data/worlds", WORLD), "world.json", {
    id: WORLD,
    title: "First evening",
    system: system.id,
    systemVersion: system.version,
    coreVersion: version,
    compatibility: { minimum: version, verified: version },
  });
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Foundry has no documented option for the address that it listens on, so this is loaded before it. */
const LOOPBACK_ONLY = new URL("loopback-only.js", import.meta.url).href;

/** Gives its address, and how to stop it. It takes a free port, so no other process is ever touched. */
export async function startFoundry(node, { main }, data, log) {
  // A stopped Foundry may leave its lock behind. The folder is this run's own, so no other server holds it.
  rmSync(join(data, "Config/options.json.lock"), { recursive: true, force: true });
  const port = await freePort();
  const options = [
    `--dataPath=${data}`,
    `--port=${port}`,
    `--world=${WORLD}`,
    "--headless",
    "--noupdate",
    "--noupnp",
  ];
  const child = spawn(node, ["--import", LOOPBACK_ONLY, main, ...options]);
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (bytes) => log(String(bytes)));
  let hasEnded = false;
  const ended = once(child, "close").finally(() => (hasEnded = true));
  ended.catch((error) => log(String(error)));
  const stop = () => (child.kill() ? ended : undefined);

  const origin = `http://127.0.0.1:${port}`;
  for (let waited = 0; waited < START_UP_SECONDS * 4 && !hasEnded; waited++) {
    if (await fetch(origin, { redirect: "manual" }).catch(() => undefined)) return { origin, stop };
    await pause(250);
  }
  await stop();
  throw new Error("Foundry did not start. Its own words are in the report.");
}

export async function needsLicence(origin) {
  return new URL((await fetch(origin)).url).pathname === "/license";
}

/** Posts to the licence page of the user's own server, as its forms would. */
export async function postToLicence(origin, fields) {
  await fetch(`${origin}/license`, { method: "POST", body: new URLSearchParams(fields), redirect: "manual" });
}

/** Waits for `ready`, and closes what a new world opens by itself. */
export async function enterGame(page) {
  await page.waitForFunction(() => globalThis.game?.ready, undefined, { timeout: START_UP_SECONDS * 1000 });
  await page.addStyleTag({
    content: ".tour, .tour-overlay, .tour-fadeout, .tour-center-step { display: none !important }",
  });
}

/** Until 14.366 the join page has a list of the users. From then on the name is typed. */
export async function logIn(page, origin, name) {
  await page.goto(`${origin}/join`);
  const [list, field] = ['select[name="userid"]', 'input[name="username"]'].map((each) =>
    page.locator(each).filter({ visible: true }),
  );
  await list.or(field).first().waitFor();
  await ((await field.count()) > 0 ? field.fill(name) : list.selectOption({ label: name }));
  await page.locator('button[name="join"]').click();
  await page.waitForURL(/\/(game|players)/);
  if (!page.url().endsWith("/game")) await page.goto(`${origin}/game`);
  await enterGame(page);
}
