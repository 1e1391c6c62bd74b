// A service worker, for hosts such as GitHub Pages that cannot send the headers for shared memory.
addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => event.respondWith(fetch(event.request).then(isolated)));

function isolated(response) {
  if (response.status === 0) return response; // It is a redirection, which cannot be copied.
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}
