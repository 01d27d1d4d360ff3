import { type OutputUnit, type Schema, Validator } from '@cfworker/json-schema';
import { quote } from '../../page/words.ts';
import { cite } from './signature.ts';

const MAX_PROBLEMS = 3;
/** These only announce the errors that follow them. */
const WRAPPERS = /^(\$ref|allOf|(pattern|additional|unevaluated)?Properties|(prefix|additional)?Items)$/i;

function errorsOf(schema: Schema, input: unknown): OutputUnit[] {
  try {
    const draft = /draft-0[467]/.test(String(schema.$schema)) ? '7' : '2020-12';
    // Unlike Ajv, this validator generates no code, which the extension's security policy forbids.
    return new Validator(schema, draft, false).validate(input).errors;
  } catch {
    // A broken schema is no fault of the call's, so the server is left to judge it.
    return [];
  }
}

function inWords({ keyword, instanceLocation, error }: OutputUnit): string {
  const path = instanceLocation.split('/').slice(1).map(decodeURIComponent);
  const place = path.length > 0 ? quote(path.join('.')) : 'the input';
  const [, missing] = /required property "(.*)"/s.exec(error) ?? [];
  if (keyword === 'required' && missing) return `${quote([...path, missing].join('.'))} is missing`;
  const [, given, wanted] = /^Instance type "(\w+)" is invalid\. Expected ([a-z", ]+)\.$/.exec(error) ?? [];
  if (wanted) return `${place} must be ${wanted.replaceAll('"', '').replaceAll(', ', ' or ')}, not ${given}`;
  if (keyword === 'false') return `${place} is not an argument`;
  if (keyword === 'enum' || keyword === 'const') return `${place} is not one of the allowed values`;
  if (keyword === 'anyOf' || keyword === 'oneOf') return `${place} has none of the allowed forms`;
  return `${place} breaks a rule: ${cite(error, 120)}`;
}

/** The first few ways in which the input breaks the schema. */
export function problemsWith(input: unknown, schema: object): string[] {
  const errors = errorsOf(schema, input).filter(({ keyword }) => !WRAPPERS.test(keyword));
  const isInBranch = ({ keywordLocation }: OutputUnit): boolean => /\/(any|one)Of\/\d/.test(keywordLocation);
  // The validator also calls a known argument unexpected, once its value has failed.
  const isEcho = ({ keyword, instanceLocation }: OutputUnit): boolean =>
    keyword === 'false' &&
    errors.some(
      (other) => other.keyword !== 'false' && `${other.instanceLocation}/`.startsWith(`${instanceLocation}/`),
    );
  const problems = errors.filter((error) => !isInBranch(error) && !isEcho(error)).map(inWords);
  return [...new Set(problems)].slice(0, MAX_PROBLEMS);
}
