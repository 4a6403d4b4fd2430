import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Fields } from "../base/router";
import { useStore } from "../base/store";
import { EngineStatus } from "../engine/status";
import type { Drill as DrillName } from "../storage/records";
import { SavingNotice } from "../storage/saving-notice";
import { Link } from "../ui/link";
import { Meter, Notice } from "../ui/notices";
import { explain, words, yakuName } from "../words";
import { percent } from "../words/format";
import { windName } from "../words/options";
import { Board } from "./board";
import { ShantenChoices, WaitChoices } from "./choices";
import { Ending } from "./ending";
import { Round } from "./round";
import { Timer } from "./timer";
import { Verdict } from "./verdict";

export function Drill({ fields }: { fields: Fields }): JSX.Element {
  const round = useMemo(() => new Round(fields), [fields]);
  useLayoutEffect(() => {
    void round.open();
    return () => round.close();
  }, [round]);
  const { steps, question, length, standing, refusal, share } = useStore(round.state);
  const ready = useStore(round.engine.status).state === "ready";
  const move = (answer: string): void => round.answer(answer);
  const last = steps.at(-1);
  const held = fields.held === "1";
  const seconds = Math.ceil(Number(fields.timer));
  const efficiency = fields.drill === "efficiency";
  const asking = question?.card.asking;
  const { yaku, draws, grade, seat = "E", round: wind = "E" } = question?.card.fields ?? {};
  const aim = yaku
    ? words.practice.toward(yakuName(yaku))
    : grade === "advice"
      ? round.lacksAdvice
        ? words.practice.lacksAdvice
        : words.practice.byAdvice(windName(seat), windName(wind), draws ?? "")
      : draws && words.practice.byOdds(draws);
  const nothingDue = question === null && !last;

  return (
    <main class="page drill">
      <div class="heading">
        <h2>
          {Object.hasOwn(words.practice.drills, fields.drill ?? "") &&
            words.practice.drills[fields.drill as DrillName]}
        </h2>
        {question && (
          <p class="standing">
            {efficiency && standing.score !== null && !held && <b>{percent(standing.score)}</b>}
            {efficiency
              ? words.practice.turn(question.turn)
              : words.practice.position(steps.length + 1, length)}
            {seconds > 0 && <Timer key={steps.length} seconds={seconds} onEnd={() => move("")} />}
          </p>
        )}
      </div>
      {question && <Board question={question} onMove={move} />}
      <EngineStatus of={round.engine} />
      {ready && share !== null && <Meter label={words.common.working} share={share} />}
      {refusal && <Notice problem>{explain(refusal)}</Notice>}
      {nothingDue && <Notice>{words.practice.nothingDue}</Notice>}
      {(refusal || nothingDue) && (
        <Link class="button" to={{ page: "practice" }}>
          {words.practice.backToPractice}
        </Link>
      )}
      {question && asking && (
        <>
          {aim ? <p>{aim}</p> : (!last || !efficiency) && <p>{words.practice.prompts[asking]}</p>}
          {asking === "shanten" && <ShantenChoices choices={question.choices} onMove={move} />}
          {asking === "waits" && (
            <WaitChoices choices={question.choices} turn={steps.length} onMove={move} />
          )}
          <div aria-live="polite">
            {last && !held && <Verdict step={last} latest withHand={!efficiency} />}
          </div>
          {held && <p class="fine-print">{words.practice.held}</p>}
          <p class="fine-print key-help">{words.practice.keys[asking]}</p>
        </>
      )}
      <SavingNotice />
      {question === null && last && <Ending round={round} steps={steps} standing={standing} />}
    </main>
  );
}
