import createCore, { type MainModule } from '#core';
import { type Remark, remark } from '../../messages/remark';
import { unpacked } from '../unpack';

/** A failure on its way to the caller. Not an Error, since Comlink would keep only its message. */
export class Refusal {
  constructor(readonly remark: Remark) {}
}

export function refusal(code: string, details?: Partial<Remark>): Refusal {
  return new Refusal(remark(code, details));
}

export type Core = MainModule;

/** Makes each call on `handle`, and on the handles that it returns, throw what the C++ caught. */
function guard<T extends object>(module: MainModule, handle: T): T {
  return new Proxy(handle, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      // An enum is a function too, which holds its `values`.
      if (typeof member !== 'function' || 'values' in member) return member;
      return (...values: unknown[]) => {
        const result = member.apply(target, values);
        if (module.hasFailure()) throw new Refusal(module.takeFailure());
        return result?.isAliasOf ? guard(module, result) : result;
      };
    },
  });
}

/** Compiles a module that came as gzip in base64. */
export async function unpackModule(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpacked(base64).arrayBuffer());
}

/** A new instance of the module, with a memory of its own. */
export async function instantiateCore(compiled: WebAssembly.Module): Promise<Core> {
  const module = await new Promise<MainModule>((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => WebAssembly.instantiate(compiled, imports).then(receive, reject);
    createCore({ instantiateWasm }).then(resolve, reject);
  });
  return guard(module, module);
}
