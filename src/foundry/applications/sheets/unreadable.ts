import { Unreadable } from "../../../formats/unreadable.ts";
import { host } from "../../host/session.ts";

/** Returns what a sheet's templates show, or nothing if its document cannot be read. Its `values` part then says why. */
export function unlessUnreadable(present: () => object): object {
  try {
    return present();
  } catch (error) {
    if (error instanceof Unreadable) return {};
    throw error;
  }
}

export function explanation(error: unknown): string {
  if (error instanceof Unreadable) return host.words.say(error.phrase);
  throw error;
}
