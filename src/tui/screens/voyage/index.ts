import type { Layout } from '../../stage';
import { VoyageScreen } from './screen';
import { VoyageStage, type VoyageTable } from './stage';

/** A sky between two panels, and its shop. This file and all that it names load only for a voyage. */
export const layout: Layout = {
  play: (app, session, origin) => new VoyageScreen(app, session, origin),
  stage: (table, clock, owner) => new VoyageStage(table as VoyageTable, clock, owner),
};
