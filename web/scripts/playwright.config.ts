import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: ['screenshots.ts', 'mainThread.ts'],
  globalSetup: '../e2e/support/workingCopy.ts',
});
