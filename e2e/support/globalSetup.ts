import { serveFreshBuild } from './site';

/** The site's address reaches the test workers through the environment. */
export default async function globalSetup(): Promise<() => void> {
  const site = await serveFreshBuild();
  process.env.TIGHTLINE_URL = site.url;
  return () => site.close();
}
