import puppeteer, { type Browser as Firefox } from "puppeteer-core";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import which from "which";

/** The headless shell comes first because it starts in a fraction of the time. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  // With no graphics card, drawing pages directly is much quicker than imitating one.
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** Software WebGL costs by the pixel. A page is laid out the same at any density, so only screenshots need more. */
export const DENSITY = Number(process.env.SCARAMUCCIA_DENSITY ?? 0.25);

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const mac = ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
    ["Google Chrome", "Chromium"].map((name) => join(folder, `${name}.app/Contents/MacOS/${name}`)),
  );
  const windows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) =>
    folder ? [join(folder, "Google/Chrome/Application/chrome.exe")] : [],
  );
  return [...mac, ...windows, "/opt/google/chrome/chrome", "/snap/bin/chromium"];
}

/** Looks at the setting SCARAMUCCIA_BROWSER, then PATH, the usual places and Playwright's cache. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const onPath = (command: string) => which.sync(command, { path: env.PATH, nothrow: true });
  const setting = env.SCARAMUCCIA_BROWSER;
  if (setting) {
    const chosen = onPath(setting);
    if (!chosen) throw new Error(`SCARAMUCCIA_BROWSER is "${setting}", which is not a program.`);
    return chosen;
  }
  return [
    ...COMMANDS.flatMap((name) => onPath(name) ?? []),
    ...usualPlaces(env),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

export async function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) {
    throw new Error(
      "No Chromium or Chrome found. Run `npm test`, which gets one, or set SCARAMUCCIA_BROWSER.",
    );
  }
  return chromium.launch({ executablePath, args: QUIET });
}

/** Looks at the setting SCARAMUCCIA_FIREFOX, then PATH and the usual place on a Mac. */
export function findFirefox(): string | undefined {
  const places = [
    process.env.SCARAMUCCIA_FIREFOX,
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ];
  return places.flatMap((place) => (place && which.sync(place, { nothrow: true })) || [])[0];
}

/** An ordinary Firefox, which Puppeteer drives and Playwright does not. It needs a display for WebGL, and on Linux gets one of its own. */
export async function launchFirefox(): Promise<Firefox> {
  const executablePath = findFirefox();
  if (!executablePath)
    throw new Error("No Firefox found. Run `npm test`, which gets one, or set SCARAMUCCIA_FIREFOX.");
  const screen =
    process.platform === "linux" ? spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]) : undefined;
  const display = screen && `:${String(await once(screen.stdout, "data")).trim()}`;
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    headless: !screen,
    env: { ...process.env, ...(display && { DISPLAY: display }) },
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  browser.process()?.on("exit", () => screen?.kill());
  return browser;
}

/** Saves a screenshot to be looked at, if the setting SCARAMUCCIA_SHOTS names a folder. */
export async function shoot(page: Page, name: string): Promise<void> {
  const folder = process.env.SCARAMUCCIA_SHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name.replace(/\W+/g, "-")}.png`) });
}

/** In milliseconds, how long a test waits for an element. A busy machine with no graphics card paints a table slowly. */
export const PATIENCE = Number(process.env.SCARAMUCCIA_PATIENCE ?? 120_000);
