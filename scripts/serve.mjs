import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a folder on loopback, on `port` or, if that is taken, on any. Resolves with its address. */
export function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true }));
  return new Promise((resolve, reject) => {
    server.once('listening', () =>
      resolve({ server, address: `http://127.0.0.1:${server.address().port}/` }),
    );
    server.on('error', (error) =>
      error.code === 'EADDRINUSE' ? server.listen(0, '127.0.0.1') : reject(error),
    );
    server.listen(port, '127.0.0.1');
  });
}
