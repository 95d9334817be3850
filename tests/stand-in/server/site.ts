import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import type { Session } from "../protocol.ts";
import type { Host } from "./host.ts";

export interface Site {
  origin: string;
  close(): Promise<void>;
}

const CORE_ICON = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><circle cx="50" cy="50" r="46" fill="#888"/></svg>`;
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
let bundle: Promise<string> | undefined;

async function bundleClient(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [here("../client/boot.ts")],
    bundle: true,
    write: false,
    format: "esm",
    target: "es2023",
    keepNames: true,
    alias: { handlebars: "handlebars/dist/handlebars.js" },
  });
  return outputFiles.map((file) => file.text).join("");
}

function gamePage(session: Session): string {
  const styles = session.manifest.styles.map(({ src, layer }) => {
    const inLayer = layer === null ? "" : ` layer(${layer ?? "system"})`;
    return `@import "systems/${session.manifest.id}/${src}"${inLayer};`;
  });
  return `<!doctype html><html lang="${session.language}"><meta charset="utf-8"><title>Stand-in</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="core.css"><style>${styles.join("")}</style>
<script id="session" type="application/json">${JSON.stringify(session).replaceAll("<", "\\u003c")}</script>
<body class="vtt game system-${session.manifest.id} theme-${session.theme}"><script type="module" src="core.js"></script>`;
}

async function listenOnLoopback(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`;
}

/** Serves the game page, the built system and uploads on loopback. A `hosted` system is redirected to a second port. */
export async function openSite(
  host: Host,
  folder: string,
  systemId: string,
  sessions: Map<number, Session>,
  hosted: boolean,
): Promise<Site> {
  const [script, style] = await Promise.all([
    (bundle ??= bundleClient()),
    readFile(here("../client/core.css")),
  ]);
  const systemFiles = sirv(folder, {
    dev: true,
    extensions: [],
    // Sirv knows no type for these, and would send an empty one.
    setHeaders(response, path) {
      if (/\.(bcmap|pfb|icc)$/.test(path)) response.setHeader("content-type", "application/octet-stream");
    },
  });
  const prefix = `/systems/${systemId}/`;
  const sessionAt = (url = ""): Session | undefined => sessions.get(Number(/[?&]tab=(\d+)/.exec(url)?.[1]));
  const send = (response: ServerResponse, type: string, body: string | Buffer): void => {
    response.writeHead(200, { "content-type": type }).end(body);
  };

  const assets = createServer((request, response) => {
    systemFiles(request, response.setHeader("access-control-allow-origin", "*"));
  });
  const assetsOrigin = await listenOnLoopback(assets);

  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    const session = sessionAt(request.url);
    const upload = [...host.uploads.files].find(([name]) => `/${encodeURI(name)}` === path)?.[1];
    if (path === "/game" && session) send(response, "text/html", gamePage(session));
    else if (path === "/core.js") send(response, "text/javascript", script);
    else if (path === "/core.css") send(response, "text/css", style);
    else if (path.startsWith("/icons/svg/")) send(response, "image/svg+xml", CORE_ICON);
    else if (upload) send(response, upload.type, upload.bytes);
    else if (path.startsWith(prefix)) {
      request.url = path.slice(prefix.length - 1);
      if (hosted) response.writeHead(302, { location: assetsOrigin + request.url }).end();
      else systemFiles(request, response);
    } else response.writeHead(404).end();
  });
  const sockets = new WebSocketServer({ server });
  sockets.on("connection", (socket, request) => {
    const session = sessionAt(request.url);
    if (session) host.connect(socket, session.userId, session.tab);
    else socket.close();
  });

  return {
    origin: await listenOnLoopback(server),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      for (const each of [server, assets]) {
        each.closeAllConnections();
        await once(each.close(), "close");
      }
    },
  };
}
