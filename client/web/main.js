import { reloadSoon, root } from "./core/site.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const [section, code] = location.pathname.slice(root.pathname.length).split("/");

if (section === "r" && code) import("./room/page.js").then((page) => page.open(app, code), reloadSoon);
else if (section === "lab") import("./lab/page.js").then((page) => page.open(app), reloadSoon);
else if (section) import("./room/screens.js").then((screens) => screens.showLost(app), reloadSoon);
else import("./lobby/page.js").then((page) => page.open(app), reloadSoon);
