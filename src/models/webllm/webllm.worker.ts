import { expose } from 'comlink';
import { WebLlmEngine } from './engine.ts';

expose(new WebLlmEngine());
