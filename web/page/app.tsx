import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Analyser } from "./analyser/analyser";
import { preferences } from "./preferences";
import { OfflineToast, UpdateOffer } from "./pwa/panels";
import { route } from "./router";
import { Settings, words as settingsWords } from "./settings";
import { useStore } from "./store";
import { IconButton } from "./ui/icon";

export function App(): JSX.Element {
  useStore(preferences);
  const fields = useStore(route);
  const [settingsOpen, openSettings] = useState(false);
  return (
    <div id="app" data-view="analyser">
      <header class="top">
        <h1>Hairi</h1>
        <IconButton icon="menu" label={settingsWords.settings} onClick={() => openSettings(true)} />
      </header>
      <UpdateOffer />
      <OfflineToast />
      <Analyser fields={fields} />
      {settingsOpen && <Settings onClose={() => openSettings(false)} />}
    </div>
  );
}
