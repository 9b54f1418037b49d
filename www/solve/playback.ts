// Playing the solution on show.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Stage } from '../engine/pkg/hamlift';
import { plural } from '../ui/format';
import { toast } from '../ui/notices';
import { useLinkedPlayer, usePlayer } from '../ui/player';
import { moveOfStage, movesOf } from './moves';
import * as params from './params';
import type { Search } from './search';
import { hold } from './searches';

export function usePlayback({ task, shown, running }: Search, unreadable: boolean) {
  const moves = useMemo(() => movesOf(shown), [shown?.moves]);
  const player = usePlayer(shown?.length ?? (unreadable || (task && !running) ? 0 : undefined));
  useLinkedPlayer(player, params.at);
  useLayoutEffect(() => player.pause(), [task]);

  const [at, playing] = [params.at.value, player.playing.value];
  useLayoutEffect(() => task && hold(task, playing || at > 0), [at, playing]);

  // The move in a link was not chosen on any solution of this search, so it follows the best one.
  const before = useRef({ task, shown });
  useLayoutEffect(() => {
    const replaced = before.current.task === task && before.current.shown;
    if (replaced && shown && at > 0)
      toast(`The board now follows a solution of ${plural(shown.length, 'move')}`);
    before.current = { task, shown };
  }, [task, shown?.length]);

  // Several stages may share one multi-tile move, so the move alone does not say which was chosen.
  const [chosen, setChosen] = useState<Stage>();
  const next = moves[player.at.value];
  const onChosen = chosen && shown?.stages.includes(chosen) && moveOfStage(chosen, moves) === player.at.value;
  const stage = onChosen ? chosen : next && shown?.stages.find(({ end }) => next.before < end);
  const goToStage = (stage: Stage) => {
    setChosen(stage);
    player.seek(moveOfStage(stage, moves));
  };
  return { player, moves, next, stage, goToStage };
}
