import type { JSX } from "preact";
import { drillSettings, linkTo } from "../base/drill-settings";
import { useStore } from "../base/store";
import { useJob } from "../engine/use-job";
import { unfinishedRound } from "../storage/history";
import type { Drill } from "../storage/records";
import { SavingNotice } from "../storage/saving-notice";
import { useLoaded } from "../storage/use-loaded";
import { Link } from "../ui/link";
import { Notice } from "../ui/notices";
import { explain, words } from "../words";
import { aboutQueue, useQueue } from "./queue";
import { SettingsForm } from "./settings-form";

const EMBLEMS = {
  efficiency: "3s",
  lessons: "1s",
  daily: "1p",
  review: "7z",
  discard: "0p",
  shanten: "1m",
  waits: "9s",
  score: "0m",
  fold: "4z",
  call: "6z",
  sets: "9p",
};

const MORE = ["discard", "shanten", "waits", "score", "fold", "call", "sets"] as const;

/** The other drills use no setting that could rule every hand out. */
const MAY_NOT_FIT: Drill[] = ["efficiency", "discard", "shanten", "waits"];

function Entry({ id, about }: { id: keyof typeof EMBLEMS; about: string }): JSX.Element {
  const isView = id === "lessons" || id === "sets";
  return (
    <Link
      class={id === "efficiency" ? "card drill-entry first" : "card drill-entry"}
      to={isView ? { page: "practice", view: id } : linkTo(id)}
    >
      <span class={`tile t${EMBLEMS[id]}`} />
      <b>
        {isView ? words.practice.views[id] : words.practice.drills[id]}{" "}
        {id === "efficiency" && <span class="badge">{words.practice.startHere}</span>}
      </b>
      <small>{about}</small>
    </Link>
  );
}

/** Points out settings that allow no hand, as they are made. */
function Impossible({ drill }: { drill: Drill }): JSX.Element | null {
  const { error } = useJob("check_settings", { fields: linkTo(drill) });
  if (!error) return null;
  return (
    <Notice problem>
      {words.practice.drills[drill]} — {explain(error)}
    </Notice>
  );
}

export function Menu(): JSX.Element {
  useStore(drillSettings);
  const queue = useQueue();
  const unfinished = useLoaded(unfinishedRound);
  return (
    <main class="page menu">
      <div class="stack">
        <SavingNotice />
        {unfinished && (
          <Link class="button primary" to={unfinished.fields}>
            {words.practice.resume(words.practice.drills[unfinished.fields.drill as Drill])}
          </Link>
        )}
        {(["efficiency", "lessons", "daily"] as const).map((id) => (
          <Entry key={id} id={id} about={words.practice.about[id]} />
        ))}
        <Entry id="review" about={aboutQueue(queue)} />
        <h2>{words.practice.more}</h2>
        {MORE.map((id) => (
          <Entry key={id} id={id} about={words.practice.about[id]} />
        ))}
      </div>
      <div class="stack">
        <SettingsForm />
        <div class="stack warnings">
          {MAY_NOT_FIT.map((drill) => (
            <Impossible key={drill} drill={drill} />
          ))}
        </div>
      </div>
    </main>
  );
}
