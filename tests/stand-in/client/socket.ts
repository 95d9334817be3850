import { send } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { strict, unmodelled } from "./strict.ts";

type Listener = (payload: unknown, senderId: string) => unknown;
const listeners = new Map<string, Listener[]>();

export const socket = strict("game.socket", {
  connected: true,
  on(channel: string, listener: Listener): void {
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },
  off(channel: string, listener: Listener): void {
    listeners.set(channel, listeners.get(channel)?.filter((other) => other !== listener) ?? []);
  },
  emit(channel: string, payload: unknown, options: { recipients?: string[] } = {}): void {
    if (typeof options === "function") unmodelled("an acknowledgement on the system socket");
    send({ type: "emit", channel, payload, recipients: options.recipients });
  },
});

export function hear(channel: string, payload: unknown, senderId: string): void {
  for (const listener of listeners.get(channel) ?? []) {
    try {
      listener(payload, senderId);
    } catch (error) {
      Hooks.onError(`Socket ${channel}`, error);
    }
  }
}
