import type { JSX } from "preact";
import type { GameSummary } from "../storage/game-schemas";
import { dayOf } from "../storage/records";
import { Chart, evenTop, type Point } from "../ui/chart";
import { words } from "../words";

/** `games` are judged to their end, and the earliest comes first. */
export function MistakesPerGame({ games }: { games: readonly GameSummary[] }): JSX.Element {
  const line = games.map(({ tally }, index): Point => [index, tally?.mistakes ?? 0]);
  const dayAt = (index: number): string => dayOf(new Date(games[index]?.added ?? 0));
  const last = games.length - 1;
  const title = words.progress.mistakesPerGame;
  return (
    <section class="card">
      <h2>{title}</h2>
      <Chart
        label={`${title}. ${words.progress.latest(dayAt(last), `${line[last]?.[1]}`)}`}
        series={[line]}
        ticks={[...new Set([0, last])].map((index) => [index, dayAt(index)])}
        top={evenTop(Math.max(2, ...line.map(([, y]) => y)))}
        format={String}
      />
    </section>
  );
}
