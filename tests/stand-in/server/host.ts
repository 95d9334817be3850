import type { WebSocket } from "ws";
import { roleMay } from "../hierarchy.ts";
import { mayWrite } from "../permissions.ts";
import type { Data } from "../plain.ts";
import type { Doubt, Generation, Request, ToClient, ToServer, Write } from "../protocol.ts";
import { Database } from "./database.ts";
import type { Manifest } from "./manifest.ts";
import { Network, type Connection } from "./network.ts";
import { Uploads } from "./uploads.ts";

export type LoggedRequest = (Request | { kind: "emit"; channel: string; payload: unknown }) & {
  user: string;
  tab: number;
  error?: string;
};

/** Foundry's server: it stores writes, checks who may make them, and tells every tab. */
export class Host {
  readonly database = new Database();
  readonly network = new Network();
  readonly uploads = new Uploads();
  readonly requests: LoggedRequest[] = [];
  paused = true;
  /** Users whom the server counts as connected. */
  readonly #active = new Set<string>();
  readonly #doubts: readonly Doubt[];
  /** Tabs that lose their connection once so many more of their writes are stored. */
  readonly fuses = new Map<number, { writes: number; blow: () => void }>();
  readonly #pings = new Map<number, { connection: Connection; answer: (busy: boolean) => void }>();
  readonly #manifest: Manifest;
  readonly #generation: Generation;
  readonly #packs: Record<string, Data[]>;
  #traffic = 0;
  #lastPing = 0;

  constructor(
    manifest: Manifest,
    packs: Record<string, Data[]>,
    doubts: readonly Doubt[],
    generation: Generation,
  ) {
    this.#generation = generation;
    this.#doubts = doubts;
    this.#manifest = manifest;
    this.#packs = packs;
  }

  connect(socket: WebSocket, userId: string, tab: number): void {
    const connection: Connection = { socket, userId, tab, backlog: Promise.resolve() };
    this.#tellAll({ type: "presence", userId, active: true });
    this.network.connections.add(connection);
    this.#active.add(userId);
    const indexes = Object.entries(this.#packs).map(([name, documents]): [string, Data[]] => [
      name,
      documents.map(({ _id, name: title, type, img }) => ({ _id, name: title, type, img })),
    ]);
    this.network.sendInOrder(connection, {
      type: "welcome",
      documents: this.database.documents,
      active: [...this.#active],
      paused: this.paused,
      indexes: Object.fromEntries(indexes),
    });
    socket.on("message", (bytes: Buffer) => {
      if (this.network.connections.has(connection))
        this.#receive(connection, JSON.parse(bytes.toString()) as ToServer);
    });
    for (const event of ["close", "error"])
      socket.on(event, () => {
        this.#disconnect(connection);
      });
  }

  disconnectTab(tab: number): void {
    for (const connection of this.network.connections)
      if (connection.tab === tab) this.#disconnect(connection);
  }

  /** Asks every tab once; true if none was at work and no message moved meanwhile. */
  async isQuiet(): Promise<boolean> {
    const before = this.#traffic;
    const flying = this.network.inFlight;
    const answers = [...this.network.connections].map(
      (connection) =>
        new Promise<boolean>((answer) => {
          const id = ++this.#lastPing;
          this.#pings.set(id, { connection, answer });
          connection.socket.send(JSON.stringify({ type: "ping", id }));
        }),
    );
    const busy = (await Promise.all(answers)).includes(true);
    return !busy && flying === 0 && this.#traffic === before;
  }

  #disconnect(connection: Connection): void {
    if (!this.network.connections.delete(connection)) return;
    this.#traffic++;
    for (const ping of this.#pings.values()) if (ping.connection === connection) ping.answer(true);
    const { userId } = connection;
    const wasLastTab = ![...this.network.connections].some((other) => other.userId === userId);
    if (wasLastTab || this.#doubts.includes("inactiveWhenAnyTabCloses")) {
      this.#active.delete(userId);
      this.#tellAll({ type: "presence", userId, active: false });
    }
  }

  #tellAll(message: ToClient): void {
    for (const connection of this.network.connections) this.network.sendInOrder(connection, message);
  }

  #receive(from: Connection, message: ToServer): void {
    if (message.type === "pong") {
      this.#pings.get(message.id)?.answer(message.busy);
      this.#pings.delete(message.id);
      return;
    }
    this.#traffic++;
    const account = this.database.find([["User", from.userId]]);
    const sender = { user: String(account?.name), tab: from.tab };
    if (message.type === "pause") {
      this.paused = message.paused;
      this.#tellAll(message);
      return;
    }
    if (message.type === "emit") {
      const { channel, payload, recipients } = message;
      this.requests.push({ kind: "emit", channel, payload, ...sender });
      if (!this.#manifest.socket || channel !== `system.${this.#manifest.id}`) return;
      for (const to of this.network.connections) {
        if (to === from || recipients?.includes(to.userId) === false) continue;
        this.network.sendUnreliably(to, { type: "emit", channel, payload, senderId: from.userId });
      }
      return;
    }
    const { id, request } = message;
    const logged: LoggedRequest = { ...request, ...sender };
    this.requests.push(logged);
    try {
      if (request.kind === "write") this.#write(from, id, request, account);
      else
        this.network.sendInOrder(from, {
          type: "reply",
          id,
          result: this.#serve(request, Number(account?.role)),
        });
    } catch (error) {
      logged.error = (error as Error).message;
      this.network.sendInOrder(from, { type: "reply", id, error: logged.error });
    }
  }

  #serve(request: Exclude<Request, { kind: "write" }>, role: number): unknown {
    if (request.kind === "pack") return this.#packs[request.name];
    const permission = request.kind === "browse" ? "FILES_BROWSE" : "FILES_UPLOAD";
    if (!roleMay(role, permission)) throw new Error(`You lack the permission ${permission}.`);
    if (request.kind === "upload")
      return this.uploads.upload(request.path, request.name, request.type, request.base64);
    return this.uploads[request.kind](request.path);
  }

  #write(from: Connection, id: number, write: Write, account?: Data): void {
    const user = { id: from.userId, role: Number(account?.role) };
    const refused = write.entries.find(
      (entry) => !mayWrite(user, write, entry, (path) => this.database.find(path), this.#generation),
    );
    if (refused) {
      throw new Error(
        `User ${String(account?.name)} lacks permission to ${write.action} ${write.documentName} [${String(refused._id)}]`,
      );
    }
    this.database.apply(write);

    const fuse = this.fuses.get(from.tab);
    const blown = fuse !== undefined && --fuse.writes === 0;
    for (const to of this.network.connections) {
      if (to === from && blown) continue;
      this.network.sendInOrder(to, {
        type: "written",
        write,
        userId: from.userId,
        id: to === from ? id : undefined,
      });
    }
    if (blown) {
      this.#disconnect(from);
      fuse.blow();
    }
  }
}
