import type { JSX } from "preact";
import { useJob } from "../engine/use-job";
import { queueSize, unfinishedRound } from "../storage/history";
import type { Drill } from "../storage/records";
import { SavingNotice } from "../storage/saving-notice";
import { useStore } from "../store";
import { Link } from "../ui/link";
import { Notice } from "../ui/notices";
import { useLoaded } from "../ui/use-loaded";
import { explain } from "../words/refusals";
import { drillSettings, linkTo } from "./settings";
import { SettingsForm } from "./settings-form";
import { words } from "./words";

const EMBLEMS = { efficiency: "3s", discard: "0p", shanten: "1m", waits: "9s", review: "7z" };

function Entry({ drill, about }: { drill: Drill; about: string }): JSX.Element {
  return (
    <Link class="card drill-entry" to={linkTo(drill)}>
      <span class={`tile t${EMBLEMS[drill]}`} />
      <b>{words.drills[drill]}</b>
      <small>{about}</small>
    </Link>
  );
}

/** Deals a trial hand, so that settings which allow none are pointed out as they are made. */
function Impossible({ drill }: { drill: Drill }): JSX.Element | null {
  const link = linkTo(drill);
  // The deceptive level would download numpy just to find out.
  const fields = { ...link, seed: "0", ...(link.level === "4" && { level: "3" }) };
  const { error } = useJob("play", { fields, moves: [], graded: 0, cards: [] });
  if (!error) return null;
  return (
    <Notice problem>
      {words.drills[drill]} —{" "}
      {explain(error.params.name === "suits" ? { code: "no_such_hand", params: {} } : error)}
    </Notice>
  );
}

export function Menu(): JSX.Element {
  useStore(drillSettings);
  const [due, all] = useLoaded(queueSize) ?? [0, 0];
  const unfinished = useLoaded(unfinishedRound);
  const dealt = Object.keys(words.about) as (keyof typeof words.about)[];
  return (
    <main class="page menu">
      <div class="stack">
        <SavingNotice />
        {dealt.map((drill) => (
          <Entry key={drill} drill={drill} about={words.about[drill]} />
        ))}
        <Entry drill="review" about={words.queue(due, all)} />
        {unfinished && (
          <Link class="button" to={unfinished.fields}>
            {words.resume(words.drills[unfinished.fields.drill as Drill])}
          </Link>
        )}
      </div>
      <div class="stack">
        <SettingsForm />
        <div class="stack warnings">
          {dealt.map((drill) => (
            <Impossible key={drill} drill={drill} />
          ))}
        </div>
      </div>
    </main>
  );
}
