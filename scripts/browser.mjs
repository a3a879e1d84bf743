// Finds a Chromium for the tests and benchmarks, or installs one.
import { chromium } from '@playwright/test';
import { announce, fail, findProgram, isProgram, succeeds } from './run.mjs';

export function findChromium() {
  const downloaded = chromium.executablePath();
  return (
    process.env.CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    (isProgram(downloaded) ? downloaded : undefined)
  );
}

export function installChromium() {
  if (findChromium()) return;
  announce('Installing Chromium (once)');
  if (process.getuid?.() === 0 && findProgram('apt-get') && succeeds('apt-get', ['update'])) {
    succeeds('apt-get', ['install', '--yes', 'chromium']);
  }
  if (!findChromium()) succeeds('playwright', ['install', 'chromium']);
  if (!findChromium()) {
    fail(
      'The tests need Chromium. Set CHROMIUM to its path, or install it with:\n  sudo apt-get install chromium',
    );
  }
}

/** Playwright's launch options. The flags keep the browser from calling home. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
});
