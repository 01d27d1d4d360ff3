interface ExtensionEvent<Listener> {
  addListener(listener: Listener): void;
  removeListener(listener: Listener): void;
}

/** The extension API's events take no signal of their own. */
export function listenUntil<Listener>(
  signal: AbortSignal,
  event: ExtensionEvent<Listener>,
  listener: NoInfer<Listener>,
): void {
  if (signal.aborted) return;
  event.addListener(listener);
  signal.addEventListener('abort', () => event.removeListener(listener), { once: true });
}
