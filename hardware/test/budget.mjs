// Counts the multipliers of an elaborated design, and the most that lie between two registers.
//
// Counting instances would miss a product written out in gates. So this also follows key and data
// from the ports through every instance, and refuses any operation outside a multiplier that is not
// linear in them.
import { readModules } from './netlist.mjs';

/** @typedef {import('./netlist.mjs').Element} Element */
/** @typedef {{ data: boolean, series: number }} Signal series: multipliers since a register */
/** @typedef {{ module: string, path: string, blocks: string }} Scope */

const MULTIPLIER = 'gf_mul3';
const MOST_MULTIPLIERS = 302;
const MOST_IN_SERIES = 2;
const CONTROL_PORTS = ['clock', 'reset', 'start', 'key_write', 'key_address'];

/** @type {Signal} */
const CONTROL = { data: false, series: 0 };

/**
 * Whether an operation is linear in the data, given which of its operands carry some.
 * @param {string} operation
 * @param {boolean[]} data
 * @param {Scope} scope
 */
function isLinear(operation, data, scope) {
  if (['xor', 'redxor', 'not', 'concat', 'extend', 'replicate'].includes(operation)) return true;
  if (['sel', 'arraysel', 'shiftl', 'shiftr'].includes(operation)) return !data.includes(true, 1);
  if (operation === 'cond') return !data[0];
  if (operation === 'and') return data.includes(false);
  // Only one row is ever chosen, so this OR is a sum.
  if (operation === 'or' && scope.module === 'row_selector') return true;
  return !data.includes(true);
}

/**
 * The one place where data may become control.
 * @param {string} operation
 * @param {Scope} scope
 */
function isPivotTest(operation, scope) {
  return scope.module === 'pivot_finder' && operation === 'neq';
}

/**
 * @param {Signal[]} signals
 * @returns {Signal}
 */
function merge(signals) {
  return {
    data: signals.some(({ data }) => data),
    series: Math.max(0, ...signals.map(({ series }) => series)),
  };
}

class Survey {
  /** @type {Map<string, Signal>} by full name; a bus or an array counts as one signal */
  signals = new Map();
  /** @type {Set<string>} */
  multipliers = new Set();
  /** @type {Set<string>} */
  nonlinear = new Set();
  changed = true;

  /** @param {Element[]} modules */
  constructor(modules) {
    this.modules = modules;
    const top = modules.find(({ attributes }) => attributes.topModule);
    if (!top) throw new Error('The netlist has no top module.');
    const name = String(top.attributes.name);
    for (const { attributes: port } of top.children) {
      if (port.dir === 'input' && !CONTROL_PORTS.includes(String(port.name))) {
        this.drive(`${name}.${port.name}`, { data: true, series: 0 });
      }
    }
    while (this.changed) {
      this.changed = false;
      this.visit(top, { module: name, path: name, blocks: '' });
    }
  }

  /**
   * @param {string} name
   * @param {Signal} signal
   */
  drive(name, signal) {
    const old = this.signals.get(name) ?? CONTROL;
    const { data, series } = merge([old, signal]);
    // The cap ends the search even if multipliers form a loop.
    const next = { data, series: Math.min(series, MOST_IN_SERIES + 1) };
    this.changed ||= next.data !== old.data || next.series !== old.series;
    this.signals.set(name, next);
  }

  /**
   * @param {Element} target a variable, a part of one, or several joined
   * @param {Signal} signal
   * @param {Scope} scope
   */
  assign(target, signal, scope) {
    this.visit(target, scope); // data as an address is not linear
    if (target.tag === 'varref') this.drive(`${scope.path}.${target.attributes.name}`, signal);
    const parts = target.tag === 'concat' ? target.children : target.children.slice(0, 1);
    for (const part of parts) this.assign(part, signal, scope);
  }

  /**
   * @param {Element} element
   * @param {Scope} scope
   * @returns {Signal} the value of an expression; a statement has none, and gives CONTROL
   */
  visit(element, scope) {
    const { tag, attributes, children } = element;
    const [source, target] = children;
    if (tag === 'varref') return this.signals.get(`${scope.path}.${attributes.name}`) ?? CONTROL;
    if (tag === 'instance') {
      this.visitInstance(element, scope);
      return CONTROL;
    }
    if (['assign', 'contassign', 'assigndly'].includes(tag) && source && target) {
      const { data, series } = this.visit(source, scope);
      this.assign(target, { data, series: tag === 'assigndly' ? 0 : series }, scope);
      return CONTROL;
    }

    // A generate block is part of the name of the instances within it.
    const blocks = scope.blocks + (tag === 'begin' ? `${attributes.name ?? ''}.` : '');
    const operands = children.map((child) => this.visit(child, { ...scope, blocks }));
    if (isPivotTest(tag, scope)) return { ...merge(operands), data: false };
    const data = operands.map((operand) => operand.data);
    if (!isLinear(tag, data, scope)) {
      this.nonlinear.add(`"${tag}" in ${scope.module}, line ${attributes.loc?.split(',')[1]}`);
    }
    return merge(operands);
  }

  /**
   * @param {Element} instance
   * @param {Scope} outer
   */
  visitInstance({ attributes, children }, outer) {
    const module = this.modules.find((each) => each.attributes.name === attributes.defName);
    if (!module) throw new Error(`The netlist lacks module ${attributes.defName}.`);
    const path = `${outer.path}.${outer.blocks}${attributes.name}`;
    const inner = { module: String(module.attributes.origName), path, blocks: '' };
    const wires = (/** @type {string} */ direction) =>
      children
        .filter((port) => port.attributes.direction === direction)
        .flatMap((port) =>
          port.children.map((wire) => ({ wire, port: `${path}.${port.attributes.name}` })),
        );

    const inputs = wires('in').map(({ wire, port }) => {
      const signal = this.visit(wire, outer);
      this.drive(port, signal);
      return signal;
    });
    if (inner.module === MULTIPLIER) {
      this.multipliers.add(path);
      this.drive(`${path}.product`, { data: true, series: merge(inputs).series + 1 });
    } else {
      this.visit(module, inner);
    }
    for (const { wire, port } of wires('out')) {
      this.assign(wire, this.signals.get(port) ?? CONTROL, outer);
    }
  }
}

const survey = new Survey(readModules(String(process.argv[2])));
const count = survey.multipliers.size;
const { series } = merge([...survey.signals.values()]);

const faults = [...survey.nonlinear].map((place) => `uncounted arithmetic: ${place}`);
if (count === 0) faults.push('no multiplier found');
if (count > MOST_MULTIPLIERS) faults.push(`too many multipliers: ${count}`);
if (series > MOST_IN_SERIES) faults.push(`more than ${MOST_IN_SERIES} multipliers in series`);

if (faults.length > 0) {
  for (const fault of faults) console.error(`FAILED, ${fault}`);
  process.exitCode = 1;
} else {
  console.log(`multipliers: ${count} three-input of ${MOST_MULTIPLIERS} allowed, and no others`);
  console.log(`multipliers in series: ${series}`);
}
