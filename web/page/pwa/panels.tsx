import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStore } from "../base/store";
import { pendingUpdate } from "../base/update";
import { OPTIONAL_BYTES } from "../engine/client";
import { IconButton } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { Meter, Notice } from "../ui/notices";
import { words } from "../words";
import { megabytes } from "../words/format";
import { told } from "./device";
import { isWebKit } from "./eviction";
import { InstallOffer } from "./install";
import { prepareOffline, readiness } from "./offline";
import { checkOptional, fetchOptional, optional } from "./optional";

const ExportOffer = lazy(async () => (await import("./keep-history")).ExportOffer);
const HistoryAdvice = lazy(async () => (await import("./keep-history")).HistoryAdvice);
const mayLoseHistory = isWebKit(navigator);

/** Says once that the site now works offline. */
export function OfflineToast(): JSX.Element {
  const show = useStore(readiness) === "ready" && !told.value.offline;
  useStore(told);
  useEffect(() => {
    if (show) setTimeout(() => told.update({ offline: true }), 4000);
  }, [show]);
  return <div role="status">{show && <p class="toast">{words.offline.ready}</p>}</div>;
}

/** The strip under the top bar. It makes one offer at a time, and a new version comes first. */
export function UpdateOffer(): JSX.Element | null {
  const [putOff, setPutOff] = useState(false);
  const update = useStore(pendingUpdate);
  const settled = useStore(readiness) !== "preparing";
  if (!update || putOff) return mayLoseHistory && settled ? <ExportOffer /> : null;
  return (
    <div class="offer">
      <Notice action={[words.offline.update, update]}>{words.offline.updateReady}</Notice>
      <IconButton icon="close" label={words.offline.later} onClick={() => setPutOff(true)} />
    </div>
  );
}

export function OfflinePanel(): JSX.Element {
  const state = useStore(readiness);
  const download = useStore(optional);
  const update = useStore(pendingUpdate);
  useEffect(() => void checkOptional(), []);
  return (
    <>
      <h3>{words.offline.offline}</h3>
      {state === "failed" ? (
        <Notice action={[words.common.retry, prepareOffline]}>{words.offline.failed}</Notice>
      ) : (
        <p>{words.offline[state]}</p>
      )}
      {download === "failed" && (
        <Notice problem>{update ? words.engine.outdated : words.offline.optionalFailed}</Notice>
      )}
      {update && (
        <Notice action={[words.offline.update, update]}>{words.offline.updateReady}</Notice>
      )}
      {download === "unkept" && <Notice problem>{words.offline.optionalUnkept}</Notice>}
      {typeof download === "object" ? (
        <Meter label={words.offline.fetching} share={download.share} />
      ) : download === "kept" ? (
        <p>{words.offline.optionalKept}</p>
      ) : (
        state !== "unsupported" && (
          <>
            <p class="fine-print">{words.offline.extras}</p>
            <button type="button" class="button" onClick={fetchOptional}>
              {words.offline.fetchAll(megabytes(OPTIONAL_BYTES))}
            </button>
          </>
        )
      )}
      <InstallOffer />
      {mayLoseHistory && <HistoryAdvice />}
    </>
  );
}
