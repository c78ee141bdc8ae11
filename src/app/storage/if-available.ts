/** Guards the use of localStorage and sessionStorage, which throw when they are denied or full. */

export function ifAvailable<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Stores a value as JSON, and returns whether the storage took it. */
export function tryToStore(storage: 'localStorage' | 'sessionStorage', key: string, value: unknown): boolean {
  const store = () => {
    globalThis[storage].setItem(key, JSON.stringify(value));
    return true;
  };
  return ifAvailable(store) ?? false;
}

/** Returns the value that `tryToStore` stored, or null. */
export function storedValue(storage: 'localStorage' | 'sessionStorage', key: string): unknown {
  return ifAvailable(() => JSON.parse(globalThis[storage].getItem(key) ?? 'null')) ?? null;
}
