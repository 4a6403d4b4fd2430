import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../base/store";
import type { GameSummary } from "../storage/game-schemas";
import { deleteGame, listGames } from "../storage/games";
import { dayOf } from "../storage/records";
import { useLoaded } from "../storage/use-loaded";
import { Dialog } from "../ui/dialog";
import { IconButton } from "../ui/icon";
import { Link } from "../ui/link";
import { words } from "../words";
import { gameWords } from "../words/games";
import { playerName } from "./naming";
import { opening } from "./opening";

const PAGE = 50;

const titleOf = (game: GameSummary): string =>
  game.names.map((_, player) => playerName(game, player)).join(" · ");

export function GameList(): JSX.Element | null {
  const text = gameWords();
  const [deleted, setDeleted] = useState(0);
  const [shown, setShown] = useState(PAGE);
  const [doomed, setDoomed] = useState<GameSummary>();
  // The sum changes whenever a file is done or a game is deleted.
  const games = useLoaded(listGames, deleted + useStore(opening).waiting);
  if (!games?.length) return null;

  async function remove({ id }: GameSummary): Promise<void> {
    await deleteGame(id);
    setDoomed(undefined);
    setDeleted((count) => count + 1);
  }

  return (
    <section class="card">
      <h2>{text.yours}</h2>
      <ul class="game-list" data-testid="games">
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <Link to={{ page: "games", game: game.id }}>
              <b>{titleOf(game)}</b>
              <small>
                {dayOf(new Date(game.added))} · {text.hands(game.hands)} ·{" "}
                {game.tally
                  ? text.tally(game.tally.mistakes, game.tally.decisions)
                  : text.unreviewed}
              </small>
            </Link>
            <IconButton
              icon="clear"
              label={text.remove(titleOf(game))}
              onClick={() => setDoomed(game)}
            />
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
          {text.more(Math.min(PAGE, games.length - shown))}
        </button>
      )}
      {doomed && (
        <Dialog title={text.removeTitle} onClose={() => setDoomed(undefined)}>
          <b>{titleOf(doomed)}</b>
          <p>{text.removeAbout}</p>
          <div class="buttons">
            <button type="button" class="button" onClick={() => setDoomed(undefined)}>
              {words.common.cancel}
            </button>
            <button type="button" class="button danger" onClick={() => remove(doomed)}>
              {text.removeConfirm}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
