import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fieldsOf } from "./analyser/address";
import { Analyser } from "./analyser/analyser";
import { session } from "./analyser/session";
import { preferences } from "./preferences";
import { OfflineToast, UpdateOffer } from "./pwa/panels";
import { type Fields, route } from "./router";
import { Settings, words as settingsWords } from "./settings";
import { useStore } from "./store";
import { IconButton } from "./ui/icon";
import { lazy } from "./ui/lazy";
import { Link } from "./ui/link";
import { localized } from "./words/localized";

const words = localized(
  { analyser: "Analyse", practice: "Practice", progress: "Progress" },
  { analyser: "牌理", practice: "練習", progress: "成績" },
);

const Practice = lazy(async () => (await import("./practice")).Practice);
const Progress = lazy(async () => (await import("./progress")).Progress);

type View = keyof typeof words;

function viewOf(fields: Fields): View {
  if ("drill" in fields || fields.page === "practice") return "practice";
  return fields.page === "progress" ? "progress" : "analyser";
}

function Navigation({ view }: { view: View }): JSX.Element {
  const { layout } = useStore(session);
  return (
    <nav>
      <Link to={fieldsOf(layout)} current={view === "analyser"}>
        {words.analyser}
      </Link>
      {(["practice", "progress"] as const).map((page) => (
        <Link key={page} to={{ page }} current={view === page}>
          {words[page]}
        </Link>
      ))}
    </nav>
  );
}

export function App(): JSX.Element {
  useStore(preferences);
  const fields = useStore(route);
  const view = viewOf(fields);
  const [settingsOpen, openSettings] = useState(false);
  return (
    <div id="app" data-view={view}>
      <header class="top">
        <h1>Hairi</h1>
        <Navigation view={view} />
        <IconButton icon="menu" label={settingsWords.settings} onClick={() => openSettings(true)} />
      </header>
      <UpdateOffer />
      <OfflineToast />
      {view === "analyser" && <Analyser fields={fields} />}
      {view === "practice" && <Practice fields={fields} />}
      {view === "progress" && <Progress />}
      {settingsOpen && <Settings onClose={() => openSettings(false)} />}
    </div>
  );
}
