/** `npm run test:foundry`: plays the first evening in a licensed Foundry. See docs/foundry-checks.md. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { launchBrowser } from "../browser.ts";
import {
  enterGame,
  findFoundry,
  layOutData,
  logIn,
  needsLicence,
  nodeFor,
  postToLicence,
  startFoundry,
} from "./licensed-foundry.ts";
import { Report } from "./report.ts";
import { GM, playEvening, PLAYERS } from "./script.ts";

const NEEDS = `This plays an evening in your own copy of Foundry VTT v13 or v14. It needs:
  the folder of that Foundry   npm run test:foundry -- FOLDER
  your licence key             FOUNDRY_LICENSE_KEY, or typed into Foundry's page when it asks
  your consent to its licence  FOUNDRY_ACCEPT_LICENSE=yes, or given on Foundry's page when it asks
  a Node that it runs on       FOUNDRY_NODE, unless this one will do: 22 for v13, 24 for v14`;

const { FOUNDRY_LICENSE_KEY: licenseKey, FOUNDRY_ACCEPT_LICENSE: consent, FOUNDRY_REPORT } = process.env;

async function license(origin) {
  if (licenseKey) await postToLicence(origin, { licenseKey });
  if (licenseKey && consent === "yes") await postToLicence(origin, { agree: "on", accept: "accept" });
  if (!(await needsLicence(origin))) return;
  if (!process.stdin.isTTY) throw new Error(`Foundry has no signed licence.\n${NEEDS}`);
  console.log(
    `Open ${origin}/license, give your key if it asks, and accept the licence. This waits until you have.`,
  );
  while (await needsLicence(origin)) await pause(1000);
}

async function play(origin, browser, report) {
  const errors = [];
  await playEvening({
    step: report.step,
    reload: (page) => page.reload().then(() => enterGame(page)),
    async join(name) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en" });
      page.setDefaultTimeout(120_000);
      page.on("pageerror", (error) => errors.push(`${name}: ${error.stack}`));
      page.on("console", (line) => line.type() === "error" && report.log(`${name}: ${line.text()}\n`));
      await report.step(`${name} logs in`, { [name]: { page } }, () => logIn(page, origin, name));
      if (name === GM)
        await page.evaluate(async (names) => {
          await User.implementation.createDocuments(
            names.map((each) => ({ name: each, role: CONST.USER_ROLES.PLAYER })),
          );
        }, PLAYERS);
      return page;
    },
  });
  await report.step("No page threw an error", {}, async () => assert.deepEqual(errors, []));
}

async function run(folder) {
  if (!folder) throw new Error(NEEDS);
  const foundry = findFoundry(resolve(process.env.INIT_CWD ?? "", folder));
  const node = nodeFor(foundry);
  const reports = resolve(FOUNDRY_REPORT ?? ".cache", "foundry-report");
  const report = new Report(reports, `A first evening in Foundry ${foundry.version}`, licenseKey);
  const data = mkdtempSync(join(tmpdir(), "scaramuccia-foundry-"));
  let server, browser;
  try {
    await report.step("Foundry starts", {}, async () => {
      layOutData(data, foundry);
      server = await startFoundry(node, foundry, data, report.log);
      await license(server.origin);
      // A world that is named at start-up is launched only by a Foundry that is already licensed.
      await server.stop();
      server = await startFoundry(node, foundry, data, report.log);
    });
    browser = await launchBrowser();
    await play(server.origin, browser, report);
    console.log("The evening passed.");
  } finally {
    await browser?.close();
    await server?.stop();
    rmSync(data, { recursive: true, force: true });
    report.write();
    console.log(`The report is ${report.file}`);
  }
}

await run(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
