// Small helpers that the pictures share.

export const TURN = 2 * Math.PI;

/** Where a pointer is, in the coordinates of the SVG element that listens. */
export function svgPoint(event: MouseEvent): DOMPoint {
  const matrix = (event.currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
}

/** A point as path data. */
export const xy = (x: number, y: number) => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;

/** A cross at a point, as path data. */
export const cross = ([x, y]: readonly number[], arm: number) =>
  `M${xy(x - arm, y - arm)}L${xy(x + arm, y + arm)}M${xy(x - arm, y + arm)}L${xy(x + arm, y - arm)}`;

/** The point a fraction of the way clockwise round a circle, from its top. */
export const onCircle = (fraction: number, radius: number): [number, number] => [
  radius * Math.sin(TURN * fraction),
  -radius * Math.cos(TURN * fraction),
];

/** The view box that holds these points, with a margin. */
export function bounds(points: readonly (readonly number[])[], margin: number) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return `${xy(left, top)} ${xy(Math.max(...xs) + margin - left, Math.max(...ys) + margin - top)}`;
}

/** A closed outline as path data. */
export const polygon = (corners: readonly (readonly number[])[]) =>
  `M${corners.map(([x, y]) => xy(x, y)).join('L')}Z`;
