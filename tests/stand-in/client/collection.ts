/** A Map that iterates over its values. */
export class Collection<T> {
  readonly #map: Map<string, T>;

  constructor(entries: Iterable<[string, T]> = []) {
    this.#map = new Map(entries);
  }
  get size(): number {
    return this.#map.size;
  }
  get contents(): T[] {
    return [...this.#map.values()];
  }
  [Symbol.iterator](): Iterator<T> {
    return this.#map.values();
  }
  keys(): Iterable<string> {
    return this.#map.keys();
  }
  values(): Iterable<T> {
    return this.#map.values();
  }
  entries(): Iterable<[string, T]> {
    return this.#map.entries();
  }
  has(key: string): boolean {
    return this.#map.has(key);
  }
  set(key: string, value: T): this {
    this.#map.set(key, value);
    return this;
  }
  delete(key: string): boolean {
    return this.#map.delete(key);
  }
  clear(): void {
    this.#map.clear();
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const found = this.#map.get(key ?? "");
    if (strict && found === undefined)
      throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return found;
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }
  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }
  every(test: (entry: T) => unknown): boolean {
    return this.contents.every(test);
  }
  map<U>(change: (entry: T) => U): U[] {
    return this.contents.map(change);
  }
  reduce<U>(step: (total: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }
  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }
  toJSON(): T[] {
    return this.contents;
  }
}
