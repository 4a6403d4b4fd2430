import type { JSX } from "preact";
import type { Reason } from "../../shared/operations";
import { Tile } from "../ui/tile";
import { yakuName } from "../words";
import { piecesOf, sentenceOf } from "./sentence";
import { useTeaching } from "./texts";

export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <span class="prose">
      {piecesOf(text).map((piece, index) =>
        typeof piece === "string" ? (
          piece
        ) : (
          <span key={index} class="run">
            {piece.map((tile, place) => (
              <Tile key={place} tile={tile} />
            ))}
          </span>
        ),
      )}
    </span>
  );
}

export function Because({ reason }: { reason: Reason | null | undefined }): JSX.Element | null {
  const teaching = useTeaching();
  if (!teaching || !reason) return null;
  return (
    <p data-testid="reason" data-value={reason.code}>
      <Prose text={sentenceOf(reason, teaching, yakuName(reason.yaku ?? ""))} />
    </p>
  );
}
