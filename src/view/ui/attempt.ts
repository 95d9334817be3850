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

/** Returns whether a task is running, and a function that runs one unless another still is. */
export function useOneAtATime(): [isBusy: boolean, run: (task: () => unknown) => Promise<void>] {
  const isBusy = useSignal(false);
  const run = async (task: () => unknown): Promise<void> => {
    if (isBusy.value) return;
    isBusy.value = true;
    try {
      await task();
    } finally {
      isBusy.value = false;
    }
  };
  return [isBusy.value, run];
}
