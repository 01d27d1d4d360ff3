import type * as Xgrammar from '@mlc-ai/web-xgrammar';
import { TURN_END } from './transcript.ts';

export type Matcher = Xgrammar.GrammarMatcher;

/** The caller disposes of the matcher. */
export type MatchGrammar = (gbnf: string) => Promise<Matcher>;

export async function loadGrammars(vocabulary: string[]): Promise<MatchGrammar> {
  const { xgrammar, compiler } = await withLocation(async () => {
    const imported = await import('@mlc-ai/web-xgrammar');
    // The package is a UMD script that calls itself a module. A bundler finds its exports; in Node it sets a global.
    const xgrammar: typeof Xgrammar = Reflect.get(globalThis, 'xgrammar') ?? imported;
    const tokens = await xgrammar.TokenizerInfo.createTokenizerInfo(
      vocabulary,
      'byte_level',
      false,
      vocabulary.length,
      [TURN_END],
    );
    // Each turn has its own grammar, so a cache of them would only grow.
    return { xgrammar, compiler: await xgrammar.GrammarCompiler.createGrammarCompiler(tokens, false) };
  });

  return async (gbnf) => {
    const grammar = await xgrammar.Grammar.fromEBNF(gbnf).catch((cause) => {
      throw new Error('The planner was given a grammar that does not parse.', { cause });
    });
    const compiled = await compiler.compileGrammar(grammar).finally(() => grammar.dispose());
    return xgrammar.GrammarMatcher.createGrammarMatcher(compiled).finally(() => compiled.dispose());
  };
}

/** Where there is no `location`, as in Node, the package reaches for `require`, which a module lacks. */
async function withLocation<T>(start: () => Promise<T>): Promise<T> {
  if ('location' in globalThis) return start();
  Reflect.set(globalThis, 'location', new URL(import.meta.url));
  return start().finally(() => Reflect.deleteProperty(globalThis, 'location'));
}
