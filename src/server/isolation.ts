import { createMiddleware } from 'hono/factory';

/**
 * Cross-origin isolation refines the page's clock from steps of 100 µs to steps of 5 µs, which the profiler
 * needs.
 */
export const isolation = createMiddleware(async (context, next) => {
  await next();
  context.header('Cross-Origin-Opener-Policy', 'same-origin');
  context.header('Cross-Origin-Embedder-Policy', 'require-corp');
});
