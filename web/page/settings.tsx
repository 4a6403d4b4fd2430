import type { JSX } from "preact";
import { preferences } from "./base/preferences";
import { useStore } from "./base/store";
import { OfflinePanel } from "./pwa/panels";
import { Select, Switch } from "./ui/controls";
import { Dialog } from "./ui/dialog";
import { words } from "./words";
import { LANGUAGES } from "./words/languages";

const LICENCES = document.querySelector<HTMLLinkElement>("link[rel=license]")?.href;

export function Settings({ onClose }: { onClose: () => void }): JSX.Element {
  const { language, theme, labels } = useStore(preferences);
  return (
    <Dialog title={words.settings.settings} onClose={onClose}>
      <Select
        label={words.settings.language}
        value={language}
        options={[
          ["auto", words.settings.auto],
          ...Object.entries(LANGUAGES).map(([id, { name }]) => [id, name] as const),
        ]}
        onChange={(language) => preferences.update({ language })}
      />
      <Select
        label={words.settings.theme}
        value={theme}
        options={(["auto", "light", "dark"] as const).map((name) => [name, words.settings[name]])}
        onChange={(theme) => preferences.update({ theme })}
      />
      <Switch
        label={words.settings.labels}
        checked={labels}
        onChange={(labels) => preferences.update({ labels })}
      />
      <OfflinePanel />
      <p class="fine-print">
        {words.settings.credit}{" "}
        <a href={LICENCES} target="_blank" rel="noopener">
          {words.settings.notices}
        </a>
      </p>
    </Dialog>
  );
}
