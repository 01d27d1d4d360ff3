import { expose } from 'comlink';
import { type ContentApi, PORT_NAME, portEndpoint } from '../src/browser/content-api.ts';
import { aim, aimThrough } from './act/aim.ts';
import * as fields from './act/field.ts';
import { guard, wasBlocked } from './act/guard.ts';
import { offerFile } from './act/offer-file.ts';
import { scroll } from './act/scroll.ts';
import * as simulated from './act/simulate.ts';
import { activity, listen, rest, wasTouched, watch } from './act/watch.ts';
import { readTables } from './extract/read-tables.ts';
import { highlight } from './highlight.ts';
import { maskSecrets } from './mask-secrets.ts';
import { elementOf } from './read/ids.ts';
import { readDocument } from './read/read-document.ts';
import { selectorMaker } from './read/selector.ts';

const api: ContentApi = {
  ...fields,
  ...simulated,
  read: readDocument,
  selectors(ids) {
    const selectorOf = selectorMaker();
    return ids.map(elementOf).map((element) => (element ? selectorOf(element) : ''));
  },
  greetFrame(id, nonce) {
    (elementOf(id) as HTMLIFrameElement | undefined)?.contentWindow?.postMessage({ tillerNonce: nonce }, '*');
  },
  highlight,
  maskSecrets,
  tables: readTables,
  contentType: () => document.contentType,
  aim,
  aimThrough,
  guard,
  wasBlocked,
  scroll,
  offerFile,
  watch,
  activity,
  rest,
  wasTouched,
};

function serve(port: chrome.runtime.Port): void {
  if (port.name !== PORT_NAME) return;
  const task = new AbortController();
  listen(task.signal);
  expose(api, portEndpoint(port));
  // The port closes with the panel too, so nothing of Tiller's stays active in the page.
  port.onDisconnect.addListener(() => {
    task.abort();
    highlight();
    wasBlocked();
  });
}

function answerGreeting(event: MessageEvent): void {
  if (event.source !== parent || typeof event.data?.tillerNonce !== 'string') return;
  event.stopImmediatePropagation();
  chrome.runtime.sendMessage({ nonce: event.data.tillerNonce }).catch(() => {});
}

// The script is injected again for each task and each new frame. A symbol can't be shadowed by an element's id.
const installed = Symbol.for('tiller');
if (!(installed in globalThis)) {
  Object.assign(globalThis, { [installed]: true });
  chrome.runtime.onConnect.addListener(serve);
  if (window !== top) addEventListener('message', answerGreeting, true);
}
