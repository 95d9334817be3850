// Plain JavaScript: this runs on a fresh clone, before anything is installed.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules")) {
  console.log("Installing the project's packages first.");
  execSync("npm ci --include=dev", { stdio: "inherit" });
}
