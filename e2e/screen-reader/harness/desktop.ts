// A private desktop: X server, D-Bus, accessibility bus and window manager.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Processes } from './processes';

/** The document portal mounts a folder in `dir`. Killed, it leaves one that cannot be removed. */
function disablePortals(dir: string): void {
  const services = join(dir, 'dbus-1', 'services');
  mkdirSync(services, { recursive: true });
  for (const name of ['org.freedesktop.portal.Desktop', 'org.freedesktop.portal.Documents']) {
    writeFileSync(
      join(services, `${name}.service`),
      `[D-BUS Service]\nName=${name}\nExec=/bin/false\n`,
    );
  }
}

/** Resolves with the environment for programs on this desktop. */
export async function startDesktop(processes: Processes): Promise<NodeJS.ProcessEnv> {
  const { dir } = processes;
  // Only PATH is inherited, so the user's own display, buses, proxy and settings stay out.
  const env: NodeJS.ProcessEnv = {
    PATH: process.env['PATH'],
    HOME: dir,
    TMPDIR: dir,
    XDG_RUNTIME_DIR: dir,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1', // Chromium
    GNOME_ACCESSIBILITY: '1', // Firefox
  };
  const succeeds = (command: string, ...args: string[]) => {
    const { error, status } = spawnSync(command, args, { env });
    if (error) throw error;
    return status === 0;
  };

  const xvfbArgs = [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-noreset',
    '-r', // No auto-repeat, for a key that a busy machine is slow to let go.
    '-screen',
    '0',
    '1280x900x24',
  ];
  env['DISPLAY'] = `:${await processes.waitFor('Xvfb', processes.start('Xvfb', xvfbArgs, env))}`;

  disablePortals(dir);
  const dbusArgs = ['--session', '--nofork', '--print-address', `--address=unix:dir=${dir}`];
  env['DBUS_SESSION_BUS_ADDRESS'] = await processes.waitFor(
    'D-Bus',
    processes.start('dbus-daemon', dbusArgs, env),
  );

  // Asking for the accessibility bus makes D-Bus launch it, within D-Bus's process group.
  await processes.waitFor('the accessibility bus', () =>
    succeeds(
      'dbus-send',
      '--print-reply',
      '--dest=org.a11y.Bus',
      '/org/a11y/bus',
      'org.a11y.Bus.GetAddress',
    ),
  );

  // An empty configuration: the default one binds keys that launch programs.
  const openboxConfig = join(dir, 'openbox.xml');
  writeFileSync(
    openboxConfig,
    '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/></openbox_config>',
  );
  processes.start('openbox', ['--config-file', openboxConfig], env);
  await processes.waitFor('openbox', () => succeeds('xdotool', 'get_desktop'));

  return env;
}
