import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  tone: 'ask' | 'grave' | 'good' | 'bad' | 'plain';
  /** The card itself takes the focus, never a button in it, so that a stray Enter does nothing. */
  takesFocus?: boolean;
  children: ComponentChildren;
}

export function Card({ title, tone, takesFocus, children }: Props) {
  const card = useRef<HTMLElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const isTyping = document.activeElement?.matches(':is(input, textarea):not(:placeholder-shown)');
    if (takesFocus && !isTyping) card.current?.focus();
  }, [takesFocus]);
  return (
    <section ref={card} class={`card ${tone}`} tabIndex={-1} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}
