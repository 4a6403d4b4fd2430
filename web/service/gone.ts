/** Tells a site that has been taken down or replaced from one that cannot be reached. */
import { isNotFound } from "../shared/files";
import { releaseOf } from "../shared/protocol";

const RELOAD_TRIES = 5;
const LOOPBACK = /^(127\.|\[::1\]$|(.+\.)?localhost$)/;

/** Only a plain answer from the host counts: never a failure, a busy server or a login page. */
export async function isSiteGone(root: string): Promise<boolean> {
  const ask = (url: string) => fetch(url, { cache: "no-cache", redirect: "manual" });
  try {
    const page = await ask(root);
    const html = await page.text();
    const redirected = page.type === "opaqueredirect";
    if (page.ok ? releaseOf(html) : !isNotFound(page.status) && !redirected) return false;
    const script = await ask(`${root}sw.js`);
    if (isNotFound(script.status)) return true;
    // A page for every address may be a proxy's, but on this machine it is the next project's.
    return (
      LOOPBACK.test(new URL(root).hostname) &&
      script.ok &&
      /<html|<!doctype/i.test(await script.text())
    );
  } catch {
    return false;
  }
}

/**
 * Chromium drops a navigation that is asked for while the tab's last one is still committing, and
 * reports success. So this asks again for as long as the old document is there.
 */
export async function reload(clients: Clients, documentId: string): Promise<void> {
  for (let tries = 0; tries < RELOAD_TRIES; tries++) {
    const tab = (await clients.get(documentId)) as WindowClient | undefined;
    if (!tab) return;
    await tab.navigate(tab.url.split("#")[0] as string).catch(() => {});
  }
}
