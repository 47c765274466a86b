import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/interop/*.test.*'], testTimeout: 120_000, fileParallelism: false },
});
