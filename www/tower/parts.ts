import './tower.css';

export { Cube } from './cube';
export { LevelPanel } from './level-panel';
export { TowerPanel } from './panel';
export { Proof } from './proof';
