import { createMiddleware } from 'hono/factory';

/** The profiler needs cross-origin isolation, which refines the page's clock from 100 µs to 5 µs steps. */
export const isolation = createMiddleware(async (context, next) => {
  await next();
  context.header('Cross-Origin-Opener-Policy', 'same-origin');
  context.header('Cross-Origin-Embedder-Policy', 'require-corp');
});
