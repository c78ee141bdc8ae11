import { createMiddleware } from 'hono/factory';

/** Cross-origin isolation sharpens the page's clock from 100 µs to 5, which the profiler needs. */
export const isolation = createMiddleware(async (context, next) => {
  await next();
  context.header('Cross-Origin-Opener-Policy', 'same-origin');
  context.header('Cross-Origin-Embedder-Policy', 'require-corp');
});
