import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/*.test.*', 'test/cli/*.test.*'],
    // The tests load the built files just as Node would.
    server: { deps: { external: [/\/dist\/[\w-]+\.js/] } },
    maxWorkers: '100%',
    restoreMocks: true,
    unstubGlobals: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
