// The part of a run that is the same in Node and in a browser.
import { schemeIds } from 'mqsig';
import { PQCLEAN_WORKS } from '../harness/libraries.js';
import { remoteSource, type Ask } from '../harness/remote.js';
import { runSession, type Results, type Selection } from '../harness/session.js';
import type { Source } from '../harness/task.js';
import { ourSource, USUAL_SCHEMES } from './ours.js';
import { peerSources, type Platform } from './peers.js';
import { readingSource } from './read-key.js';
import { targetsOn } from './targets.js';

export interface Options extends Selection {
  allSchemes: boolean;
}

export interface Run extends Results {
  runtime: string;
}

export interface Host {
  platform: Platform;
  startPqclean(): Ask | Promise<Ask>;
  onProgress(stage: string): void;
  moreSources: Source[];
}

export function runOn(host: Host, options: Options): Promise<Results> {
  const ids = options.allSchemes ? schemeIds : USUAL_SCHEMES;
  const sources = [
    ourSource(ids),
    readingSource(ids),
    remoteSource(PQCLEAN_WORKS, host.startPqclean),
    ...peerSources(host.platform),
    ...host.moreSources,
  ];
  return runSession(sources, targetsOn(host.platform), options, host.onProgress);
}
