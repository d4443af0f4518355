import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS = 'Array, Boolean, JSON, Map, Math, Number, Object, Reflect, RegExp, Set, String, Symbol, WeakMap';

/**
 * Jest's environment for Node, with quick built-ins.
 *
 * Each read of a global in a sandbox calls out of it, and a constant of the same name does not. Jest's own
 * `sandboxInjectedGlobals` fails on a dependency of cdktf that declares these names itself.
 */
export default class Sandbox extends TestEnvironment {
  public async setup(): Promise<void> {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context!);
  }
}
