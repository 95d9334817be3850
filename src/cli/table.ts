import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Command } from "commander";
import sirv from "sirv";
import { builtFolder } from "./built.ts";
import { wholeNumber } from "./options.ts";
import { print } from "./print.ts";

const LOOPBACK = "127.0.0.1";

/** Fixed, because a browser keeps the saved game for one address only. */
const USUAL_PORT = 18790;

const PORT_FAULTS: Partial<Record<string, string>> = {
  EADDRINUSE: "is in use, perhaps by a table that is already open",
  EACCES: "is not open to this user",
};

export function register(program: Command): void {
  program
    .command("table")
    .description("open the practice table (the default command)")
    .option("--port <n>", "the port to serve on, or 0 for any free one", wholeNumber(0, 65535), USUAL_PORT)
    .option("--no-open", "print the address without opening a browser")
    .action(async (options: { port: number; open: boolean }, command: Command) => {
      const port = await serve(builtFolder("table"), options.port);
      const url = `http://${LOOPBACK}:${port}/`;
      print(command, { url, port }, [`The practice table is at ${url}`, "Press Ctrl+C to stop."]);
      if (options.open) await openInBrowser(url);
    });
}

async function serve(folder: string, port: number): Promise<number> {
  // In `dev` mode sirv reads the folder at each request, so a rebuild under a running server is safe.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const fault = PORT_FAULTS[(error as NodeJS.ErrnoException).code ?? ""];
    if (!fault) throw error;
    throw new Error(`Port ${port} ${fault}. Choose another with --port; each port keeps its own saved game.`);
  }
  return (server.address() as AddressInfo).port;
}

async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  const opened = await open(url)
    .then((opener) => once(opener, "exit"))
    .then(
      ([status]) => status === 0,
      () => false,
    );
  if (!opened) console.error("No browser could be opened. Open that address in yours.");
}
