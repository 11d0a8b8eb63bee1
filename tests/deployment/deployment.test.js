// What scripts/check-deployment has built and what the compose file names, each with a party in Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import test from "node:test";

import { run } from "../browser/support/play.js";
import { freePort } from "../browser/support/ports.js";
import { until } from "../browser/support/screen.js";
import { BINARY, Venue } from "../browser/support/venue.js";

const NOBODY = 65534;
const output = (program, args, options) => execFileSync(program, args, { encoding: "utf8", ...options }).trim();
const answers = (port, path = "/readyz") => until(() => fetch(`http://127.0.0.1:${port}${path}`).then(({ ok }) => ok, () => false));

/** A browser, and ways to make folders and start programs that are gone when the test ends. */
async function workshop(context) {
  const [venue, children, folders] = [await Venue.open(), [], []];
  context.after(async () => {
    await venue.close();
    for (const child of children.reverse().filter((child) => child.exitCode === null && child.signalCode === null)) {
      child.kill(child.lastSignal);
      await once(child, "exit");
    }
    folders.forEach((folder) => rmSync(folder, { recursive: true }));
  });
  const folder = () => folders[folders.push(mkdtempSync(join(tmpdir(), "blob-island-"))) - 1];
  const start = (program, args, options) => children[children.push(spawn(program, args, { stdio: "ignore", ...options })) - 1];
  const caddy = (file, variables) =>
    start("caddy", ["run", "--adapter", "caddyfile", "--config", file], {
      env: { PATH: process.env.PATH, HOME: folder(), CADDY_ADMIN: `unix/${folder()}/admin`, ...variables },
    });
  return { venue, folder, start, caddy };
}

/** A TV and a phone, some steps into the race. */
async function startParty(venue, origin, phoneOrigin = origin) {
  const [tv, ada] = [await venue.tv(origin), await venue.phone({ ignoreHTTPSErrors: true })];
  await ada.join(phoneOrigin, tv.code, "Ada");
  await ada.press("Start game");
  await ada.press("I'm ready");
  await Promise.all([tv, ada].map((screen) => screen.reaches("MISSION_1")));
  await run(tv, ada, 10);
  return { tv, ada };
}

async function playOn({ tv, ada }) {
  await Promise.all([tv, ada].map((screen) => screen.shows("Get ready")));
  await until(() => !tv.last.room.paused && !ada.last.room.paused);
  await run(tv, ada, tv.view.steps[0] + 6);
}

test("the archive's binary runs a party from an empty folder", async (context) => {
  const [{ venue, folder, start }, port] = [await workshop(context), await freePort()];
  start(BINARY, ["--host", "127.0.0.1", "--port", port], { cwd: folder(), env: { HOME: folder() } });
  await answers(port);
  await startParty(venue, `http://party.test:${port}`);
});

test("the image is not root's, passes its own health check, and keeps a party in its volume", async (context) => {
  const [{ venue, start }, port] = [await workshop(context), await freePort()];
  const { config } = JSON.parse(output("buildah", ["inspect", "--type", "image", process.env.IMAGE])).Docker;
  assert.deepEqual([config.User, Object.keys(config.Volumes)], ["10001:10001", ["/data"]]);
  const container = output("buildah", ["from", "--pull-never", process.env.IMAGE]);
  context.after(() => output("buildah", ["rm", container]));
  const root = output("buildah", ["mount", container]);
  console.log(`The image holds ${output("du", ["-sm", root]).split("\t")[0]} MiB`);
  const inside = (...command) => ["run", "--env", "BLOB_ISLAND_HOST=127.0.0.1", "--env", `BLOB_ISLAND_PORT=${port}`, container, ...command];
  const checkHealth = () => output("buildah", inside(...config.Healthcheck.Test.slice(1)), { stdio: "pipe" });

  assert.throws(checkHealth);
  const first = start("buildah", inside(...config.Entrypoint));
  await answers(port);
  checkHealth();
  const party = await startParty(venue, `http://party.test:${port}`);
  first.kill();
  await once(first, "exit");
  start("buildah", inside(...config.Entrypoint));
  await playOn(party);
});

