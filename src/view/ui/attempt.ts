import { useSignal } from "@preact/signals";
import type { Phrase } from "../../rules/phrase.ts";
import { errorPhrase } from "../language/errors.ts";

/** Settles with why something could not be done, or with nothing if it was done. */
export type Outcome = Promise<Phrase | undefined>;

/** Returns why the last attempt failed, and a function that makes one. A thrown error is a failure too. */
export function useAttempt(): [
  fault: Phrase | undefined,
  attempt: (task: () => Outcome) => Promise<boolean>,
] {
  const fault = useSignal<Phrase>();
  const attempt = async (task: () => Outcome): Promise<boolean> => {
    fault.value = undefined;
    try {
      fault.value = await task();
    } catch (error) {
      fault.value = errorPhrase(error);
    }
    return fault.value === undefined;
  };
  return [fault.value, attempt];
}
