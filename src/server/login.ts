import type { AuthContext, AuthenticationType } from 'ssh2';
import type { AllowList } from './allow-list';
import { fingerprintOf, idOf, publicKeyOf } from './keys';

/** Who has logged in. A guest has no id. */
export interface Identity {
  readonly id?: string;
  readonly userName: string;
}

/** One connection's way in: by a key and its signature, or else as a guest. */
export class Login {
  identity: Identity | undefined;
  /** Why the client has not been let in, for the log. */
  problem = 'it did not log in';
  private tries = 0;

  constructor(
    private readonly allowList: AllowList | undefined,
    private readonly mostTries: number,
  ) {}

  /** Answers a request. False if the connection must end. */
  answer(request: AuthContext): boolean {
    const { allowList } = this;
    // A client tries its keys before it goes on to questions, of which a guest is asked none.
    const methods: AuthenticationType[] = allowList
      ? ['publickey']
      : ['publickey', 'keyboard-interactive'];
    if (++this.tries > this.mostTries) return this.refuse('it tried too many keys');
    if (request.method === 'keyboard-interactive' && !allowList) return this.admit(request);
    const key =
      request.method === 'publickey' &&
      publicKeyOf(request.key.algo, request.key.data.toString('base64'));
    if (!key) request.reject(methods);
    else if (allowList?.read().has(idOf(key)) === false) {
      this.problem = `its key ${fingerprintOf(idOf(key))} is not listed`;
      request.reject(methods);
    } else if (!request.signature || !request.blob) {
      // This only asks whether the key would do. To accept it lets nobody in.
      request.accept();
    } else {
      // In place of false, `verify` may return an error.
      const isSigned: unknown = key.verify(request.blob, request.signature, request.hashAlgo);
      return isSigned === true
        ? this.admit(request, idOf(key))
        : this.refuse('its signature is wrong');
    }
    return true;
  }

  private admit(request: AuthContext, id?: string): true {
    this.identity = { id, userName: request.username };
    request.accept();
    return true;
  }

  private refuse(problem: string): false {
    this.problem = problem;
    return false;
  }
}