test("the compose file starts one node unless a profile is named, and has no password of its own", () => {
  const configure = (variables, ...args) =>
    JSON.parse(output("docker-compose", ["--env-file", "/dev/null", ...args, "config", "--format", "json"], { env: { PATH: process.env.PATH, ...variables } })).services;
  const plain = configure({});
  assert.deepEqual([Object.keys(plain), plain["blob-island"].ports[0].host_ip, plain["blob-island"].volumes[0].target], [["blob-island"], undefined, "/data"]);
  assert.deepEqual(Object.values(plain["blob-island"].environment), ["", ""]);

  const https = configure({ DOMAIN: "party.example" }, "--profile", "https");
  assert.deepEqual([https["blob-island"].ports[0].host_ip, https["blob-island"].environment.BLOB_ISLAND_PUBLIC_URL], ["127.0.0.1", "https://party.example"]);
  assert.equal(https.caddy.environment.DOMAIN, "party.example");

  const cluster = configure({}, "--profile", "cluster");
  assert.deepEqual([cluster.postgres.environment.POSTGRES_PASSWORD, cluster["node-2"].environment.PGPASSWORD], ["", ""]);
  assert.deepEqual([cluster.postgres.ports, cluster["node-1"].ports, Object.keys(cluster.balancer.depends_on)], [undefined, undefined, ["node-1", "node-2"]]);
});

test("Caddy gives a phone HTTPS and tilt", async (context) => {
  const [{ venue, folder, caddy }, port] = [await workshop(context), await freePort()];
  // Caddy signs for localhost itself. These options keep it on loopback, and out of the system's trust store.
  const file = join(folder(), "Caddyfile");
  writeFileSync(file, `{\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\nimport ${resolve("deploy/https.Caddyfile")}\n`);
  caddy(file, { DOMAIN: `localhost:${port}`, SERVER: `127.0.0.1:${venue.port}` });
  const probe = await venue.phone({ ignoreHTTPSErrors: true });
  await until(() => probe.page.goto(`https://localhost:${port}/healthz`).catch(() => false));
  const { ada } = await startParty(venue, venue.insecure, `https://localhost:${port}`);
  assert.deepEqual([ada.transport, await ada.page.evaluate("isSecureContext && !('https' in document.body.dataset)")], ["websocket", true]);
});

test("behind the balancer, a party with a polling phone outlives each of two nodes in turn", async (context) => {
  const { venue, folder, start, caddy } = await workshop(context);
  const [data, database, balancer, ...ports] = [folder(), ...(await Promise.all([1, 2, 3, 4].map(freePort)))];
  const bin = join("/usr/lib/postgresql", readdirSync("/usr/lib/postgresql").at(-1), "bin");
  const [asNobody, PGPASSWORD] = [{ uid: NOBODY, cwd: "/" }, "p@ss/w0rd #"];
  chmodSync(data, 0o777);
  writeFileSync(join(data, "password"), PGPASSWORD);
  output(join(bin, "initdb"), ["-D", join(data, "db"), "-U", "blob", "--auth=scram-sha-256", `--pwfile=${data}/password`], asNobody);
  start(join(bin, "postgres"), ["-D", join(data, "db"), "-h", "127.0.0.1", "-k", "", "-p", database], asNobody).lastSignal = "SIGQUIT";
  await until(() => spawnSync(join(bin, "pg_isready"), ["-h", "127.0.0.1", "-p", database]).status === 0);
  const startNode = async (port) => {
    const flags = ["--host", "127.0.0.1", "--port", port, "--no-tls", "--database-url", `postgres://blob@127.0.0.1:${database}/postgres`];
    const node = start(BINARY, flags, { env: { PGPASSWORD } });
    await answers(port);
    return node;
  };
  const nodes = await Promise.all(ports.map(startNode));
  const file = join(folder(), "Caddyfile");
  writeFileSync(file, `{\ndefault_bind 127.0.0.1\n}\nimport ${resolve("deploy/balancer.Caddyfile")}\n`);
  caddy(file, { ADDRESS: `:${balancer}`, NODE_1: `127.0.0.1:${ports[0]}`, NODE_2: `127.0.0.1:${ports[1]}` });
  await answers(balancer);

  const proxy = await venue.proxy({ websockets: "refused" }, Number(balancer));
  const party = await startParty(venue, `http://party.test:${balancer}`, proxy.origin);
  assert.equal(party.ada.transport, "polling");
  for (const signal of ["SIGKILL", "SIGTERM"]) {
    const question = ["-XAt", `postgres://blob@127.0.0.1:${database}/postgres`, "-c", `SELECT address FROM rooms JOIN nodes ON id = owner WHERE code = ${party.tv.code}`];
    const owner = ports.indexOf(output(join(bin, "psql"), question, { env: { PGPASSWORD } }).split(":")[1]);
    nodes[owner].kill(signal);
    await playOn(party);
    nodes[owner] = await startNode(ports[owner]);
  }
});
