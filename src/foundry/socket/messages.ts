/** The messages that tabs exchange over the system socket. */
import { z } from "zod";
import { commandSchema } from "../../rules/commands/command.ts";
import type { Values } from "../../rules/phrase.ts";
import { Listeners } from "../../view/listeners.ts";

const CHANNEL = "system.scaramuccia";
const id = z.string().min(1).max(64);

/** Messages to and from the referee carry its term, so that the next referee ignores a late one. */
const messageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("command"), term: id, id, battle: id, command: z.unknown(), tries: z.int() }),
  z.object({
    type: z.literal("refusal"),
    term: id,
    id,
    refusal: z.object({
      code: id,
      values: z.record(z.string(), z.custom<Values[string]>()),
      waivable: z.boolean(),
    }),
  }),
  z.object({ type: z.enum(["ping", "pong"]), term: id }),
  z.object({ type: z.enum(["anyGm", "gmHere"]) }),
  /** The self-check asks a player's tab to send a command, and is told the outcome. */
  z.object({ type: z.literal("try"), id, user: id, command: commandSchema }),
  z.object({ type: z.literal("tried"), id, outcome: id }),
]);

export type Message = z.infer<typeof messageSchema>;
export type MessageOf<T extends Message["type"]> = Extract<Message, { type: T }>;

/** `reply` uses the route that the message came by: the socket, or local delivery. */
type Listener = (message: Message, from: User.Stored, reply: (answer: Message) => void) => void;

const listeners = new Listeners<Parameters<Listener>>();

export function listen(listener: Listener): void {
  listeners.add(listener);
}

/** The server adds the sender's id, so a user cannot impersonate another. */
export function openSocket(): void {
  game.socket.on(CHANNEL, (payload: unknown, senderId: unknown) => {
    const from = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (from) deliver(payload, from, broadcast);
  });
}

export function broadcast(message: Message): void {
  game.socket.emit(CHANNEL, message);
}

/** The socket does not echo to the sender, so the referee's own commands are delivered here, copied through JSON. */
export function deliverLocally(message: Message): void {
  deliver(JSON.parse(JSON.stringify(message)), game.user, deliverLocally);
}

function deliver(payload: unknown, from: User.Stored, reply: (answer: Message) => void): void {
  const message = messageSchema.safeParse(payload).data;
  if (message) listeners.notify(message, from, reply);
}
