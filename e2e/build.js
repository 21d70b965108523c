import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

export const binary = resolve("bin", process.platform === "win32" ? "gameserver.exe" : "gameserver");

export default function build() {
  execFileSync("go", ["build", "-o", binary, "./cmd/gameserver"], { stdio: "inherit" });
}
