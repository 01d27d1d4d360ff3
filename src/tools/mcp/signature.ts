import type { Schema } from '@cfworker/json-schema';
import { clip, quote, tidy } from '../../page/words.ts';

const MAX_DEPTH = 4;
const MAX_CHOICES = 8;
const MAX_FIELDS = 12;
const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'null']);

/** A server's words, on one line and in quotes. */
export const cite = (text: string, length: number): string => quote(clip(tidy(text), length));

const literal = (value: unknown): string => (typeof value === 'object' && value ? 'any' : JSON.stringify(value));

function listOf(items: string[], limit: number, separator: string): string {
  return [...items.slice(0, limit), ...(items.length > limit ? ['…'] : [])].join(separator);
}

function objectOf({ properties, required }: Schema, root: Schema, depth: number): string {
  const isNeeded = (name: string): boolean => Array.isArray(required) && required.includes(name);
  const fields = Object.entries(properties ?? {})
    .sort(([a], [b]) => Number(isNeeded(b)) - Number(isNeeded(a)))
    .map(([name, field]) => `${quote(name)}${isNeeded(name) ? '' : '?'}: ${shapeOf(field, root, depth + 1)}`);
  return `{${listOf(fields, MAX_FIELDS, ', ')}}`;
}

/** A schema as the JSON that meets it, with types in place of values. Nothing in it is taken to be well formed. */
export function shapeOf(part: unknown, root = part as Schema, depth = 0): string {
  if (typeof part !== 'object' || !part || depth > MAX_DEPTH) return 'any';
  const schema: Schema = part;
  if (typeof schema.$ref === 'string') {
    const keys = schema.$ref.split('/').slice(1);
    const target = keys.reduce((parent, key) => parent?.[key], root);
    return shapeOf(target, root, depth + 1);
  }
  if ('const' in schema) return literal(schema.const);
  if (Array.isArray(schema.enum)) return listOf(schema.enum.map(literal), MAX_CHOICES, '|');
  const choices = Array.isArray(schema.type)
    ? schema.type.map((type) => ({ ...schema, type }))
    : (schema.anyOf ?? schema.oneOf);
  if (Array.isArray(choices) && !(schema.type === 'object' && schema.properties)) {
    return listOf([...new Set(choices.map((choice) => shapeOf(choice, root, depth)))], MAX_CHOICES, '|');
  }
  if (schema.type === 'array') return `[${shapeOf(schema.items, root, depth + 1)}]`;
  if (schema.type === 'object' || schema.properties) return objectOf(schema, root, depth);
  return TYPES.has(String(schema.type)) ? String(schema.type) : 'any';
}
