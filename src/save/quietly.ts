/** For storage whose failure a player need not hear of. Returns undefined if `use` throws, as it does where storage is blocked or full. */
export function quietly<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
