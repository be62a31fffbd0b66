// `prepare` is the only script that npm runs when it packs a git URL, but it also follows every install in a checkout,
// where a build would be wasted. Plain JavaScript, since an install may have left the development tools out.
import { execSync } from 'node:child_process';

const { INIT_CWD, npm_command, npm_config_global } = process.env;
const isInstallInCheckout = ['ci', 'install'].includes(npm_command) && INIT_CWD === process.cwd() && !npm_config_global;

if (!isInstallInCheckout) {
  execSync('astro build && tsx scripts/package/library.ts', {
    // The packed site is served from the root of whichever computer installs it.
    env: { ...process.env, BASE_PATH: '', SITE_URL: '', ASTRO_TELEMETRY_DISABLED: '1' },
    // Scripts read the tarball's name from the standard output of `npm pack`.
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
