import type { JSX } from "preact";
import type { Analysed } from "../../shared/operations";
import { useAdvice } from "../advice/use-advice";
import { PractiseLink } from "../discards/next-moves";
import { useJob } from "../engine/use-job";
import { useLookahead } from "../lookahead/use-lookahead";
import { fieldsOf } from "../position/address";
import { dispatch } from "../position/session";
import type { State, Tab } from "../position/state";
import { useFrameLater } from "../ui/after-frame";
import { Segments } from "../ui/controls";
import { Notice } from "../ui/notices";
import { TargetTiles } from "../ui/target";
import { explain, words } from "../words";
import { NoYakuWarning, YakuPanel } from "../yaku/panel";
import { DiscardsTab } from "./discards-tab";
import { Summary } from "./summary";

export function Results({ answer, state }: { answer: Analysed; state: State }): JSX.Element {
  const { analysis, layout } = answer;
  const { tab, fresh } = state;
  const needsYaku = tab === "yaku" || layout.melds.some((meld) => !meld.closed);
  const yaku = useJob("survey_yaku", needsYaku ? { fields: fieldsOf(layout) } : null, 20);
  const survey = yaku.result ?? yaku.previous;
  // Here and not in their tab, so that a look at the other one does not throw them away.
  const [advising, lookahead] = [useAdvice(answer), useLookahead(answer)];
  const nearest = useFrameLater(analysis.nearest, innerWidth < 760);
  return (
    <div class="answer" aria-busy={!fresh}>
      <Summary answer={answer} fresh={fresh} />
      {needsYaku && survey && <NoYakuWarning survey={survey} />}
      <Segments
        label={words.analyser.results}
        value={tab}
        options={Object.entries(words.analyser.tabs) as [Tab, string][]}
        onChange={(tab) => dispatch({ type: "view", view: { tab } })}
      />
      {tab === "yaku" ? (
        <div class="card" aria-busy={!!yaku.previous}>
          {yaku.error && <Notice problem>{explain(yaku.error)}</Notice>}
          {survey ? (
            <YakuPanel survey={survey} layout={layout} opened={state.yaku} />
          ) : (
            words.common.working
          )}
        </div>
      ) : (
        <DiscardsTab answer={answer} advising={advising} lookahead={lookahead} />
      )}
      <div class="card nearest">
        <h2>{words.common.nearest}</h2>
        <TargetTiles target={nearest} />
      </div>
      <PractiseLink layout={layout} label={words.analyser.practise} />
    </div>
  );
}
