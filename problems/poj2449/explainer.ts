import { explainer, type Reader } from 'practice-judge/kit';
import { distancesToTarget, edgesByVertex, parseQuestion, type Question } from './graph.ts';
import { MinHeap } from './heap.ts';

/** A larger graph is not drawn, and its walks are not listed. */
const MOST_EDGES = 40;
const LISTED_WALKS = 8;

interface Walk {
  readonly vertices: readonly number[];
  readonly length: number;
}

export default explainer({
  draw(input) {
    const question = readQuestion(input);
    if (question.edges.length > MOST_EDGES) return undefined;
    const lists = edgesByVertex(question, 'from').filter((edges) => edges.length > 0);
    return [
      ...lists.map(
        (edges) => `${edges[0].from} → ${edges.map(({ to, length }) => `${to} (${length})`).join(', ')}`,
      ),
      `walk number ${question.rank} from ${question.source} to ${question.target}`,
    ];
  },
  explain({ input, output, answer, show }) {
    const question = readQuestion(input);
    const { rank, source, target } = question;
    const length = answer.int();
    const claimed = output.int(-1, undefined, 'a length, or -1');
    if (claimed === length) return undefined;
    if (question.edges.length <= MOST_EDGES) {
      const lines = shortestWalks(question).map(
        (walk, done) => `${done + 1}. length ${walk.length}: ${walk.vertices.join(' ')}`,
      );
      if (lines.length > 0) show('walks, in order of length', lines.slice(-LISTED_WALKS));
    }
    if (claimed === 0 && source === target) return 'The walk with no edges does not count.';
    if (length < 0)
      return `There is no walk number ${rank} from ${source} to ${target}, and then the answer is -1.`;
    if (claimed < 0) return `There are enough walks: number ${rank} has length ${length}.`;
    return `${claimed} is too ${claimed < length ? 'short' : 'long'}: walk number ${rank} has length ${length}.`;
  },
});

function readQuestion(input: Reader): Question {
  const lines: string[] = [];
  while (!input.atEnd()) lines.push(input.line());
  return parseQuestion(lines.join('\n'));
}

/** The first `rank` walks, by textbook A*, which expands no vertex more than `rank` + 1 times. */
function shortestWalks(question: Question): Walk[] {
  const leaving = edgesByVertex(question, 'from');
  const distances = distancesToTarget(question);
  const visits = leaving.map(() => 0);
  const walks: Walk[] = [];
  const open = new MinHeap<Walk>();
  open.push(0, { vertices: [question.source], length: 0 });
  while (open.size > 0 && walks.length < question.rank) {
    const walk = open.pop();
    const vertex = walk.vertices[walk.vertices.length - 1];
    if (visits[vertex]++ > question.rank) continue;
    if (vertex === question.target && walk.length > 0) walks.push(walk);
    for (const edge of leaving[vertex].filter(({ to }) => distances[to] < Infinity)) {
      const length = walk.length + edge.length;
      open.push(length + distances[edge.to], { vertices: [...walk.vertices, edge.to], length });
    }
  }
  return walks;
}
