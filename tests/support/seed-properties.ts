import fc from 'fast-check';

// The seed is fixed, so that a failure repeats. Set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 13) });
