import { Unreadable } from "../../../formats/unreadable.ts";
import { host } from "../../host/session.ts";

/** What a sheet shows, or the reason why its document cannot be read. */
export function unlessUnreadable(present: () => object): object {
  try {
    return present();
  } catch (error) {
    return { unreadable: explanation(error) };
  }
}

export function explanation(error: unknown): string {
  if (error instanceof Unreadable) return host.words.say(error.phrase);
  throw error;
}
