import type { Page } from '@playwright/test';
import type { Harness } from './inPage/harness';

/** An object that lives in the page, seen from the test: the same methods, each now a promise. */
export type Remote<T> = {
  [Key in keyof T]: T[Key] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

type Methods = Record<string, (...args: unknown[]) => unknown>;

export function remote<Part extends keyof Harness>(page: Page, part: Part): Remote<Harness[Part]> {
  const call = (method: string, args: unknown[]): Promise<unknown> =>
    page.evaluate((sent) => (window.harness[sent.part] as unknown as Methods)[sent.method](...sent.args), {
      part: part as keyof Harness,
      method,
      args,
    });
  return new Proxy({} as Remote<Harness[Part]>, {
    // Without this exception `await` would take the proxy for a promise.
    get: (_, method: string) => (method === 'then' ? undefined : (...args: unknown[]) => call(method, args)),
  });
}
