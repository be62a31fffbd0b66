import { readFileSync } from 'node:fs';
import { DEFAULT_LOCALE, LOCALES, hasPage } from '../../src/i18n/locales';
import {
  PHONE,
  button,
  expect,
  expectAccessible,
  expectPosition,
  expectResult,
  pit,
  showMe,
  switchTo,
  test,
} from './support/fixtures';
import { localeAt } from './support/hosts';
import { routes } from './support/routes';
import { catalogOf } from './support/words';

const htmlOf = (route) => readFileSync(`dist${route}index.html`, 'utf8');
const idsIn = (html) => [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);

for (const locale of LOCALES.filter((other) => other !== DEFAULT_LOCALE)) {
  test(`the pages that ${locale} lists are built, with the same anchors, and say how they were translated`, () => {
    const english = routes.filter(
      (route) => route.endsWith('/') && localeAt(route) === DEFAULT_LOCALE && hasPage(locale, route),
    );
    expect(routes.filter((route) => localeAt(route) === locale)).toEqual(english.map((route) => `/${locale}${route}`));
    for (const route of english) {
      const both = [htmlOf(route), htmlOf(`/${locale}${route}`)];
      const [original, translated] = both;
      expect(idsIn(translated), route).toEqual(idsIn(original));
      expect(both.map((html) => /<html lang="([\w-]+)"/.exec(html)[1])).toEqual(['en', locale]);
      const link = `<a href="/${locale}${route}" lang="${locale}" hreflang="${locale}"`;
      expect(original.includes(link), route).toBe(!route.startsWith('/embed/'));
      expect(translated.includes(catalogOf(locale).site.translated), route).toBe(true);
      expect(original, route).not.toMatch(/piedra|almacén/i);
    }
  });
}

test('an English page downloads no Spanish', async ({ page }) => {
  const bodies = [];
  page.on('response', (response) => bodies.push(response.text()));
  await page.goto('/practice/?theme=defend');
  await showMe(page);
  await expect(page.getByRole('status').first()).toContainText('Here is how');
  expect((await Promise.all(bodies)).join()).not.toMatch(/piedra|almacén/i);
});

test('the language switch keeps the page, its parameters and its anchor', async ({ page }) => {
  await page.goto('/learn/capture/?class=7&view=page#their-side');
  await switchTo(page, 'Español');
  await expect(page).toHaveURL('/es/learn/capture/?class=7&view=page#their-side');

  await page.goto('/es/referee/?rules=vying');
  await pit(page, 'A1').click();
  await expect(page).toHaveURL(/moves=a1/);
  await switchTo(page, 'English');
  await expect(page).toHaveURL(/\d\/referee\//);
  await expectPosition(page, '0.7.7.7.7.7.1-6.6.6.6.6.6.0-a');
});

test('an exercise is told in Spanish, and its progress is shared', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/es/learn/capture/#capture-puzzle');
  const exercise = page.locator('#capture-puzzle');
  await pit(exercise, 'A4').click();
  await expect(exercise.getByRole('status')).toContainText('Sembraste 1 piedra desde A4');
  await expectAccessible(page, '#capture-puzzle');
  await button(exercise, 'Otra vez').click();
  await pit(exercise, 'A1').click();
  await expect(exercise.getByRole('status')).toContainText('Sembraste 2 piedras desde A1');
  await page.goto('/learn/capture/#capture-puzzle');
  await expectResult(exercise, 'solved');
});

test('a link to a page that the language lacks goes to English, and says so', async ({ page }) => {
  await page.goto('/de/learn/');
  await expect(page.locator('a[href="/de/learn/capture/"]')).not.toHaveAccessibleName(/Englisch/);
  const link = page.locator('a[href="/learn/traps/"]');
  await expect(link).toHaveAccessibleName(/Englisch/);
  await link.click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.goto('/teachers/?share=check');
  await switchTo(page, 'Deutsch');
  await expect(page).toHaveURL('/de/');
});

test.describe('a browser that prefers Portuguese', () => {
  test.use({ locale: 'pt-BR', viewport: PHONE });
  const offer = (page) => page.locator('#language-offer');

  test('is offered it once, on a page that it has, and is never redirected', async ({ page }) => {
    await page.goto('/about/');
    await expect(offer(page)).toBeHidden();
    await page.goto('/how-to-play/?stones=5#capture');
    await expect(offer(page).getByRole('link')).toHaveAttribute('href', /\/pt\/how-to-play\/\?stones=5#capture$/);
    await expect(offer(page)).toHaveText(catalogOf('pt').site.offer);
    await expectAccessible(page, '#language-offer');
    await button(offer(page), 'Close').click();
    await expect(offer(page)).toBeHidden();
    await page.reload();
    await expect(page).toHaveURL('/how-to-play/?stones=5#capture');
    await expect(offer(page)).toBeHidden();
  });

  test('is not offered it after leaving it for English', async ({ page }) => {
    await page.goto('/pt/');
    await switchTo(page, 'English');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(offer(page)).toBeHidden();
  });
});
