/** From the service worker to the open pages. */
export type WorkerMessage = { type: 'activated'; entry: string } | { type: 'open'; link: string };

/** What the build writes into the service worker. */
export interface Release {
  version: string;
  /** The app's first script. A page that runs another one is out of date. */
  entry: string;
  /** Enough to open the app and its offline page. */
  files: string[];
}
