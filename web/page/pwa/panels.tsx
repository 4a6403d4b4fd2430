import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { remembered } from "../base/remembered";
import { useStore } from "../base/store";
import { OPTIONAL_BYTES } from "../engine/client";
import { IconButton } from "../ui/icon";
import { Meter, Notice } from "../ui/notices";
import { words } from "../words";
import { megabytes } from "../words/format";
import { InstallOffer } from "./install";
import { acceptUpdate, prepareOffline, readiness, updateOffered } from "./offline";
import { checkOptional, fetchOptional, optional } from "./optional";

const told = remembered("told", { offline: false });

/** Says once that the site now works offline. */
export function OfflineToast(): JSX.Element {
  const show = useStore(readiness) === "ready" && !told.value.offline;
  useStore(told);
  useEffect(() => {
    if (show) setTimeout(() => told.update({ offline: true }), 4000);
  }, [show]);
  return <div role="status">{show && <p class="toast">{words.offline.ready}</p>}</div>;
}

export function UpdateOffer(): JSX.Element | null {
  const [putOff, setPutOff] = useState(false);
  if (!useStore(updateOffered) || putOff) return null;
  return (
    <div class="update">
      <Notice action={[words.offline.update, acceptUpdate]}>{words.offline.updateReady}</Notice>
      <IconButton icon="close" label={words.offline.later} onClick={() => setPutOff(true)} />
    </div>
  );
}

export function OfflinePanel(): JSX.Element {
  const state = useStore(readiness);
  const download = useStore(optional);
  useEffect(() => void checkOptional(), []);
  return (
    <>
      <h3>{words.offline.offline}</h3>
      {state === "failed" ? (
        <Notice action={[words.common.retry, prepareOffline]}>{words.offline.failed}</Notice>
      ) : (
        <p>{words.offline[state]}</p>
      )}
      {download === "failed" && <Notice problem>{words.offline.optionalFailed}</Notice>}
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
    </>
  );
}
