import type { App, EditorRequest, Screen } from '../../screen';
import { EditorScreen } from './editor';
import { MyPuzzlesScreen } from './my-puzzles';

/** The editor, or its list of puzzles. This file and all that it names load only when one is wanted. */
export function editorScreenOf(app: App, request: EditorRequest): Screen {
  return request.kind === 'editor'
    ? new EditorScreen(app, request.source)
    : new MyPuzzlesScreen(app);
}
