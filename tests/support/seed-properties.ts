import fc from 'fast-check';

// Fixed, so that a failure repeats. Set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 13) });
