export * from '../../src/learning/eval/scripted-endpoint.ts';
