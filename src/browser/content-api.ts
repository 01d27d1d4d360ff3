import type { Endpoint } from 'comlink';
import type { Runtime } from 'webextension-polyfill';
import type { Attachment } from '../agent/attachment.ts';
import type { Unit } from '../page/dates.ts';
import type { DocumentTree } from '../page/snapshot.ts';
import type { PageTable } from '../tools/table/table.ts';

export interface Point {
  x: number;
  y: number;
}

/** `gone` means that the element has left the page. `blocked` finishes a sentence about it, such as "is disabled". */
export type Aim = { point: Point } | { blocked: string } | { gone: true };

export interface AimOptions {
  scroll?: ScrollLogicalPosition;
  /** For a pointer that only passes over: the element may be disabled, and any part of it will do. */
  passing?: boolean;
  /** Aims at the handle of its row, if it has one. */
  grip?: boolean;
  /** Where in its height to aim, from 0 to 1. */
  height?: number;
}

export interface Box {
  length: number;
  value: string;
  /** What a segment of a date or time holds. */
  unit?: Unit;
}

export interface Field {
  /** A `picker` is a native input that takes no keystrokes as text, such as a date or a range. */
  kind: 'text' | 'editor' | 'picker' | 'segments' | 'slider' | 'select' | 'none';
  value: string;
  readonly: boolean;
  multiline: boolean;
  maxLength: number | null;
  /** The text around the field, where a tag or a choice shows once the field has taken it. */
  surroundings: string;
  /** The choices that show inside the field's outline. */
  chips: string[];
  /** Those of its `<datalist>`. */
  suggestions: string[];
  secret: boolean;
  /** A slider's position. */
  position: number;
  range: [number, number];
  /** Lengths and values of this box and those after it, where one value is split over several. */
  boxes: Box[];
}

export interface Activity {
  /** Something has happened since `watch`, apart from what was changing on its own. */
  changed: boolean;
  /** A native drag has ended on something that accepts it. */
  dropped: boolean;
  /** The field for which the browser held a form back, and why. */
  invalid?: string;
  quietMs: number;
  /** Something is moving into place, or says that it is loading. */
  busy: 'animating' | 'loading' | null;
  parsed: boolean;
}

/** What the content script of one frame offers. Ids come from its last `read`. */
export interface ContentApi {
  read(): Promise<DocumentTree>;
  selectors(ids: string[]): string[];
  tables(shape?: string): PageTable[];
  contentType(): string;
  maskSecrets(on: boolean): void;
  highlight(id?: string): void;
  /** Has the frame's own content script send this nonce to the extension, which so learns its frame id. */
  greetFrame(id: string, nonce: string): void;

  aim(id: string, options: AimOptions): Promise<Aim>;
  /** Turns a point in a child frame into one in this frame. */
  aimThrough(frameId: string, point: Point): Aim;
  /** Blocks the next press unless it lands on the element. False while the pointer is not over it. */
  guard(id: string): boolean;
  /** Ends the guard. */
  wasBlocked(): boolean;

  field(id: string): Field | undefined;
  /** Focuses the element, or its nth box, and selects its text unless told to `keep` it. False if it takes no focus. */
  focus(id: string, part?: number | 'keep'): boolean;
  restoreFocus(): void;
  leave(id: string, manner?: 'quietly'): void;
  /** Why a native picker would refuse the value, if it would. */
  checkValue(id: string, value: string): string | undefined;
  setValue(id: string, value: string): void;
  /** False if the editor left the paste to the browser. */
  paste(id: string, text: string): boolean;
  offerFile(id: string, file: Attachment): string | undefined;
  chooseOption(id: string, index: number): string | undefined;
  /** Returns the position before, if it moved. Without an id it scrolls the main part of the page. */
  scroll(id: string | undefined, to: 'up' | 'down' | number): Promise<number | undefined>;

  simulateClick(id: string): void;
  simulateKey(key: string): void;
  simulateText(text: string): void;

  /** Starts an action: changes count as its effect, and input is not the user's, until `rest`. */
  watch(): void;
  activity(): Activity;
  rest(): void;
  /** Whether the user has typed or clicked here since the last call. */
  wasTouched(): boolean;
}

export const PORT_NAME = 'tiller-task';

export function portEndpoint(port: Runtime.Port | chrome.runtime.Port): Endpoint {
  const events = new EventTarget();
  port.onMessage.addListener((data: unknown) => events.dispatchEvent(new MessageEvent('message', { data })));
  return {
    postMessage: (message) => port.postMessage(message),
    addEventListener: (type, listener) => events.addEventListener(type, listener),
    removeEventListener: (type, listener) => events.removeEventListener(type, listener),
  };
}
