import { execSync } from 'node:child_process';
import which from 'which';
import { findChromium } from './chromium';

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const command = canUseApt
    ? 'apt-get update && apt-get install -y chromium-headless-shell'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
