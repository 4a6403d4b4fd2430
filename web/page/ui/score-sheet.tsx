import type { JSX } from "preact";
import type { Han, Score } from "../../shared/operations";
import { words, yakuName } from "../words";
import { points } from "../words/format";
import { Tile } from "./tile";

/** The yaku that are also targets have their names with those. */
function nameOf({ name }: Han): string {
  const own: Partial<Record<Han["name"], string>> = words.score.yaku;
  return own[name] ?? yakuName(name);
}

/** Points, with the yaku and the fu that make them. */
export function ScoreSheet({
  score,
  unfolded = false,
}: {
  score: Score;
  unfolded?: boolean;
}): JSX.Element {
  const text = words.score;
  const size = score.yakuman ? "" : text.hanAndFu(score.han, score.fu);
  const limit =
    score.limit && text.limits[score.limit] + (score.yakuman > 1 ? ` ×${score.yakuman}` : "");
  return (
    <>
      <p class="score-total">
        <b data-testid="points">{text.points(points(score.points))}</b>
        <span>{[size, limit].filter(Boolean).join(" · ")}</span>
        {score.payments.length > 1 && <small>{score.payments.map(points).join(" + ")}</small>}
      </p>
      <dl class="score-items">
        {score.yaku.map((item) => (
          <div key={item.name}>
            <dt>{nameOf(item)}</dt>
            <dd>{score.yakuman ? text.limits.yakuman : text.han(item.han)}</dd>
          </div>
        ))}
      </dl>
      {!score.yakuman && (
        <details open={unfolded}>
          <summary>{text.whyFu(score.fu)}</summary>
          <dl class="score-items">
            {score.fu_reasons.map(({ reason, fu, tiles }, index) => (
              <div key={index}>
                <dt class="tiles">
                  <span class="caption">{text.fuReasons[reason]}</span>
                  {tiles.map((tile, place) => (
                    <Tile key={place} tile={tile} />
                  ))}
                </dt>
                <dd>{text.fu(fu)}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </>
  );
}
