import { render } from 'preact';
import { App } from './app.tsx';
import { keepPlannerReady } from './state/planner.ts';

render(<App />, document.body);
keepPlannerReady();
