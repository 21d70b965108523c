import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { binary } from "./build.js";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** The real binary, on a loopback port and its own data folder. */
export class Server {
  port = 0;
  binary = binary;

  constructor(data) {
    this.data = data;
  }

  async start(...flags) {
    this.process = spawn(this.binary, ["-addr", `127.0.0.1:${this.port}`, "-data", this.data, ...flags], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.exited = once(this.process, "exit");
    for await (const line of createInterface(this.process.stdout)) {
      const port = line.match(/http:\/\/127\.0\.0\.1:(\d+)/)?.[1];
      if (!port) continue;
      this.port = Number(port);
      this.url = `http://parlor.test:${port}`;
      this.direct = `http://127.0.0.1:${port}`;
      return this;
    }
    throw new Error("the server did not start");
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  async restart(...flags) {
    await this.kill();
    await this.start(...flags);
  }

  async createRoom(game, options, rest) {
    const response = await fetch(`${this.direct}/api/rooms`, {
      method: "POST",
      body: JSON.stringify({ game, options, ...rest }),
    });
    const room = await response.json();
    if (!response.ok) throw new Error(room.message);
    return { ...room, link: `${this.url}/r/${room.code}`, watchLink: `${this.url}/r/${room.watch}` };
  }
}
