import type { JSX } from "preact";
import type { Threat, TileName } from "../../shared/operations";
import { words } from "../words";
import { Tile, TileButton } from "./tile";
import { Toolbar } from "./toolbar";

export type ThreatPart = "river" | "passed";

interface ThreatRiverProps {
  threat: Threat;
  /** Makes the tiles buttons. */
  onRemove?: (part: ThreatPart, tile: TileName, index: number) => void;
}

/** An opponent's discards, with the riichi tile on its side, and the tiles that have passed since. */
export function ThreatRiver({ threat, onRemove }: ThreatRiverProps): JSX.Element {
  const label = words.danger.riichiOf(words.danger.sides[threat.side]);
  const draw = (part: ThreatPart): JSX.Element[] =>
    threat[part].map((tile, index) => {
      const declares = part === "river" && index === threat.river.length - 1;
      const [plain, look] = [words.common.tile(tile), declares ? "sideways" : undefined];
      const name = declares ? words.danger.riichiTile(plain) : plain;
      if (!onRemove) return <Tile key={index} tile={tile} look={look} label={name} />;
      const remove = (): void => onRemove(part, tile, index);
      return (
        <TileButton
          key={index}
          tile={tile}
          look={look}
          label={words.analyser.remove(name)}
          onClick={remove}
        />
      );
    });
  const content = (
    <>
      <span class="caption">{label}</span>
      {draw("river")}
      {threat.passed.length > 0 && <span class="caption since">{words.danger.since}</span>}
      {draw("passed")}
    </>
  );
  if (!onRemove) return <div class="tiles threat">{content}</div>;
  return (
    <Toolbar class="tiles threat" label={label}>
      {content}
    </Toolbar>
  );
}
