import type { JSX } from "preact";
import { drillSettings, linkTo } from "../base/drill-settings";
import { useStore } from "../base/store";
import { useJob } from "../engine/use-job";
import { unfinishedRound } from "../storage/history";
import type { Drill } from "../storage/records";
import { SavingNotice } from "../storage/saving-notice";
import { Link } from "../ui/link";
import { Notice } from "../ui/notices";
import { useLoaded } from "../ui/use-loaded";
import { explain, words } from "../words";
import { aboutQueue, useQueue } from "./queue";
import { SettingsForm } from "./settings-form";

const EMBLEMS = {
  efficiency: "3s",
  discard: "0p",
  shanten: "1m",
  waits: "9s",
  fold: "4z",
  call: "6z",
  review: "7z",
};

/** The other drills use no setting that could rule every hand out. */
const MAY_NOT_FIT: Drill[] = ["efficiency", "discard", "shanten", "waits"];

function Entry({ drill, about }: { drill: Drill; about: string }): JSX.Element {
  return (
    <Link class="card drill-entry" to={linkTo(drill)}>
      <span class={`tile t${EMBLEMS[drill]}`} />
      <b>
        {words.practice.drills[drill]}{" "}
        {drill === "efficiency" && <span class="badge">{words.practice.startHere}</span>}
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
  const dealt = Object.keys(words.practice.about) as (keyof typeof words.practice.about)[];
  return (
    <main class="page menu">
      <div class="stack">
        <SavingNotice />
        {unfinished && (
          <Link class="button primary" to={unfinished.fields}>
            {words.practice.resume(words.practice.drills[unfinished.fields.drill as Drill])}
          </Link>
        )}
        {dealt.map((drill) => (
          <Entry key={drill} drill={drill} about={words.practice.about[drill]} />
        ))}
        <Entry drill="review" about={aboutQueue(queue)} />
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
