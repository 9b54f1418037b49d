// What the two steps on the tower share: a word that is found on the spot, and what is said of it.
import { engine } from '../engine';
import { useAnswer } from '../engine/hooks';
import { sentence } from '../ui/format';
import { usePlayedWalk } from './guide';
import { Outcome } from './parts';

export function useTowerWalk(board: string, seed = 0) {
  const { value: answer, error, pending } = useAnswer(engine, 'find', [{ board, seed, method: 'tower' }]);
  const walk = usePlayedWalk(answer?.word ? { word: answer.word, options: { board } } : null);
  return { walk: { ...walk, pending: pending || walk.pending }, error, reason: answer?.reason };
}

export function TowerOutcome({ walk, error, reason }: ReturnType<typeof useTowerWalk>) {
  return (
    <Outcome walk={walk} error={error}>
      {walk.scene?.summary.sentence ?? (reason && !walk.pending ? sentence(reason) : 'Building the tower…')}
    </Outcome>
  );
}
