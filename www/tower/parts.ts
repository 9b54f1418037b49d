import './tower.css';

export { LevelPanel } from './level-panel';
export { TowerPanel } from './panel';
export { Proof } from './proof';
export { RisingTower } from './rising';
