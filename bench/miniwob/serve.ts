import { readFile } from 'node:fs/promises';
import path from 'node:path';
import sirv from 'sirv';
import { serveRequests } from '../apps/serve.ts';

/** Starts the episode that the address names, and reports its reward. */
const HARNESS = `
<style>#reward-display, #click-canvas, #sync-task-cover { display: none !important }</style>
<script>
addEventListener('load', () => {
  const endEpisode = core.endEpisode;
  core.endEpisode = (...args) => {
    endEpisode(...args);
    const episode = encodeURIComponent(location.pathname + location.search);
    navigator.sendBeacon('/reward?episode=' + episode + '&reward=' + WOB_RAW_REWARD_GLOBAL);
  };
  Math.seedrandom(Number(new URLSearchParams(location.search).get('seed')));
  core.EPISODE_MAX_TIME = 3600000;
  core.startEpisodeReal();
});
</script>`;

export const episodeOf = (task: string, seed: number) => `/miniwob/${task}.html?seed=${seed}`;

/** Serves MiniWoB++'s `html` folder. `rewards` keeps each episode's first, so loading it again gives no second try. */
export async function serveMiniwob(html: string, signal: AbortSignal) {
  const rewards = new Map<string, number>();
  const files = sirv(html, { dev: true });
  const origin = await serveRequests(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://host');
    if (pathname === '/reward') {
      const episode = searchParams.get('episode') ?? '';
      if (!rewards.has(episode)) rewards.set(episode, Number(searchParams.get('reward')));
      return response.writeHead(204).end();
    }
    const isTask = /^\/miniwob\/[\w-]+\.html$/.test(pathname);
    const page = isTask && (await readFile(path.join(html, pathname), 'utf8').catch(() => ''));
    if (!page) return files(request, response);
    // After the page's own scripts, so that its load handler has run before the episode starts.
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page + HARNESS);
  }, signal);
  return { origin, rewards };
}
