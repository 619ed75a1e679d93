import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** A plain static host on loopback, with the site under `prefix`. Set `folder` to deploy another release, and `redirects` to move a path. */
export async function staticHost(folder, prefix = '') {
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    if (host.redirects[request.url])
      return response.writeHead(302, { Location: host.redirects[request.url] }).end();
    request.url = request.url.slice(prefix.length);
    return sirv(host.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    folder,
    redirects: {},
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}
