import { quote } from '../../page/words.ts';
import type { Step, Target } from '../step.ts';
import { formatTarget } from './target.ts';

export function formatStep(step: Step): string {
  return formatWith(step, (target: Target) => formatTarget(target));
}

export function formatWith<T>(step: Step<T>, name: (target: T) => string): string {
  switch (step.action) {
    case 'click':
    case 'hover':
      return `${step.action} ${name(step.target)}`;
    case 'type':
      return `type ${quote(step.text)} into ${name(step.target)}${step.submit ? ' and submit' : ''}`;
    case 'select':
      return `select ${quote(step.option)} in ${name(step.target)}`;
    case 'check':
      return `${step.checked ? 'check' : 'uncheck'} ${name(step.target)}`;
    case 'drag':
      return `drag ${name(step.target)} to ${name(step.to)}`;
    case 'upload':
      return `upload ${quote(step.file)} to ${name(step.target)}`;
    case 'press':
      return `press ${/^[\w+]+$/.test(step.key) ? step.key : quote(step.key)}${step.target ? ` in ${name(step.target)}` : ''}`;
    case 'scroll':
      return `scroll ${step.direction}${step.target ? ` in ${name(step.target)}` : ''}`;
    case 'open':
      return `open ${quote(step.url)}`;
    case 'back':
    case 'count':
    case 'summarise':
      return step.action;
    case 'each':
      return 'for each row';
    case 'fill':
      return 'fill details';
    case 'filter':
      return `filter ${quote(step.column)} ${step.operator} ${quote(step.value)}`;
    case 'sort':
      return `sort ${quote(step.column)} ${step.direction}`;
    case 'sum':
    case 'average':
    case 'least':
    case 'greatest':
      return `${step.action} ${quote(step.column)}`;
    case 'switch':
      return `switch to ${quote(step.tab)}`;
    case 'dialog':
      if (!step.accept) return 'dismiss';
      return step.text === undefined ? 'accept' : `accept ${quote(step.text)}`;
    case 'use':
      return `use ${step.tool} ${JSON.stringify(step.input)}`;
    default:
      return step.text === undefined ? step.action : `${step.action} ${quote(step.text)}`;
  }
}
