// The SVD of a small matrix the way it is done on paper.
import { Connection } from './connection';

export interface ByHandRequest {
  cells: number[][];
  /** The layers to multiply back. */
  k: number;
  /** Takes u = Av/σ, and not the eigenvectors of AAᵀ. */
  matched: boolean;
  /** A bit for each layer whose vector is to change sign. */
  flips: Record<'u' | 'v', number>;
}

/** Matrices are row after row. U and V have a column for each weight, and no weight is 0. */
export interface ByHand {
  ata: Float64Array;
  aat: Float64Array;
  ataValues: Float64Array;
  aatValues: Float64Array;
  weights: Float64Array;
  u: Float64Array;
  v: Float64Array;
  /** uᵀAv/σ for each layer: 1 where u and v match. */
  agreements: Float64Array;
  product: Float64Array;
  largestError: number;
}

/** Holds a session of its own, from the first call until it is closed. */
export class ByHandSolver {
  private connection: Promise<Connection> | undefined;

  async solve(request: ByHandRequest): Promise<ByHand> {
    this.connection ??= Connection.with(async (connection) => connection);
    return (await this.connection).call((session) => session.byHand(request));
  }

  close(): void {
    // A failure to start has already reached the caller of `solve`.
    this.connection?.then((connection) => connection.close()).catch(() => {});
    this.connection = undefined;
  }
}
