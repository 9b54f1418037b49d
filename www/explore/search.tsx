// The controls of Find, and its answer in words.

import type { Answer } from '../engine/pkg/hamlift';
import { wholeWord } from '../engine/text';
import { Button, Segmented, Toggle } from '../ui/controls';
import { plural, sentence } from '../ui/format';
import { Failure, Working } from '../ui/working';
import { word } from '../walk/params';
import {
  anySubgroup,
  chosenMethod,
  find,
  finding,
  type Method,
  methodFor,
  question,
  showFound,
  target,
} from './finding';
import { pinSubgroup, type StepProps } from './lab';
import { SaveAnswer } from './save-answer';

/** The seconds spent on a shorter text. */
const SHORTEN = 5;

const METHODS: Record<Method, { name: string; idea: string }> = {
  quotient: {
    name: 'One quotient',
    idea: 'Search a quotient for a cycle whose lift passes through every state.',
  },
  tower: {
    name: 'A tower',
    idea: 'Watch a few pieces, then one more at a time. Each level lifts the cycle below, and splices it.',
  },
};

export function Search({ walk }: StepProps) {
  const { latest, answered } = finding;
  const [answer, error] = [answered?.value, latest?.error];
  const method = methodFor(walk.scene);
  const other = method === 'tower' ? 'quotient' : 'tower';
  const start = (method: Method) => {
    if (method === 'quotient' && !anySubgroup.value) pinSubgroup(walk);
    find(method);
  };
  const onShow = answer && wholeWord(answer) === word.value;
  const stuck = answer?.status === 'gave-up' || error?.kind === 'memory' || error?.kind === 'limit';
  return (
    <>
      <Segmented
        label="Method"
        value={method}
        onChange={chosenMethod.set}
        options={(['quotient', 'tower'] as const).map((name) => [name, METHODS[name].name])}
      />
      <p class="prose">{METHODS[method].idea}</p>
      <Segmented
        label="Find"
        value={target.value}
        onChange={target.set}
        options={[
          ['cycle', 'A Hamiltonian cycle'],
          ['path', 'A path'],
        ]}
      />
      {latest?.pending ? (
        <Working progress={latest.progress} onCancel={latest.cancel} />
      ) : (
        <div class="row halves">
          <Button primary onClick={() => start(method)}>
            {onShow ? 'Find another' : 'Find'}
          </Button>
          {onShow && method === 'tower' && (
            <Button onClick={() => find(method, SHORTEN)}>Shorten for {SHORTEN} s</Button>
          )}
        </div>
      )}
      {/* Below the button, which must not move when a late subgroup changes the method on offer. */}
      {method === 'quotient' && (
        <Toggle checked={anySubgroup.value} onChange={anySubgroup.set}>
          Let the search choose the subgroup
        </Toggle>
      )}
      {latest?.pending ? null : answer?.status === 'found' && !onShow ? (
        <Button onClick={() => showFound(answer)}>Show the word last found</Button>
      ) : (
        <>
          <p aria-live="polite" data-status={answer?.status}>
            {answer && outcome(answer, answered?.seconds ?? 0)}
          </p>
          {answer && answer.status !== 'gave-up' && <SaveAnswer evidence={answer} options={question()} />}
        </>
      )}
      <Failure error={error} />
      {stuck && <Button onClick={() => start(other)}>Try {METHODS[other].name.toLowerCase()}</Button>}
    </>
  );
}

function outcome({ status, reason, levels, word = '' }: Answer, seconds: number) {
  const size = levels ? `: ${plural(levels.length, 'level')}, in ${plural(word.length, 'character')}` : '';
  const lead = {
    found: `Found and checked in ${seconds.toFixed(2)} s${size}.`,
    none: 'There is none.',
    'gave-up': 'None was found, though there may be one.',
  }[status];
  return reason ? `${lead} ${sentence(reason)}` : lead;
}
