import type { JSX } from "preact";
import { preferences } from "./preferences";
import { OfflinePanel } from "./pwa/panels";
import { Select, Switch } from "./ui/controls";
import { Dialog } from "./ui/dialog";
import { localized } from "./words/localized";

const LICENCES = document.querySelector<HTMLLinkElement>("link[rel=license]")?.href;

export const words = localized(
  {
    settings: "Settings",
    language: "Language",
    theme: "Theme",
    auto: "As on this device",
    light: "Light",
    dark: "Dark",
    labels: "Number labels on tiles",
    credit: "Tile art by FluffyStuff. Distance tables after tomohxx’s method.",
    notices: "Licences",
  },
  {
    settings: "設定",
    language: "言語",
    theme: "テーマ",
    auto: "端末に合わせる",
    light: "ライト",
    dark: "ダーク",
    labels: "牌に数字を表示",
    credit: "牌の絵柄は FluffyStuff 氏、距離テーブルは tomohxx 氏の手法によります。",
    notices: "ライセンス",
  },
);

export function Settings({ onClose }: { onClose: () => void }): JSX.Element {
  const { language, theme, labels } = preferences.value;
  return (
    <Dialog title={words.settings} onClose={onClose}>
      <Select
        label={words.language}
        value={language}
        options={[
          ["auto", words.auto],
          ["en", "English"],
          ["ja", "日本語"],
        ]}
        onChange={(language) => preferences.update({ language })}
      />
      <Select
        label={words.theme}
        value={theme}
        options={(["auto", "light", "dark"] as const).map((name) => [name, words[name]])}
        onChange={(theme) => preferences.update({ theme })}
      />
      <Switch
        label={words.labels}
        checked={labels}
        onChange={(labels) => preferences.update({ labels })}
      />
      <OfflinePanel />
      <p class="fine-print">
        {words.credit}{" "}
        <a href={LICENCES} target="_blank" rel="noopener">
          {words.notices}
        </a>
      </p>
    </Dialog>
  );
}
