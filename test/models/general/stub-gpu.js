/**
 * Runs inside WebLLM's bundle and replaces only the compiled model, the GPU and the tokenizer. The engine, its
 * conversation, downloads and grammar stay real. After each prefill, the test's server is shown all that the model has
 * been fed, and answers with what the model would like to write.
 */
export function stubGpu({ runtime, tokenizers, Pipeline, origin, vocabulary }) {
  const longestFirst = vocabulary.toSorted((a, b) => b.length - a.length);
  function encode(text) {
    const ids = [];
    for (let at = 0; at < text.length; at += vocabulary[ids.at(-1)].length) {
      ids.push(vocabulary.indexOf(longestFirst.find((token) => text.startsWith(token, at))));
    }
    return ids;
  }
  const decode = (ids) => Array.from(ids, (id) => vocabulary[id]).join('');
  tokenizers.Tokenizer.fromJSON = async () => ({
    encode,
    decode,
    getVocabSize: () => vocabulary.length,
    idToToken: (id) => vocabulary[id],
    dispose() {},
  });

  const inert = (known = {}) =>
    new Proxy(() => {}, {
      get: (_, key) => (key in known || key === 'then' ? known[key] : inert()),
      set: (_, key, value) => Reflect.set(known, key, value),
      apply: () => inert(),
    });
  const metadata = JSON.stringify({ params: [], prefill_chunk_size: 1024, kv_state_kind: 'hybrid' });
  const { fetchTensorCache, fetchTensorCacheInternal, registerInitProgressCallback } = runtime.Instance.prototype;
  runtime.instantiate = async () =>
    inert({
      ...{ fetchTensorCache, fetchTensorCacheInternal, registerInitProgressCallback },
      initProgressCallback: [],
      cacheMetadata: {},
      detachFromCurrentScope: (value) => value,
      createVirtualMachine: () => inert({ getFunction: (name) => (name === '_metadata' ? () => metadata : inert()) }),
    });

  let device;
  runtime.detectGPUDevice = async () => {
    device = Promise.withResolvers();
    return { adapterInfo: { description: 'stub' }, device: inert({ lost: device.promise }) };
  };

  let fed = [];
  let script;
  let wanted = [];
  Pipeline.prototype.embedAndForward = async function (input, length) {
    if (script?.loseDevice === 'now' && length === 1) {
      device.resolve();
      throw new DOMException('A valid external Instance reference no longer exists.', 'AbortError');
    }
    fed = [...fed.slice(0, this.filledKVCacheLength), ...input.flat()];
    this.filledKVCacheLength += length;
    return inert();
  };
  Pipeline.prototype.sampleFromRawLogits = async function () {
    if (this.curRoundCompletionTotalTokens === 0) {
      script = await (await fetch(`${origin}/gpu`, { method: 'POST', body: decode(fed) })).json();
      wanted = encode(`${script.reply}<|im_end|>`);
      if (script.loseDevice === 'later') setTimeout(device.resolve, 200);
    }
    if (script.tokenMs) await new Promise((resolve) => setTimeout(resolve, script.tokenMs));
    const mask = await this.grammarMatcher.getNextTokenBitmask();
    const allowed = (id) => (mask[id >> 5] >> (id & 31)) & 1;
    return [wanted.shift(), ...vocabulary.keys()].find((id) => id !== undefined && allowed(id));
  };
}
