// What a nested word needs beyond the first screen. It is one download, made when a part is first shown.
import type { ComponentChildren } from 'preact';
import { lazy } from '../ui/lazy';
import type { Walk } from '../walk/walk';

export const loadTower = () => import('./parts');

export const TowerPanel = lazy(async () => ({ default: (await loadTower()).TowerPanel }));
export const LevelPanel = lazy(async () => ({ default: (await loadTower()).LevelPanel }));
export const RisingTower = lazy(async () => ({ default: (await loadTower()).RisingTower }));
export const Proof = lazy(async () => ({ default: (await loadTower()).Proof }));

/** Two panels. `tools` go beside the tower's title. */
export function TowerPanels({ walk, tools }: { walk: Walk; tools?: ComponentChildren }) {
  return (
    <>
      <TowerPanel walk={walk} tools={tools} />
      <LevelPanel walk={walk} />
    </>
  );
}
