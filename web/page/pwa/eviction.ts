/** Whose history the browser deletes after seven days without a visit, and when to say so. */
type Browser = Pick<Navigator, "userAgent" | "maxTouchPoints">;

const WEEK_MS = 7 * 24 * 3600_000;

/** An iPad calls itself a Mac, but one with a touch screen. */
export const isIos = ({ userAgent, maxTouchPoints }: Browser): boolean =>
  /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);

/** Safari, and every browser on iOS. Chrome and its kin name Safari too, and then themselves. */
export const isWebKit = (browser: Browser): boolean =>
  isIos(browser) ||
  (/Safari\//.test(browser.userAgent) && !/Chrom(e|ium)\/|Android/.test(browser.userAgent));

/** As soon as there is history, and then at most weekly, if it has changed. */
export function isExportDue(
  answers: number,
  last: { exportAt: number; exportAnswers: number },
  now: number,
): boolean {
  return answers > 0 && answers !== last.exportAnswers && Math.abs(now - last.exportAt) >= WEEK_MS;
}
