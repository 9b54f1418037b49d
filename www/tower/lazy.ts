// What a nested word needs beyond the first screen. It is one download, made when a part is first shown.
import { lazy } from '../ui/lazy';

export const loadTower = () => import('./parts');

export const TowerPanel = lazy(async () => ({ default: (await loadTower()).TowerPanel }));
export const LevelPanel = lazy(async () => ({ default: (await loadTower()).LevelPanel }));
export const Proof = lazy(async () => ({ default: (await loadTower()).Proof }));
export const Cube = lazy(async () => ({ default: (await loadTower()).Cube }));
