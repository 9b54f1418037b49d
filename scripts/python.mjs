// Builds, installs and tests the Python package, in the project's own environment.
import { delimiter, dirname } from 'node:path';
import { run } from './shell.mjs';

/** With the profile `dev`, it shares the crates that the Rust tests have built. */
export function installPackage(python, profile) {
  const pip = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check'];
  run(python, [...pip, '--no-build-isolation', '--force-reinstall', '.'], {
    MATURIN_PEP517_ARGS: `--profile ${profile}`,
    PATH: dirname(python) + delimiter + process.env.PATH,
  });
}

export function testPackage(python) {
  installPackage(python, 'dev');
  run(python, ['-m', 'mypy.stubtest', 'hamlift._engine']);
  run(python, ['-m', 'unittest', 'discover', '--start-directory', 'crates/hamlift-python/tests']);
}
