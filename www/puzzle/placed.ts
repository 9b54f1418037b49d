import { useMemo } from 'preact/hooks';
import type { BoardFigure } from '../engine/pkg/hamlift';
import { params } from '../walk/params';
import { readPlaces } from './drawing';

/** A board with its cells where the link has them, if it does. */
export function usePlaced<Figure extends BoardFigure | undefined>(figure: Figure): Figure {
  const text = params.cells.value;
  return useMemo(() => {
    const places = readPlaces(text);
    return figure && places?.length === figure.places.length ? { ...figure, places } : figure;
  }, [figure, text]);
}
