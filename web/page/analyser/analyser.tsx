import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { engine } from "../engine/client";
import { EngineStatus } from "../engine/status";
import { InstallOffer } from "../pwa/install";
import type { Fields } from "../router";
import { useStore } from "../store";
import { Dialog } from "../ui/dialog";
import { IconButton } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { HandInput } from "./hand-input";
import { Picker } from "./picker";
import { Results } from "./results";
import { Rules } from "./rules";
import { deal, leave, open, session, undo } from "./session";
import { Tray } from "./tray";
import { words } from "./words";

const Share = lazy(async () => (await import("../share")).Share);

function undoOnKey(event: KeyboardEvent): void {
  const inText = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && !inText) undo();
}

export function Analyser({ fields }: { fields: Fields }): JSX.Element {
  const state = useStore(session);
  const ready = useStore(engine.status).state === "ready";
  const [dialog, setDialog] = useState<"rules" | "share" | null>(null);
  const { layout, answer, fresh } = state;
  const empty = layout.tiles.length + layout.melds.length === 0;

  useLayoutEffect(() => {
    open(fields);
    addEventListener("keydown", undoOnKey);
    return () => {
      leave();
      removeEventListener("keydown", undoOnKey);
    };
  }, [fields]);

  return (
    <main class="analyser">
      <div class="position">
        <Tray layout={layout} dora={answer?.dora ?? []} />
        <HandInput state={state}>
          <IconButton
            icon="rules"
            label={words.rules}
            class={Object.values(layout.options).some(Boolean) ? "changed" : ""}
            onClick={() => setDialog("rules")}
          />
          <IconButton
            icon="share"
            label={words.share}
            disabled={empty || !answer}
            onClick={() => setDialog("share")}
          />
        </HandInput>
      </div>
      <Picker layout={layout} canUndo={state.undoable.length > 0} />
      <section class="results" aria-label={words.results}>
        <EngineStatus />
        {empty && !state.draft ? (
          <div class="welcome">
            <h2>{words.welcome}</h2>
            <p>{words.welcomeText}</p>
            <button type="button" class="button primary" onClick={deal}>
              {words.deal}
            </button>
            <InstallOffer />
          </div>
        ) : (
          !empty && answer && (fresh || ready) && <Results answer={answer} fresh={fresh} />
        )}
      </section>
      {dialog && (
        <Dialog title={words[dialog]} onClose={() => setDialog(null)}>
          {dialog === "rules" ? <Rules /> : answer && <Share answer={answer} />}
        </Dialog>
      )}
    </main>
  );
}
