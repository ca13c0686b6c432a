// Apart from languages.ts, which every run loads.
export { pasteBundle } from '../languages/paste-bundle.ts';
