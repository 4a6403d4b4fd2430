/** When the advice may fetch and start numpy by itself. */
import { Store } from "../base/store";
import { numpyEngine } from "../engine/client";
import { checkOptional, optional } from "../pwa/optional";

const savesData = !!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;

/** With a browser that asks to save data, only once the player asks or the files are here. */
export const numpyAllowed = new Store(!savesData);

const allowIfHere = (): void => {
  const here = optional.value === "kept" || numpyEngine.status.value.state === "ready";
  if (here && !numpyAllowed.value) numpyAllowed.set(true);
};
optional.watch(allowIfHere);
numpyEngine.status.watch(allowIfHere);

/** Whether numpy can be expected to start: it is on the device, or may be fetched now. */
export async function numpyAtHand(): Promise<boolean> {
  const { state } = numpyEngine.status.value;
  if (state === "ready") return true;
  await checkOptional();
  return optional.value === "kept" || (numpyAllowed.value && navigator.onLine);
}

export function startNumpy(): void {
  if (!numpyAllowed.value) void checkOptional();
  else if (numpyEngine.status.value.state === "idle") numpyEngine.start();
}
