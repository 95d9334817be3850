import type { WebSocket } from "ws";
import { seededChance } from "../chance.ts";
import type { ToClient } from "../protocol.ts";

export interface Faults {
  seed?: number;
  /** The chance that a message on the system socket is lost, for each recipient. */
  drop?: number;
  /** The chance that it arrives twice. */
  repeat?: number;
  /** Its longest delay in milliseconds. Delayed messages overtake each other. */
  delay?: number;
  /** The longest delay of document broadcasts and replies, which keep their order. */
  broadcastDelay?: number;
}

export interface Connection {
  socket: WebSocket;
  userId: string;
  tab: number;
  backlog: Promise<void>;
}

/** Carries messages to the tabs, as badly as a test asks. */
export class Network {
  readonly connections = new Set<Connection>();
  inFlight = 0;
  #faults: Faults = {};
  #chance = seededChance(0);

  setFaults(faults: Faults): void {
    this.#faults = faults;
    this.#chance = seededChance(faults.seed ?? 0);
  }

  sendInOrder(connection: Connection, message: ToClient): void {
    const text = JSON.stringify(message);
    const due = this.#pause(this.#faults.broadcastDelay);
    connection.backlog = this.#deliver(
      connection,
      text,
      connection.backlog.then(() => due),
    );
  }

  sendUnreliably(connection: Connection, message: ToClient): void {
    const { drop = 0, repeat = 0, delay } = this.#faults;
    if (this.#chance() < drop) return;
    for (let copies = this.#chance() < repeat ? 2 : 1; copies > 0; copies--) {
      if (delay) void this.#deliver(connection, JSON.stringify(message), this.#pause(delay));
      else this.sendInOrder(connection, message);
    }
  }

  async #deliver(connection: Connection, text: string, due: Promise<void>): Promise<void> {
    this.inFlight++;
    await due;
    this.inFlight--;
    if (this.connections.has(connection)) connection.socket.send(text);
  }

  #pause(longest = 0): Promise<void> {
    if (longest === 0) return Promise.resolve();
    return new Promise((resolve) => setTimeout(resolve, this.#chance() * longest));
  }
}
