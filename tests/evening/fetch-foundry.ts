/** For the workflow: unpacks the Foundry at FOUNDRY_ZIP_URL into a folder, and prints the Node that it needs. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { findFoundry, NODES } from "./licensed-foundry.ts";

const ADVICE = `The Timed URL of Foundry's download page expires, so it cannot be this secret.
Keep the zip in private storage of your own, and give an address of it that lasts.`;

/** The address is a secret, so no error that might quote it is passed on. */
async function download(address) {
  const response = await fetch(address).catch(() => undefined);
  try {
    return unzipSync(new Uint8Array(await response.arrayBuffer()));
  } catch {
    throw new Error(`FOUNDRY_ZIP_URL gave no zip (${response?.status ?? "no answer"}). ${ADVICE}`);
  }
}

async function unpack(folder) {
  for (const [name, bytes] of Object.entries(await download(process.env.FOUNDRY_ZIP_URL))) {
    if (name.endsWith("/")) continue;
    // Joining it to the root first keeps every file inside the folder.
    const path = join(folder, join("/", name));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  console.log(`node=${NODES[findFoundry(folder).generation].usual}`);
}

await unpack(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
