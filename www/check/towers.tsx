// The examples that are too large to keep: each is computed when it is asked for.

import { useEffect, useState } from 'preact/hooks';
import { ask, type Scene } from '../engine';
import { steps } from '../link/store';
import { loadTower } from '../tower/lazy';
import { Button } from '../ui/controls';
import { sentence } from '../ui/format';
import { notify } from '../ui/notices';
import { changeSpace } from '../walk/params';

interface Props {
  space: { board: string } | { group: string };
  /** What is on show. */
  scene?: Scene;
  children: string;
}

export function TowerExample({ space, scene, children }: Props) {
  const [busy, setBusy] = useState(false);
  // Whatever else the reader does meanwhile takes its place.
  const step = steps.value;
  useEffect(() => setBusy(false), [step]);
  useEffect(() => {
    if (!busy) return;
    const search = ask('find', [{ ...space, method: 'tower' }]);
    loadTower().catch(() => {});
    search.result().then(
      ({ word, reason }) => {
        setBusy(false);
        if (word) changeSpace({ ...space, word });
        else notify(sentence(reason ?? 'no cycle was found'));
      },
      (error) => {
        if (error.kind === 'stopped') return;
        setBusy(false);
        notify(sentence(error.message));
      },
    );
    return search.cancel;
  }, [busy]);

  const { board, group } = scene?.spec.options ?? {};
  const isHere = 'board' in space ? space.board === board : space.group === group;
  const shown = isHere && !!scene?.tower && scene.summary.report.outcome === 'yes';
  return (
    <Button pressed={shown} busy={busy} onClick={() => setBusy(true)}>
      {children}
    </Button>
  );
}
