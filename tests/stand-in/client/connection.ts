import type { Request, ToClient, ToServer } from "../protocol.ts";
import { session } from "./session.ts";

type Message<T extends ToClient["type"]> = Extract<ToClient, { type: T }>;
type Listeners = { [T in "written" | "emit" | "presence" | "pause"]: (message: Message<T>) => unknown };

const socket = new WebSocket(`ws://${location.host}/?tab=${String(session.tab)}`);
const waiting = new Map<number, { resolve: (result: unknown) => void; reject: (error: unknown) => void }>();
const early: ToClient[] = [];
let listeners: Listeners | undefined;
let lastRequest = 0;
let tasks = 0;

export const welcome = new Promise<Message<"welcome">>((resolve) => {
  socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as ToClient;
    if (message.type === "welcome") resolve(message);
    else if (listeners || message.type === "reply" || message.type === "ping") receive(message);
    else early.push(message);
  });
});

/** Broadcasts wait until the world's documents exist. */
export function listen(given: Listeners): void {
  listeners = given;
  for (const message of early.splice(0)) receive(message);
}

function receive(message: ToClient): void {
  if (message.type === "ping") {
    setTimeout(() => {
      send({ type: "pong", id: message.id, busy: tasks > 0 });
    });
  } else if (message.type === "reply") {
    if (message.error === undefined) waiting.get(message.id)?.resolve(message.result);
    else waiting.get(message.id)?.reject(new Error(message.error));
  } else if (message.type === "written") {
    const caller = waiting.get(message.id ?? 0);
    try {
      const documents = listeners?.written(message);
      caller?.resolve(documents);
    } catch (error) {
      caller?.reject(error);
      throw error;
    }
  } else if (message.type === "emit") listeners?.emit(message);
  else if (message.type === "presence") listeners?.presence(message);
  else if (message.type === "pause") listeners?.pause(message);
}

export function send(message: ToServer): void {
  socket.send(JSON.stringify(message));
}

export function request<T>(body: Request): Promise<T> {
  const id = ++lastRequest;
  send({ type: "request", id, request: body });
  const answer = new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  return busy(answer.finally(() => waiting.delete(id))) as Promise<T>;
}

/** Counts work that `world.settled()` must wait for. */
export async function busy<T>(work: Promise<T>): Promise<T> {
  tasks++;
  try {
    return await work;
  } finally {
    tasks--;
  }
}
