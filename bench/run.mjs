import { ensureBuilt } from '../scripts/install.mjs';
import { installPeers, launch } from './launch.mjs';

ensureBuilt();
installPeers();
await launch('javascript', ['in-node', 'probe-memory', 'probe-start']);
