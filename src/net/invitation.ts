/** The link that leads to a room. */

export interface Invitation {
  link: string;
  /** Who can follow it: anyone, those on the same network, or only this computer. */
  reach: 'anyone' | 'network' | 'computer';
}

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE = /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$|^\[f[c-e]|\.local$|^[^.:]+$/;

/** It leads to this very page, by `reachAt` if the page's own address means nothing to another computer. */
export function invite(page: URL, code: string, reachAt: string | null): Invitation {
  const host = reachAt && LOOPBACK.test(page.hostname) ? reachAt : page.host;
  const { href, hostname } = new URL(`${page.protocol}//${host}${page.pathname}?room=${code}`);
  return { link: href, reach: LOOPBACK.test(hostname) ? 'computer' : PRIVATE.test(hostname) ? 'network' : 'anyone' };
}
