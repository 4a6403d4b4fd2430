import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { remembered } from "../remembered";
import { useStore } from "../store";
import { IconButton } from "../ui/icon";
import { Meter, Notice } from "../ui/notices";
import { common } from "../words/common";
import { megabytes } from "../words/localized";
import { InstallOffer } from "./install";
import { acceptUpdate, prepareOffline, readiness, updateOffered } from "./offline";
import { checkOptional, fetchOptional, OPTIONAL_BYTES, optional } from "./optional";
import { words } from "./words";

const told = remembered("told", { offline: false });

/** Says once that the site now works offline. */
export function OfflineToast(): JSX.Element {
  const show = useStore(readiness) === "ready" && !told.value.offline;
  useStore(told);
  useEffect(() => {
    if (show) setTimeout(() => told.update({ offline: true }), 4000);
  }, [show]);
  return <div role="status">{show && <p class="toast">{words.ready}</p>}</div>;
}

export function UpdateOffer(): JSX.Element | null {
  const [putOff, setPutOff] = useState(false);
  if (!useStore(updateOffered) || putOff) return null;
  return (
    <div class="update">
      <Notice action={[words.update, acceptUpdate]}>{words.updateReady}</Notice>
      <IconButton icon="close" label={words.later} onClick={() => setPutOff(true)} />
    </div>
  );
}

export function OfflinePanel(): JSX.Element {
  const state = useStore(readiness);
  const download = useStore(optional);
  useEffect(() => void checkOptional(), []);
  return (
    <>
      <h3>{words.offline}</h3>
      {state === "failed" ? (
        <Notice action={[common.retry, prepareOffline]}>{words.failed}</Notice>
      ) : (
        <p>{words[state]}</p>
      )}
      {download === "failed" && <Notice problem>{words.optionalFailed}</Notice>}
      {download === "unkept" && <Notice problem>{words.optionalUnkept}</Notice>}
      {typeof download === "object" ? (
        <Meter label={words.fetching} share={download.share} />
      ) : download === "kept" ? (
        <p>{words.optionalKept}</p>
      ) : (
        state !== "unsupported" && (
          <>
            <p class="fine-print">{words.extras}</p>
            <button type="button" class="button" onClick={fetchOptional}>
              {words.fetchAll(megabytes(OPTIONAL_BYTES))}
            </button>
          </>
        )
      )}
      <InstallOffer />
    </>
  );
}
