// Work under way, with the way to stop it; and work that has come to nothing, with the reason.
import type { Progress } from '../engine/pkg/hamlift';
import { Button } from './controls';
import { sentence } from './format';

export function Failure({ error }: { error?: Error }) {
  return error ? (
    <p class="error" role="alert">
      {sentence(error.message)}
    </p>
  ) : null;
}

export function Working({ progress, onCancel }: { progress?: Progress; onCancel(): void }) {
  const stage = progress?.stage ?? 'working';
  return (
    <div class="working">
      <progress aria-label={stage} value={progress?.total ? progress.done / progress.total : undefined} />
      <span>{stage}…</span>
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}

export function Stopped({ onAgain }: { onAgain(): void }) {
  return (
    <p class="row stopped">
      <span class="hint spring">The search was stopped.</span>
      <Button onClick={onAgain}>Search again</Button>
    </p>
  );
}

/** As much of a question as shows how it stands. */
export interface Work {
  pending: boolean;
  cancelled: boolean;
  progress?: Progress;
  error?: Error;
  cancel(): void;
  again(): void;
}

/** All that there is to show of a question that has no answer. */
export function Unanswered({ question }: { question: Work }) {
  if (question.pending) return <Working progress={question.progress} onCancel={question.cancel} />;
  return question.cancelled ? <Stopped onAgain={question.again} /> : <Failure error={question.error} />;
}
