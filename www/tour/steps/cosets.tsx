import { useMemo, useRef } from 'preact/hooks';
import { checkpoint, numberParam, textParam } from '../../link/store';
import { foldedPlaces } from '../../pictures/sheets';
import { Button, Segmented } from '../../ui/controls';
import { plural } from '../../ui/format';
import { Panel } from '../../ui/panel';
import { useTween } from '../../ui/tween';
import { QuotientPanel, SubgroupName } from '../../walk/quotient-panel';
import { useWalk } from '../../walk/walk';
import { StateGraph } from '../graph';
import { choose, type StepProps } from '../guide';
import { Figure, K0, K1, Outcome, Slider, Text, Try } from '../parts';

const subgroup = textParam('subgroup', 'K0');
/** In per cent. */
const fold = numberParam('fold', 0, 0, 100);

export function CosetsStep({ facts: { states, shells, k0, k1 } }: StepProps) {
  const walk = useWalk({ word: '', options: { subgroup: subgroup.value } });
  const { cover, quotient, summary } = walk.scene ?? {};
  const places = useMemo(() => cover && quotient && foldedPlaces(cover, quotient), [cover, quotient]);

  // The slider is followed at once; the button and Back fold slowly enough to be watched.
  const slid = useRef<number>(undefined);
  const target = useMemo(() => [fold.value], [fold.value]);
  const share = useTween(target, slid.current === fold.value ? 0 : 2200)[0];
  const slide = (value: number) => {
    slid.current = value;
    fold.set(value);
  };
  const folded = fold.value === 100;
  const keepsRows = subgroup.value === 'K1';
  const { order, vertices } = keepsRows ? k1 : k0;
  const toggle = () => {
    slid.current = undefined;
    checkpoint();
    fold.set(folded ? 0 : 100);
  };
  return (
    <>
      <Text title={`${states} states fold into ${vertices}`}>
        <p>
          Some changes to a position make no difference to how it moves: renaming each tile as the next (and
          the last as the first)
          {keepsRows ? ', and turning the cylinder' : ', turning the cylinder, and swapping its rows'}.
          Together they make a subgroup {keepsRows ? <K1 /> : <K0 />} of {order} symmetries.
        </p>
        <p>
          Gather the positions that differ by one of them into a <dfn>coset</dfn>, or orbit. A symmetry
          multiplies on the left and a move on the right, so neither disturbs the other: a move takes a whole
          coset to a whole coset.
        </p>
        <p>
          The edges therefore fold up with the states, into a <dfn>quotient graph</dfn> of {vertices}{' '}
          vertices. That is small enough to search completely.
        </p>
        <Try>
          Press Fold. Point at a vertex of the quotient to light its coset. Then take{' '}
          {keepsRows ? <K0 /> : <K1 />}, which {keepsRows ? 'adds' : 'leaves out'} the swap of rows, and has{' '}
          {(keepsRows ? k0 : k1).order} symmetries.
        </Try>
      </Text>
      <Figure>
        <div class="tour-controls">
          <Button primary onClick={toggle}>
            {folded ? 'Unfold' : 'Fold'}
          </Button>
          <Slider
            label="Folded"
            value={Math.round(share)}
            max={100}
            text={`${Math.round(share)}%`}
            onInput={slide}
          />
          <Segmented
            label="Subgroup"
            value={subgroup.value}
            onChange={(name) => choose(subgroup, name)}
            options={['K0', 'K1'].map((name) => [name, <SubgroupName key={name} subgroup={name} />])}
          />
        </div>
        <div class="panels">
          <Panel
            title="The state graph"
            name="graph"
            caption={
              folded
                ? 'Each small ring is a coset, and each ribbon a bundle of edges with one letter.'
                : 'Every state and every edge. The members of a coset lie scattered among them.'
            }
          >
            {places && quotient && (
              <StateGraph
                shells={shells}
                kinds={quotient.kinds}
                walk={walk}
                fold={{ places, share: share / 100 }}
              />
            )}
          </Panel>
          <QuotientPanel walk={walk} caption="A label shows one position of its coset." />
        </div>
        <Outcome walk={walk}>
          {summary && (
            <>
              {states} states, with {summary.order} to a coset of <SubgroupName subgroup={summary.subgroup} />
              , make <b>{plural(summary.vertices, 'vertex', 'vertices')}</b>.
            </>
          )}
        </Outcome>
      </Figure>
    </>
  );
}
