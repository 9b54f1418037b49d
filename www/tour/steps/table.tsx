import { engine } from '../../engine';
import type { Report } from '../../engine/pkg/hamlift';
import { flagParam, textParam } from '../../link/store';
import { Button } from '../../ui/controls';
import { grouped, plural } from '../../ui/format';
import { Playback } from '../../ui/playback';
import { SS } from '../../walk/examples';
import { OrbitPanel } from '../../walk/orbit-panel';
import { params } from '../../walk/params';
import { QuotientPanel } from '../../walk/quotient-panel';
import { choose, type StepProps, usePlayedWalk } from '../guide';
import { Figure, K0, Outcome, Sub, Text, Try, Value, WordField } from '../parts';

const word = textParam('word', SS);
const tilesOnly = flagParam('tiles-only', true);

/** With one letter changed, such that the product is still a 5-cycle. */
const SPOILT = SS.replace("s' = VL", "s' = VR");

export function TableStep({ facts: { table1, ssOnTiles } }: StepProps) {
  const walk = usePlayedWalk({ word: word.value, options: { subgroup: 'K0' } });
  const { period, generator, order } = table1;
  const report = walk.scene?.summary.tileReport;
  const goTo = async (vertex: number) => {
    if (!walk.scene) return;
    const { spec, summary } = walk.scene;
    const frames = await engine.call('frames', [spec, 1, Number(summary.vertices)]).catch(() => []);
    const visit = frames.find((frame) => frame.vertex === vertex);
    if (visit) walk.player.seek(visit.at);
  };
  return (
    <>
      <Text title="Table 1: a proof by hand">
        <p>
          Here is a word of {period} moves, <i>ss′</i>. Forget where the blank is, and let <Sub of="g" /> be{' '}
          <i>σ</i> after <i>i</i> moves. The last, <Sub of="g">{period}</Sub>, is {ssOnTiles.product}, the
          cycle <Value>{generator}</Value>, so the next lap repeats this one with the tiles renamed.
        </p>
        <p>
          Could two laps meet? Only if two of the <Sub of="g" /> are such renamings of each other. So rename
          each until it starts with 1, and call that <Sub of="ρ" />. All {period} differ. Hence {order} laps
          pass through all {ssOnTiles.states} permutations, which is the paper’s Lemma 1.
        </p>
        <p>
          The <Sub of="ρ" /> are the labels of the quotient’s vertices (for a conjugate of <K0 />, with this
          cycle as its renaming). The table says that the word visits each vertex once.
        </p>
        <Try>
          Click a row to find its vertex, or a vertex to find its row. Then change one letter, and watch two
          rows collide.
        </Try>
      </Text>
      <Figure>
        <div class="tour-controls">
          <WordField walk={walk} word={word} />
          <Button onClick={() => choose(word, word.value === SS ? SPOILT : SS)}>
            {word.value === SS ? 'Change a letter' : 'Restore the word'}
          </Button>
        </div>
        <div class="panels narrow-first">
          <OrbitPanel walk={walk} tilesOnly={tilesOnly} />
          <QuotientPanel walk={walk} zoom={params.quotientZoom} onVertex={goTo} />
        </div>
        <Outcome walk={walk}>{report && conclusion(report)}</Outcome>
        <Playback player={walk.player} />
      </Figure>
    </>
  );
}

function conclusion({ repeated, states }: Report) {
  if (!repeated) return 'Type a word to see its table.';
  const { period, times, verdict } = repeated;
  if (verdict === 'revisits')
    return 'Two rows have the same ρ, so repeating the word meets a permutation twice.';
  const share =
    verdict === 'hamiltonian-cycle' ? `all ${states}` : `${grouped(period * times)} of the ${states}`;
  return `No two rows have the same ρ, so ${plural(times, 'lap')} of ${plural(period, 'move')} visit ${share} permutations once each.`;
}
