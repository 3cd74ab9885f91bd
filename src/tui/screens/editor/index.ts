import type { EditorRequest, Host, Screen } from '../../screen';
import { EditorScreen } from './editor';
import { MyPuzzlesScreen } from './my-puzzles';

/** The editor, or its list of puzzles. This file and all that it names load only when one is wanted. */
export function editorScreenOf(host: Host, request: EditorRequest): Screen {
  return request.kind === 'editor'
    ? new EditorScreen(host, request.source)
    : new MyPuzzlesScreen(host);
}
