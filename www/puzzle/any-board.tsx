// A board that is no rectangle, as the link lays it out, with the reason why it has no cycle if that is known.
import GraphBoard from '../pictures/graph-board';
import { cycleSearch } from './answer';
import { usePlaced } from './placed';

export default function AnyBoard(props: Parameters<typeof GraphBoard>[0]) {
  const figure = usePlaced(props.figure);
  const blame = cycleSearch().value?.blame;
  return <GraphBoard {...props} figure={figure} blame={blame} />;
}
