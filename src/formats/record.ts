/** Whether some data is an object with named fields, as opposed to a list or a plain value. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Returns true if `data` deeply contains `wanted`. Extra fields are ignored. */
export function holds(data: unknown, wanted: unknown): boolean {
  if (typeof wanted !== "object" || typeof data !== "object" || !wanted || !data) return data === wanted;
  if (Array.isArray(wanted) && Reflect.get(data, "length") !== wanted.length) return false;
  return Object.entries(wanted).every(([key, value]) => holds(Reflect.get(data, key), value));
}
