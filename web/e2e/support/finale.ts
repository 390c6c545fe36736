import type { Locator, Page } from '@playwright/test';

/** The places that stay on screen, once any show has been skipped. */
export async function finalPlaces(page: Page): Promise<Locator> {
  await page.locator('[data-scene], [data-results]').waitFor();
  await page.keyboard.press('Escape');
  return page.locator('[data-results] ol > li');
}
