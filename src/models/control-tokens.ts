/** The opening character of a control token in the common families: ChatML, Llama, DeepSeek, Gemma and Mistral. */
const OPENERS = /<(?=[|｜]|\/?(?:s|bos|eos|think|tool_call|tool_response|(?:start|end)_of_turn)>)|\[(?=\/?INST\])/g;

/**
 * WebLLM and local servers tokenise message text unescaped, so a page could end a turn and speak as the system.
 * A space after the first character makes a control token plain text. `known` adds those of one tokenizer.
 */
export function neutraliseControlTokens(text: string, known: string[] = []): string {
  return known.reduce(
    (result, token) => result.replaceAll(token, () => `${token[0]} ${token.slice(1)}`),
    text.replace(OPENERS, '$& '),
  );
}
