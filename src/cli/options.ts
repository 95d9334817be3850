import { type Command, InvalidArgumentError } from "commander";
import { readWithin } from "../formats/decimal.ts";

/** The options that every command takes, before or after its name. */
export interface SharedOptions {
  json?: true;
  /** The path of a house rules file. */
  rules?: string;
}

export function sharedOptions(command: Command): SharedOptions {
  return command.optsWithGlobals<SharedOptions>();
}

/** A parser for an option such as `--battles <n>`. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = readWithin(text, { least, most, whole: true });
    if (typeof value === "number") return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
