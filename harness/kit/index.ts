export { type ExplainerTools, explainer, grid, type Picture } from './explainer.ts';
export { type InteractorTools, interactor } from './interactor.ts';
export {
  type CheckerTools,
  type Credit,
  checker,
  type GeneratedText,
  type GeneratorTools,
  generator,
  validator,
} from './programs.ts';
export { Random } from './random.ts';
export type { Reader } from './reader.ts';
