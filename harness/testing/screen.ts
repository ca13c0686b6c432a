import { commandLineFor } from '../report/terminal/command-line.ts';
import { createScreen } from '../report/terminal/screen.ts';

export const commandLine = commandLineFor(false, []);

/** A screen that keeps what is printed on it, notices included. */
export function recordingScreen({ columns = 80, hasColour = false } = {}) {
  let text = '';
  const stream = {
    columns,
    write(more: string) {
      text += more;
    },
  };
  return {
    screen: createScreen({ stdout: stream, stderr: stream, hasColour, isLive: false }),
    text: () => text,
  };
}
