// Real WebKit and Firefox, over WebDriver. Playwright can drive only its own builds of them.
import { existsSync, readdirSync } from 'node:fs';
import { Builder } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox';
import { DriverService } from 'selenium-webdriver/remote';
import which from 'which';

async function startWebKit() {
  const binary =
    process.env.WEBKIT_PATH ??
    readdirSync('/usr/lib')
      .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
      .find(existsSync);
  const service = new DriverService.Builder(which.sync('WebKitWebDriver')).setLoopback(true).build();
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser', 'webkitgtk:browserOptions': { binary, args: ['--automation'] } })
    .build();
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}

async function startFirefox() {
  const binary = process.env.FIREFOX_PATH ?? which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox');
  const driver = await new Builder()
    .forBrowser('firefox')
    .setFirefoxOptions(new firefox.Options().setBinary(binary).addArguments('-headless'))
    .setFirefoxService(new firefox.ServiceBuilder(which.sync('geckodriver')))
    .build();
  return { driver, stop: () => driver.quit() };
}

export const ENGINES = { WebKit: startWebKit, Firefox: startFirefox };
