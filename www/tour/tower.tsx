// A tower that is found on the spot, and what is said of it.

import { ask } from '../engine';
import { sentence } from '../ui/format';
import { Unanswered } from '../ui/working';
import { usePlayedWalk } from './guide';
import { Outcome } from './parts';

export function useTowerWalk(board: string) {
  const search = ask('find', [{ board, method: 'tower' }]);
  const { value: answer, pending } = search;
  const walk = usePlayedWalk(answer?.word ? { word: answer.word, options: { board } } : null);
  return { walk: { ...walk, pending: pending || walk.pending }, search };
}

export function TowerOutcome({ walk, search }: ReturnType<typeof useTowerWalk>) {
  if (!search.value) return <Unanswered question={search} />;
  const { word, reason = '' } = search.value;
  return <Outcome walk={walk}>{word ? walk.summary?.sentence : sentence(reason)}</Outcome>;
}
