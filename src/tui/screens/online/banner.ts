import type { App } from '../../screen';

const SHOWN_MS = 10_000;

/** Shows some news for a while, over whatever the player does. A click on it runs `run`. */
export function showBanner(
  app: App,
  text: string,
  run = (): void => app.show({ kind: 'lobby' }),
): void {
  const banner = (app.banner = { text, run });
  app.redraw();
  app.context.clock.after(SHOWN_MS, () => {
    if (app.banner === banner) app.banner = undefined;
    app.redraw();
  });
}
