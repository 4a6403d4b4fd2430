import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Analysed } from "../../shared/operations";
import { useJob } from "../engine/use-job";
import { Lookahead } from "../lookahead/lookahead";
import { route } from "../router";
import { useFrameLater } from "../ui/after-frame";
import { Segments } from "../ui/controls";
import { Notice } from "../ui/notices";
import { TargetTiles } from "../ui/target";
import { common } from "../words/common";
import { explain } from "../words/refusals";
import { NoYakuWarning, YakuPanel } from "../yaku/panel";
import { fieldsOf } from "./address";
import { PractiseLink } from "./next-moves";
import { StandardOnly } from "./rules";
import { Summary } from "./summary";
import { words } from "./words";

type Tab = keyof typeof words.tabs;

export function Results({ answer, fresh }: { answer: Analysed; fresh: boolean }): JSX.Element {
  const { analysis, layout } = answer;
  const [tab, setTab] = useState<Tab>(route.value.yaku ? "yaku" : "efficiency");
  const needsYaku = tab === "yaku" || layout.melds.some((meld) => !meld.closed);
  const yaku = useJob("survey_yaku", needsYaku ? { fields: fieldsOf(layout) } : null, 20);
  const survey = yaku.result ?? yaku.previous;
  const nearest = useFrameLater(analysis.nearest, innerWidth < 760);
  return (
    <div class="answer" aria-busy={!fresh}>
      <Summary answer={answer} fresh={fresh} />
      {needsYaku && survey && <NoYakuWarning survey={survey} />}
      <Segments
        label={words.results}
        value={tab}
        options={Object.entries(words.tabs) as [Tab, string][]}
        onChange={setTab}
      />
      {tab === "yaku" ? (
        <div class="card" aria-busy={!!yaku.previous}>
          {yaku.error && <Notice problem>{explain(yaku.error)}</Notice>}
          {survey ? <YakuPanel survey={survey} layout={layout} /> : common.working}
        </div>
      ) : (
        <Lookahead answer={answer}>
          {analysis.forms.seven_pairs !== null && <StandardOnly />}
        </Lookahead>
      )}
      <div class="card nearest">
        <h2>{common.nearest}</h2>
        <TargetTiles target={nearest} />
      </div>
      <PractiseLink layout={layout} label={words.practise} />
    </div>
  );
}
