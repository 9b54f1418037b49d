import { useRef } from 'preact/hooks';
import { ask, type SceneSpec } from '../../engine';
import type { Judgement, OrbitTable } from '../../engine/pkg/hamlift';
import { flagParam, textParam } from '../../link/store';
import { Button } from '../../ui/controls';
import { grouped, plural, range } from '../../ui/format';
import type { Span } from '../../ui/marks';
import { Playback } from '../../ui/playback';
import { SS } from '../../walk/examples';
import { OrbitPanel, useOrbitTable } from '../../walk/orbit-panel';
import { QuotientPanel } from '../../walk/quotient-panel';
import { choose, type StepProps, usePlayedWalk } from '../guide';
import { Figure, K0, Outcome, Sub, Text, Try, Value, WordField } from '../parts';

const word = textParam('word', SS);
const tilesOnly = flagParam('tiles-only', true);

/** With one letter changed, such that the product is still a 5-cycle. */
const SPOILT = SS.replace("s' = VL", "s' = VR");

/** The letter in which a text differs from ss′, if it differs in just one. */
function changedLetter(text: string): Span[] {
  const changed = range(SS.length).filter((at) => text[at] !== SS[at]);
  return text.length === SS.length && changed.length === 1
    ? [{ start: changed[0], end: changed[0] + 1 }]
    : [];
}

/** The subgroup whose orbits the table's ρ stand for, so that they label the quotient whatever the word. */
function subgroupOf(table?: OrbitTable) {
  if (!table || (word.value === SS && tilesOnly.value)) return 'K0';
  // To forget where the blank is, is to fold by the shifts too.
  return tilesOnly.value ? `(${table.generator},0,0); (id,1,0); (id,0,1)` : table.generator;
}

export function TableStep({ facts }: StepProps) {
  const { value: table, pending } = useOrbitTable(word.value, { tilesOnly: tilesOnly.value });
  const spec = useRef<SceneSpec>(null);
  if (!pending) spec.current = { word: word.value, options: { subgroup: subgroupOf(table) } };
  const played = usePlayedWalk(spec.current);
  const walk = { ...played, pending: pending || played.pending };
  const report = walk.scene?.summary[tilesOnly.value ? 'tileReport' : 'report'];
  const goTo = async (vertex: number) => {
    if (!walk.scene) return;
    const { spec } = walk.scene;
    const frames = await ask('frames', [spec, '1', Math.min(table?.period ?? 0, 720)])
      .result()
      .catch(() => []);
    const visit = frames.find((frame) => frame.vertex === vertex);
    if (visit) walk.player.seek(visit.at);
  };
  return (
    <>
      <Text title="Table 1: a proof by hand">
        {tilesOnly.value ? <OnTiles facts={facts} /> : <OnPositions facts={facts} />}
        <Try>
          Click a row to find its vertex, or a vertex to find its row. Then change one letter, and watch two
          rows collide.
        </Try>
      </Text>
      <Figure>
        <div class="tour-controls">
          <WordField walk={walk} word={word} marked={changedLetter(word.value)} />
          <Button onClick={() => choose(word, word.value === SS ? SPOILT : SS)}>
            {word.value === SS ? 'Change a letter' : 'Restore the word'}
          </Button>
        </div>
        <div class="panels narrow-first">
          <OrbitPanel walk={walk} tilesOnly={tilesOnly} />
          <QuotientPanel walk={walk} onVertex={goTo} />
        </div>
        <Outcome walk={walk}>{report && conclusion(report, table)}</Outcome>
        <Playback player={walk.player} />
      </Figure>
    </>
  );
}

function OnTiles({ facts: { table1, ssOnTiles } }: StepProps) {
  const { period, generator, order } = table1;
  return (
    <>
      <p>
        Take a word of {period} moves, <i>ss′</i>. Forget where the blank is, and let <Sub of="g" /> be{' '}
        <i>σ</i> after <i>i</i> moves. The last, <Sub of="g">{period}</Sub>, is {ssOnTiles.product}, the cycle{' '}
        <Value>{generator}</Value>, so the next lap repeats this one with the tiles renamed.
      </p>
      <p>
        Could two laps meet? Only if two of the <Sub of="g" /> are such renamings of each other. So rename
        each until it starts with 1, and call that <Sub of="ρ" />. For <i>ss′</i>, all {period} differ. Hence{' '}
        {order} laps pass through all {ssOnTiles.states} permutations, which is the paper’s Lemma 1.
      </p>
      <p>
        The <Sub of="ρ" /> are the labels of the quotient’s vertices (for a conjugate of <K0 />, with this
        cycle as its renaming). The table says that the word visits each vertex once.
      </p>
    </>
  );
}

function OnPositions({ facts: { ss } }: StepProps) {
  return (
    <>
      <p>
        Take a word of {ss.moves} moves, <i>ss′</i>, and keep track of the blank too: <Sub of="g" /> is the
        whole position after <i>i</i> moves. The last is <Value>{ss.product}</Value>, of order {ss.order}, so
        the next lap repeats this one with the tiles renamed and the cylinder turned.
      </p>
      <p>
        Two laps meet only if two of the <Sub of="g" /> differ by a power of that symmetry, and so have the
        same <Sub of="ρ" />. For <i>ss′</i> none do, but its laps meet only part of the {ss.states} positions:
        the quotient on show has more vertices than the word visits.
      </p>
      <p>
        Turn <i>σ</i> alone back on for the paper’s Table 1.
      </p>
    </>
  );
}

function conclusion({ repeated, states }: Judgement, table?: OrbitTable) {
  if (!repeated || !table) return 'Type a word that can be repeated to see its table.';
  const { period, times, verdict } = repeated;
  const thing = tilesOnly.value ? 'permutation' : 'position';
  if (verdict === 'revisits') {
    const twice = table.rows.find((row) => row.sameAs);
    if (twice)
      return `Rows ${twice.sameAs} and ${twice.i} have the same ρ, so repeating the word meets a ${thing} twice.`;
    return table.rows.length < table.period
      ? `Two rows further down have the same ρ, so repeating the word meets a ${thing} twice.`
      : 'No two rows have the same ρ, but the word only goes along one edge and straight back, which is no cycle.';
  }
  const share =
    verdict === 'hamiltonian-cycle' ? `all ${states}` : `${grouped(Number(period) * times)} of the ${states}`;
  return `No two rows have the same ρ, so ${plural(times, 'lap')} of ${plural(period, 'move')} ${times === 1 ? 'visits' : 'visit'} ${share} ${thing}s once each.`;
}
