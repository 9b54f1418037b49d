// The shell: the header, notices, and whichever view the link names.
import './app.css';
import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { busyViews } from './engine';
import { OPENING } from './link/address';
import type { Params } from './link/codec';
import { PageLink } from './link/page-link';
import { arrivals, choiceParam, copyLink, link, reportUnknownParams } from './link/store';
import { topicOf } from './link/topic';
import { Picker } from './puzzle/picker';
import { Button } from './ui/controls';
import { Notices } from './ui/notices';
import { type View, views } from './views';
import { PAPER } from './walk/examples';

const viewId = choiceParam(
  'view',
  views.map(({ id }) => id),
);
const leftAt = new Map<string, Params>([['word', OPENING]]);

export function App() {
  const current = views.find(({ id }) => id === viewId.value) ?? views[0];
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="./icon.svg" alt="" width="26" height="26" />
          hamlift
        </h1>
        <Navigation current={current} />
        <p class="tagline">
          Hamiltonian cycles in sliding puzzles, after <a href={PAPER.url}>a paper by {PAPER.author}</a>
        </p>
        <Button icon="link" quiet onClick={copyLink}>
          Copy link
        </Button>
      </header>
      <Notices />
      {topicOf(link.value) === 'word' && <Picker />}
      <main class={`view view-${current.id}`}>
        <Loaded key={current.id} view={current} />
      </main>
    </>
  );
}

function Navigation({ current }: { current: View }) {
  leftAt.set(topicOf(link.value), link.value);
  return (
    <nav aria-label="Views">
      {views.map((view) => {
        const { view: _, ...kept } = leftAt.get(topicOf({ view: view.id })) ?? {};
        const params = view === views[0] ? kept : { view: view.id, ...kept };
        return (
          <PageLink key={view.id} to={params} current={view === current ? 'page' : undefined}>
            {view.title}
            {view !== current && busyViews.value.has(view.id) && (
              <span class="busy-dot" title="A search is running" aria-hidden="true" />
            )}
          </PageLink>
        );
      })}
    </nav>
  );
}

function Loaded({ view }: { view: View }) {
  const [module, setModule] = useState<{ default: ComponentType }>();
  const [failure, setFailure] = useState<Error>();
  const [crash] = useErrorBoundary();
  useEffect(() => {
    document.title = `${view.title} · hamlift`;
    view.load().then(setModule, setFailure);
  }, [view]);
  useEffect(() => module && reportUnknownParams(), [module, arrivals.value]);

  const error = failure ?? crash;
  if (error) {
    return (
      <div class="empty" role="alert">
        <p>
          {view.title} could not be shown: {error.message}. Your input is kept in the address.
        </p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  }
  return module ? <module.default /> : null;
}
