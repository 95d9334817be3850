import { spawnSync } from "node:child_process";
import which from "which";
import { reasonOf } from "../src/formats/unreadable.ts";
import { findBrowser, findFirefox } from "../tests/browser.ts";
import { inProject } from "./project.ts";

function run(command: string, ...words: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, words, { stdio: "inherit", env }).status === 0;
}

function fromPlaywright(): string | undefined {
  console.log("No Chromium or Chrome found. Downloading Playwright's Chromium for the tests.");
  const playwright = inProject("node_modules/playwright-core/cli.js");
  if (!run(process.execPath, playwright, "install", "--no-shell", "chromium")) return undefined;
  if (mayInstallPackages()) run(process.execPath, playwright, "install-deps", "chromium");
  return findBrowser();
}

function fromDebian(): string | undefined {
  if (!mayInstallPackages()) return undefined;
  console.log("The download failed. Installing Debian's Chromium instead.");
  install("chromium-headless-shell");
  return findBrowser();
}

function install(...packages: string[]): void {
  run("apt-get", "update");
  run("apt-get", "install", "--yes", "--no-install-recommends", ...packages);
}

function hasFirefox(): boolean {
  return (
    findFirefox() !== undefined &&
    (process.platform !== "linux" || which.sync("Xvfb", { nothrow: true }) !== null)
  );
}

function mayInstallPackages(): boolean {
  return process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true }) !== null;
}

try {
  const browser = findBrowser() ?? fromPlaywright() ?? fromDebian();
  if (!browser) throw new Error("Install Chromium or Chrome, or set SCARAMUCCIA_BROWSER to its path.");
  if (!hasFirefox() && mayInstallPackages())
    install("firefox-esr", "xvfb", "libgl1-mesa-dri", "libegl1", "libgl1", "libpci3");
  if (!hasFirefox())
    throw new Error("Install Firefox, and on Linux Xvfb, or set SCARAMUCCIA_FIREFOX to its path.");
  console.log(`The browser tests use ${browser} and ${findFirefox() ?? ""}`);
} catch (error) {
  console.error(`The tests need a browser. ${reasonOf(error)}`);
  process.exitCode = 1;
}
